from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from campaigns.forms import ButtonForm, Line, Pick, Text, words
from campaigns.models import Seat
from families.models import Person
from journal.models import Page
from journal.models.pages import LONGEST_TITLE

Kind = Page.Kind
CHOSEN_KINDS = (Kind.PERSON, Kind.PLACE, Kind.HOUSE, Kind.PLOT, Kind.HANDOUT, Kind.NOTE)
LONGEST_PASSED_NOTE = 2000
EVERYONE = "everyone"


class PageForm(forms.Form):
    title = Line(label="Name", max_length=LONGEST_TITLE)

    def __init__(self, data: Any, kinds: Sequence[str] = CHOSEN_KINDS) -> None:
        super().__init__(data)
        self.fields["kind"] = Pick(words(*kinds))


class SecretForm(forms.Form):
    text = Text()


class NoteForm(forms.Form):
    text = Text(label="Note", max_length=LONGEST_PASSED_NOTE)

    def __init__(self, data: Any, players: Sequence[Seat]) -> None:
        super().__init__(data)
        self.fields["player"] = Pick({str(each.pk): each for each in players})


class ReadersForm(ButtonForm):
    """A button says what to do, and for whom. `players` cleans to None for everyone."""

    parts = ("verb", "players")
    verb = Pick(words("reveal", "reveal-with-page", "hide"), label="Action")

    def __init__(self, data: Any, players: Sequence[Seat]) -> None:
        super().__init__(data)
        among: dict[str, list[Seat] | None] = {str(each.pk): [each] for each in players}
        self.fields["players"] = Pick(among | {EVERYONE: None}, label="Player")


class StatisticsForm(forms.Form):
    def __init__(self, data: Any, sources: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields["source"] = Pick(sources, label="Statistics")


class TreeForm(forms.Form):
    def __init__(self, data: Any, namesakes: Sequence[Person]) -> None:
        super().__init__(data)
        among: dict[str, Person | None] = {str(each.pk): each for each in namesakes}
        self.fields["same_as"] = Pick(among | {"new": None}, label="Person")
