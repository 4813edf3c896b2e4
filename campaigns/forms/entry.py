"""What the forms that enter an existing character, house or knight have in common."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from django import forms

from campaigns.forms.campaign import HiddenChoice
from campaigns.forms.rows import (
    FormWithLists,
    Number,
    Options,
    Suggestion,
    check_size,
    choice_field,
    words_field,
)
from campaigns.models import Request, Seat, Subject
from campaigns.services.cast import starts_hidden
from campaigns.text import by_name


class EntryForm(FormWithLists):
    """Each kind adds its fields, shows an entry in them, and passes them to its service."""

    name = words_field("Name", required=True)
    is_hidden = HiddenChoice()
    is_shared: ClassVar[bool] = False

    def __init__(self, data: Any = None, *, seat: Seat, subject: Subject | None = None) -> None:
        check_size(data or {})
        super().__init__(data, use_required_attribute=False)
        self.seat, self.subject = seat, subject
        self.add_fields()
        if subject and subject.entry and data is None:
            self.initial = self.shown(subject.entry)
        self.add_lists()

    def add_fields(self) -> None:
        raise NotImplementedError

    def add_lists(self) -> None:
        raise NotImplementedError

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        """The value of each field, and the rows of each list."""
        raise NotImplementedError

    def send(self) -> Request:
        """Once the form is valid."""
        raise NotImplementedError

    def suggestions(self) -> Mapping[str, Iterable[Suggestion]]:
        return {}

    def add_number(self, name: str, label: str, most: int, usual: int = 0, **more: Any) -> None:
        self.fields[name] = Number(label, most, usual, **more)

    def add_choice(self, name: str, label: str, among: Options, usual: str = "") -> None:
        choices = choice_field(label, among).choices
        self.fields[name] = forms.TypedChoiceField(
            label=label, choices=choices, initial=usual, empty_value=usual, required=False
        )

    def add_player(self) -> None:
        """Only the Narrator enters someone else's."""
        if self.seat.is_narrator and not self.subject:
            players = Seat.objects.players().filter(campaign=self.seat.campaign_id)
            player = self.fields["player"] = forms.ModelChoiceField(
                players, label="Played by", required=False
            )
            named = [(each.pk, str(each)) for each in by_name(players)]
            player.choices = [("", "The Narrator"), *named]

    @property
    def player(self) -> Seat | None:
        return self.cleaned_data.get("player") if self.seat.is_narrator else self.seat

    @property
    def starts_hidden(self) -> bool:
        """For a new subject. One that is being corrected stays as it is."""
        return starts_hidden(self.seat, self.player, is_shared=self.is_shared, chosen=self._chosen)

    @property
    def offers_hidden(self) -> bool:
        """Whether the box is ticked."""
        return starts_hidden(self.seat, is_shared=self.is_shared, chosen=self._chosen)

    @property
    def _chosen(self) -> bool | None:
        return self.cleaned_data["is_hidden"] if self.is_bound else None

    def group(self, names: Iterable[str]) -> list[forms.BoundField]:
        return [self[name] for name in names if name in self.fields]
