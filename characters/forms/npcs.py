"""The Narrator's forms for NPCs and rival houses."""

from django import forms

from campaigns.forms import ButtonForm


class NpcRankForm(ButtonForm):
    parts = ("test", "rank")
    test = forms.CharField(label="Specialty")
    rank = forms.IntegerField()
