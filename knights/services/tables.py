"""The tables and settings that a Narrator gives a Pendragon campaign."""

import uuid
from collections.abc import Mapping
from typing import Any

from django.db import transaction

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.calendar import hold
from campaigns.services.log import Change, record
from rules.names import fold
from rules.pendragon.catalog import FINAL_TOTAL
from rules.pendragon.wording import described
from rules.store import pendragon, set_house_rule

KIND = "house-rule"
NOT_YET = "its modifiers, so there are none"
STAND_IN = "this culture's own list, so the core rulebook's stands in"


@transaction.atomic
def fill_in(kind: str, slug: str, fields: Mapping[str, Any], *, by: Seat) -> Event:
    campaign = hold(by)
    own = campaign.house_rules.filter(kind=kind, slug=slug).first()
    settled = {"missing": "", "unconfirmed": ""}
    set_house_rule(campaign, kind, slug, {**(own.data if own else {}), **fields, **settled})
    book = pendragon(campaign)
    entry = getattr(book, kind)[slug]
    return record(by, KIND, f"The table for {entry} is set.", note=described(entry, book))


@transaction.atomic
def add(kind: str, name: str, *, by: Seat) -> str:
    """A region or a culture, with no modifiers yet. Returns its slug."""
    campaign = hold(by)
    book = pendragon(campaign)
    if not fold(name):
        raise Refusal("A name needs a letter in it.")
    if known := getattr(book, kind).find(name):
        raise Refusal(f"The campaign already has that, as {known}.")
    slug = uuid.uuid4().hex  # So that no later catalog can ship one of the same.
    entry: dict[str, Any] = {"name": name, "missing": NOT_YET}
    if kind == "cultures":
        entry["attribute_total"] = FINAL_TOTAL
        for role in book.roles.values():
            skills = book.skill_lists[f"core-{role.slug}"].skills
            stand_in = {"name": f"{name} {role}", "skills": skills, "missing": STAND_IN}
            set_house_rule(campaign, "skill_lists", f"{slug}-{role.slug}", stand_in)
    set_house_rule(campaign, kind, slug, entry)
    record(by, KIND, f"{name} joins the campaign’s {kind}.")
    return slug


@transaction.atomic
def change_settings(given: Mapping[str, int], *, by: Seat) -> Event:
    campaign = hold(by)
    book, changes = pendragon(campaign), []
    if (was := book.ideals["chivalric"].needs) != given["chivalric"]:
        set_house_rule(campaign, "ideals", "chivalric", {"needs": given["chivalric"]})
        changes.append(Change("Chivalric needs", was, given["chivalric"]))
    for slug, figure in book.figures.items():
        if figure.value != (value := given[slug]):
            set_house_rule(campaign, "figures", slug, {"value": value})
            changes.append(Change(f"{figure}:", figure.value, value, "yes" if value else "no"))
    if not changes:
        raise Refusal("Those are the settings already.")
    return record(by, KIND, "The campaign’s settings change.", changes=changes)
