#!/usr/bin/python3
"""Draws a stretch of an asciicast as an animated GIF: cast_to_gif.py CAST FROM TO OUT.gif

FROM and TO are seconds. Needs Debian's python3-pyte, python3-pil and fonts-dejavu-core."""
import functools
import json
import sys
from collections.abc import Iterator

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono"
FONT_SIZE, WIDTH, HEIGHT = 16, 10, 20
SHADES = 3  # of a letter's edge, so that the whole film fits a GIF's 256 colours
LEAST_MS = 20  # browsers slow down a shorter frame
# The eighths of a cell's height where each block begins and ends, and how solid it is.
BLOCKS = {"▀": (0, 4, 255), "░": (0, 8, 64), "▒": (0, 8, 128), "▓": (0, 8, 192),
          **{block: (7 - i, 8, 255) for i, block in enumerate("▁▂▃▄▅▆▇█")}}


def colour_of(name: str, usual: str) -> tuple[int, ...]:
    return ImageColor.getrgb("#" + (usual if name == "default" else name))


@functools.cache
def picture_of_cell(cell: pyte.screens.Char) -> Image.Image:
    """The font's blocks would leave gaps between rows, so those are drawn as rectangles."""
    ink, paper = colour_of(cell.fg, "d0d0d0"), colour_of(cell.bg, "000000")
    if cell.reverse:
        ink, paper = paper, ink
    mask = Image.new("L", (WIDTH, HEIGHT))
    if cell.data in BLOCKS:
        top, bottom, level = BLOCKS[cell.data]
        mask.paste(level, (0, top * HEIGHT // 8, WIDTH, bottom * HEIGHT // 8))
    else:
        font = ImageFont.truetype(FONT + ("-Bold.ttf" if cell.bold else ".ttf"), FONT_SIZE)
        ImageDraw.Draw(mask).text((0, 0), cell.data, fill=255, font=font)
        mask = mask.point(lambda level: round(level * SHADES / 255) * 255 // SHADES)
    return Image.composite(*(Image.new("RGB", mask.size, colour) for colour in (ink, paper)), mask)


def picture_of(screen: pyte.Screen) -> Image.Image:
    picture = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            picture.paste(picture_of_cell(screen.buffer[y][x]), (x * WIDTH, y * HEIGHT))
    return picture


def frames_of(path: str, start: float, end: float) -> Iterator[tuple[float, Image.Image]]:
    with open(path, encoding="utf-8") as cast:
        header = json.loads(next(cast))
        screen = pyte.Screen(header["width"], header["height"])
        stream = pyte.Stream(screen)
        for time, code, data in map(json.loads, cast):
            if time >= end:
                return
            if code == "o":
                stream.feed(data)
                if time >= start:
                    yield time, picture_of(screen)


def shared_palette(pictures: list[Image.Image]) -> Image.Image:
    """With one palette for all, a pixel that stays the same is not stored again."""
    colours = sorted({colour for picture in pictures for _, colour in picture.getcolors(1 << 16)})
    swatch = Image.new("RGB", (len(colours), 1))
    swatch.putdata(colours)
    return swatch.quantize(255)


def main(path: str, start: float, end: float, out: str) -> None:
    frames = list(frames_of(path, start, end))
    if not frames:
        sys.exit(f"{path} has no frames from {start} to {end} seconds")
    ticks = [round(time * 100) * 10 for time, _ in frames] + [round(end * 100) * 10]
    palette = shared_palette([picture for _, picture in frames])
    kept = [(picture.quantize(palette=palette, dither=Image.Dither.NONE), after - before)
            for (_, picture), before, after in zip(frames, ticks, ticks[1:])
            if after - before >= LEAST_MS]
    pictures, lengths = zip(*kept)
    pictures[0].save(out, save_all=True, append_images=pictures[1:], duration=lengths, loop=0)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(sys.argv[1], float(sys.argv[2]), float(sys.argv[3]), sys.argv[4])
