from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q

from battles.models import Rank
from battles.pendragon.ending import Proposal
from battles.pendragon.setup import Setup
from battles.pendragon.state import State
from campaigns.forms import Line, Pick
from campaigns.models import State as Standing
from campaigns.models.subjects import is_listed
from campaigns.text import by_name
from knights.forms.table_base import number
from knights.models import Knight
from rules.pendragon.battle import foes, missiles
from rules.pendragon.battle.rounds import MOST_ROUNDS, Order
from rules.pendragon.rulebook import Rulebook

MOST_MEN, MOST_BATTLE, MOST_GLORY, WIDEST_MODIFIER = 10_000, 40, 100_000, 30


class NewBattleForm(forms.Form):
    name = Line(max_length=80, required=False)
    is_raid = forms.BooleanField(required=False)


class SetupForm(forms.Form):
    """Its fields are named as the battle's columns are, but for the knights and commanders."""

    name = Line(label="Name", max_length=80)
    edits = forms.IntegerField(widget=forms.HiddenInput)
    begin = forms.BooleanField(required=False)

    def __init__(self, data: Any = None, *, state: State) -> None:
        super().__init__(data)
        self.state = state
        columns = self._of_a_raid() if state.battle.is_raid else self._of_a_battle()
        self.fields |= columns
        self.columns = ["name", *columns]
        for name in ("edits", *self.columns):
            self.fields[name].initial = getattr(state.battle, name)
        self._add_people()

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        given = self.cleaned_data
        setup = Setup(
            {name: given[name] for name in self.columns},
            {
                rank: (self.people.get(given[rank]), given[f"{rank}_value"])
                for rank in self.state.commanders
            },
            [self.people[key] for key in dict.fromkeys(given["knights"])],
        )
        return {"setup": setup, "edits": given["edits"], "begin": given["begin"]}

    def commanders(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        ranks = (each for each in Rank.values if each in self.state.commanders)
        return [(self[rank], self[f"{rank}_value"]) for rank in ranks]

    def _of_a_battle(self) -> dict[str, forms.Field]:
        book, tables = self.state.book, self.state.tables
        shooters = {
            slug: f"{foe} ({weapon.name.lower()})"
            for slug, foe in book.foes.items()
            if (weapon := missiles.missile_of(foe, book))
        }
        return {
            "size": _choice("Size", tables.sizes),
            "enemy": _choice("Enemy", foes.enemies(book)),
            "odds": _choice("The knights’ army is", tables.odds),
            "ground": _choice("Fought in", tables.ground),
            "our_rounds": number("Rounds, by the knights’ commander", 0, MOST_ROUNDS),
            "their_rounds": number("Rounds, by the enemy’s commander", 0, MOST_ROUNDS),
            "followers": number("Followers in the unit", 0, MOST_MEN),
            "shooters": _choice("Enemy missiles", {"": "None", **shooters}),
            "is_on_foot": forms.BooleanField(label="The knights fight on foot", required=False),
        }

    def _of_a_raid(self) -> dict[str, forms.Field]:
        unrolled = {} if self.state.battle.start_id else {"": "Roll 1d6"}
        return {
            "size": _choice("Size", {**unrolled, **self.state.tables.raids}),
            "raiders_battle": number("Raiders’ Battle", 0, MOST_BATTLE),
            "other_knights": number("Other knights", 0, MOST_MEN),
            "kin": number("Kin", 0, MOST_MEN),
            "levy": number("Levy", 0, MOST_MEN),
        }

    def _add_people(self) -> None:
        """Whoever has a part already stays on offer, so that saving does not drop them."""
        state = self.state
        offered = (Q(state=Standing.APPROVED) & is_listed()) | Q(pk__in=state.knights)
        found = by_name(Knight.objects.filter(offered, campaign=state.battle.campaign_id))
        self.people = {str(each.pk): each for each in found}
        for rank, commander in state.commanders.items():
            self.fields[rank] = _choice(str(commander), {"": "Someone else", **self.people})
            self.fields[rank].initial = commander.knight_id
            self.fields[f"{rank}_value"] = number("Or Battle", 0, MOST_BATTLE)
            self.fields[f"{rank}_value"].initial = commander.value
        ticked = [str(each.knight.pk) for each in state.unit if not each.row.has_left]
        self.fields["knights"] = forms.MultipleChoiceField(
            label="Knights",
            choices=[(key, e.name) for key, e in self.people.items() if e.is_open or key in ticked],
            initial=ticked,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


class MomentForm(forms.Form):
    moment = forms.CharField(max_length=200)


class RollForm(MomentForm):
    length = forms.IntegerField(label="Rounds", min_value=0, max_value=MOST_ROUNDS, required=False)


class OrderForm(MomentForm):
    order = Pick({each.value: each for each in Order})


class FightForm(MomentForm):
    way = forms.CharField(label="Weapon and tactic", max_length=200)
    rerolls = forms.BooleanField(required=False)


class FoeForm(MomentForm):
    modifier = number("Modifier", -WIDEST_MODIFIER, WIDEST_MODIFIER)

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["foe"] = Pick(book.foes)


class HorseForm(forms.Form):
    is_unhorsed = forms.BooleanField(required=False)


class OutcomeForm(MomentForm):
    outcome = forms.CharField(max_length=40, required=False)


class GloryForm(MomentForm):
    def __init__(self, data: Any, *, proposals: list[Proposal]) -> None:
        super().__init__(data)
        self.keys = {f"glory-{each.knight.pk}": each.knight for each in proposals}
        for name, knight in self.keys.items():
            self.fields[name] = number(f"{knight}’s Glory", 0, MOST_GLORY)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        given = self.cleaned_data
        amounts: dict[UUID, int] = {each.pk: given[name] for name, each in self.keys.items()}
        checks = self.data.getlist("checks")  # type: ignore[attr-defined]
        return {"amounts": amounts, "checks": checks, "seen": given["moment"]}


def _choice(label: str, among: Mapping[str, object]) -> forms.ChoiceField:
    choices = [(key, str(each)) for key, each in among.items()]
    return forms.ChoiceField(label=label, choices=choices, required="" not in among)
