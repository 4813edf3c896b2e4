"""The forms of a house's actions. Each cleans to the details that a proposal keeps."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, Line, Pick, Text, words
from houses.forms.parts import BookForm, Move, MovesForm
from houses.models import House
from houses.refusals import BadChoice
from houses.services import battles
from rules.names import fold
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.houses.tournaments import MOST_EVENTS
from rules.sifrp.rulebook import Rulebook

MOST_DISORGANIZED = 10


class MonthSeenForm(forms.Form):
    month = forms.IntegerField(required=False)


class ManageForm(BookForm):
    ROWS = {"first": "Convert", "second": "Also convert"}

    def add_fields(self) -> None:
        every = self.book.resources
        pairs = {f"{source}:{target}": (source, target) for source in every for target in every}
        for row, label in self.ROWS.items():
            self.fields[row] = Pick(pairs, label=label, required=False)
            self.fields[f"{row}_points"] = forms.IntegerField(
                label="Points", min_value=1, max_value=HIGHEST_SCORE, required=False
            )

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        rows = [(given[row], given[f"{row}_points"]) for row in self.ROWS]
        filled = [row for row in rows if any(row)]
        if not (filled and all(map(all, filled))):
            raise forms.ValidationError(
                "For each conversion, choose the resources and the points to spend."
            )
        return {"offers": [[*pair, points] for pair, points in filled]}


class EventsForm(BookForm):
    """A tourney's name, size and events."""

    name = Line(max_length=80, required=False)
    others = Text(label="Other events", max_length=200, required=False)

    def add_fields(self) -> None:
        self.fields["size"] = Pick(words(*self.book.tournaments))
        usual = [(slug, each.name) for slug, each in self.book.contests.items()]
        self.fields["events"] = forms.MultipleChoiceField(choices=usual, required=False)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        named = [self.book.contests[slug].name for slug in given["events"]]
        named += [
            " ".join(each.split()) for each in given.pop("others").splitlines() if each.strip()
        ]
        once: dict[str, str] = {}
        for name in named:
            once.setdefault(fold(name) or name, name)
        if len(once) > MOST_EVENTS:
            raise forms.ValidationError(f"A tourney has at most {MOST_EVENTS} events.")
        return given | {"events": list(once.values())}


class TournamentForm(EventsForm):
    story = Text(label="Occasion", max_length=LONGEST_NOTE, required=False)


class WarForm(BookForm):
    foe_house = forms.UUIDField(label="Against", required=False)
    foe = Line(label="Against", max_length=80, required=False)
    story = Text(label="Reason for the war", max_length=LONGEST_NOTE, required=False)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        if not (given["foe_house"] or given["foe"]):
            raise forms.ValidationError("Against: Choose a house, or type the enemy’s name.")
        return given


class CustomForm(MovesForm):
    deed = Line(label="What the house does", max_length=120)
    story = Text(label="Story", max_length=LONGEST_NOTE, required=False)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        given["what"] = given.pop("deed")
        return super().details(given)


class BattleForm(MovesForm):
    """The enemy's points lost are `foe-<resource>`."""

    least = 0
    seen = forms.IntegerField()
    story = Text(label="What happened", max_length=LONGEST_NOTE, required=False)

    def __init__(self, data: Any, book: Rulebook, house: House, foe: House | None) -> None:
        super().__init__(data, book)
        self.house = house
        held = [*battles.units(house), *(battles.units(foe) if foe else ())]
        self.units = {f"unit-{each.pk}": each for each in held}
        for key, unit in self.units.items():
            self.fields[key] = Pick(book.battle_outcomes, label=str(unit), required=False)
            self.fields[f"times-{key}"] = forms.IntegerField(
                label="Times disorganized", min_value=0, max_value=MOST_DISORGANIZED, required=False
            )
        for slug, resource in book.resources.items():
            self.fields[f"foe-{slug}"] = Move(f"The enemy’s {resource}", self.least)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        named = {key for key in self.data if key.startswith("unit-") and self.data[key]}
        if named - set(self.units):
            raise forms.ValidationError("The house no longer has one of those units.")
        fought: list[battles.Fought] = []
        foe_fought: list[battles.Fought] = []
        for key, unit in self.units.items():
            battle_outcome, times = given.pop(key), given.pop(f"times-{key}") or 0
            if battle_outcome:
                side = fought if unit.house_id == self.house.pk else foe_fought
                side.append(battles.Fought(unit, battle_outcome, times))
            elif times:
                raise BadChoice(f"{unit} was disorganized, so choose how its battle ended.", key)
        lost = {
            slug: points for slug in self.book.resources if (points := given.pop(f"foe-{slug}"))
        }
        return super().details(given) | {
            "fought": fought,
            "foe_fought": foe_fought,
            "foe_losses": lost,
        }
