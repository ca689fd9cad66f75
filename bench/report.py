#!/usr/bin/env python3
"""Prints every benchmark of the build in the folder given. docs/testing.md explains each row."""

import json
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROUNDS = 5
TERMBENCH = Path(__file__).with_name("termbench")
PEERS = {"nethack": "nethack-console", "crawl": "crawl", "angband": "angband", "moria": "moria"}


def output_of(command: list[str], given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def rate_of(work: Callable[[], int]) -> float:
    """The median, over some rounds, of how many things a second `work` says that it did."""
    rates = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        count = work()
        rates.append(count / (time.perf_counter() - began))
    return statistics.median(rates)


def stream(script: list[str], commands: bytes) -> int:
    """Sends every command without waiting for a reply."""
    return output_of(script, commands).count(b"\n")


def converse(script: list[str], commands: bytes) -> tuple[int, int]:
    """Waits for each reply before the next command. Returns the steps and the peak memory in KiB."""
    lines = commands.splitlines(keepends=True)
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin and game.stdout
        for line in lines:
            os.write(game.stdin.fileno(), line)
            if not game.stdout.readline().startswith(b'{"ok":true'):
                sys.exit(f"{line!r} was not accepted")
        status = Path(f"/proc/{game.pid}/status").read_text()
    return len(lines), int(status.split("VmHWM:")[1].split()[0])


def simulate(game: str, bot: str, seeds: str) -> int:
    runs = output_of([game, "simulate", "--json", "--bot", bot, "--seeds", seeds])
    return sum(json.loads(run)["turns"] for run in runs.splitlines())


def show(what: str, figure: float, unit: str) -> None:
    print(f"{what:44}{figure:12,.0f} {unit}", flush=True)


def show_pipe(game: str, commands: bytes, style: str) -> None:
    script = [game, "script", "--seed", "1", "--strict", *style.split()]
    show(f"pipe, {style}, streamed", rate_of(lambda: stream(script, commands)), "steps/s")
    show(f"pipe, {style}, reply by reply", rate_of(lambda: converse(script, commands)[0]), "steps/s")
    show(f"pipe, {style}, peak resident memory", converse(script, commands)[1], "KiB")


def show_terminal(game: str) -> int:
    peers = [name for name, program in PEERS.items() if Path("/usr/games", program).exists()]
    play = f"{shlex.quote(game)} play --seed 1 --exec 'cheat god; cheat wave 10'"
    print(flush=True)
    return subprocess.call([TERMBENCH, "--peers", ",".join(peers), "--game", "wavekeep", "--cmd", play,
                            "--ready", "WAVE", "--clock", r"Turn (\d+)", "--bulk", "0"])


def main(build: Path) -> int:
    game, core = str(build / "wavekeep"), str(build / "bench" / "core")
    show("core", float(output_of([core])), "turns/s")
    show("core, crowded", float(output_of([core, "--crowded"])), "turns/s")
    commands = output_of([core, "--commands"])
    show_pipe(game, commands, "--json")
    show_pipe(game, commands, "--json --observe")
    show("simulate, idle", rate_of(lambda: simulate(game, "idle", "1-1000")), "turns/s")
    show("simulate, greedy", rate_of(lambda: simulate(game, "greedy", "1-10")), "turns/s")
    show("simulate, planner", rate_of(lambda: simulate(game, "planner", "1-1")), "turns/s")
    subprocess.run([build / "bench" / "coop"], check=True)
    return show_terminal(game)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
