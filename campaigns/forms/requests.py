"""Answers, consent and waivers."""

from django import forms

from campaigns.forms import (
    LONGEST_NOTE,
    Text,
)
from campaigns.forms.campaign import PlayerForm


class AnswerForm(forms.Form):
    answer = forms.ChoiceField(choices=[("grant", "Approve"), ("refuse", "Refuse")])
    version = forms.IntegerField()
    reply = Text(label="Note", max_length=LONGEST_NOTE, required=False)
    for_absent = forms.BooleanField(required=False)


class WordForm(PlayerForm):
    agrees = forms.BooleanField(required=False)


class WaiverForm(forms.Form):
    rule = forms.CharField()
    change = forms.CharField(required=False)
    reason = Text(max_length=LONGEST_NOTE)
