#!/usr/bin/python3
"""Prints every benchmark of the build in the folder given. docs/performance.md explains them."""

import functools
import json
import shlex
import statistics
import subprocess
import sys
from pathlib import Path

import large
import pipe
import termbench
from measure import FIGHT, new_run, output_of, rate_of, show, start_ms

PEERS = {"nethack": "nethack-console", "crawl": "crawl", "angband": "angband", "moria": "moria"}


def simulate(game: str, bot: str, seeds: str, jobs: int) -> int:
    """Returns the turns played."""
    batch = [game, "simulate", "--json", "--bot", bot, "--seeds", seeds, "--jobs", str(jobs)]
    return sum(json.loads(run)["turns"] for run in output_of(batch).splitlines())


def show_simulations(game: str) -> None:
    """One job and two take turns, so that they meet the same noise."""
    samples = [[rate_of(functools.partial(simulate, game, "greedy", "5001-5300", jobs), rounds=1)
                for jobs in (1, 2)] for _ in range(9)]
    show("simulate --bot greedy", statistics.median(one for one, _ in samples), "turns/s")
    show("simulate --bot greedy --jobs 2", statistics.median(two / one for one, two in samples), "x one job")
    show("simulate --bot planner", rate_of(lambda: simulate(game, "planner", "5001-5003", 1)), "turns/s")


def show_starts(game: str, peers: list[str]) -> None:
    """The games take turns, so that they meet the same noise."""
    play = f"{shlex.quote(game)} play"
    games = {"its opening pick, wavekeep": termbench.Game(play, "BOON"),
             "a playable map, wavekeep": new_run(play)}
    if "nethack" in peers:
        games["a playable map, nethack"] = termbench.PEERS["nethack"]
    samples = [[start_ms(each) for each in games.values()] for _ in range(31)]
    for name, times in zip(games, zip(*samples)):
        show(f"start to {name}", statistics.median(times), "ms")


def show_terminal(game: str, peers: list[str]) -> int:
    """The peers have no animation, so they are compared with none."""
    play = f"{shlex.quote(game)} play --seed 7 {FIGHT}"
    bench = [termbench.__file__, "--ready", "WAVE", "--clock", r"Turn (\d+)", "--bulk", "0",
             "--popup", "Esc back|CHOOSE WAVE"]
    print(flush=True)
    still = subprocess.call([*bench, "--peers", ",".join(peers), "--game", "wavekeep",
                             "--cmd", f"{play} --no-animation"])
    print(flush=True)
    return subprocess.call([*bench, "--game", "animated", "--cmd", play, "--animated"]) or still


def main(build: Path) -> int:
    game, core = str(build / "wavekeep"), str(build / "bench" / "core")
    peers = [name for name, program in PEERS.items() if Path("/usr/games", program).exists()]
    show("core", float(output_of([core])), "turns/s")
    show("core, crowded", float(output_of([core, "--crowded"])), "turns/s")
    pipe.show_all(game, core)
    show_simulations(game)
    subprocess.run([build / "bench" / "coop"], check=True)
    show_starts(game, peers)
    large.show_all(game)
    return show_terminal(game, peers)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
