from typing import Any

from django import forms

from campaigns.forms import Line, Pick, words
from campaigns.models import Seat
from characters.forms.play import DestinyUseForm
from rules.sifrp.rulebook import Rulebook
from scenes.models import Scene
from scenes.pages.scene import could_join


class ActingForm(forms.Form):
    acting = forms.UUIDField(required=False)
    turn = forms.IntegerField(required=False)  # The choice lasts for this turn only.


class TargetForm(forms.Form):
    opponent = forms.UUIDField()


class SideForm(forms.Form):
    with_the_players = forms.BooleanField(required=False)


class AimedDestinyUseForm(DestinyUseForm):
    target = forms.UUIDField(required=False)
    colder = forms.BooleanField(required=False)


class JoinForm(forms.Form):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        cast = {str(each.pk): each for each in could_join(seat)}
        self.fields["characters"] = forms.TypedMultipleChoiceField(
            label="Who",
            choices=list(cast.items()),
            coerce=cast.__getitem__,
            required=False,
            empty_value=[],
        )


class BeginForm(JoinForm):
    kind = Pick(words(*Scene.Kind.values))
    name = Line(max_length=80, required=False)


class TurnForm(forms.Form):
    turn = forms.IntegerField()


class MoveForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["move"] = Pick(book.moves, label="Action")


class StanceForm(forms.Form):
    objective = Line(max_length=200, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["disposition"] = Pick(words(*book.dispositions))


class OutcomeForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["outcome"] = Pick(book.defeats)


class AnswerForm(forms.Form):
    """A number is so many injuries, or so much frustration."""

    answer = Pick(words("wound", "suffer", "destiny", "set-aside", *map(str, range(12))))
