"""Cutting a drawing into pieces that each fit a sheet of paper at a size that can be read."""

from dataclasses import dataclass
from math import ceil

from families.tree.layout.values import ABOVE, BELOW, CARD, HEADING, MARGIN, Chart, Drawing

# What both A4 and Letter have room for on their side, less the title and the key. In pixels.
ACROSS, DOWN = 975, 590
SMALLEST = 0.7  # Names are then a little over 7 points.
SMALLEST_WHOLE = 0.6  # One page is worth a little less.
OVERLAP = CARD  # So that whoever one piece cuts in two is whole on the next.


@dataclass(frozen=True)
class Piece:
    chart: int | None  # Its place in the drawing. Without one, this is the whole drawing.
    left: int
    top: int
    width: int
    height: int
    scale: float = SMALLEST
    caption: str = ""

    @property
    def printed(self) -> tuple[int, int]:
        return round(self.width * self.scale), round(self.height * self.scale)


def pieces(drawing: Drawing) -> list[Piece]:
    scale = min(ACROSS / drawing.width, DOWN / drawing.height, 1.25)
    if scale >= SMALLEST_WHOLE:
        return [Piece(None, 0, 0, drawing.width, drawing.height, scale)]
    return [each for place, chart in enumerate(drawing.charts) for each in _of(chart, place)]


def _of(chart: Chart, place: int) -> list[Piece]:
    """Each is measured from the chart's corner. One with nobody on it is left out."""
    whole = chart.width + 2 * MARGIN
    count = max(ceil((whole - OVERLAP) / (ACROSS / SMALLEST - OVERLAP)), 1)
    width = ceil((whole + (count - 1) * OVERLAP) / count)
    bands = _bands(chart)
    found = []
    for row, (top, bottom) in enumerate(bands, 1):
        for column in range(count):
            left = column * (width - OVERLAP) - MARGIN
            where = [f"part {column + 1} of {count} across"] * (count > 1)
            where += [f"part {row} of {len(bands)} down"] * (len(bands) > 1)
            if any(left < c.x < left + width and top < c.y < bottom for c in chart.cards):
                caption = ", ".join(where)
                found.append(Piece(place, left, top, width, bottom - top, caption=caption))
    return found


def _bands(chart: Chart) -> list[tuple[int, int]]:
    """From top to bottom, cut only between generations."""
    bands = [(-HEADING, ABOVE + BELOW)]
    for y in sorted({card.y for card in chart.cards}):
        top, bottom = bands[-1]
        if y + BELOW - top <= DOWN / SMALLEST:
            bands[-1] = (top, y + BELOW)
        else:
            bands.append((bottom, y + BELOW))
    return bands
