from django import forms


class SearchForm(forms.Form):
    q = forms.CharField(label="Search", max_length=100, required=False)
    chapter = forms.CharField(required=False)
    tag = forms.CharField(required=False)
