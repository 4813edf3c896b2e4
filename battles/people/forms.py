from typing import Any

from django import forms

from battles.models import Battle
from battles.people import joining
from campaigns.forms import Pick
from campaigns.models import Seat
from characters.forms.play import PlanForm
from rules.sifrp.rulebook import Rulebook

MOST_INJURIES = 20


class JoinForm(forms.Form):
    def __init__(self, data: Any, battle: Battle, seat: Seat) -> None:
        super().__init__(data)
        stale = {"invalid_choice": "They are in the battle already, or cannot join it."}
        self.fields["character"] = forms.ModelChoiceField(
            joining.could_join(battle, seat), label="Character", error_messages=stale
        )
        hosts = {str(each.pk): each for each in joining.hosts_for(battle, battle.hosts.all(), seat)}
        self.fields["host"] = Pick(hosts, label="Side")


class SeenForm(forms.Form):
    seen = forms.CharField(max_length=60)


class ActForm(SeenForm):
    target = forms.UUIDField(label="Unit", required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["action"] = Pick(book.battle_actions, label="Action")


class RollForm(PlanForm):
    """The weapon, the options and the modifiers. A rally has no weapon."""

    test = forms.CharField(max_length=200, required=False)


class DetachForm(forms.Form):
    will = forms.BooleanField(required=False)


class AnswerForm(forms.Form):
    injuries = forms.IntegerField(min_value=0, max_value=MOST_INJURIES, required=False)
    wound = forms.BooleanField(required=False)
