"""The cases where something is large: the horde, the content, the run."""

import json
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

import termbench
from measure import median_of, on_screen, output_of, seconds_of, show, start_ms

HOME, END = "\x1bOH", "\x1bOF"


def show_horde(game: str) -> None:
    """Four gods stand in endless mode, where the horde soon outgrows their swords."""
    script = [game, "script", "--seed", "7", "--seats", "4", "--map", "wildwood", "--json"]
    gods = "".join(f"@{seat} cheat god\n" for seat in range(1, 5))
    for turns in (8, 20, 50):
        repeats = 4_000 // turns
        burst = f"cheat wave 200\nwait {turns}\n"
        states = output_of([*script, "--observe"], (gods + "cheat wave 200\n" + "wait\n" * turns).encode())
        enemies = statistics.mean(len(json.loads(line)["state"]["enemies"])
                                  for line in states.splitlines()[5:])
        quiet = [*script[:-1], "--exec", (gods + burst * repeats).replace("\n", ";")]
        cost = median_of(lambda command=quiet: seconds_of(lambda: output_of(command)))
        show(f"four seats, wave 200, {enemies:.0f} enemies", cost / (repeats * turns) * 1e6, "us a turn")


def show_much_content(game: str, folder: Path) -> None:
    for kind in ("weapons", "enemies", "boons"):
        rows = json.loads(output_of([game, "list", kind, "--json"]))
        copies = [row | {"id": f"{row['id']}_{n}"} for n in range(3) for row in rows
                  if not row.get("evolves_from")]
        (folder / f"{kind}.json").write_text(json.dumps(copies))
    fight = termbench.Game(f"{game} play --seed 7 --data {folder}", "BOON")
    show("four times the content, start", median_of(lambda: start_ms(fight)), "ms")
    batch = [game, "simulate", "--bot", "greedy", "--seeds", "1-8", "--json", "--data", str(folder)]
    turns = sum(json.loads(run)["turns"] for run in output_of(batch).splitlines())
    show("four times the content, simulate greedy",
         turns / median_of(lambda: seconds_of(lambda: output_of(batch))), "turns/s")


def show_long_run(game: str, home: str) -> None:
    """Most of a run is played and the game killed, so that resuming must play all its journal."""
    replay = Path(home, "run.jsonl")
    script = [game, "script", "--profile", "default", "--seed", "7", "--json", "--record", str(replay)]
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          env={"HOME": home}) as player:
        assert player.stdin and player.stdout
        player.stdin.write(b"cheat god\nauto 1500\n")
        player.stdin.flush()
        turns = [json.loads(player.stdout.readline()) for _ in range(2)][1]["turn"]
        player.kill()
    resume = termbench.Game(f"{game} play", "Turn")

    def resume_a_copy() -> float:
        with tempfile.TemporaryDirectory() as copy:
            return start_ms(resume, shutil.copytree(home, copy, dirs_exist_ok=True))
    show(f"resuming {turns:,} turns after a kill", median_of(resume_a_copy), "ms")
    viewer = termbench.Game(f"{game} replay {replay} --no-animation", "WAVE")
    with on_screen(viewer) as child:
        child.launch(viewer)
        child.frame(" ")
        ends = [child.frame(key)[0] for key in (HOME, END) * 5][1::2]
        show("seeking from its start to its end", statistics.median(ends), "ms")
    show(f"verifying a replay of {turns:,} turns", 1000 * median_of(
        lambda: seconds_of(lambda: output_of([game, "replay", str(replay), "--verify"]))), "ms")


def show_all(game: str) -> None:
    show_horde(game)
    with tempfile.TemporaryDirectory() as home:
        show_long_run(game, home)
    with tempfile.TemporaryDirectory() as folder:
        show_much_content(game, Path(folder))
