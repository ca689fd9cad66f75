"""What the benchmarks share: running the game, taking medians and printing a row."""

import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator

import termbench

ROUNDS = 5
FIGHT = "--exec 'cheat god; cheat wave 10'"


def output_of(command: list[str], given: bytes = b"", home: str = "/nonexistent") -> bytes:
    environment = {"HOME": home, "PATH": os.defpath}
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True,
                          env=environment).stdout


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


def show(what: str, figure: float, unit: str) -> None:
    print(f"{what:52}{figure:12,.{0 if figure >= 100 else 2}f} {unit}", flush=True)


@contextlib.contextmanager
def on_screen(game: termbench.Game, home: str = "") -> Iterator[termbench.Child]:
    """The game on a pty, in the home given or else an empty one."""
    with tempfile.TemporaryDirectory(prefix="wavekeep-bench-") as empty:
        with contextlib.closing(termbench.Child(game, home or empty)) as child:
            yield child


def new_run(command: str) -> termbench.Game:
    """It opens on a choice of boons, so the map is playable only after two keys have taken one."""
    return termbench.Game(command, "Esc menu", start="j\r")


def start_ms(game: termbench.Game, home: str = "") -> float:
    with on_screen(game, home) as child:
        return child.launch(game)[1]
