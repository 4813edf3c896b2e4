"""A layout with its people's names, faces and arms, as the template draws it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from campaigns.models import Subject
from campaigns.models.subjects import for_a_list
from campaigns.pictures.initials import given_name
from campaigns.words import counted, listed
from families.kin import Relative
from families.tree import choosing, paper
from families.tree.labels import Label, labels, wrap
from families.tree.layout.charts import lay_out
from families.tree.layout.values import Bond, Card, Chart, Descent, Drawing
from families.tree.scope import Families, Scope

LARGE_SIZE = 23  # Of a name from afar, as in the stylesheet.
KEY: Mapping[Bond | Descent, str] = {
    Bond.MARRIED: "Married",
    Bond.ENDED: "Marriage ended",
    Bond.UNMARRIED: "Not married",
    Descent.BASTARD: "Bastard",
    Descent.WARD: "Ward",
    Descent.TRUE: "True parent (secret)",
}


@dataclass(frozen=True)
class Portrait:
    card: Card
    person: Relative
    id: str
    labels: Sequence[Label]
    short_name: str
    spoken: str  # For a screen reader, which cannot follow the lines.
    arms: UUID | None  # Whose.
    is_head: bool
    is_close: bool  # A parent, spouse or child of the one whom the view opens on.
    more: int  # Close relatives whom this view leaves out.
    other_card: str  # Its id, for someone who is shown twice.

    @property
    def text_height(self) -> int:
        return self.labels[-1].y + 5


@dataclass(frozen=True)
class Part:
    chart: Chart
    heading: str
    portraits: Sequence[Portrait]


@dataclass(frozen=True)
class DrawnTree:
    drawing: Drawing
    charts: Sequence[Part]
    bearers: Sequence[Subject]
    key: Mapping[str, str]  # The kinds of line that it has.
    pieces: Sequence[tuple[paper.Piece, str]]  # Each with its heading.

    @property
    def has_more(self) -> bool:
        return any(each.more for part in self.charts for each in part.portraits)


def draw(families: Families, scope: Scope) -> DrawnTree:
    family, ids = choosing.numbered(families.kin, scope.people)
    drawing = lay_out(family)
    painter = _Painter(families, scope, ids, drawing)
    charts = [
        Part(chart, painter.heading(chart), [painter.portrait(card) for card in chart.cards])
        for chart in drawing.charts
    ]
    kinds = {line.kind for chart in drawing.charts for group in chart.lines for line in group}
    pieces = [
        (each, "" if each.chart is None else charts[each.chart].heading or scope.title)
        for each in paper.pieces(drawing)
    ]
    key = {kind.value: words for kind, words in KEY.items() if kind in kinds}
    return DrawnTree(drawing, charts, list(painter.bearers.values()), key, pieces)


class _Painter:
    def __init__(
        self, families: Families, scope: Scope, ids: Sequence[UUID], drawing: Drawing
    ) -> None:
        self.families, self.kin, self.ids, self.shown = families, families.kin, ids, set(ids)
        self.heir = families.next_in_line(scope)
        ties = (self.kin.parents, self.kin.spouses, self.kin.children)
        self.close = {each.id for tie in ties if scope.opens_on for each in tie(scope.opens_on)}
        self.has_headings = len(drawing.charts) > 1
        self.near = choosing.neighbours(self.kin)
        self.guardians = {each.ward: self.kin[each.guardian] for each in self.kin.wardships}
        self.bearers = _with_arms([each for pk in ids for each in self._may_bear(pk)])
        repeats = [card for chart in drawing.charts for card in chart.cards if card.is_repeat]
        self.repeated = {card.person for card in repeats}
        self.times_repeated: Counter[int] = Counter()

    def heading(self, chart: Chart) -> str:
        if not self.has_headings:
            return ""
        people = [self.ids[card.person] for card in chart.cards]
        if not chart.lines:
            return "Others"
        houses = Counter(filter(None, map(self.families.house_of, people)))
        names = [house.name for house, count in houses.most_common(3) if 10 * count >= len(people)]
        heading = listed(names) or f"Family of {self.kin[people[0]]}"
        return wrap(heading, 20, 1, room=chart.width)[0]

    def portrait(self, card: Card) -> Portrait:
        person = self.kin[self.ids[card.person]]
        is_head, own_id = self.families.is_head(person.id), f"tree-{person.id}"
        self.times_repeated[card.person] += card.is_repeat
        again = f"{own_id}-1" if card.person in self.repeated else ""
        marks = {
            "hidden": person.is_hidden,
            "head": is_head,
            "next in line": person.id == self.heir,
            "bastard": person.is_bastard,
            "ward": person.id in self.guardians,
        }
        notes = ", ".join(words for words, applies in marks.items() if applies)
        note = "Head of House" if notes == "head" else notes.capitalize()
        note = "Shown twice" if card.is_repeat else note
        age = None if person.is_dead else self.kin.age_shown(person.id)
        word = "turns" if self.kin.is_aged_early(person.id) else "age"
        years = person.years if age is None else f"{person.years}, {word} {age}"
        return Portrait(
            card,
            person,
            id=f"{own_id}-{self.times_repeated[card.person]}" if card.is_repeat else own_id,
            labels=labels(person.name, years, note),
            short_name=wrap(given_name(person.name), LARGE_SIZE, 1)[0],
            spoken=". ".join(filter(None, [person.name, years, note, *self._ties(person)])),
            arms=next((e.pk for e in self._may_bear(person.id) if e.pk in self.bearers), None),
            is_head=is_head,
            is_close=person.id in self.close and not card.is_repeat,
            more=0 if card.is_repeat else len(self.near[person.id] - self.shown),
            other_card=own_id if card.is_repeat else again,
        )

    def _may_bear(self, person: UUID) -> list[Subject]:
        return [each for each in (self.kin[person].sheet, self.families.house_of(person)) if each]

    def _ties(self, person: Relative) -> list[str]:
        guardian, children = self.guardians.get(person.id), self.kin.children(person.id)
        ties = {
            "Child of": self.kin.parents(person.id),
            "In secret the child of": self.kin.in_order(person.true_parent_ids),
            "Married": self.kin.spouses(person.id),
            "Ward of": [guardian] if guardian else [],
        }
        told = [f"{words} {listed(people)}" for words, people in ties.items() if people]
        return told + [counted(len(children), "child", "children")] * bool(children)


def _with_arms(subjects: Sequence[Subject]) -> dict[UUID, Subject]:
    """In full, with one query for each kind that can have arms."""
    found: dict[UUID, Subject] = {}
    for model in Subject.__subclasses__():
        if hasattr(model, "arms"):
            keys = {each.pk for each in subjects if each.kind == model._meta.model_name}
            found |= for_a_list(model._default_manager.all()).in_bulk(keys)
    return {pk: each for pk, each in found.items() if each.emblem}
