"""The house rules of a SIFRP campaign: adding, changing, hiding and deleting entries."""

import hashlib
import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from campaigns.actions import one_action, separate_action
from campaigns.models import Audience, Campaign, Change, Request, Seat, State, Subject
from campaigns.problems import Refusal
from campaigns.services.calendar import hold
from campaigns.services.log import record
from campaigns.text import by_name
from campaigns.words import listed
from rules.entries import Entry
from rules.events import HouseRuleChanged
from rules.holders import holders_of, removals_of
from rules.sifrp.house_rules import references
from rules.sifrp.house_rules.adding import Custom, drafted, in_order, with_custom
from rules.sifrp.house_rules.boxes import Answers
from rules.sifrp.house_rules.draft import Draft, Original, name_clash, with_entries
from rules.sifrp.house_rules.effects import OWN
from rules.sifrp.house_rules.forms import FORMS, STARTS, can_change, why_it_stays
from rules.sifrp.house_rules.reading import read_back
from rules.sifrp.house_rules.rows import Data
from rules.store import catalog_key, own_data, rulebook, set_house_rule, shipped_data

MOST_HOUSE_RULES = 500
SECRET = {"is_hidden": True, "is_secret": True}


def start(campaign: Campaign, what: str) -> Original:
    kind, data = STARTS[what]
    # Random, so that no later catalog can ship the same slug.
    return Original(rulebook(campaign), kind, uuid.uuid4().hex, data)


def existing(campaign: Campaign, kind: str, slug: str) -> Original | None:
    """None for an entry that is not there, or that has nothing to edit."""
    book = rulebook(campaign)
    if kind not in FORMS or not (entry := getattr(book, kind).get(slug)):
        return None
    shipped, own = shipped_data(campaign, kind, slug), own_data(campaign, kind, slug)
    if not can_change(kind, entry, is_house_rule=bool(own)):
        return None
    return Original(book, kind, slug, shipped | own, bool(shipped))


def version_of(original: Original) -> str:
    return hashlib.sha256(json.dumps(original.data, sort_keys=True).encode()).hexdigest()[:12]


@one_action()
def add(what: str, answers: Answers, *, by: Seat) -> Entry:
    return _add(Draft(start(hold(by), what), answers).validated(), by)


@one_action()
def add_entry(
    kind: str,
    data: Mapping[str, Any],
    *,
    by: Seat,
    slug: str = "",
    situations: Mapping[str, Data] | None = None,
) -> Entry:
    """From plain data as the catalog writes it, with any `situations` of its own by their slugs."""
    return _add(drafted(rulebook(hold(by)), kind, dict(data), slug, situations or {}), by)


@one_action()
def add_entries(customs: Sequence[Custom], *, by: Seat, is_secret: bool = False) -> None:
    """Those of a file's entries that the campaign still lacks. A hidden sheet's are secret."""
    book = rulebook(hold(by))
    with_custom(book, customs)
    steps = list(in_order(customs, book))
    for each, data in steps:
        draft = drafted(rulebook(by.campaign), each.kind, dict(data), each.slug, each.situations)
        _add(draft, by, is_secret=is_secret)
    for each, data in steps:
        if data != each.data:
            whole = own_data(by.campaign, each.kind, each.slug) | each.data
            set_house_rule(by.campaign, each.kind, each.slug, whole)


def publish_held_by(subject: Subject, by: Seat) -> None:
    """Once a sheet is open, so are the secret entries that it has, and all that they name."""
    campaign = hold(by)
    secret = set(campaign.house_rules.filter(data__is_secret=True).values_list("kind", "slug"))
    waiting = [key for key in sorted(secret) if _holders(campaign, *key).filter(pk=subject.pk)]
    while waiting:
        if (key := waiting.pop()) in secret:
            secret.remove(key)
            waiting += sorted(references.named_by(getattr(rulebook(campaign), key[0])[key[1]]))
            with separate_action():  # A house rule cannot be undone, and opening a sheet can.
                set_hidden(*key, hidden=False, by=by)


@one_action()
def change(kind: str, slug: str, answers: Answers, version: str, *, by: Seat) -> Entry:
    campaign = hold(by)
    was = _found(campaign, kind, slug)
    if version != version_of(was):
        raise Refusal("This entry has changed since you opened it. Open it again from the catalog.")
    draft = Draft(was, answers).validated()
    if not (changed := was.changes(draft.written)):
        raise Refusal("Nothing has been changed.")
    if changed.keys() & {"choice", "kind"} and (users := _uses(campaign, kind, slug)):
        what = "What the player chooses" if "choice" in changed else "The kind"
        raise Refusal(f"{what} cannot change while this entry is in use by {users}.")
    data = draft.data
    if was.is_shipped:
        data = replace(was, data=shipped_data(campaign, kind, slug)).changes(data)
    _save(campaign, draft, data)
    name = was.data["name"]
    now = f", and is now {draft.entry}" if draft.entry.name != name else ""
    _log(f"House rule: {name} is changed{now}.", kind, slug, by)
    return draft.entry


@one_action()
def set_hidden(kind: str, slug: str, hidden: bool, *, by: Seat) -> None:
    campaign = hold(by)
    was = _found(campaign, kind, slug)
    entry = was.parsed(was.data)
    if was.form.is_values_only:
        raise Refusal(f"{entry} can be changed, but not hidden.")
    if entry.is_hidden == hidden:
        raise Refusal(f"{entry} is already {'hidden' if hidden else 'available'}.")
    if hidden and (reason := why_it_stays(entry)):
        raise Refusal(f"{reason} It can be changed, but not hidden.")
    own = own_data(campaign, kind, slug)
    own = {key: value for key, value in own.items() if key not in SECRET}
    set_house_rule(campaign, kind, slug, own | ({"is_hidden": True} if hidden else {}))
    if entry.is_secret:
        _log(f"House rule: {entry} is added.", kind, slug, by)
        return
    said = "is no longer available. Anyone who has it keeps it" if hidden else "is available again"
    record(by, HouseRuleChanged(), f"House rule: {entry} {said}.")


