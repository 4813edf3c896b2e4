from collections.abc import Iterable
from typing import Any

from django import forms

from campaigns.forms import Line, Pick, words
from campaigns.models import Seat, Subject
from characters.forms.play import DestinyUseForm
from rules.sifrp.rulebook import Rulebook
from scenes.models import Scene, Side
from scenes.pages.start import could_join
from scenes.services.setup.side_setup import named_sides, usual_colour


class ActingForm(forms.Form):
    acting = forms.UUIDField(required=False)
    turn = forms.IntegerField(required=False)  # The choice lasts for this turn only.


class TargetForm(forms.Form):
    opponent = forms.UUIDField()


class SideField(forms.UUIDField):
    """A side's id, or `new`."""

    def to_python(self, value: Any) -> Any:
        return value if value == "new" else super().to_python(value)


class ChangeSidesForm(forms.Form):
    side = SideField()


class SideForm(forms.Form):
    name = Line(max_length=40, required=False)
    colour = Pick(words(*Side.Colour.values), label="Color")
    is_shown = forms.BooleanField(required=False)


class AimedDestinyUseForm(DestinyUseForm):
    target = forms.UUIDField(required=False)
    colder = forms.BooleanField(required=False)


class CharactersForm(forms.Form):
    def __init__(self, data: Any, among: Iterable[Subject]) -> None:
        super().__init__(data)
        self.cast = {str(each.pk): each for each in among}
        self.fields["characters"] = forms.TypedMultipleChoiceField(
            label="Who",
            choices=list(self.cast.items()),
            coerce=self.cast.__getitem__,
            required=False,
            empty_value=[],
        )


class JoinForm(CharactersForm):
    side = SideField(required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data, could_join(seat))


class CastForm(CharactersForm):
    """No side exists yet, so each goes by its colour: `side-<character>`, and `name-<colour>`."""

    shows_sides = forms.BooleanField(required=False)

    def __init__(self, data: Any, among: Iterable[Subject]) -> None:
        super().__init__(data, among)
        for colour, label in Side.Colour.choices:
            self.fields[f"name-{colour}"] = Line(
                label=f"Name of the {label.lower()} side", max_length=40, required=False
            )
        for pk, character in self.cast.items():
            self.fields[f"side-{pk}"] = Pick(
                words(*Side.Colour.values), label=f"Side of {character}", required=False
            )

    @property
    def side_names(self) -> dict[str, str]:
        given = self.cleaned_data
        return {each: name for each in Side.Colour.values if (name := given[f"name-{each}"])}

    @property
    def sides(self) -> dict[str, Side]:
        """One of each colour, not yet saved."""
        return named_sides(self.side_names, self.cleaned_data["shows_sides"])

    @property
    def colours(self) -> dict[Any, str]:
        """Of each chosen character's side."""
        given = self.cleaned_data
        return {
            each: given[f"side-{each.pk}"] or usual_colour(each) for each in given["characters"]
        }


class BeginForm(CastForm):
    kind = Pick(words(*Scene.Kind.values))
    name = Line(max_length=80, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data, could_join(seat))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        sides = self.sides
        side_of = {each: sides[colour] for each, colour in self.colours.items()}
        return {
            "kind": given["kind"],
            "name": given["name"],
            "characters": list(side_of),
            "side_of": side_of,
        }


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
        self.fields["disposition"] = Pick(words(*book.dispositions), required=False)


class DispositionForm(forms.Form):
    """`friendly` lasts beyond this intrigue, and `friendly:now` does not."""

    toward = forms.UUIDField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        choices = {
            each + end: (each, not end) for each in book.dispositions for end in ("", ":now")
        }
        self.fields["disposition"] = Pick(choices)


class OutcomeForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["outcome"] = Pick(book.defeats)


class AnswerForm(forms.Form):
    """A number is so many injuries, or so much frustration."""

    answer = Pick(words("wound", "suffer", "destiny", "set-aside", *map(str, range(12))))
