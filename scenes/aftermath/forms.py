"""What the Narrator confirms at the end of a fight."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Amount, Line
from knights.forms.play import LARGEST_AWARD
from scenes.aftermath.ending import Reward
from scenes.aftermath.proposal import Proposal


class SeenForm(forms.Form):
    seen = forms.CharField()


class EndingForm(forms.Form):
    """Cleans to `rewards`, a `reason` and which NPCs to archive or to keep."""

    reason = Line(max_length=LONGEST_REASON, required=False)

    def __init__(self, data: Any, proposal: Proposal) -> None:
        super().__init__(data)
        self.proposal, self.spent = proposal, {str(each.pk): each for each, _ in proposal.spent}
        self.fields["archive"] = _several("Archive", list(self.spent))
        self.fields["keep"] = _several("Keep", [str(each.pk) for each in proposal.strangers])
        for each in proposal.earnings:
            knight, keys = each.knight, [check.stat.key for check in each.checks]
            self.fields[f"glory-{knight.pk}"] = Amount(f"Glory for {knight}", LARGEST_AWARD)
            self.fields[f"checks-{knight.pk}"] = _several(f"Checks for {knight}", keys)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        knights = (each.knight for each in self.proposal.earnings)
        return {
            "rewards": [
                Reward(e, given[f"glory-{e.pk}"], given[f"checks-{e.pk}"]) for e in knights
            ],
            "reason": given["reason"],
            "to_archive": [each for pk, each in self.spent.items() if pk in given["archive"]],
            "to_keep": [e for e in self.proposal.strangers if str(e.pk) in given["keep"]],
        }


def _several(label: str, keys: list[str]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=[(e, e) for e in keys], required=False)
