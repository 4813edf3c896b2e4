"""What the Month page sends."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, Amount, Pick, Text, words
from campaigns.forms.narrator_page import MonthForm
from campaigns.models.seats import MONTHS_IN_A_YEAR
from houses.forms.parts import Move
from houses.models import RESOURCES
from rules.sifrp.houses import fortunes, skipped_months
from rules.sifrp.houses.estate import HIGHEST_SCORE

OPTION_PREFIX = "tick-"


class Resource(Pick):
    def __init__(self, *others: str, **options: Any) -> None:
        super().__init__(words(*RESOURCES, *others), **options)


class PointForm(MonthForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["resource"] = Resource()


class RollForm(MonthForm):
    bought = forms.IntegerField(label="Influence", min_value=0, max_value=HIGHEST_SCORE)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.roll_options = [name for name in data if name.startswith(OPTION_PREFIX)]
        self.fields |= {name: Amount("Glory or Destiny", most=99) for name in self.roll_options}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        counts = {
            name.removeprefix(OPTION_PREFIX): given.pop(name, 0) for name in self.roll_options
        }
        return given | {"spent": {key: count for key, count in counts.items() if count}}


class AmendForm(forms.Form):
    roll = forms.UUIDField()
    amendment = forms.CharField()


class SettleForm(forms.Form):
    """One or two resources and their amounts; or, overriding, a number for each; or a banner."""

    roll = forms.UUIDField()
    story = Text(label="What happens", max_length=LONGEST_NOTE, required=False)
    override = forms.BooleanField(required=False)
    banner = forms.CharField(required=False)
    first_by, second_by = Move("By"), Move("By")

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields |= {name: Resource(required=False) for name in ("first", "second")}
        self.fields |= {slug: Move(slug.title()) for slug in RESOURCES}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        typed = {slug: given.pop(slug, 0) for slug in RESOURCES}
        picked = [(given.pop(at, ""), given.pop(f"{at}_by", 0)) for at in ("first", "second")]
        if picked[0][0] and picked[0][0] == picked[1][0]:
            raise forms.ValidationError("Pick two different resources, or only one.")
        moves = typed.items() if given.get("override") else picked
        return given | {"moves": {slug: amount for slug, amount in moves if slug and amount}}


class QuietForm(MonthForm):
    years = forms.IntegerField(min_value=0, required=False)
    months = forms.IntegerField(min_value=0, required=False)
    every = forms.IntegerField(min_value=1, max_value=fortunes.MOST_MONTHS_UNROLLED + 1)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for name in ("gains", "losses"):
            self.fields[name] = Resource(skipped_months.BY_NEED, skipped_months.BY_CHANCE)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        months = MONTHS_IN_A_YEAR * (given.get("years") or 0) + (given.get("months") or 0)
        if not self.errors and not 1 <= months <= skipped_months.LONGEST_STRETCH:
            longest = skipped_months.LONGEST_STRETCH // MONTHS_IN_A_YEAR
            raise forms.ValidationError(f"You can skip from 1 month to {longest} years.")
        return given | {"months": months}
