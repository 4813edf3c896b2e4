from typing import Any

from django import forms

from battles.models import Battle, BattleUnit
from battles.siege.settings import RULES
from campaigns.forms import ButtonForm, Pick, words
from rules.sifrp.rulebook import Rulebook


class EquipForm(forms.Form):
    is_free = forms.BooleanField(required=False)

    def __init__(self, data: Any, battle: Battle, book: Rulebook) -> None:
        super().__init__(data)
        units = BattleUnit.objects.filter(host__battle=battle).select_related("host__battle")
        self.fields["unit"] = Pick({str(each.pk): each for each in units}, label="Unit")
        self.fields["kind"] = Pick(book.siege_equipment, label="Equipment")


class RoundForm(forms.Form):
    seen = forms.IntegerField(label="Round")


class UseForm(RoundForm):
    target = forms.CharField(max_length=60)
    load = forms.CharField(max_length=40, required=False)


class DamageForm(forms.Form):
    amount = forms.IntegerField(label="Damage", min_value=1, max_value=999)


class RuleForm(ButtonForm):
    parts = ("rule", "on")
    rule = Pick(words(*RULES))
    on = forms.BooleanField(required=False)


class HoldFireForm(RoundForm):
    is_hidden = forms.BooleanField(required=False)
