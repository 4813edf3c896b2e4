"""The fields that the family's forms share."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from campaigns.models import Seat, Subject, known_to
from campaigns.models.subjects import HAS_PLAYED, for_a_list
from campaigns.text import by_name
from families.kin import Kin, Relative
from families.models import Sex
from rules.lifespans import EARLIEST_YEAR, LATEST_YEAR


class Year(forms.IntegerField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(
            label=label, required=False, min_value=EARLIEST_YEAR, max_value=LATEST_YEAR, **options
        )


class SexField(forms.ChoiceField):
    def __init__(self, **options: Any) -> None:
        choices = [("", "Not set"), *Sex.choices]
        super().__init__(label="Sex", choices=choices, required=False, **options)


class Choice(forms.ChoiceField):
    """One of some things under headings, cleaned to the thing itself, or to None."""

    def __init__(
        self, label: str, empty: str, groups: Mapping[str, Mapping[Any, str]], **options: Any
    ) -> None:
        self.things = {str(each.pk): each for group in groups.values() for each in group}
        self.empty = empty
        super().__init__(
            label=label, choices=self._listed(groups), **{"required": False, **options}
        )

    def offer(self, groups: Mapping[str, Mapping[Any, str]]) -> None:
        """Shows only these. The others are still taken, so that the rules can say why not."""
        self.widget.choices = self._listed(groups)

    def _listed(self, groups: Mapping[str, Mapping[Any, str]]) -> list[tuple[str, Any]]:
        choices: list[tuple[str, Any]] = [("", self.empty)]
        for heading, group in groups.items():
            listed = [(str(each.pk), name) for each, name in group.items()]
            choices += [(heading, listed)] if heading and listed else listed
        return choices

    def clean(self, value: Any) -> Any:
        return self.things.get(super().clean(value))


def labelled(people: Iterable[Relative], kin: Kin) -> dict[Relative, str]:
    """In alphabetical order, with enough to tell namesakes apart."""
    found = {}
    for each in by_name(people):
        parents = [f"child of {parent}" for parent in kin.parents(each.id)[:1]]
        about = ", ".join(filter(None, [each.years, *parents, "hidden" * each.is_hidden]))
        found[each] = f"{each} ({about})" if about else each.name
    return found


def houses_known_to(seat: Seat) -> dict[Subject, str]:
    houses = Subject.objects.filter(known_to(seat), is_shared=True, state__in=HAS_PLAYED)
    return {each: each.name for each in by_name(for_a_list(houses))}
