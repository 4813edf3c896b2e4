"""The Narrator's forms for weapons, armor, tactics and combat modifiers."""

from typing import Any

from knights.forms.play import LARGEST_MODIFIER
from knights.forms.table_base import FieldsForm, number, one_of, yes_or_no
from rules.pendragon.combat import catalog
from rules.pendragon.rolling import MOST_HORSE_DICE

MOST_POINTS = 99


def _modifier(label: str) -> Any:
    return number(label, -LARGEST_MODIFIER, LARGEST_MODIFIER)


class WeaponForm(FieldsForm):
    dice = number("Damage dice added", -5, 5)
    own_dice = number("Fixed damage dice (0 for none)", 0, MOST_HORSE_DICE)
    own_bonus = number("Added to fixed damage", 0, MOST_POINTS)
    good_against = one_of(
        "+1d6 against",
        {"": "Nothing", "chainmail": "Chainmail", "plate": "Plate", "shield": "A shield"},
    )
    shield = one_of("The foe’s shield", {"": "Counts", "rolled": "Stops 1d6", "ignored": "Ignored"})
    against_riders = _modifier("Bonus against riders")
    is_two_handed = yes_or_no("Two-handed")
    is_for_foot = yes_or_no("Only on foot")
    hits_user = yes_or_no("A 1 hits the user")
    yards = number("Range in yards", 0, 999)
    reload = number("Rounds to reload", 0, 9)
    costs_honor = one_of(
        "Costs 1 Honor",
        {"": "Never", "in-battle": "In a battle", "outside-hunts": "Except at a beast"},
    )

    def add_fields(self, entry: catalog.Weapon) -> None:
        of_hand, of_missile = ("against_riders", "hits_user"), ("yards", "reload", "costs_honor")
        for name in of_hand if entry.is_missile else of_missile:
            del self.fields[name]
        super().add_fields(entry)


class ArmorForm(FieldsForm):
    points = number("Protection", 0, MOST_POINTS)
    dex = number("DEX modifier", -LARGEST_MODIFIER, 0)
    material = one_of("Counts as", {"": "Neither", "chainmail": "Chainmail", "plate": "Plate"})

    def add_fields(self, entry: catalog.Armor) -> None:
        if entry.material == "hide":
            del self.fields["material"]
        super().add_fields(entry)


class ModifierForm(FieldsForm):
    own = _modifier("To the fighter’s own roll")
    foes = _modifier("To the foe’s roll")


class TacticForm(ModifierForm):
    feint = number("Bonus against no armor", 1, LARGEST_MODIFIER)
    failure_forfeits = yes_or_no("A failed feint deals no damage")
    loss_is_a_hit = yes_or_no("Losing is a normal hit")

    def add_fields(self, entry: catalog.Tactic) -> None:
        if not entry.feint:
            del self.fields["feint"], self.fields["failure_forfeits"]
        if not entry.evades:
            del self.fields["loss_is_a_hit"]
        super().add_fields(entry)
