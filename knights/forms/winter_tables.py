"""The Narrator's forms for the tables of Economy."""

from knights.forms.table_base import FieldsForm, number, yes_or_no
from rules.pendragon.winter.economy import LARGEST_INCOME, most_for
from rules.pendragon.winter.living import Standard

WIDEST_MODIFIER = 20


class StandardForm(FieldsForm):
    lede = "A change applies to every Economy step that is not yet taken."

    horse_survival = number("Horse survival", -WIDEST_MODIFIER, WIDEST_MODIFIER)
    child_survival = number("Child survival", -WIDEST_MODIFIER, WIDEST_MODIFIER)
    is_cumulative = yes_or_no("Those two count for each year in a row")
    childbirth = number("Childbirth", -WIDEST_MODIFIER, WIDEST_MODIFIER)
    has_births = yes_or_no("Children can be born")
    squires = number("Squires kept", 0, 20)
    glory_a_pound = number("Glory for each £1 spent", 0, 100)
    armor_loss = number("Armor points lost", 0, 20)
    needs_con_roll = yes_or_no("Roll CON, or lose 1 CON")

    def add_fields(self, entry: Standard) -> None:
        """The standards keep their order. The lowest stays free, so that anyone can pay."""
        if lower := [
            each.least for each in self.book.standards.values() if each.least < entry.least
        ]:
            most = min(most_for(entry, self.book), LARGEST_INCOME)
            self.fields["least"] = number("Lowest cost (£ a year)", max(lower) + 1, most)
            self.order_fields(["least"])
        super().add_fields(entry)


class HarvestForm(FieldsForm):
    percent = number("Percent of the usual income", 0, 1000)
