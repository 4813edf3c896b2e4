"""The program that draws a sample map, given its name in maps.toml. It prints a JPEG file.

It runs in a process of its own, so that the server never loads Pillow.
"""

import math
import random
import sys
import tomllib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

WIDTH, HEIGHT, SCALE = 1200, 900, 3  # It is drawn large and then halved, which smooths the lines.
PAPER, INK, SHADE, RED = "#f1e4c3", "#4a3826", "#b5a07c", "#8a3a28"
WATER, LEAF = "#8fb0b0", "#a3ad7a"
WASHES = {"peak": "#cdbfa5", "hill": "#dfd3a0", "tree": "#c5cb98", "reed": "#c3cdb0"}
Point = tuple[float, float]
chance = random.Random(7)


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def winding(numbers: Sequence[float], wander: float, smoothness: int = 3) -> list[Point]:
    """Through the points, with bends of its own and rounded corners."""
    line = pairs(numbers)
    for step in range(2 + smoothness):
        bent = line[:1]
        for (x, y), (u, v) in pairwise(line):
            aside = chance.uniform(-wander, wander)
            halfway = ((x + u) / 2 + (v - y) * aside, (y + v) / 2 + (x - u) * aside)
            corner = [(x + (u - x) * part, y + (v - y) * part) for part in (0.25, 0.75)]
            bent += [halfway, (u, v)] if step < 2 else corner
        line = bent + line[-1:]
    return line


