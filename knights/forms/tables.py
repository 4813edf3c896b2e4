"""The Narrator's forms for the campaign's own tables. Each cleans to an entry's fields."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms import Line, Pick, use_own_messages, words
from knights.forms import battle_tables, combat_tables, foe_tables, tourney_tables, winter_tables
from knights.forms.family_tables import FamilyTableForm
from knights.forms.play import BelongingForm
from knights.forms.table_base import LONGEST_NAME, YES_OR_NO, NamedForm, NumberForm, TableForm
from knights.models import Belonging
from knights.services.tables import ADDED
from rules.names import fold
from rules.pendragon import catalog
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.wording import BONUSES

WIDEST_TRAIT = 6
WIDEST_ATTRIBUTE = 5
MOST_GLORY = 100_000
SPARE_PIECES = 3


class PeopleForm(NamedForm):
    """A homeland or a culture: it moves traits."""

    def add_pairs(self, traits: Mapping[str, int], but: str = "") -> None:
        for slug, pair in self.book.traits.items():
            if slug == but:
                continue
            choices = [
                (
                    each,
                    f"{pair.name if each > 0 else pair.opposite} +{abs(each)}"
                    if each
                    else "No change",
                )
                for each in range(WIDEST_TRAIT, -WIDEST_TRAIT - 1, -1)
            ]
            self.fields[slug] = forms.TypedChoiceField(
                label=f"{pair} / {pair.opposite}",
                choices=choices,
                coerce=int,
                required=False,
                initial=traits.get(slug, 0) - traits.get(self.book.sides[slug].opposite, 0),
            )

    def traits(self) -> dict[str, int]:
        """By the side that gains."""
        return {
            slug if amount > 0 else self.book.sides[slug].opposite: abs(amount)
            for slug, amount in self.numbers(self.book.traits).items()
        }


class RegionForm(PeopleForm):
    def add_fields(self, entry: catalog.Region) -> None:
        self.add_name(entry, self.book.regions)
        self.add_pairs(entry.traits)
        self.fields["passion"] = Line(
            label="Homeland passion (optional)",
            max_length=60,
            required=False,
            initial=entry.passion,
        )

    def clean_passion(self) -> str:
        name: str = self.cleaned_data["passion"]
        if name and not fold(name):
            raise forms.ValidationError("Name it in words, such as Hate (Saxons).")
        if usual := self.book.passions.find(name):
            raise forms.ValidationError(f"Everyone has {usual} already. Name another passion.")
        return name

    def entry_fields(self) -> dict[str, Any]:
        return {**self.name(), "traits": self.traits(), "passion": self.cleaned_data["passion"]}


class CultureForm(PeopleForm):
    def add_fields(self, entry: catalog.Culture) -> None:
        self.add_name(entry, self.book.cultures)
        self.add_pairs(entry.traits, but="valorous")
        self.fields["valor"] = forms.IntegerField(
            label="Bonus to Valorous", initial=entry.valorous, min_value=0, max_value=10
        )
        for slug, each in self.book.attributes.items():
            modifier = entry.attributes.get(slug, 0)
            self.add_number(slug, f"{each} modifier", modifier, -WIDEST_ATTRIBUTE, WIDEST_ATTRIBUTE)

    def entry_fields(self) -> dict[str, Any]:
        attributes = self.numbers(self.book.attributes)
        return {
            **self.name(),
            "traits": self.traits(),
            "valorous": self.cleaned_data["valor"],
            "attributes": attributes,
            "attribute_total": catalog.FINAL_TOTAL - sum(attributes.values()),
        }


class SkillListForm(TableForm):
    def add_fields(self, entry: catalog.SkillList) -> None:
        for slug, skill in self.book.skills.items():
            self.add_number(slug, skill.name, entry.skills.get(slug, 0), 0, 15)

    def entry_fields(self) -> dict[str, Any]:
        return {"skills": self.numbers(self.book.skills)}


class ReligionForm(TableForm):
    def add_fields(self, entry: catalog.Religion) -> None:
        for name, label in BONUSES.items():
            self.add_number(name, label, getattr(entry.bonus, name), 0, 10)

    def entry_fields(self) -> dict[str, Any]:
        return {"bonus": self.numbers(BONUSES)}


class PieceForm(BelongingForm):
    kind = forms.ChoiceField(choices=Belonging.Kind.choices)  # type: ignore[assignment]

    def __init__(self, data: Any, place: int, piece: catalog.Piece) -> None:
        options: dict[str, Any] = {"empty_permitted": True, "use_required_attribute": False}
        super().__init__(data, prefix=f"piece{place}", initial=piece.model_dump(), **options)
        self.fields["number"].label = "Protection, or damage dice"
        use_own_messages(self)

    def has_changed(self) -> bool:
        """One without a name is not checked."""
        return bool((self["name"].data or "").strip())

    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except forms.ValidationError as error:
            raise forms.ValidationError({"number": error}) from None


class RoleForm(TableForm):
    """A piece of kit without a name is left out, which is also how one is removed."""

    def add_fields(self, entry: catalog.Role) -> None:
        self.add_number("glory", "Starting Glory", entry.glory, 0, MOST_GLORY)
        spares = [catalog.Piece(name="")] * SPARE_PIECES
        data = self.data if self.is_bound else None
        self.pieces = [PieceForm(data, *placed) for placed in enumerate((*entry.kit, *spares))]

    def is_valid(self) -> bool:
        return super().is_valid() and all(each.is_valid() for each in self.pieces)

    def entry_fields(self) -> dict[str, Any]:
        kit = [each.cleaned_data for each in self.pieces if each.is_valid() and each.has_changed()]
        return {"glory": self.cleaned_data["glory"] or 0, "kit": kit}


class SettingsForm(forms.Form):
    def __init__(self, data: Any = None, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["chivalric"] = forms.TypedChoiceField(
            label="The Chivalric traits must total",
            choices=[(80, "80"), (96, "96")],
            coerce=int,
            initial=book.ideals["chivalric"].needs,
        )
        for slug, each in book.options.items():
            self.fields[slug] = forms.TypedChoiceField(
                label=each.name,
                choices=YES_OR_NO,
                coerce=int,
                initial=each.value,
                required=False,
            )
        for field in self.fields.values():
            field.widget.attrs["class"] = "short"

    def clean(self) -> dict[str, Any]:
        """An option that was not sent stays as it is."""
        given = self.cleaned_data.items()
        return {name: self.fields[name].initial if sent == "" else sent for name, sent in given}


class NewTableForm(forms.Form):
    kind = Pick(words(*ADDED))
    name = Line(max_length=LONGEST_NAME)


FORMS: Mapping[str, type[TableForm]] = {
    "regions": RegionForm,
    "cultures": CultureForm,
    "skill_lists": SkillListForm,
    "religions": ReligionForm,
    "roles": RoleForm,
    "foes": foe_tables.FoeForm,
    "horses": foe_tables.HorseForm,
    "weapons": combat_tables.WeaponForm,
    "armors": combat_tables.ArmorForm,
    "tactics": combat_tables.TacticForm,
    "combat_modifiers": combat_tables.ModifierForm,
    "tournaments": tourney_tables.SizeForm,
    "contests": tourney_tables.EventForm,
    "battle_tables": battle_tables.BattleTableForm,
    "enemy_tables": battle_tables.EnemyTableForm,
    "family_tables": FamilyTableForm,
    "standards": winter_tables.StandardForm,
    "harvests": winter_tables.HarvestForm,
    "figures": NumberForm,
}
