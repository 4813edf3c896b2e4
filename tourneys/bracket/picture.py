"""Where everything stands in the drawn bracket, in pixels. Two rounds fit across a phone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from unicodedata import east_asian_width

from campaigns.models import Seat
from tourneys.models import Bout, Contest, Contestant

WIDTH, GAP, ROW, SPACE, HEADING, MARGIN = 156, 18, 26, 10, 28, 2
CHAMPION_HEIGHT = 124
ROOM, ROOM_BESIDE_BYE = 16.5, 13.5  # For a name, in letters of the usual width.
FEWEST_ROUNDS_SHOWN = 2


@dataclass(frozen=True)
class Name:
    contestant: Contestant | None
    text: str
    tone: str  # "won", "lost" or nothing.
    is_mine: bool
    y: int


@dataclass(frozen=True)
class Box:
    bout: Bout
    x: int
    y: int
    height: int
    names: list[Name]

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


@dataclass(frozen=True)
class Link:
    path: str
    is_taken: bool


@dataclass
class Picture:
    """From one round to the champion, so that the later rounds are not spread over many screens."""

    bouts: Sequence[Bout]
    seat: Seat
    wanted: int | None = None  # The round to start from.
    boxes: list[Box] = field(init=False, default_factory=list)
    links: list[Link] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.final = self.bouts[-1]
        self.rounds = {each.round: each.round_name for each in self.bouts}
        self.start = self.wanted if self.wanted and self.wanted in self.rounds else self._usual()
        self._at = {(each.round, each.place): each for each in self.bouts}
        self._bottom = HEADING
        if self.start == self.final.round:
            self._bottom += ROW  # Room for the champion's arms, which are taller than a bout.
        last = self._lay_out(self.final)
        self.boxes.sort(key=lambda box: (box.x, box.y))
        self.champion_x = last.x + WIDTH + GAP + WIDTH // 2
        self.champion_y = last.middle
        to_the_arms = f"M{last.x + WIDTH} {last.middle}H{self.champion_x - 34}"
        self.links.append(Link(to_the_arms, bool(self.final.winner_id)))
        self.width = last.x + 2 * WIDTH + GAP + MARGIN
        self.height = max(self._bottom, last.middle + CHAMPION_HEIGHT // 2)

    @property
    def headings(self) -> list[tuple[int, str]]:
        shown = (number for number in self.rounds if number >= self.start)
        return [(self._x(number), self.rounds[number]) for number in shown]

    @property
    def tabs(self) -> list[tuple[int, str, str]]:
        """Each round with a name short enough for six in a row, and its whole name."""
        return [
            (number, name.removeprefix("Round ").removesuffix("-final"), name)
            for number, name in self.rounds.items()
        ]

    @property
    def contestants(self) -> set[Contestant]:
        return {each for box in self.boxes for each in box.bout.contestants}

    @property
    def champion_name(self) -> str:
        return shortened(str(self.final.victor or ""))

    def _usual(self) -> int:
        """The round that is being ridden. Once all have been, the final is in view on a phone."""
        waiting = (each.round for each in self.bouts if not each.winner_id)
        return next(waiting, max(self.final.round - FEWEST_ROUNDS_SHOWN + 1, 1))

    def _x(self, number: int) -> int:
        return MARGIN + (number - self.start) * (WIDTH + GAP)

    def _lay_out(self, bout: Bout) -> Box:
        height, x = ROW * (1 if bout.is_bye else 2), self._x(bout.round)
        if bout.round == self.start:
            y = self._bottom
            self._bottom += height + SPACE
        else:
            before = [self._lay_out(self._at[bout.round - 1, 2 * bout.place + n]) for n in (0, 1)]
            middle = sum(each.middle for each in before) // 2
            y = middle - ROW
            for each in before:
                path = f"M{each.x + WIDTH} {each.middle}h{GAP // 2}V{middle}H{x}"
                self.links.append(Link(path, bool(each.bout.winner_id)))
        sides = bout.sides[: height // ROW]
        names = [self._name(bout, each, place * ROW) for place, each in enumerate(sides)]
        self.boxes.append(box := Box(bout, x, y, height, names))
        return box

    def _name(self, bout: Bout, contestant: Contestant | None, y: int) -> Name:
        if not contestant:
            return Name(None, "", "", False, y)
        tone = "won" if bout.winner_id == contestant.pk else "lost"
        is_mine = contestant.entrant.subject.player_id == self.seat.pk
        text = shortened(str(contestant), ROOM_BESIDE_BYE if bout.is_bye else ROOM)
        return Name(contestant, text, tone if bout.result else "", is_mine, y)


def picture_of(contest: Contest, seat: Seat, asked: str | None) -> Picture | None:
    """From the round that is `asked` for, if there is such a one. None before the draw."""
    bouts = list(contest.bouts.with_names())
    wanted = next((each.round for each in bouts if str(each.round) == asked), None)
    return Picture(bouts, seat, wanted) if bouts else None


def shortened(name: str, room: float = ROOM) -> str:
    """Never with Ser or Sir. Lord or Lady goes next, since SVG text does not shorten itself."""
    name = name.removeprefix("Ser ").removeprefix("Sir ")
    title, _, rest = name.partition(" ")
    if _width(name) > room and title in ("Lord", "Lady") and " " in rest:
        name = rest
    if _width(name) <= room:
        return name
    while _width(f"{name}…") > room:
        name = name[:-1].rstrip()
    return f"{name}…"


def _width(text: str) -> float:
    def of(letter: str) -> float:
        if letter in "mwMW…" or east_asian_width(letter) == "W":
            return 1.6
        return 0.55 if letter in "fijlrt I.'’-" else 1.25 if letter.isupper() else 1

    return sum(map(of, text))
