from typing import Any

from django import forms

from campaigns.forms import Line, Pick, Quantity
from campaigns.models import Seat
from campaigns.services.cast import LONGEST_NAME, MOST_AT_ONCE
from dice.forms import FacesForm
from knights.forms.play import LARGEST_MODIFIER
from rules.pendragon.rulebook import Rulebook
from scenes.forms import CastForm
from scenes.melee.setup import Foes
from scenes.models import Combatant
from scenes.pages.start import FOE_ROWS, could_join, foes_in_catalog

SHARE = "share-"


class ArrivalForm(forms.Form):
    """Foes from the catalog, and how everyone arrives."""

    mounted = forms.BooleanField(required=False)
    are_open = forms.BooleanField(required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        offered = {each.slug: each for each in foes_in_catalog(seat)}
        for row in FOE_ROWS:
            self.fields[f"foe-{row}"] = Pick(offered, label="Foe", required=False)
            self.fields[f"count-{row}"] = Quantity(MOST_AT_ONCE)
            self.fields[f"called-{row}"] = Line(
                label="Called", max_length=LONGEST_NAME, required=False
            )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        counts = [
            (foe.model_copy(update={"name": given[f"called-{n}"] or foe.name}), given[f"count-{n}"])
            for n in FOE_ROWS
            if (foe := given[f"foe-{n}"])
        ]
        foes = Foes(counts, given["are_open"])
        return {"foes": foes, "mounted": given["mounted"]}


class BeginForm(CastForm):
    name = Line(max_length=80, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data, could_join(seat))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        return {"name": given["name"], "sides": self.sides, "colours": self.colours}


class DeclareForm(forms.Form):
    weapon = forms.CharField(max_length=200, required=False)
    tactic = forms.CharField(max_length=200, required=False)
    foe = forms.CharField(max_length=40, required=False)
    rerolls = forms.BooleanField(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name in [each for each in data if each.startswith(SHARE)][:MOST_AT_ONCE]:
            self.fields[name] = forms.IntegerField(label="Share", min_value=0, max_value=999)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        shares = {e.removeprefix(SHARE): given.pop(e) for e in list(given) if e.startswith(SHARE)}
        return given | {"shares": shares}


class PlayForm(FacesForm):
    saw = forms.CharField(max_length=40)


class RoundForm(forms.Form):
    round = forms.IntegerField()


class PairForm(forms.Form):
    foe = forms.CharField(max_length=40, required=False)


class FateForm(forms.Form):
    Fate = Combatant.Fate
    fate = Pick({each.value: each for each in (Fate.YIELDED, Fate.DEFEATED, Fate.FLED, Fate.LEFT)})


class AdjustForm(forms.Form):
    modifier = forms.IntegerField(min_value=-LARGEST_MODIFIER, max_value=LARGEST_MODIFIER)
    is_mounted = forms.BooleanField(required=False)
    is_down = forms.BooleanField(required=False)
    can_charge = forms.BooleanField(required=False)
    whole_side = forms.BooleanField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        chosen = [
            (slug, each.name) for slug, each in book.combat_modifiers.items() if each.is_chosen
        ]
        self.fields["situations"] = forms.MultipleChoiceField(choices=chosen, required=False)
