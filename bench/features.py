"""Each screen and command outside the fight, once with a small input and once with a large one."""

import functools
import json
import shlex
import shutil
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import termbench
from measure import (LARGE_WINDOW, LAST_WAVE, commands_before, fight, on_screen, output_of,
                     play_script, seconds_of, won_run)

Row = tuple[str, float]
DOWN, ENTER, TAB = "\x1bOB", "\r", "\t"
MENUS = ["New run", "Co-op", "Characters", "Perks", "Wins and feats", "History", "Scores", "Statistics",
         "Codex", "Settings", "Help"]
PAGES = {"what lies ahead": ("m", "AHEAD|CHOOSE"), "build": ("i", "BUILD"), "messages": ("M", "MESSAGES")}


class Inputs:
    """A profile, a replay, a scoreboard and a mod, in a folder that also serves as HOME."""

    def __init__(self, game: str, home: str, large: bool) -> None:
        self.game, self.home = game, home
        self.size = LARGE_WINDOW if large else (80, 24)
        self.options = won_run(game)[0]
        self.commands = commands_before(game, LAST_WAVE if large else 2)
        self.replay, self.board, self.mod = (f"{home}/{name}" for name in ("run.jsonl", "board", "mod"))
        play_script(game, [*self.options, "--profile", "default", "--record", self.replay],
                    [*self.commands, "abandon"], home)
        self.repeat_history(10_000 if large else 1)
        self.post_wins(20 if large else 1)
        self.write_mod(("weapons", "enemies", "boons") if large else ("perks",), 3 if large else 1)

    def repeat_history(self, runs: int) -> None:
        folder = Path(self.home, ".local/share/wavekeep/default")
        history, profile = folder / "history.jsonl", folder / "profile.json"
        history.write_text(history.read_text() * runs)
        profile.write_text(json.dumps(json.loads(profile.read_text()) | {"runs": runs}))

    def post_wins(self, players: int) -> None:
        """All but one are copies, which the board finds out only by playing them."""
        Path(self.board).mkdir()
        commands = [*commands_before(self.game, LAST_WAVE + 1), "continue", "retire"]
        for player in range(players):
            with tempfile.TemporaryDirectory() as home:
                play_script(self.game, [*self.options, "--profile", f"p{player}", "--board", self.board],
                            commands, home)
        assert len(list(Path(self.board).iterdir())) == players

    def write_mod(self, kinds: tuple[str, ...], copies: int) -> None:
        Path(self.mod).mkdir()
        for kind in kinds:
            rows = json.loads(output_of([self.game, "list", kind, "--json"]))
            more = [row | {"id": f"{row['id']}_{n}"} for n in range(copies) for row in rows
                    if not row.get("evolves_from")]
            Path(self.mod, f"{kind}.json").write_text(json.dumps(more))


def tour_menus(inputs: Inputs) -> Iterator[Row]:
    home = termbench.Game(shlex.join([inputs.game, "--board", inputs.board]), "New run", size=inputs.size)
    with on_screen(home, inputs.home) as child:
        yield "start to the home screen, ms", child.launch(home)[1]
        for name in MENUS:
            while f"> {name}" not in child.text():
                child.frame(DOWN)
            yield f"menu, {name}, ms", child.frame(ENTER)[0]
            child.escape()
        yield "peak memory after all the menus, KiB", child.kib("status", "VmHWM")


def tour_run(inputs: Inputs) -> Iterator[Row]:
    run = fight(shlex.join([inputs.game, "play", "--no-animation", *inputs.options,
                            "--exec", ";".join(inputs.commands)]))
    run.size = inputs.size
    with on_screen(run) as child:
        child.until("Turn")
        child.leave_popups(run)
        yield "the shop, ms", child.until("Market", "s")
        yield "choosing a card, ms", child.frame(DOWN)[0]
        child.leave_popups(run)
        for name, (key, title) in PAGES.items():
            yield f"{name}, ms", child.until(title, key)
            child.escape()
        child.frame(":abandon")
        yield "ending the run, with its saving, ms", child.until("RUN OVER", ENTER)
        for page in ("Damage", "Health", "Last turns"):
            yield f"end page, {page}, ms", child.until(rf"\[{page}\]", TAB)
        yield "writing the summary, ms", child.frame("x")[0]


def time_commands(inputs: Inputs) -> Iterator[Row]:
    def ms(*arguments: str, given: str = "") -> float:
        return 1000 * seconds_of(lambda: output_of([inputs.game, *arguments], given.encode(), inputs.home))
    yield "replay --verify, ms", ms("replay", inputs.replay, "--verify")
    yield "replay --summary, ms", ms("replay", inputs.replay, "--summary")
    yield "validate, ms", ms("validate", inputs.mod)
    yield "list boons with that mod, ms", ms("list", "boons", "--data", inputs.mod)
    shutil.rmtree(f"{inputs.home}/.cache", ignore_errors=True)
    yield "scores, checking each entry, ms", ms("scores", "--board", inputs.board)
    yield "scores again, ms", ms("scores", "--board", inputs.board)
    script = functools.partial(ms, "script", "--strict", *inputs.options, "--exec", ";".join(inputs.commands))
    pairs = 20_000
    yield "a snapshot and a restore, us", (script(given="snapshot a\nrestore a\n" * pairs) - script()) * 1000 / pairs


def time_casts(inputs: Inputs) -> Iterator[Row]:
    cast = [inputs.game, "replay", inputs.replay, "--cast", f"{inputs.home}/run.cast"]
    yield "replay --cast, ms", 1000 * seconds_of(lambda: output_of(cast))
    yield "  with --no-animation, ms", 1000 * seconds_of(lambda: output_of([*cast, "--no-animation"]))


def show_rows(rows: Callable[[Inputs], Iterator[Row]], both: list[Inputs], rounds: int) -> None:
    samples: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in both])
    for _ in range(rounds):
        for column, inputs in enumerate(both):
            for name, figure in rows(inputs):
                samples[name][column].append(figure)
    for name, columns in samples.items():
        medians = map(statistics.median, columns)
        print(f"{name:48}" + "".join(f"{m:12,.{0 if m >= 100 else 2}f}" for m in medians), flush=True)


def show_all(game: str) -> None:
    print("Small is 80x24, a run to wave 2, one past run, one entry on the board and a mod of perks.\n"
          "Large is 200x50, wave 24, 10,000 past runs, 20 entries and four times the main tables.\n"
          f"{'':48}{'small':>12}{'large':>12}")
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        both = [Inputs(game, small, large=False), Inputs(game, large, large=True)]
        for rows, rounds in ((time_commands, 3), (time_casts, 1), (tour_menus, 3), (tour_run, 3)):
            show_rows(rows, both, rounds)
