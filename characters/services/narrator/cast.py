"""The Narrator's characters, made from a template or copied: hidden, and straight into play.

Like approving a draft, this cannot be undone, so it saves its rows outside the ledger.
"""

import copy as copying
import uuid
from typing import Any, TypeVar

from django.db.models import Model

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject
from campaigns.problems import Refusal
from campaigns.services import cast
from characters.models import Character, Item, Language, Rank
from characters.services.gear import items
from rules.store import rulebook

M = TypeVar("M", bound=Model)
# Not their house, posts, purse, harm or private notes.
COPIED = ("age", "sex", "concept", "description", "portrait_id")


@one_action()
def create_from_template(template_slug: str, name: str, count: int, *, by: Seat) -> list[Character]:
    """With no name, they take the template's."""
    lock(by)
    book = rulebook(by.campaign)
    if not (template := book.templates.get(template_slug)):
        raise Refusal("There is no such template.")
    made = []
    for each in cast.names_for(name or template.name, count, by):
        character = _enter(each, template, by, age=template.age, was_brought_in=True)
        for key, rank in template.ranks.items():
            character.set_rank(key, rank)
        for good in (book.goods[key] for key in template.goods):
            items.add(character, Item.of(by.campaign, good, price=good.price or 0), book)
        made.append(character)
    return made


@one_action()
def copy(subject: Subject, name: str, count: int, *, by: Seat) -> list[Character]:
    lock(by)
    original = Character.objects.get(pk=subject.pk)
    fields = {field: getattr(original, field) for field in COPIED}
    fields["was_brought_in"] = original.was_brought_in
    fields["destiny"] = original.destiny + original.destiny_reserved + original.destiny_spent
    made = []
    for each in cast.names_for(name or cast.name_of_copies(original), count, by):
        character = _enter(each, original, by, **copying.deepcopy(fields))
        ranks: list[Rank | Language] = [*original.ranks.all(), *original.languages.all()]
        for rank in ranks:
            rank.character = character
            rank.save(force_insert=True)
        for drawback in original.bought_off.all():
            _twin(drawback, character=character)
        held = {row.pk: _twin(row, character=character) for row in original.qualities.all()}
        for item in original.items.all():
            granted_by = held[item.granted_by_id] if item.granted_by_id else None
            _twin(item, character=character, granted_by=granted_by, dents=0, notches=0)
        for adjustment in original.adjustments.all():
            _twin(adjustment, character=character)
        for waiver in original.waivers.all():
            _twin(waiver, subject=character)
        made.append(character)
    return made


def _enter(name: str, made_from: object, by: Seat, **fields: Any) -> Character:
    character = Character.objects.create(
        campaign=by.campaign,
        kind="character",
        name=name,
        state=State.APPROVED,
        is_hidden=True,
        **fields,
    )
    cast.announce(character, made_from, by)
    return character


def _twin(row: M, **fields: Any) -> M:
    twin = copying.copy(row)
    for field, value in (fields | {"pk": uuid.uuid4()}).items():
        setattr(twin, field, value)
    twin.save(force_insert=True)
    return twin
