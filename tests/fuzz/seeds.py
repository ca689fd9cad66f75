"""usage: seeds.py WAVEKEEP FOLDER. Writes first inputs for each fuzz target, by playing."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
TANGLE = ROOT / "tests" / "tangle"

# In the order of KINDS in src/core/base/vocabulary.h.
TABLES = """characters weapons enemies,bosses elites maps upgrades boons training perks drops buffs
    ranks difficulties statuses tags waves hazards trials twists feats""".split()

SCRIPTS = [
    "move n\ndash e\nwait 20\nability\nfreeze\nlook\nthreats\nstate\nmap\nhelp\n",
    "cheat god\ncheat wave 17\ncheat give longbow\nwait 14\n# a comment\n",
    "cheat gold 900\ncheat xp 900\nbuy player_speed\ncheat shop\nshop\nreroll\npick sword 1\n",
    "cheat god\ncheat wave 6\nwait 70\ncheat spawn rat 3 3\ncheat calm\ntimeout\nleave\n",
    "wait 9\nperk thick_skin\ncheat hp 0\nequip thick_skin\nunlock archer\nprofile\nnew 4\n",
    "cheat god\ncheat xp 900\npick leech\nwait 61\nlock leech\nbanish dash\nreroll\nbuy leech\n"
    "cheat give chest\npick sword\n",
    "cheat god\nwait 60\nchoose swarm\nchoose mixed\nchoose bloody\nwait 12\n",
    "@1 wait 9\nabandon\nrank knight max_hp\ncontinue\nretire\n",
]

LOADOUT = {"character": "knight", "holdings": [{"item": "perk:thick_skin", "level": 1}]}
MESSAGES = [
    {"type": "hello", "version": "1", "rules": "1", "code": "ABCDEF", "key": "2", "name": "a"},
    {"type": "choose", "loadout": LOADOUT, "ready": True},
    {"type": "ask", "command": "@2 move n", "turn": 0},
    {"type": "apply", "command": "@1 cheat spawn rat 3 3", "hash": "7", "yours": True},
    {"type": "chat", "seat": 1, "text": "hello"},
    {"type": "roster", "map": "keep", "difficulty": "easy", "members": [{"loadout": LOADOUT}]},
    {"type": "bye", "code": "full", "text": "No room."},
]


def data_seeds() -> Iterator[tuple[str, str]]:
    yield "data", "R{}"
    yield "data", "R" + (TANGLE / "rules.json").read_text()
    for kind, names in enumerate(TABLES):
        letter = chr(ord("a") + kind)
        for name in names.split(","):
            # Each takes a tenth of a second to play, so all of them would use up a short run.
            for row in json.loads((DATA / f"{name}.json").read_text())[::8]:
                yield "data", letter + json.dumps([row])
            for file in TANGLE.glob(f"{name}.json"):
                yield "data", letter + file.read_text()
    for layout in sorted((DATA / "maps").iterdir()):
        yield "maps", layout.read_text()


def played_seeds(program: str, script: str, options: str) -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        subprocess.run(
            [program, "script", "--seed=1", "--profile=p", "--record=replay", options],
            input=f"{script}save run\n".encode(),
            cwd=home,
            env={**os.environ, "XDG_DATA_HOME": home},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        run = json.loads(Path(home, "run").read_text())
        # Without their copy of the content, they are short enough for the fuzzer to take whole.
        first, rest = Path(home, "replay").read_text().split("\n", 1)
        snapshot = json.loads(first)
        del snapshot["content"], run["content"]
        yield "replays", f"{json.dumps(snapshot)}\n{rest}"
        yield "saves", json.dumps(run)
        yield "messages", json.dumps({"type": "run", "run": run})
        for name in ("profile.json", "history.jsonl"):
            for file in Path(home, "wavekeep/p").glob(name):
                yield "saves", file.read_text()


def main(program: str, folder: str) -> None:
    seeds = [*data_seeds(), *(("messages", json.dumps(message)) for message in MESSAGES)]
    for script in SCRIPTS:
        seeds.append(("commands", script))
        for options in ("--seats=1", "--seats=3", "--mode=labyrinth"):
            seeds += played_seeds(program, script, options)
    for number, (target, text) in enumerate(seeds):
        Path(folder, target).mkdir(parents=True, exist_ok=True)
        Path(folder, target, f"seed-{number}").write_text(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
