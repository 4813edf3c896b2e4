"""What the sheet and its tabs send."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Amount, AudienceField, Line, Pick, Quantity, words
from knights.models import Belonging
from knights.services.health.harm import GUARDS
from rules.names import fold
from rules.pendragon import gear
from rules.pendragon.rolling import MOST_HORSE_DICE
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import LONGEST_FEATURE, LONGEST_TARGET
from rules.pendragon.winter.economy import OLDEST, PENCE_IN_A_POUND

LARGEST_MODIFIER = 20
LARGEST_AWARD = 100_000  # Of Glory.


class Modifier(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(min_value=-LARGEST_MODIFIER, max_value=LARGEST_MODIFIER, required=False)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class StatForm(forms.Form):
    stat = forms.CharField(label="Statistic")


class PlanForm(StatForm):
    modifier = Modifier()
    audience = AudienceField()
    against = forms.IntegerField(label="Their value", min_value=0, max_value=99, required=False)
    opponent = forms.UUIDField(required=False)
    their_stat = forms.CharField(required=False)
    their_modifier = Modifier()
    call = forms.UUIDField(required=False)
    directed = forms.CharField(required=False)


class DamageForm(forms.Form):
    horse = forms.UUIDField(required=False)
    audience = AudienceField()


class EventForm(forms.Form):
    event = forms.UUIDField()


class CheckForm(StatForm):
    note = Line(max_length=LONGEST_REASON, required=False)


class PassionForm(forms.Form):
    name = Line(label="Passion", max_length=60)
    value = forms.IntegerField(min_value=1, max_value=20)
    note = Line(max_length=LONGEST_REASON, required=False)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not fold(name):
            raise forms.ValidationError("Name it in words, such as Hate (Saxons).")
        return name


class DirectedTraitForm(forms.Form):
    trait = forms.CharField()
    target = Line(label="Toward", max_length=LONGEST_TARGET)
    value = forms.IntegerField(min_value=0, max_value=LARGEST_MODIFIER)


class FeaturesForm(forms.Form):
    """Cleans to `features`, without the rows that were left empty."""

    seen = forms.CharField()

    def clean(self) -> dict[str, Any]:
        feature = Line(max_length=LONGEST_FEATURE, required=False)
        rows = (feature.clean(each) for each in self.data.getlist("feature"))  # type: ignore[attr-defined]
        return self.cleaned_data | {"features": list(dict.fromkeys(filter(None, rows)))}


class IdealForm(forms.Form):
    ideal = forms.CharField()


class BlowForm(forms.Form):
    blow = forms.IntegerField(label="Damage", min_value=1, max_value=999)
    behind = forms.MultipleChoiceField(label="Protection", choices=GUARDS, required=False)
    cause = Line(max_length=80, required=False)


class FallForm(forms.Form):
    feet = forms.IntegerField(label="Height", min_value=1, max_value=300, required=False)


class WoundForm(forms.Form):
    wound = forms.UUIDField()


class RowForm(forms.Form):
    row = forms.UUIDField()


class BelongingForm(forms.Form):
    kind = Pick(words(*Belonging.Kind.values))
    name = Line(max_length=80)
    note = Line(max_length=LONGEST_REASON, required=False)
    quantity = Quantity()
    number = forms.IntegerField(min_value=0, max_value=9999, required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        kind, number = given.get("kind"), given.get("number") or 0
        if kind == Belonging.Kind.HORSE and number > MOST_HORSE_DICE:
            raise forms.ValidationError(f"A horse deals at most {MOST_HORSE_DICE} dice of damage.")
        if kind == Belonging.Kind.GEAR and number:
            raise forms.ValidationError(
                "Gear gives no protection. Set Kind to Armor or Shield, or clear the protection."
            )
        if kind in GUARDS and given.get("number") is None and not self.errors:
            raise forms.ValidationError("Enter its protection: the points of damage that it stops.")
        return given


class TypedBelongingForm(BelongingForm):
    """A type from the catalog decides the kind, and fills in what was left empty."""

    name = Line(max_length=80, required=False)
    age = forms.IntegerField(min_value=0, max_value=OLDEST, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.book = book
        self.fields["counts_as"] = Pick(words(*gear.types(book)), label="Type", required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["counts_as"] = given.get("counts_as") or ""
        if usual := gear.piece_for(given["counts_as"], self.book):
            given["kind"], given["name"] = usual.kind, given.get("name") or usual.name
            given["note"] = given.get("note") or usual.note
            if given.get("number") is None:
                given["number"] = usual.number
        if given.get("kind") not in (Belonging.Kind.HORSE, Belonging.Kind.SQUIRE):
            given["age"] = None
        if not (given.get("name") or self.errors):
            self.add_error("name", "Fill this in.")
        return super().clean()


class MoneyForm(forms.Form):
    """Cleans to `pence` in all."""

    pounds = Amount("Pounds")
    pence = Amount("Pence")
    reason = Line(label="What for", max_length=LONGEST_REASON)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["pence"] = given.get("pence", 0) + given.pop("pounds", 0) * PENCE_IN_A_POUND
        return given


class PurseForm(MoneyForm):
    way = Pick({"receive": 1, "spend": -1})


class AwardForm(MoneyForm):
    glory = Amount("Glory", most=LARGEST_AWARD)
    reason = Line(max_length=LONGEST_REASON, required=False)
    whole_party = forms.BooleanField(required=False)

    def __init__(self, data: Any, among: Any, checks: list[str]) -> None:
        super().__init__(data)
        gone = "One of those ticked is no longer in play."
        self.fields["knights"] = forms.ModelMultipleChoiceField(
            among, required=False, error_messages={"invalid_choice": gone}
        )
        self.fields["checks"] = forms.MultipleChoiceField(choices=words(*checks), required=False)
