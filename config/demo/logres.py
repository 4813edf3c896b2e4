"""Salisbury in the Anarchy: a knight, a lady, an old knight and his unfinished heir."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

from campaigns.models import Account, Seat
from campaigns.services import approval, requests, seats
from config.demo import families, midwinter, salisbury
from config.demo.journal import known, maps, pages, prepared, sessions
from dice.core.source import Dice
from knights.models import Belonging, Knight
from knights.services import tables
from knights.services.arms import set_arms
from knights.services.creation import builder
from knights.services.creation.entry import KnightEntry, Owned, enter_existing_knight
from knights.services.family import heirs
from rules.heraldry import Arms
from rules.pendragon.creation import reach, rolls
from rules.pendragon.creation.draft import Draft


@dataclass(frozen=True)
class Recipe:
    name: str
    choices: Mapping[str, str]  # The trait that is "chosen", and any of the origins.
    # By pool, what to favor. Whatever the dice leave over goes to the first offers with room.
    favors: Mapping[str, Sequence[str]]
    features: Sequence[str]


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
VETERAN = KnightEntry(
    name="Sir Amig of Tisbury",
    age=47,
    glory=4300,
    attributes={"siz": 14, "dex": 9, "str": 12, "con": 13, "app": 9},
    traits={"chaste": 15, "generous": 14, "honest": 15, "just": 16, "valorous": 18},
    skills={"awareness": 14, "battle": 17, "horsemanship": 15, "spear-expertise": 16, "sword": 19},
    passions={"Loyalty (lord)": 18, "Honor": 16, "Hate (Saxons)": 17, "Amor (Lady Indeg)": 20},
    belongings=(Owned(kind=Belonging.Kind.ARMOR, name="Chainmail", number=10),),
)


def draft(recipe: Recipe, seat: Seat, dice: Dice) -> Knight:
    """Ready for the Narrator, whatever the dice."""
    knight = builder.begin(recipe.name, None if seat.is_narrator else seat, by=seat)
    for part, slug in recipe.choices.items():
        builder.choose(knight, part, slug, by=seat)
    for table, each in rolls.TABLES.items():
        if not each.is_optional and rolls.wanted(builder.draft_of(knight), table):
            builder.roll(knight, table, by=seat, dice=dice)
    for pool in builder.draft_of(knight).pools:
        for key, points in _shares(builder.draft_of(knight), pool, recipe).items():
            builder.place(knight, pool, key, points, by=seat)
    made = builder.draft_of(knight)
    for first, _ in reach.rivals(made):
        builder.prefer(knight, first.slug, by=seat)
    for words in recipe.features[: made.features_due]:
        builder.add_feature(knight, words, by=seat)
    return knight


def approve(knight: Knight, player: Seat, narrator: Seat) -> None:
    request = approval.submit(knight, by=player)
    requests.grant(request, by=narrator, version=knight.version)
    knight.refresh_from_db()


def build() -> None:
    """With the people of the first campaign."""
    # Seeded, so that the story reads the same on every machine.
    chance = random.Random(485)

    def dice(sides: int) -> int:
        return chance.randint(1, sides)

    nora, *players = (Account.objects.get(name=name) for name in ("Nora", "Ada", "Ben", "Cleo"))
    narrator = seats.begin_campaign("The Vale of Salisbury", "pendragon", nora)
    invitation = seats.invite(7, by=narrator)
    ada, ben, cleo = (seats.join(invitation, each) for each in players)
    knight = draft(KNIGHT, ada, dice)
    set_arms(knight, Arms("chief", "azure", "argent", "stag"), by=ada)
    approve(knight, ada, narrator)
    lady = draft(LADY, ben, dice)
    set_arms(lady, Arms(field="vert", charge="trout", tincture="argent", number=3), by=ben)
    approve(lady, ben, narrator)
    asked = enter_existing_knight(VETERAN, cleo, by=cleo)
    veteran = Knight.objects.get(pk=asked.subject_id)
    requests.grant(asked, by=narrator, version=veteran.version)
    set_arms(veteran, Arms("bordure", "gules", "or", "tower", "argent"), by=cleo)
    lyonesse = tables.add("regions", "Lyonesse", by=narrator)
    tables.fill_in("regions", lyonesse, {"passion": "Hate (Irish)"}, by=narrator)
    morwen = families.of_salisbury(knight, lady, veteran, narrator)

    sessions.start("The ford", narrator)
    salisbury.raid(knight, lady, veteran, narrator, dice)
    salisbury.first_winter(knight, lady, narrator, dice)
    sessions.end(narrator)
    sessions.go_away(ada, ben, cleo)
    heir = heirs.begin(veteran, morwen, by=cleo)
    builder.choose(heir, "chosen", "generous", by=cleo)
    for table in ("traits", "attributes"):
        builder.roll(heir, table, by=cleo, dice=dice)
    sessions.start("A quiet year", narrator)
    salisbury.second_year(knight, lady, narrator, dice)
    sessions.end(narrator)
    sessions.plan(10, "The door in the hill", "Online", narrator)
    pages.write("logres.toml", narrator)
    maps.add("Salisbury", narrator)
    known.in_logres(narrator)
    prepared.in_logres(narrator)
    midwinter.raid(Knight.objects.get(pk=knight.pk), Knight.objects.get(pk=lady.pk), narrator)


def _shares(made: Draft, slug: str, recipe: Recipe) -> dict[str, int]:
    """The pool's points, dealt out one at a time."""
    pool, shares = made.pools[slug], dict[str, int]()
    favored = [key for key in recipe.favors.get(slug, ()) if key in pool.offers]
    for keys in (favored, [] if slug == "traits" else pool.offers):
        most = {key: min(pool.offers[key].room, 1 if pool.one_each else pool.size) for key in keys}
        for _, key in zip(range(pool.size * len(most)), cycle(most)):
            if sum(shares.values()) < pool.size and shares.get(key, 0) < most[key]:
                shares[key] = shares.get(key, 0) + 1
    return shares
