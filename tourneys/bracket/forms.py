"""What both games' jousts send."""

from uuid import UUID

from django import forms

from campaigns.forms import MESSAGES


class TogetherForm(forms.Form):
    bouts = forms.CharField(max_length=2000)

    def clean_bouts(self) -> set[UUID]:
        try:
            return {UUID(each) for each in self.cleaned_data["bouts"].split()}
        except ValueError:
            raise forms.ValidationError(MESSAGES["invalid_choice"]) from None


class SeenForm(forms.Form):
    seen = forms.CharField(label="Pass", max_length=40)


class SideForm(SeenForm):
    side = forms.IntegerField(label="Rider", min_value=0, max_value=1)
