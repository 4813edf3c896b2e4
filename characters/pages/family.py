"""What this game adds to the family pages, and what the Narrator is told of ages."""

from collections.abc import Iterator
from typing import Any

from django.http import QueryDict
from django.urls import reverse

from campaigns import kinds as subject_kinds
from campaigns.kinds import Need
from campaigns.models import Event, Seat
from campaigns.words import counted
from characters.forms.family import WeddingDowryForm
from characters.models import Character
from characters.services.family import aging, alliances, dowries, playable, surnames
from families import kinds
from families.kin import Kin, Relative
from families.kinds import Link
from families.models import Marriage, Sex
from rules.store import rulebook


def register() -> None:
    kinds.LINKS["sifrp"].append(links)
    kinds.SECTIONS["sifrp"].append(kinds.Section("characters/family/person.html", section))
    kinds.WEDDING_EXTRAS["sifrp"] = kinds.WeddingExtra(dowry_form, pay_dowry)
    kinds.CHANGED.append(alliances.announce)
    kinds.DEATH_WARNINGS.append(alliances.warnings_of_death)
    subject_kinds.NEEDS["sifrp"].append(needs)
    subject_kinds.MONTHS.append(subject_kinds.Monthly(aging.month_ends, rename=aging.date_set))
    subject_kinds.NEEDS["sifrp"].append(heads_to_play)


def links(person: Relative, kin: Kin, seat: Seat) -> Iterator[Link]:
    if not (playable.why_not(person) or seat.campaign.is_archived) and _keeps(person, kin, seat):
        yield Link("Make playable", reverse("character-for", args=[seat.campaign_id, person.pk]))


def section(person: Relative, kin: Kin, seat: Seat) -> dict[str, Any]:
    """What this game's customs suggest for a bastard or a ward."""
    found: dict[str, Any] = {}
    may_rename = person.is_bastard and (seat.is_narrator or not person.sheet)
    if may_rename and _keeps(person, kin, seat):
        found["bastards_name"] = surnames.suggested(person, kin, seat)
    if seat.is_narrator and person.sheet and person.sheet.in_play and kin.guardian(person.id):
        sheet = Character.objects.get(pk=person.sheet.pk).sheet(rulebook(seat.campaign))
        found["lacks_ward_drawback"] = not sheet.has_station("ward")
    return found


def dowry_form(person: Relative, seat: Seat, data: QueryDict | None) -> WeddingDowryForm | None:
    """Only the Narrator moves a house's resources."""
    if not seat.is_narrator:
        return None
    book, is_bride = rulebook(seat.campaign), person.sex == Sex.FEMALE
    return WeddingDowryForm(data, book, person.pk, person.name, is_bride=is_bride)


def pay_dowry(form: WeddingDowryForm, marriage: Marriage, wedding: Event, by: Seat) -> None:
    if dowry := form.cleaned_data["dowry"]:
        is_first = form.person in (marriage.first.pk, marriage.first.sheet_id)
        first_pays = is_first == (form.cleaned_data["payer"] == form.OWN)
        dowries.pay(marriage, dowry, payer=marriage.first if first_pays else marriage.second, by=by)


def needs(seat: Seat) -> list[Need]:
    """One line for all, since a long skip can age a whole cast."""
    if not (seat.is_narrator and (found := aging.undecided(seat))):
        return []
    first, *others = found
    title = f"{first.character} is now {first.years}"
    hint = f"The sheet still says {first.present}"
    if others:
        hint = f"{counted(len(others), 'other')} reached a new age too"
    url = reverse("character-ages", args=[seat.campaign_id])
    return [Need(first.character, title, hint, url, "Decide")]


def heads_to_play(seat: Seat) -> list[Need]:
    return [
        Need(
            head.house,
            f"Play {head.person}",
            f"The new Head of {head.house} has no sheet yet",
            reverse("character-for", args=[seat.campaign_id, head.person_id]),
            "Open",
        )
        for head, player in ([] if seat.is_narrator else playable.heads_to_play(seat))
        if player == seat.pk
    ]


def _keeps(person: Relative, kin: Kin, seat: Seat) -> bool:
    return seat.is_narrator or person.id in kin.kept_by(seat)
