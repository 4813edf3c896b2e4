"""Ages, dowries, and a sheet for someone on the tree."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django import forms

from campaigns.forms import Pick
from houses.models import House
from rules.lifespans import EARLIEST_YEAR, OLDEST
from rules.sifrp.catalog.people import Ability
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.houses import dowries
from rules.sifrp.rulebook import Rulebook

MOST_FLAWS = 4  # What the oldest band asks for.
LARGEST_DOWRY = 100_000


class BornForm(forms.Form):
    """Either field gives the year. With neither, it is unknown."""

    years = forms.IntegerField(label="Age in years", min_value=0, max_value=OLDEST, required=False)
    born = forms.IntegerField(label="Year of birth", min_value=EARLIEST_YEAR, required=False)


class BandForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["band"] = Pick(book.ages, label="Age")
        for number in range(1, MOST_FLAWS + 1):
            self.fields[f"flaw-{number}"] = Pick(book.abilities, label="Flaw", required=False)

    def clean(self) -> dict[str, Any]:
        chosen = [each for each in self.cleaned_data.values() if isinstance(each, Ability)]
        return {"seen": self.cleaned_data.get("band"), "flaws": chosen}


class DowryForm(forms.Form):
    dowry = forms.IntegerField(label="Amount", min_value=0, max_value=LARGEST_DOWRY, required=False)

    def __init__(self, data: Any, book: Rulebook, payers: Mapping[str, str]) -> None:
        """The first of `payers` is the usual one."""
        super().__init__(data)
        kinds = dowries.kinds(book)
        self.initial = {"dowry_kind": next(iter(kinds)), "dowry_payer": next(iter(payers))}
        for name, label, among in (
            ("dowry_kind", "Paid in", kinds),
            ("dowry_payer", "Paid by", payers),
        ):
            choices = list(among.items())
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        kind, payer = (given.pop(name, "") or usual for name, usual in self.initial.items())
        dowry = dowries.Dowry(kind, given["dowry"]) if given.get("dowry") else None
        return given | {"dowry": dowry, "payer": payer}


class WeddingDowryForm(DowryForm):
    """On the wedding form of one person, whose spouse is not chosen yet."""

    OWN, OTHER = "own", "other"

    def __init__(
        self, data: Any, book: Rulebook, person: UUID, name: str, *, is_bride: bool
    ) -> None:
        payers = [(self.OTHER, "The spouse’s house"), (self.OWN, f"The house of {name}")]
        super().__init__(data, book, dict(reversed(payers) if is_bride else payers))
        self.person = person  # Or their sheet, if they are not on the tree yet.


class LaterDowryForm(DowryForm):
    seen = forms.IntegerField(min_value=0)  # How many payments the page showed.


class PlayableForm(forms.Form):
    takes_station = forms.BooleanField(required=False)

    def __init__(self, data: Any, houses: Sequence[House], drawbacks: Sequence[Quality]) -> None:
        super().__init__(data)
        self.drawbacks = drawbacks
        self.fields["house"] = Pick({str(each.pk): each for each in houses}, required=False)
        for each in drawbacks:
            self.fields[f"take-{each.slug}"] = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        taken = [each for each in self.drawbacks if self.cleaned_data.get(f"take-{each.slug}")]
        given = {name: self.cleaned_data.get(name) for name in ("house", "takes_station")}
        return given | {"drawbacks": taken}
