from django import forms

from campaigns.forms import Line, Text


class EditorForm(forms.Form):
    """What `{% editor part=… %}` posts. `save_text` has the limits."""

    text = Text(required=False, strip=False)
    version = forms.CharField(required=False)


class PreviewForm(EditorForm):
    part = forms.UUIDField(required=False)
    has_pictures = forms.BooleanField(required=False)


class SuggestionsForm(forms.Form):
    q = Line(required=False, max_length=100, label="Name")
