"""What the sheet sends in play."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, ButtonForm, Pick, Text, words
from characters.services.play.harm_and_healing import TRACKS, Step
from dice.forms import RollForm
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.economy.money import STAG
from rules.sifrp.rolling.plans import Plan
from rules.sifrp.rulebook import Rulebook

MOST_HELPERS = 8
OPTION_PREFIX = "tick-"


def number(most: int, least: int = 0, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=least, max_value=most, required=False, **options)


class PlanForm(RollForm):
    test = forms.CharField(max_length=200)
    using = forms.CharField(max_length=200, required=False)
    opponent = forms.UUIDField(required=False)
    call = forms.UUIDField(required=False)
    healer = forms.UUIDField(required=False)
    their_armor = number(99, label="Target’s Armor Rating")
    helpers = forms.TypedMultipleChoiceField(
        choices=[(rank, rank) for rank in range(HIGHEST_RANK + 1)], coerce=int, required=False
    )
    dice = number(10, label="Test dice")
    bonus = number(10, label="Bonus dice")
    penalty = number(10, label="Penalty dice")
    modifier = number(30, -30)
    stags = number(10_000, label="Fees")

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        for name in ("disposition", "their_disposition"):
            self.fields[name] = Pick(words(*book.dispositions), required=False)
        for name in data:
            if name.startswith(OPTION_PREFIX):
                self.fields[name] = number(99, label="A situation")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        helpers = tuple(filter(None, given["helpers"]))
        if len(helpers) > MOST_HELPERS:
            raise forms.ValidationError(f"At most {MOST_HELPERS} helpers can assist.")
        plan = Plan(
            given["test"],
            given["using"],
            given["difficulty"],
            {
                key.removeprefix(OPTION_PREFIX): n
                for key, n in given.items()
                if key.startswith(OPTION_PREFIX) and n
            },
            their_armor=given["their_armor"],
            helpers=helpers,
            call=str(given["call"] or ""),
            stake=None if given["stags"] is None else given["stags"] * STAG,
            disposition=given["disposition"] or Plan.disposition,
            their_disposition=given["their_disposition"] or Plan.disposition,
            dice=given["dice"] or 0,
            bonus=given["bonus"] or 0,
            penalty=given["penalty"] or 0,
            modifier=given["modifier"] or 0,
        )
        return given | {"plan": plan}


class AmendForm(forms.Form):
    event = forms.UUIDField()
    amendment = forms.CharField()


class HitForm(forms.Form):
    amount = forms.IntegerField(label="Damage", min_value=1, max_value=999)
    less_armor = forms.BooleanField(required=False)
    injuries = number(20)
    wound = forms.BooleanField(required=False)


class InfluenceForm(forms.Form):
    amount = forms.IntegerField(label="Influence", min_value=1, max_value=999)
    frustration = number(20)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["disposition"] = Pick(book.dispositions, required=False)


class CountOrStep(forms.IntegerField):
    def clean(self, value: Any) -> Any:
        steps = {"more": Step.MORE, "fewer": Step.FEWER}
        return steps[value] if value in steps else super().clean(value)


class TrackForm(ButtonForm):
    parts = ("track", "count")
    track = Pick(words(*TRACKS))
    count = CountOrStep(min_value=0, max_value=999)


class StateForm(ButtonForm):
    parts = ("state", "on")
    state = forms.CharField()
    on = forms.BooleanField(required=False)


class DestinyUseForm(forms.Form):
    note = Text(max_length=LONGEST_NOTE, required=False)
    drawback = forms.UUIDField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["use"] = Pick(book.destiny_uses, label="Use")
