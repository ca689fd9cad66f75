"""Records the game's frames, so that bench/floor can show them again with no game behind them."""

import shlex
import shutil
import struct
import tempfile
from dataclasses import replace
from pathlib import Path

import pyte
import termbench
from measure import on_screen

COLOURS = {name: number for number, name in enumerate(pyte.graphics.FG_BG_256)} | {"default": -1}
CHANGE = struct.Struct("7i")
Cells = dict[tuple[int, int], pyte.screens.Char]


def cells_of(screen: pyte.Screen) -> Cells:
    return {(y, x): screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)}


def pack_frame(before: Cells, now: Cells) -> bytes:
    changes = (CHANGE.pack(*place, ord(cell.data), COLOURS[cell.fg], COLOURS[cell.bg], cell.bold, cell.reverse)
               for place, cell in now.items() if before.get(place) != cell)
    return b"".join(changes) + bytes(CHANGE.size)


def record(game: termbench.Game) -> list[Cells]:
    """The first screen, and the screen after each key that termbench would press."""
    with tempfile.TemporaryDirectory() as home:
        if game.saved:
            shutil.copytree(game.saved, home, dirs_exist_ok=True)
        with on_screen(game, home) as child:
            child.until(r"\S")
            frames = [cells_of(child.screen)]
            for key in game.start + (game.moves * game.keys)[:game.keys]:
                child.frame(key)
                child.leave_popups(game)
                frames.append(cells_of(child.screen))
            return frames


def of_game(floor: str, game: termbench.Game, file: Path) -> termbench.Game:
    """A stand-in for the game that only paints. Its frames are kept in `file`."""
    frames = record(game)
    file.write_bytes(b"".join(map(pack_frame, [{}, *frames], frames)))
    return replace(game, cmd=shlex.join([floor, str(file)]), saved="")
