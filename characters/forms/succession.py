"""The succession's form."""

from collections.abc import Iterable, Iterator

from django import forms

from campaigns.forms import Pick
from campaigns.forms.adjustments import LeaveForm
from campaigns.models import State
from campaigns.words import listed
from characters.household import HouseholdMember
from characters.pages.succession import SuccessionPage
from characters.services.household.succession_plan import Investment
from rules.sifrp.character.sheet import HIGHEST_RANK

ENDINGS = [(State.DEAD, "Dies"), (State.RETIRED, "Retires")]
FATES = [
    ("", "Automatic"),
    (Investment.KEPT, "Stays invested, for the next in line"),
    (Investment.FREED, "Goes back to the house"),
    (Investment.LOST, "Is lost"),
]


class SuccessionForm(LeaveForm):
    head = forms.UUIDField(label="The new Head of House", required=False)
    status = forms.IntegerField(
        label="Status of the new Head", min_value=1, max_value=HIGHEST_RANK, required=False
    )
    heir = forms.UUIDField(label="The next heir", required=False)
    investment = Pick(
        {each.value: each for each in Investment},
        widget=forms.Select(choices=FATES),
        help_text="Automatic: the Influence is lost if an heir dies. "
        "Otherwise it stays invested for the next in line, or goes back to the house.",
        required=False,
    )
    settles_heirs = forms.BooleanField(required=False)
    steward = forms.UUIDField(label="The new Steward", required=False)
    possessions = forms.UUIDField(label="Gear and coin go to", required=False)
    heirloom = forms.UUIDField(required=False)

    def questions(self, page: SuccessionPage) -> Iterator[forms.BoundField]:
        """The fields that bear on whoever is leaving, in words that name them."""
        departed = page.departed
        if not departed.has_left:
            self.fields["state"].widget = forms.Select(choices=ENDINGS)
            yield self._labelled("state", f"What happens to {departed}")
        self.fields["reason"].widget.attrs["autocomplete"] = "off"
        yield self._labelled("reason", "How it happened (optional)")
        if page.is_head:
            self["head"].help_text = page.why_this_heir
            yield self._one_of("head", page.successors, "Nobody yet")
            by_the_rule = f"The same as the old Head, up to {page.people.estate.highest_status}"
            self.fields["status"].widget.attrs["placeholder"] = by_the_rule
            if departed.is_closed:
                self["status"].help_text = (
                    f"{departed} has Status {departed.own_status}, which players cannot see. "
                    "If they can see the new Head’s Status, you must type it."
                )
            yield self["status"]
        if page.asks_heir:
            unnamed = (
                "Follow the line of succession" if page.people.line.customary else "Nobody new"
            )
            yield self._one_of("heir", page.next_in_line, unnamed)
            if page.asks_investment:
                whom = "the heir who succeeds" if page.is_head else departed
                yield self._labelled("investment", f"The Influence invested in {whom}")
            whose = "the heirs’" if page.is_head else "the next heir’s"
            if any(each.is_closed for each in page.people.everyone):
                self["settles_heirs"].help_text = (
                    "Under a Hidden or Known Head, an Open heir’s Status is not changed. "
                    "Players could work out the Head’s Status from it."
                )
            yield self._labelled("settles_heirs", f"Set {whose} Status to 1 below the Head’s")
        if page.asks_steward:
            self[
                "steward"
            ].help_text = (
                "The Steward rolls House Fortunes. Without one, only a Head who has a sheet can."
            )
            yield self._one_of("steward", page.characters, "Nobody yet")
        if departed.character:
            self["possessions"].help_text = (
                f"Only to someone with a sheet. You can also do this later, from {departed}’s "
                "Narrator tab."
            )
            yield self._one_of("possessions", page.characters, "Nobody yet")
        if page.heirlooms:
            self._one_of("heirloom", page.characters, "Nobody yet").help_text = (
                "Only a Head of House or an Heir can inherit this, and it costs 1 "
                f"Destiny Point. You can also pass it on later, from {departed}’s Narrator tab."
            )
            yield self._labelled("heirloom", f"{listed(page.heirlooms)} goes to")

    def _labelled(self, name: str, label: str) -> forms.BoundField:
        self[name].label = label
        return self[name]

    def _one_of(self, name: str, among: Iterable[HouseholdMember], nobody: str) -> forms.BoundField:
        people = [(str(each.key), f"{each}{' (heir)' * each.is_heir}") for each in among]
        self.fields[name].widget = forms.Select(choices=[("", nobody), *people])
        return self[name]


class SeenForm(forms.Form):
    seen = forms.CharField()
