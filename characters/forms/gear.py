"""What the Gear page, the Ledger and the Narrator's awards send."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Amount, Line, Pick, Quantity, words
from characters.forms.builder import BuyForm
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import COINS
from rules.sifrp.rulebook import Rulebook


class CoinForm(forms.Form):
    gd = Amount("Dragons")
    ss = Amount("Stags")
    cp = Amount("Pennies")

    def clean(self) -> dict[str, Any]:
        pennies = sum(self.cleaned_data.pop(coin, 0) * worth for coin, worth in COINS.items())
        return self.cleaned_data | {"pennies": pennies}


class SumForm(CoinForm):
    """Coin that cannot be nothing."""

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if not given["pennies"] and not self.errors:
            raise forms.ValidationError("Enter an amount in dragons, stags or pennies.")
        return given


class PurchaseForm(BuyForm):
    quantity = Quantity()
    factor = forms.IntegerField()
    making = forms.BooleanField(required=False)
    home = forms.CharField(required=False)


class PartingForm(forms.Form):
    row = forms.UUIDField()
    quantity = Quantity(most=1_000_000)
    way = Pick(words("sell", "sell-at", "hand", "discard"))


class RenameForm(forms.Form):
    row = forms.UUIDField()
    name = Line(max_length=80, required=False)
    was = Line()


class RecipientForm(forms.Form):
    to = forms.UUIDField(error_messages={"required": "Choose a character to give to."})


class PaymentForm(SumForm):
    way = Pick(words("out", "in", "hand"))
    reason = Line(max_length=LONGEST_REASON, required=False)

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if not self.errors and given["way"] != "hand" and not given["reason"]:
            raise forms.ValidationError("Enter a reason for the payment.")
        return given


class LootForm(forms.Form):
    name = Line(max_length=80, required=False)
    quantity = Quantity()
    reason = Line(label="Where it came from", max_length=LONGEST_REASON, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.book = book
        self.fields |= {"good": Pick(book.goods, required=False), "make": Pick(book.makes)}

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if not given["name"] and not given["good"]:
            raise forms.ValidationError("Enter the item’s name, or choose it from the catalog.")
        # Typing "longsword" is picking it.
        if not given["good"] and (good := shop.good_named(given["name"], self.book)):
            return given | {"good": good, "name": good.name}
        return given | {"name": given["name"] or given["good"].name}


class AwardForm(CoinForm):
    xp = Amount("XP", most=10_000)
    glory = Amount("Glory", most=10_000)
    reason = Line(max_length=LONGEST_REASON, required=False)
    whole_party = forms.BooleanField(required=False)

    def __init__(self, data: Any, among: Any) -> None:
        super().__init__(data)
        gone = "One of the ticked characters is no longer in play."
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            among, required=False, error_messages={"invalid_choice": gone}
        )
