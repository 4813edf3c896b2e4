"""Drafts that are ready for the Narrator, taken through the builder."""

from dataclasses import dataclass
from itertools import cycle

from knights.services.creation import builder
from rules.pendragon.creation import reach, rolls
from tests.loaded_dice import always


@dataclass(frozen=True)
class Recipe:
    name: str
    choices: dict  # The trait that is "chosen", and any of the origins.
    favors: dict  # By pool. Whatever the dice leave over goes to the first offers with room.
    features: list


KNIGHT = Recipe(
    "Sir Elad of Winterbourne",
    {"chosen": "energetic"},
    {
        "traits": ["trait:generous", "trait:merciful", "trait:modest"],
        "best": ["skill:sword"],
        "competent": ["skill:awareness", "skill:courtesy", "skill:hunting"],
        "raises": ["skill:spear-expertise", "skill:horsemanship", "skill:battle", "passion:Honor"],
        "skills": ["skill:awareness", "skill:heraldry", "skill:recognize"],
    },
    ["A white forelock", "A ready laugh", "A broken nose"],
)
LADY = Recipe(
    "Lady Gwenda of Wylye",
    {"role": "lady", "religion": "british-pagan", "chosen": "honest"},
    {
        "traits": ["trait:generous", "trait:proud", "trait:energetic"],
        "best": ["skill:chirurgery"],
        "competent": ["skill:courtesy", "skill:faerie-lore", "skill:intrigue"],
        "raises": ["skill:first-aid", "skill:distaff", "skill:recognize", "skill:horsemanship"],
        "skills": ["skill:intrigue", "skill:read", "skill:singing"],
        "passions": ["passion:Love (family)"],
    },
    ["Grey eyes that miss nothing", "A low voice", "Ink on her fingers"],
)


def finished(table, face=3, recipe=KNIGHT):
    """Ada's, with every die showing that face."""
    seat = table.ada.seat
    knight = builder.begin(recipe.name, seat, by=seat)
    for part, slug in recipe.choices.items():
        builder.choose(knight, part, slug, by=seat)
    for name, each in rolls.TABLES.items():
        if not each.is_optional and rolls.wanted(builder.draft_of(knight), name):
            builder.roll(knight, name, by=seat, dice=always(face))
    for pool in builder.draft_of(knight).pools:
        for key, points in _shares(builder.draft_of(knight), pool, recipe).items():
            builder.place(knight, pool, key, points, by=seat)
    made = builder.draft_of(knight)
    for first, _ in reach.rivals(made):
        builder.prefer(knight, first.slug, by=seat)
    for words in recipe.features[: made.features_due]:
        builder.add_feature(knight, words, by=seat)
    return knight


def submitted(table, draft):
    table.ada.does("submit", draft)
    draft.refresh_from_db()
    return draft.requests.last()


def _shares(made, slug, recipe):
    """The pool's points, dealt out one at a time."""
    pool, shares = made.pools[slug], {}
    favored = [key for key in recipe.favors.get(slug, ()) if key in pool.offers]
    for keys in (favored, [] if slug == "traits" else pool.offers):
        most = {key: min(pool.offers[key].room, 1 if pool.one_each else pool.size) for key in keys}
        for _, key in zip(range(pool.size * len(most)), cycle(most)):
            if sum(shares.values()) < pool.size and shares.get(key, 0) < most[key]:
                shares[key] = shares.get(key, 0) + 1
    return shares
