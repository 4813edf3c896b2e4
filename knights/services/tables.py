"""The tables and settings that a Narrator gives a Pendragon campaign."""

import uuid
from collections.abc import Mapping
from typing import Any

from campaigns.actions import one_action
from campaigns.models import Audience, Campaign, Event, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from campaigns.services.calendar import hold
from campaigns.services.log import record
from rules.entries import Entry, EntryMap
from rules.events import HouseRuleChanged
from rules.names import fold
from rules.pendragon.catalog import FINAL_TOTAL
from rules.pendragon.sheet import USUAL_ATTRIBUTE
from rules.pendragon.wording import described
from rules.services.house_rules import SECRET
from rules.store import own_data, pendragon, set_house_rule

NOT_YET = "the modifiers. None are used"
STAND_IN = "this culture’s starting skills. The core rulebook’s list is used"
BODY = dict.fromkeys(("siz", "dex", "str", "con"), USUAL_ATTRIBUTE)
# What the Narrator can add: each kind's name, and what a new one starts with.
ADDED: Mapping[str, tuple[str, Mapping[str, Any]]] = {
    "regions": ("homelands", {"missing": NOT_YET}),
    "cultures": ("cultures", {"missing": NOT_YET}),
    "foes": ("foes", {"attributes": BODY, "weapons": ["sword"], "skills": {"sword": 10}, **SECRET}),
    "enemy_tables": ("enemy armies", {"rows": [{"most": 20, "foe": "foot-soldier"}], **SECRET}),
    "horses": ("horses", {"attributes": BODY, "armor": 0, "damage_dice": 1, "move": 1}),
}


@one_action()
def fill_in(kind: str, slug: str, fields: Mapping[str, Any], *, by: Seat) -> Event:
    """The `fields` of a kind in `ADDED` may give it another name."""
    campaign = hold(by)
    was = getattr(pendragon(campaign), kind)[slug]
    name, text = fields.get("name", was.name), f"The table for {was} is changed."
    if name != was.name:
        _check_name(name, getattr(pendragon(campaign), kind), but=slug)
        text = f"{was} is renamed {name}, and its table is changed."
        if kind == "cultures":
            for role in pendragon(campaign).roles.values():
                _amend(campaign, "skill_lists", f"{slug}-{role.slug}", {"name": f"{name} {role}"})
    doubts = {each: "" for each in ("missing", "unconfirmed") if hasattr(was, each)}
    _amend(campaign, kind, slug, {**fields, **doubts})
    book = pendragon(campaign)
    entry = getattr(book, kind)[slug]
    note = described(entry, book)
    return record(by, HouseRuleChanged(), text, note=note, audience=_audience(entry))


@one_action()
def add(kind: str, name: str, *, by: Seat) -> str:
    """One of the kinds in `ADDED`, to be filled in. Returns its slug."""
    campaign = hold(by)
    book = pendragon(campaign)
    _check_name(name, getattr(book, kind))
    slug = uuid.uuid4().hex  # So that no later catalog can ship one of the same.
    among, blank = ADDED[kind]
    entry: dict[str, Any] = {"name": name, **blank}
    if kind == "cultures":
        entry["attribute_total"] = FINAL_TOTAL
        for role in book.roles.values():
            skills = book.skill_lists[f"core-{role.slug}"].skills
            stand_in = {"name": f"{name} {role}", "skills": skills, "missing": STAND_IN}
            set_house_rule(campaign, "skill_lists", f"{slug}-{role.slug}", stand_in)
    set_house_rule(campaign, kind, slug, entry)
    text, added = f"{name} is added to the campaign’s {among}.", getattr(pendragon(campaign), kind)
    record(by, HouseRuleChanged(), text, audience=_audience(added[slug]))
    return slug


@one_action()
def change_settings(given: Mapping[str, int], *, by: Seat) -> Event:
    campaign = hold(by)
    book, changes = pendragon(campaign), []
    if (was := book.ideals["chivalric"].needs) != given["chivalric"]:
        set_house_rule(campaign, "ideals", "chivalric", {"needs": given["chivalric"]})
        changes.append(ChangeLine(what="Chivalric total", before=was, after=given["chivalric"]))
    for slug, figure in book.options.items():
        if figure.value != (value := given[slug]):
            set_house_rule(campaign, "figures", slug, {"value": value})
            shown = "yes" if value else "no"
            changes.append(
                ChangeLine(what=f"{figure}:", before=figure.value, after=value, shown=shown)
            )
    if not changes:
        raise Refusal("Nothing has changed. Choose a different setting first.")
    return record(by, HouseRuleChanged(), "The campaign’s settings change.", lines=changes)


def _audience(entry: Entry) -> Audience:
    return Audience.SECRET if entry.is_secret else Audience.PUBLIC


def _amend(campaign: Campaign, kind: str, slug: str, fields: Mapping[str, Any]) -> None:
    set_house_rule(campaign, kind, slug, {**own_data(campaign, kind, slug), **fields})


def why_not_named(name: str, entry_map: EntryMap[Entry], but: str = "") -> str:
    if not fold(name):
        return "A name needs a letter in it."
    known = entry_map.find(name)
    return f"That name is already used for {known}." if known and known.slug != but else ""


def _check_name(name: str, entry_map: EntryMap[Entry], but: str = "") -> None:
    if why := why_not_named(name, entry_map, but):
        raise Refusal(why)