class Drawing:
    def __init__(self, areas: Sequence[Sequence[Any]]) -> None:
        """Stained paper, with a wash of colour under each kind of land."""
        paper = Image.new("RGB", (WIDTH // 4, HEIGHT // 4), PAPER)
        for kind, x, y, across, down in areas:
            box = [each / 4 for each in (x - across, y - down, x + across, y + down)]
            ImageDraw.Draw(paper).ellipse(box, WASHES[kind])
        ImageDraw.Draw(paper).rectangle((0, 0, *paper.size), outline="#cdb283", width=7)
        paper = paper.filter(ImageFilter.GaussianBlur(7))
        for size in ((12, 9), (60, 45), paper.size):
            stains = bytes(chance.randint(246, 255) for _ in range(size[0] * size[1]))
            stain = Image.frombytes("L", size, stains).resize(paper.size).convert("RGB")
            paper = ImageChops.multiply(paper, stain)
        self.image = paper.resize((WIDTH * SCALE, HEIGHT * SCALE), Image.Resampling.BILINEAR)
        self.pen = ImageDraw.Draw(self.image)
        self.taken: set[tuple[int, int]] = set()  # Squares of ten, where nothing is to grow.

    def line(self, points: Sequence[Point], width: float = 1, colour: str = INK) -> None:
        scaled = [(x * SCALE, y * SCALE) for x, y in points]
        self.pen.line(scaled, colour, round(width * SCALE), joint="curve")

    def shape(self, points: Sequence[Point], fill: str, width: float = 1) -> None:
        self.pen.polygon([(x * SCALE, y * SCALE) for x, y in points], fill)
        if width:
            self.line([*points, points[0]], width)

    def box(self, x: float, y: float, u: float, v: float, fill: str = PAPER) -> None:
        self.shape([(x, y), (u, y), (u, v), (x, v)], fill)

    def keep_clear(self, x: float, y: float, reach: int = 1) -> None:
        around = range(-reach, reach + 1)
        self.taken |= {(int(x / 10) + i, int(y / 10) + j) for i in around for j in around}

    def words(self, text: str, x: float, y: float, size: int, colour: str = INK) -> None:
        """Capitals are spread out, as the names of regions are."""
        font = ImageFont.load_default(size * SCALE)
        widths = [font.getlength(each) / SCALE + size * 0.35 * text.isupper() for each in text]
        x -= sum(widths) / 2
        for letter, width in zip(text, widths, strict=True):
            self.pen.text((x * SCALE, y * SCALE), letter, colour, font, "lm", stroke_width=0.6)
            self.keep_clear(x, y + 6, 2)
            x += width

    def river(self, numbers: Sequence[float], width: float) -> None:
        course = winding(numbers, 0.22)
        for colour, more in ((INK, 1.2), (WATER, 0)):
            for at in range(0, len(course) - 1, 4):
                self.line(course[at : at + 7], 1 + width * at / len(course) + more, colour)
        for point in course:
            self.keep_clear(*point)

    def lake(self, numbers: Sequence[float]) -> None:
        shore = winding([*numbers, *numbers[:2]], 0.2)
        x, y = (sum(each) / len(shore) for each in zip(*shore, strict=True))
        self.shape(shore, WATER, 1.3)
        for part in (0.88, 0.72, 0.5):
            self.line([(x + (u - x) * part, y + (v - y) * part) for u, v in shore], 0.6, "#d5e0d2")
        for u, v in shore:
            for part in (0, 0.3, 0.6, 1):
                self.keep_clear(x + (u - x) * part, y + (v - y) * part)

    def road(self, numbers: Sequence[float]) -> None:
        course, gone = winding(numbers, 0.1, 6), 0.0
        for start, end in pairwise(course):
            if (gone := gone + math.dist(start, end)) % 13 < 8:
                self.line([start, end], 2, RED)
            self.keep_clear(*start)

    def peak(self, x: float, y: float) -> None:
        wide = chance.uniform(26, 46)
        top = (x + chance.uniform(-6, 6), y - wide * chance.uniform(1, 1.4))
        left, right, ridge = (winding([*top, x + wide * side, y], 0.13) for side in (-1, 1, 0.1))
        self.shape([*left, *right[::-1]], "#efe6d0", 0)
        self.shape([*ridge, *right[::-1]], SHADE, 0)
        for start, end in zip(ridge[2:-8:3], right[8::3], strict=False):
            self.line([start, end], 0.4)
        self.line([*left[::-1], *right], 1.4)
        self.line(ridge[:-8], 0.9)

    def hill(self, x: float, y: float) -> None:
        wide = chance.uniform(16, 28)
        top = [(x + wide * i / 8, y - wide * 0.5 * math.cos(i / 5.2) ** 1.4) for i in range(-8, 9)]
        self.shape(top, "#e2d5a4", 0)
        for u, v in top[9:15]:
            self.line([(u, v), (u - 3, (v + y * 2) / 3)], 0.5)
        self.line(top, 1.1)

    def tree(self, x: float, y: float) -> None:
        size = chance.uniform(5.5, 8)
        self.line([(x, y), (x, y - size)], 1.2)
        self.shape(ring(x, y - size - 3, size, bumps=0.1), chance.choice([LEAF, "#8f9d6a"]), 0.8)

    def reed(self, x: float, y: float) -> None:
        self.line([(x - 9, y + 2), (x + 9, y + 2)], 0.8, "#5f8585")
        for lean in (-2, -1, 0, 1, 2):
            self.line([(x + lean * 1.5, y), (x + lean * 3.5, y - 9 + abs(lean) * 2)], 0.6)

    def village(self, x: float, y: float) -> None:
        for u, v in ((x - 13, y - 4), (x + 12, y - 2), (x, y + 4)):
            self.box(u - 7, v - 8, u + 7, v)
            self.shape([(u - 9, v - 8), (u - 4, v - 15), (u + 4, v - 15), (u + 9, v - 8)], RED)

    def castle(self, x: float, y: float) -> None:
        self.shape([(x + 46 * i / 8, y + 14 - 22 * math.cos(i / 5.1)) for i in range(-8, 9)], SHADE)
        for u, half, tall in ((x, 10, 44), (x, 24, 18), (x - 24, 6, 28), (x + 24, 6, 28)):
            for step in range(-half, half, 4):
                self.box(u + step + 1, y - tall - 3, u + step + 3, y - tall, INK)
            self.box(u - half, y - tall, u + half, y)
        self.box(x - 3, y - 10, x + 3, y, INK)

    def stones(self, x: float, y: float) -> None:
        for u, v in ((x - 16, y - 5), (x + 16, y - 5), (x, y + 3)):
            for side in (-5, 2):
                self.box(u + side, v - 12, u + side + 3, v, SHADE)
            self.box(u - 7, v - 15, u + 7, v - 12, SHADE)

    def compass(self, x: float, y: float) -> None:
        for radius in (40, 35):
            self.shape(ring(x, y, radius), PAPER, 0.8)
        for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
            tip = ring(x, y, 34 if eighth % 2 else 56)[eighth * 6]
            for side, fill in ((-6, RED if eighth == 6 else INK), (6, PAPER)):
                self.shape([(x, y), ring(x, y, 11)[(eighth * 6 + side) % 48], tip], fill, 0.7)
        self.words("N", x + 3, y - 68, 16)

    def frame(self, title: str, scale: str) -> None:
        for inset, width, colour in ((10, 22, "#dcc698"), (16, 2, INK), (23, 7, INK)):
            corners = [inset, inset, WIDTH - inset, inset, WIDTH - inset, HEIGHT - inset]
            self.line(pairs([*corners, inset, HEIGHT - inset, *corners[:4]]), width, colour)
        for at in range(30, WIDTH - 60, 60):
            for edge in (23, HEIGHT - 23):
                self.line([(at + 15, edge), (at + 45, edge)], 4.5, PAPER)
            for edge in (23, WIDTH - 23) if at < HEIGHT - 60 else ():
                self.line([(edge, at + 15), (edge, at + 45)], 4.5, PAPER)
        for inset in (0, 5):
            self.box(48 + inset, 748 + inset, 428 - inset, 852 - inset)
        self.words(title, 242, 786, 26, RED)
        for step in range(5):
            self.box(138 + step * 40, 814, 178 + step * 40, 818, PAPER if step % 2 else INK)
        self.words(scale, 238, 832, 13)


def ring(x: float, y: float, radius: float, bumps: float = 0) -> list[Point]:
    turns = [
        (each * math.tau / 48, radius * (1 + bumps * math.sin(each * 0.9))) for each in range(48)
    ]
    return [(x + far * math.cos(turn), y + far * math.sin(turn)) for turn, far in turns]


def scattered(areas: Sequence[Sequence[Any]]) -> Iterator[tuple[float, float, str]]:
    for kind, x, y, across, down in areas:
        gap = {"peak": 52, "hill": 48, "tree": 14, "reed": 27}[kind]
        for row, v in enumerate(range(-down, down, gap * 2 // 3)):
            for u in range(-across + row % 2 * gap // 2, across, gap):
                if math.hypot(u / across, v / down) < chance.uniform(0.7, 1.1):
                    yield y + v + chance.gauss(0, gap / 6), x + u + chance.gauss(0, gap / 6), kind


def draw(plan: dict[str, Any]) -> Image.Image:
    drawing = Drawing(plan["areas"])
    for width, *course in plan["rivers"]:
        drawing.river(course, width)
    for shore in plan["lakes"]:
        drawing.lake(shore)
    for course in plan["roads"]:
        drawing.road(course)
    for _, x, y in plan["signs"]:
        drawing.keep_clear(x, y, 4)
    for label in plan["labels"]:  # Once to keep the ground clear, and again above it all.
        drawing.words(*label)
    for y, x, kind in sorted(scattered(plan["areas"])):  # From the back to the front.
        reach = {"peak": [(0, 0), (-20, 0), (20, 0), (0, -25)]}.get(kind, [(0, 0)])
        if not any((int((x + u) / 10), int((y + v) / 10)) in drawing.taken for u, v in reach):
            getattr(drawing, kind)(x, y)
    for kind, x, y in plan["signs"]:
        getattr(drawing, kind)(x, y)
    for label in plan["labels"]:
        drawing.words(*label)
    drawing.frame(plan["title"], plan["scale"])
    return drawing.image.reduce(2)


if __name__ == "__main__":
    plans = tomllib.loads(Path(__file__).with_name("maps.toml").read_text("utf-8"))
    draw(plans[sys.argv[1]]).save(sys.stdout.buffer, "JPEG", quality=95, subsampling=0)
