from typing import Any

from django import forms
from django.db.models import Q

from campaigns.forms import MESSAGES, Line, Pick, Text, words
from campaigns.models import Seat, State, Subject, is_listed
from journal.models import PreparedScene
from journal.prepared import editing, reveals
from journal.prepared.cast import party_of, people
from rules.sifrp.rulebook import Rulebook
from scenes.forms import CastForm
from scenes.models import Side
from scenes.pages.start import kinds_in


def kinds_for(seat: Seat) -> list[PreparedScene.Kind]:
    return [*map(PreparedScene.Kind, kinds_in(seat.campaign)), PreparedScene.Kind.NO_TURNS]


def could_be_cast(seat: Seat, prepared: PreparedScene | None) -> list[Subject]:
    """Also whoever is in its cast and has left play, since they may come back."""
    already = prepared.cast.values("subject") if prepared else []
    return list(people(seat).filter((Q(state=State.APPROVED) & is_listed()) | Q(pk__in=already)))


def pages_field(seat: Seat) -> forms.Field:
    return forms.ModelMultipleChoiceField(
        seat.campaign.pages.all(),
        required=False,
        error_messages={"invalid_pk_value": MESSAGES["invalid_choice"]},
    )


class PreparedForm(CastForm):
    name = Line(max_length=editing.LONGEST_NAME)
    has_party = forms.BooleanField(required=False)
    party_side = Pick(words(*Side.Colour.values), label="Side of the party", required=False)
    notes = Text(label="Your notes", max_length=editing.LONGEST_NOTES, required=False)
    read_aloud = Text(label="Read aloud", max_length=editing.LONGEST_READ_ALOUD, required=False)
    logs_read_aloud = forms.BooleanField(required=False)
    reveals_cast = forms.BooleanField(required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        # Someone may have left play, or a page have been deleted, since the form was drawn.
        super().__init__(data, people(seat))
        self.seat = seat
        self.fields["kind"] = Pick(words(*kinds_for(seat)))
        self.fields["pages"] = pages_field(seat)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        plain = ("name", "kind", "notes", "read_aloud", "logs_read_aloud", "reveals_cast")
        return {name: given[name] for name in (*plain, "shows_sides")} | {
            "party_side": (given["party_side"] or Side.Colour.BLUE) if given["has_party"] else "",
            "side_names": self.side_names,
            "cast": self.colours,
            "pages": list(reveals.narrators_pages(self.seat).filter(pk__in=given["pages"])),
        }


class SeenForm(forms.Form):
    seen = forms.IntegerField()


class FindPagesForm(forms.Form):
    find = Line(label="Find a page", max_length=100, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        self.fields["pages"] = pages_field(seat)


class SceneForm(forms.Form):
    scene = forms.UUIDField()


class StartForm(SceneForm):
    ending = forms.UUIDField(required=False)


class MoveForm(forms.Form):
    up = forms.UUIDField(required=False)
    down = forms.UUIDField(required=False)


class DispositionForm(forms.Form):
    def __init__(self, data: Any, seat: Seat, book: Rulebook) -> None:
        super().__init__(data)
        party = {str(each.pk): each for each in party_of(seat)}
        self.fields["toward"] = Pick(party)
        self.fields["disposition"] = Pick(words(*book.dispositions))
