"""What the builder and the sheet send."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.forms import ButtonForm, Line, Pick, words
from characters.services.builder import finishing
from characters.services.builder.creation_rolls import TABLES
from houses.models import House
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import choices
from rules.sifrp.character.sheet import HIGHEST_RANK, Place
from rules.sifrp.economy.money import STAG
from rules.sifrp.rulebook import Rulebook


class HouseForm(forms.Form):
    house = forms.UUIDField(required=False)
    of_birth = forms.BooleanField(required=False)


def _archetypes(book: Rulebook, *, required: bool) -> Pick:
    offered = {slug: each for slug, each in book.archetypes.items() if not each.is_hidden}
    return Pick(offered, required=required, error_messages={"required": "Choose one."})


class WhoForm(forms.Form):
    """What decides which archetypes a quick character can have."""

    sex = Pick(words("male", "female"), required=False)

    def __init__(self, data: Any, book: Rulebook, houses: Sequence[House]) -> None:
        super().__init__(data)
        self.fields["age"] = Pick(book.ages, required=False)
        among = {"none": None} | {str(each.pk): each for each in houses}
        self.fields["house"] = Pick(among, required=False)


class ArchetypeForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["archetype"] = _archetypes(book, required=True)


class FinishForm(forms.Form):
    step = Pick(words(*finishing.STEPS), required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["archetype"] = _archetypes(book, required=False)


class AgeForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["age"] = Pick(words(*book.ages))


class SexForm(forms.Form):
    sex = Pick(words("male", "female"), required=False)


class ConceptForm(forms.Form):
    part = Pick(words(*CONCEPT))
    pick = Line(max_length=200, required=False)
    text = Line(label="Your own words", max_length=200, required=False)
    remove = Line(required=False)


class TableForm(forms.Form):
    table = Pick(words(*TABLES))


class RankForm(ButtonForm):
    parts = ("test", "rank")
    rank = forms.IntegerField(min_value=0, max_value=HIGHEST_RANK)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["test"] = Pick(words(*book.abilities, *book.specialties), label="Ability")


class LanguageForm(ButtonForm):
    parts = ("name", "rank")
    name = Line(label="Language", max_length=40)
    rank = forms.IntegerField(min_value=0, max_value=HIGHEST_RANK)


class QualityForm(forms.Form):
    """The button names the quality. Its choice is the one field of many that bears its slug."""

    choice = Line(max_length=choices.LONGEST_CHOICE, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        data = data.copy()
        data["choice"] = data.get(f"choice-{data.get('quality')}", "")
        super().__init__(data)
        self.fields["quality"] = Pick(book.qualities)


class GoalForm(ButtonForm):
    parts = ("benefit", "pinned")
    pinned = forms.BooleanField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["benefit"] = Pick(book.benefits)


class RowForm(forms.Form):
    row = forms.UUIDField()


class PlaceForm(ButtonForm):
    parts = ("row", "place")
    row = forms.UUIDField()
    place = Pick({place.value: place for place in Place})


class BuyForm(ButtonForm):
    parts = ("good", "make")
    stags = forms.IntegerField(label="Price", min_value=0, max_value=1_000_000, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.data["stags"] = data.get(f"price-{self.data.get('good')}", "")  # type: ignore[index]
        self.fields |= {"good": Pick(book.goods), "make": Pick(book.makes)}

    def clean(self) -> dict[str, Any]:
        stags = self.cleaned_data.pop("stags", None)
        return self.cleaned_data | {"named_price": None if stags is None else stags * STAG}
