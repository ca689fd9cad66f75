"""The game beside the classic roguelikes and its own first release. They always take turns."""

import functools
import shlex
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import floor
import pipe
import termbench
from measure import (FIGHT, LARGE_WINDOW, LAST_WAVE, commands_before, fight, medians_in_turns, new_run,
                     play_script, rate_of, show, start_ms, won_run)

RELEASE = "0.1.0"


def installed_peers() -> dict[str, termbench.Game]:
    return {name: replace(peer, bulk=0) for name, peer in termbench.PEERS.items()
            if Path(peer.cmd.split()[0]).exists()}


def show_ratio(what: str, figures: dict[str, float], unit: str, base: str) -> None:
    for name, figure in figures.items():
        ratio = f", {figure / figures[base]:.2f}x {base}" if base in figures and name != base else ""
        show(f"{what}, {name}", figure, unit + ratio)


def start_from_ms(game: termbench.Game) -> float:
    with tempfile.TemporaryDirectory() as home:
        if game.saved:
            shutil.copytree(game.saved, home, dirs_exist_ok=True)
        return start_ms(game, home)


def show_starts(game: str, release: str, painter: str, folder: Path) -> None:
    """Each start has a HOME of its own, which is empty unless it is to resume a run. Crawl and Angband
    take far longer."""
    play = f"{shlex.quote(game)} play --seed 7"  # a legendary first pick would not lead to the map
    suspended = folder / "suspended"
    play_script(game, ["--seed", "7", "--profile", "default"], ["auto 20"], str(suspended))
    games = {"wavekeep's opening pick": termbench.Game(play, "BOON"),
             "wavekeep's map": new_run(play),
             "wavekeep's map, resuming": termbench.Game(f"{shlex.quote(game)} play", "WAVE", saved=str(suspended)),
             "ncurses alone, to the map": floor.of_game(painter, replace(new_run(play), keys=0), folder / "start")}
    if release:
        games[f"{RELEASE}'s map"] = termbench.Game(f"{shlex.quote(release)} play --seed 7", "WAVE")
    games |= {name: peer for name, peer in installed_peers().items() if name == "nethack"}
    times = medians_in_turns({name: functools.partial(start_from_ms, each) for name, each in games.items()}, 41)
    show_ratio("start", times, "ms", "nethack")


def show_table(games: dict[str, termbench.Game]) -> dict[str, termbench.Figures]:
    print()
    results = termbench.measure_in_turns(games)
    termbench.print_table(results)
    if any(name not in results and name not in termbench.PEERS for name in games):
        sys.exit("a fight could not be measured")
    return results


def show_wave_ten(game: str, release: str, painter: str, folder: Path) -> None:
    """The peers have no animation, so they are compared with none."""
    games = {"wavekeep": fight(f"{shlex.quote(game)} play --seed 7 {FIGHT} --no-animation")}
    games["ncurses"] = floor.of_game(painter, games["wavekeep"], folder / "fight")
    if release:
        games[RELEASE] = fight(f"{shlex.quote(release)} play --seed 7 {FIGHT}")
    results = show_table(games | installed_peers())
    for what, key, unit, base in (("key", "key_median_ms", "ms", "angband"),
                                  ("peak memory", "peak_rss_kib", "KiB", "nethack")):
        figures = {name: row[key] or 0 for name, row in results.items() if name in (*games, base)}
        show_ratio(what, figures, unit, base)


def show_real_builds(game: str) -> None:
    """A run that the bot won is resumed at the start of a wave. There a god walks in a small circle,
    so more enemies gather than the bot would allow."""
    play = f"{shlex.quote(game)} play"
    with tempfile.TemporaryDirectory() as middle, tempfile.TemporaryDirectory() as late:
        for wave, home in ((10, middle), (LAST_WAVE, late)):
            play_script(game, [*won_run(game)[0], "--profile", "default"],
                        [*commands_before(game, wave), "cheat god"], home)
        still = replace(fight(f"{play} --no-animation"), saved=late, keys=56)
        moving = replace(fight(play), saved=late, keys=24, animated=True)
        print("\nWith a real build, by wave and window; + is with animation.", end="")
        show_table({"10 80x24": replace(still, saved=middle),
                    "24 80x24": still,
                    "24 200x50": replace(still, size=LARGE_WINDOW),
                    "10 80x24+": replace(moving, saved=middle),
                    "24 200x50+": replace(moving, size=LARGE_WINDOW)})


def show_observing(game: str, release: str) -> None:
    """The release has no snapshots, so both come to wave 10 by a cheat."""
    commands = ("cheat god\ncheat wave 10\n" + "move w\nmove s\nmove e\nmove n\n" * 12 + "abandon\nnew\n") * 100
    scripts = {"--observe": [game, "--observe"], "--observe=grid": [game, "--observe=grid"]}
    if release:
        scripts[RELEASE] = [release, "--observe"]

    def rate(program: str, style: str) -> float:
        return rate_of(lambda: pipe.stream([program, "script", "--seed", "7", "--json", style],
                                           commands.encode()), rounds=1)
    rates = medians_in_turns({name: functools.partial(rate, *script) for name, script in scripts.items()})
    show_ratio("a pipe in wave 10", rates, "steps/s", RELEASE)


def show_all(game: str, release: str, painter: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        show_starts(game, release, painter, Path(folder))
        show_observing(game, release)
        show_wave_ten(game, release, painter, Path(folder))
    show_real_builds(game)
