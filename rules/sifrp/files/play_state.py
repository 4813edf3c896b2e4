"""The keys of character and house files that hold what play has added to a sheet."""

from typing import Any

from rules.entries import EntryMap
from rules.family_files.reading import ID
from rules.files.heraldry_shape import ARMS
from rules.files.reader import Reader
from rules.files.shapes import (
    MONEY,
    POINTS,
    QUANTITY,
    Flag,
    Keyed,
    Many,
    Named,
    Number,
    Plain,
    Prose,
    Record,
    Text,
)
from rules.sifrp.catalog.goods import Good
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import derived
from rules.sifrp.character.sheet import HIGHEST_RANK, Origin, Place
from rules.sifrp.houses.heirs import CUSTOMS
from rules.sifrp.rulebook import Rulebook

POSTS = ("lord", "heir", "maester", "septon", "other")
QUALITY = Record(
    origin=Named("origin", tuple(each.value for each in Origin)),
    given_name=Text(),
    is_quelled=Flag(),
)


def goods(book: Rulebook) -> EntryMap[Good]:
    """Weapons, armor and gear on one map, by key."""
    return EntryMap(each.model_copy(update={"slug": key}) for key, each in book.goods.items())


def of_a_character(book: Rulebook) -> Record:
    situation = Named("state", book.situations)
    possession = Record(
        "name",
        name=Text(),
        good=Named("weapon, armor or gear", goods(book)),
        is_loot=Flag(),
        make=Named("make", book.makes),
        place=Named("place", tuple(each.value for each in Place)),
        quantity=QUANTITY,
        dents=POINTS,
        notches=POINTS,
        price=MONEY,
        is_given=Flag(),
        granted_by=Number(500, 1),
        damage=POINTS,
        **dict.fromkeys(("injuries", "wounds"), Number()),
        is_barding=Flag(),
        worn_by=Number(500, 1),
    )
    adjustment = Record(
        *("number", "amount", "reason"),
        number=Named("number", derived.NUMBERS),
        amount=Number(999, -999),
        reason=Prose(1000),
    )
    return Record(
        beast=Named("beast", book.beasts),
        aged_to=Named("age", book.ages),
        house=Text(),
        birth_house=Text(),
        animal_cohorts=Many(Text()),
        animal_cohort_of=Text(),
        concept=Keyed(Named("part of a concept", tuple(CONCEPT)), Many(Text(500))),
        description=Prose(),
        notes=Prose(),
        goals=Many(Named("benefit", book.benefits)),
        coin=MONEY,
        **dict.fromkeys(("xp", "glory", "intrigue_dice"), POINTS),
        **dict.fromkeys(("destiny", "destiny_spent", "destiny_burned"), POINTS),
        **dict.fromkeys(("damage", "influence"), POINTS),
        **dict.fromkeys(("fatigue", "frustration"), Number()),
        states=Many(situation),
        state_counts=Keyed(situation, Number(999, -999)),
        used=Keyed(Text(200), Named("span", ("scene", "day", "month"))),
        adjustments=Many(adjustment),
        possessions=Many(possession),
        is_complete=Flag(),
    )


def of_a_holding(book: Rulebook) -> Record:
    return Record(
        called=Text(),
        invested=Keyed(Named("resource", book.resources), POINTS),
        months=Number(9999),
        months_done=Number(9999),
        former=Named("holding", book.holdings),
        disposition=Named("disposition", book.dispositions),
        ranks=Keyed(Named("ability", book.abilities), Number(HIGHEST_RANK, 2)),
        is_upgraded=Flag(),
    )


def of_a_house(book: Rulebook) -> Record:
    person = Record(
        "name",
        name=Text(),
        id=ID,
        post=Named("post", POSTS),
        title=Text(),
        status=Number(HIGHEST_RANK),
        heir=Number(500, 1),
    )
    in_line = Record("name", name=ID, is_passed_over=Flag(), reason=Text())
    return Record(
        liege=Text(),
        motto=Text(120),
        arms=ARMS,
        coffer=MONEY,
        is_resting=Flag(),
        acting_steward=Text(),
        acting_status=Number(HIGHEST_RANK),
        acting_stewardship=Number(HIGHEST_RANK),
        household=Many(person),
        succession=Many(in_line),
        inheritance=Named("custom of succession", {str(k): name for k, name in CUSTOMS.items()}),
        founding=Record(
            faces=Keyed(Text(), Many(Number(6, 1))),
            chosen=Keyed(Text(), _Answer()),
            picks=Keyed(Text(), Many(Named("resource", book.resources))),
            players=Keyed(Text(), Text(150)),
            stories=Keyed(Text(), Prose()),
        ),
    )


class _Answer(Plain):
    """To a question of the founding: a number, or a row's key."""

    def read(self, reader: Reader, value: Any, where: str) -> int | str | None:
        shape = Number(999, -999) if isinstance(value, int) else Text()
        return shape.read(reader, value, where)