@one_action()
def restore(kind: str, slug: str, *, by: Seat) -> None:
    campaign = hold(by)
    was, shipped = _found(campaign, kind, slug), shipped_data(campaign, kind, slug)
    if not (shipped and own_data(campaign, kind, slug)):
        raise Refusal(f"{was.data['name']} has not been changed.")
    book = with_entries(was.book, kind, {slug: shipped})
    taken = shipped["name"] != was.data["name"] and name_clash(book, kind, slug, shipped["name"])
    if error := taken or references.requirement_error(book):
        raise Refusal(error)
    set_house_rule(campaign, kind, slug, {})
    _drop_unused_situations(campaign)
    _log(f"House rule removed: {shipped['name']} follows the rulebook again.", kind, slug, by)


@one_action()
def delete(kind: str, slug: str, *, by: Seat) -> None:
    campaign = hold(by)
    was = _found(campaign, kind, slug)
    if reason := why_not_deleted(campaign, was):
        raise Refusal(reason)
    set_house_rule(campaign, kind, slug, {})
    _drop_unused_situations(campaign)
    audience = Audience.SECRET if was.data.get("is_secret") else Audience.PUBLIC
    record(by, HouseRuleChanged(), f"House rule: {was.data['name']} is deleted.", audience=audience)


def affected_by(campaign: Campaign, kind: str, slug: str) -> list[Subject]:
    """Those who have the entry, or everyone for a rule that is nobody's own."""
    everyone = campaign.subjects.exclude(state=State.ABANDONED)
    if kind in ("tournaments", "contests") or (kind == "figures" and slug.startswith("tournament")):
        return by_name(everyone.filter(kind="house"))
    if kind in ("special_tests", "destiny_uses", "figures"):
        return by_name(everyone.filter(kind="character"))
    return by_name(_holders(campaign, kind, slug))


def why_not_deleted(campaign: Campaign, entry: Original) -> str:
    name, kind, slug = entry.data["name"], entry.kind, entry.slug
    if entry.is_shipped or entry.form.is_values_only:
        return f"{name} comes with the rulebook, and cannot be deleted."
    if users := _uses(campaign, kind, slug):
        return f"{name} cannot be deleted while it is in use by {users}."
    if others := references.naming((kind, slug), entry.book):
        return f"{name} cannot be deleted while it is needed by {listed(others)}."
    if _could_come_back(campaign, kind, slug):
        return f"{name} cannot be deleted, since undoing something in the log could bring it back."
    return ""


def _add(draft: Draft, by: Seat, *, is_secret: bool = False) -> Entry:
    if by.campaign.house_rules.count() >= MOST_HOUSE_RULES:
        raise Refusal(f"A campaign can have at most {MOST_HOUSE_RULES} house rules.")
    _save(by.campaign, draft, draft.data | (SECRET if is_secret else {}))
    _log(f"House rule: {draft.entry} is added.", draft.original.kind, draft.original.slug, by)
    return draft.entry


def _save(campaign: Campaign, draft: Draft, data: Data) -> None:
    for slug, situation in draft.situations.items():
        set_house_rule(campaign, "situations", slug, situation)
    set_house_rule(campaign, draft.original.kind, draft.original.slug, data)
    _drop_unused_situations(campaign)


def _drop_unused_situations(campaign: Campaign) -> None:
    """One with counted uses stays, since sheets remember that it was used."""
    book = rulebook(campaign)
    named = {key for each in book.qualities.values() for key in references.named_by(each)}
    for slug, each in book.situations.items():
        if slug.startswith(OWN) and not each.per and ("situations", slug) not in named:
            set_house_rule(campaign, "situations", slug, {})


def _log(text: str, kind: str, slug: str, by: Seat) -> None:
    book = rulebook(by.campaign)
    entry = getattr(book, kind)[slug]
    audience = Audience.SECRET if entry.is_secret else Audience.PUBLIC
    record(by, HouseRuleChanged(), text, audience=audience, note=" ".join(read_back(entry, book)))


def _found(campaign: Campaign, kind: str, slug: str) -> Original:
    if not (found := existing(campaign, kind, slug)):
        raise Refusal("That entry is no longer in the catalog.")
    return found


def _holders(campaign: Campaign, kind: str, slug: str) -> QuerySet[Subject]:
    return holders_of(catalog_key(campaign, kind, slug)).filter(campaign=campaign)


def _requests_for(campaign: Campaign, slug: str) -> QuerySet[Request]:
    return Request.objects.filter(subject__campaign=campaign, details__icontains=f'{slug}"')


def _uses(campaign: Campaign, kind: str, slug: str) -> str:
    """Its holders, and the waiting requests for it."""
    waiting = _requests_for(campaign, slug).filter(answer=Request.Answer.WAITING)
    asked = (f"the request “{each.title}”" for each in waiting)
    return listed([*_holders(campaign, kind, slug), *asked])


def _could_come_back(campaign: Campaign, kind: str, slug: str) -> bool:
    """An undo can return it to a sheet, or open a request for it again."""
    asked = [str(pk) for pk in _requests_for(campaign, slug).values_list("pk", flat=True)]
    answers = Change.objects.in_force().filter(row_kind="request", row_id__in=asked, key="answer")
    removals = removals_of(catalog_key(campaign, kind, slug)).filter(campaign=campaign)
    return removals.exists() or answers.exists()
