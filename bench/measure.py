"""What the benchmarks share: running the game, taking medians and printing a row."""

import contextlib
import functools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

import termbench

ROUNDS = 5
FIGHT = "--exec 'cheat god; cheat wave 10'"
LAST_WAVE = 24
LARGE_WINDOW = (200, 50)
EASY = ["--difficulty", "easy"]


def output_of(command: list[str], given: bytes = b"", home: str = "/nonexistent") -> bytes:
    environment = {"HOME": home, "PATH": os.defpath}
    done = subprocess.run(command, input=given, capture_output=True, check=False, env=environment)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command[:3])} failed: {done.stderr.decode()}")
    return done.stdout


def median_of(sample: Callable[[], float], rounds: int = ROUNDS) -> float:
    return statistics.median(sample() for _ in range(rounds))


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def rate_of(work: Callable[[], int], rounds: int = ROUNDS) -> float:
    """The median, over some rounds, of how many things a second `work` says that it did."""
    def sample() -> float:
        began = time.perf_counter()
        return work() / (time.perf_counter() - began)
    return median_of(sample, rounds)


def medians_in_turns(samples: dict[str, Callable[[], float]], rounds: int = ROUNDS) -> dict[str, float]:
    """The samples take turns, so that they meet the same noise."""
    taken = [[sample() for sample in samples.values()] for _ in range(rounds)]
    return dict(zip(samples, map(statistics.median, zip(*taken))))


def show(what: str, figure: float, unit: str) -> None:
    print(f"{what:60}{figure:12,.{0 if figure >= 100 else 2}f} {unit}", flush=True)


@contextlib.contextmanager
def on_screen(game: termbench.Game, home: str = "") -> Iterator[termbench.Child]:
    """The game on a pty, in the home given or else an empty one."""
    with tempfile.TemporaryDirectory(prefix="wavekeep-bench-") as empty:
        with contextlib.closing(termbench.Child(game, home or empty)) as child:
            yield child


def new_run(command: str) -> termbench.Game:
    """It opens on a choice of boons, so the map is playable only after two keys have taken one."""
    return termbench.Game(command, "Esc menu", start="j\r")


def fight(command: str) -> termbench.Game:
    return termbench.Game(command, "WAVE", clock=r"Turn (\d+)", popup="Esc back|CHOOSE WAVE", bulk=0)


@functools.cache
def won_run(game: str) -> tuple[list[str], dict[int, list[str]]]:
    """The options of the first run that the best bot wins, and its commands in each wave."""
    for seed in range(5001, 5021):
        options = ["--seed", str(seed), *EASY]
        waves: dict[int, list[str]] = {}
        wave = 1
        replies = output_of([game, "script", *options, "--json", "--observe=grid"], b"auto\n" * 3000)
        for reply in map(json.loads, replies.splitlines()):
            waves.setdefault(wave, []).extend(reply.get("played", []))
            wave = reply["grid"]["figures"]["wave"]
            if reply.get("phase") == "victory":
                return options, waves
    raise RuntimeError("the bot won no run")


def commands_before(game: str, wave: int) -> list[str]:
    """What brings won_run() to the start of a wave, with the build that it really had."""
    return [line for number, lines in won_run(game)[1].items() if number < wave for line in lines]


def play_script(game: str, options: list[str], commands: list[str], home: str) -> None:
    output_of([game, "script", "--strict", *options], "\n".join(commands).encode(), home)


def start_ms(game: termbench.Game, home: str = "") -> float:
    with on_screen(game, home) as child:
        return child.launch(game)[1]
