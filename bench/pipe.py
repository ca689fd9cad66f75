#!/usr/bin/python3
"""The benchmarks of scripts. Alone, `pipe.py WAVEKEEP` prints just those of wave 10."""

import functools
import json
import os
import subprocess
import sys
from pathlib import Path

from measure import median_of, output_of, rate_of, seconds_of, show

WAVE = 10
SEEDS = range(5001, 5013)
CHEATS = ["cheat god", f"cheat wave {WAVE}"]
OBSERVATIONS = {"--observe": 30, "--observe=grid": 100, "--observe=grid,threats,dashes": 10}  # and passes


def stream(script: list[str], commands: bytes) -> int:
    """Sends every command without waiting for a reply. Another program counts the replies as they
    come, since keeping them all would cost more than making them does."""
    with subprocess.Popen(["wc", "-l"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as counter:
        subprocess.run(script, input=commands, stdout=counter.stdin, check=True, env={"HOME": "/nonexistent"})
        return int(counter.communicate()[0])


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


def show_pipe(game: str, commands: bytes, style: str) -> None:
    script = [game, "script", "--seed", "5001", "--strict", *style.split()]
    show(f"pipe, {style}, streamed", rate_of(lambda: stream(script, commands)), "steps/s")
    show(f"pipe, {style}, reply by reply", rate_of(lambda: converse(script, commands)[0]), "steps/s")
    show(f"pipe, {style}, peak resident memory", converse(script, commands)[1], "KiB")


def one_wave(game: str, seed: int, cheats: list[str]) -> tuple[list[str], list[str]]:
    """The best bot's commands before the wave, and in it. Both are empty if it dies first."""
    script = [game, "script", "--seed", str(seed), "--json", "--observe=grid", "--exec", ";".join(cheats)]
    before = list(cheats)
    during: list[str] = []
    wave, phase = WAVE if cheats else 1, "wave"
    for reply in map(json.loads, output_of(script, b"auto\n" * (100 if cheats else 1000)).splitlines()):
        if wave == WAVE and phase != "wave" and during:
            return before, during
        (during if (wave, phase) == (WAVE, "wave") else before).extend(reply.get("played", []))
        wave, phase = reply["grid"]["figures"]["wave"], reply.get("phase", "over")
    return [], []


def show_observed(game: str, name: str, waves: dict[int, tuple[list[str], list[str]]]) -> None:
    """Each run is brought to its wave by --exec, which prints nothing, and the wave is played again
    and again from a snapshot. The time that it takes to get there is left out."""
    setup = [line for seed, (before, _) in waves.items() for line in [f"new {seed}", *before, f"snapshot {seed}"]]
    played = [line for seed, (_, during) in waves.items() for line in [f"restore {seed}", *during]]
    for style, passes in OBSERVATIONS.items():
        commands = "".join(f"{line}\n" for line in played * passes).encode()
        script = [game, "script", "--json", "--strict", style, "--exec", ";".join(setup)]
        lead_in = median_of(functools.partial(seconds_of, functools.partial(stream, script, b"")), 3)
        for label, send, rounds in ((f"{name}, {style}", stream, 3), ("  the same, reply by reply", converse, 1)):
            seconds = median_of(functools.partial(seconds_of, functools.partial(send, script, commands)), rounds)
            show(label, len(played) * passes / (seconds - lead_in), "steps/s")


def show_waves(game: str) -> None:
    """A turn costs far more with the build of a real run than with the sword that a cheat keeps."""
    for name, cheats in ((f"wave {WAVE}, played to", []), (f"wave {WAVE}, by cheat", CHEATS)):
        waves = {seed: one_wave(game, seed, cheats) for seed in SEEDS}
        show_observed(game, name, {seed: wave for seed, wave in waves.items() if wave[1]})


def show_all(game: str, core: str) -> None:
    commands = output_of([core, "--commands"])
    show_pipe(game, commands, "--json")
    show_pipe(game, commands, "--json --observe")
    show_waves(game)


if __name__ == "__main__":
    show_waves(sys.argv[1])
