#!/usr/bin/python3
"""Prints every benchmark of the build in the folder given. docs/performance.md explains them."""

import argparse
import functools
import json
import statistics
from pathlib import Path

import beside
import features
import large
import pipe
from measure import output_of, rate_of, seconds_of, show


def simulate(game: str, bot: str, seeds: str, jobs: int) -> int:
    """Returns the turns played."""
    batch = [game, "simulate", "--json", "--bot", bot, "--seeds", seeds, "--jobs", str(jobs)]
    return sum(json.loads(run)["turns"] for run in output_of(batch).splitlines())


def show_simulations(game: str) -> None:
    """One job and two take turns, so that they meet the same noise."""
    samples = [[rate_of(functools.partial(simulate, game, "greedy", "5001-5020", jobs), rounds=1)
                for jobs in (1, 2)] for _ in range(3)]
    show("simulate --bot greedy", statistics.median(one for one, _ in samples), "turns/s")
    show("simulate --bot greedy --jobs 2", statistics.median(two / one for one, two in samples), "x one job")
    show("simulate --bot planner", rate_of(lambda: simulate(game, "planner", "5001-5003", 1), 1), "turns/s")


def show_coop(coop: str) -> None:
    """The bots do not always come to the late waves, and only a run that does is shown."""
    for _ in range(10):
        rows = output_of([coop]).decode()
        if "from wave" in rows:
            print(rows, end="", flush=True)
            return
    sys.exit("no co-op run came to the late waves")


def show_core(build: Path) -> None:
    core = str(build / "bench" / "core")
    show("core", float(output_of([core])), "turns/s")
    show("core, crowded", float(output_of([core, "--crowded"])), "turns/s")
    show_simulations(str(build / "wavekeep"))
    show_coop(str(build / "bench" / "coop"))


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("build", type=Path)
    cli.add_argument("parts", nargs="*", help="terminal, features, pipe, core or large; all by default")
    cli.add_argument("--release", type=Path, help="an earlier wavekeep, which is timed too if it exists")
    options = cli.parse_intermixed_args()
    build = options.build.resolve()
    game = str(build / "wavekeep")
    release = str(options.release.resolve()) if options.release and options.release.exists() else ""
    parts = {"terminal": lambda: beside.show_all(game, release, str(build / "bench" / "floor")),
             "features": lambda: features.show_all(game),
             "pipe": lambda: pipe.show_all(game, str(build / "bench" / "core")),
             "core": lambda: show_core(build),
             "large": lambda: large.show_all(game)}
    if set(options.parts) - set(parts):
        cli.error("the parts are " + ", ".join(parts))
    for name in options.parts or parts:
        print(f"\n== {name}", flush=True)
        show("(this part took)", seconds_of(parts[name]), "s")


if __name__ == "__main__":
    main()
