"""What is chosen before any dice: the archetype, the religion and the trait at 16."""

from dataclasses import replace
from random import Random

from rules.pendragon import ideals
from rules.pendragon.catalog import Archetype, Ideal, Religion
from rules.pendragon.creation import traits
from rules.pendragon.creation.draft import Draft
from rules.pendragon.generator.skills import wanted_skills
from rules.pendragon.sheet import FAMOUS, Sheet

TYPICAL_ROLLS = (7, 10, 11, 14)  # Of 3d6, evenly about its mean.


def archetype_for(draft: Draft, random: Random) -> Archetype:
    """The one that is most like the skills already chosen, and then suits the ideal."""
    origin = draft.origin
    chosen = [key for held in draft.points.values() for key in held]
    chosen += list(draft.points["best"]) * 2

    def fit(each: Archetype) -> tuple[int, bool, bool, float]:
        wanted = wanted_skills(origin, each)
        alike = sum(len(wanted) - wanted.index(key) for key in chosen if key in wanted)
        suits = bool(draft.aim and draft.aim.slug in each.ideals)
        has_trait = not draft.aim and draft.notes.chosen in each.traits
        return alike, suits, has_trait, random.random()

    return max((a for a in origin.book.archetypes.values() if a.role == origin.role.slug), key=fit)


def religion_for(origin: Sheet, aim: Ideal | None) -> Religion:
    """Of those usual in the culture, the one most likely to reach the ideal."""
    usual = [origin.book.religions[slug] for slug in origin.culture.usual_religions]
    if not aim:
        return usual[0]
    return min(usual, key=lambda each: min(_outlook(replace(origin, religion=each), aim).values()))


def trait_for(draft: Draft, archetype: Archetype, random: Random) -> str:
    origin = draft.origin
    if draft.aim:
        outlook = _outlook(origin, draft.aim)
        among = [trait for trait, short in outlook.items() if short == min(outlook.values())]
    else:
        among = [each for each in archetype.traits if traits.if_chosen(origin, each) >= FAMOUS]
    return random.choice(among or archetype.traits)


def _outlook(origin: Sheet, aim: Ideal) -> dict[str, int]:
    """For each trait that could be chosen, how far typical dice would fall short."""
    return {
        chosen: sum(ideals.shortfall(_rolled(origin, chosen, dice), aim) for dice in TYPICAL_ROLLS)
        for chosen in ideals.traits_of(origin, aim)
    }


def _rolled(origin: Sheet, chosen: str, dice: int) -> Sheet:
    book = origin.book
    values = {
        pair: traits.total(terms) + traits.toward(book, pair, origin.homeland.traits)
        for pair, terms in traits.starts(origin, chosen, dict.fromkeys(book.traits, dice)).items()
    }
    return replace(origin, traits=values)
