"""A knight or a lady from nothing but a few wishes."""

from dataclasses import dataclass, replace
from random import Random

from dice.core.source import Dice
from rules.pendragon.catalog import Archetype, Culture, Region, Religion, Role
from rules.pendragon.creation import reach, rolls
from rules.pendragon.creation.draft import Draft
from rules.pendragon.generator import origins
from rules.pendragon.generator.finishing import Finished, finish
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet

NPC_TRIES = 100


@dataclass(frozen=True)
class Wishes:
    role: Role
    ideal: str = ""
    culture: Culture | None = None
    religion: Religion | None = None
    homeland: Region | None = None


def blank(book: Rulebook, name: str, wishes: Wishes) -> Draft:
    """Cymric and from Logres unless asked otherwise, in a religion that suits the ideal."""
    culture = wishes.culture or book.cultures["cymric"]
    religion = wishes.religion or book.religions[culture.usual_religions[0]]
    homeland = wishes.homeland or book.regions["logres"]
    origin = Sheet(book, name, wishes.role, culture, religion, homeland, {}, {})
    draft = Draft(origin).aiming(wishes.ideal)
    if wishes.religion:
        return draft
    return replace(draft, origin=replace(origin, religion=origins.religion_for(origin, draft.aim)))


def npc(draft: Draft, dice: Dice, seed: int, archetype: Archetype | None = None) -> Finished:
    """The Narrator is not held to one roll, so the traits are rolled until they allow the ideal."""
    random = Random(seed)
    archetype = archetype or origins.archetype_for(draft, random)
    if aim := draft.aim:
        unrolled = draft.noting(chosen=origins.trait_for(draft, archetype, random))
        for _ in range(NPC_TRIES):
            draft, _rolls = rolls.rolling(unrolled, "traits", dice)
            if not (way := reach.route(draft, aim)).short and not way.raises:
                break
    return finish(draft, dice, seed, archetype=archetype)
