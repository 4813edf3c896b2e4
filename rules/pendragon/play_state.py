"""The keys of a knight file that hold what play has added to a sheet."""

from typing import get_args

from dice.core.d20 import Grade
from rules import lifespans
from rules.files.heraldry_shape import ARMS
from rules.files.shapes import (
    MONEY,
    POINTS,
    QUANTITY,
    Flag,
    Many,
    Named,
    Number,
    Prose,
    Record,
    Text,
)
from rules.pendragon import gear, stats
from rules.pendragon.catalog import FoeKind
from rules.pendragon.rolling import MOST_HORSE_DICE
from rules.pendragon.sheet import LONGEST_FEATURE, Affliction, Sheet
from rules.pendragon.winter.economy import LARGEST_INCOME, OLDEST

KEYS = (
    *("gender", "age", "glory", "money", "features", "description", "notes", "checks"),
    *("inspiration", "affliction", "has_rerolled", "belongings", "wounds"),
    *("bonus_points", "bonus_points_ahead", "arms", "manors", "other_income", "is_supported"),
    *("as_foe", "has_passed_out", "needs_chirurgery", "chirurgery_roll", "weeks_tended"),
)
BELONGINGS = ("spouse", "child", "squire", "horse", "armor", "shield", "gear")


def of_a_knight(sheet: Sheet) -> Record:
    names = {key: f"{each.name} ({each.kind})" for key, each in stats.of(sheet).items()}
    checkable = {key: names[key] for key, each in stats.of(sheet).items() if each.takes_checks}
    belonging = Record(
        "name",
        kind=Named("kind of belonging", BELONGINGS),
        name=Text(),
        note=Prose(200),
        quantity=QUANTITY,
        number=Number(9999),
        age=Number(OLDEST),
        counts_as=Named("type of belonging", gear.types(sheet.book)),
    )
    wound = Record(
        "left",
        left=POINTS,
        dealt=POINTS,
        cause=Text(),
        can_be_aided=Flag(),
        is_mortal=Flag(),
    )
    as_foe = Record(
        "name",
        name=Text(),
        kind=Named("kind of foe", get_args(FoeKind)),
        damage_dice=Number(MOST_HORSE_DICE),
        worth=Number(100_000),
    )
    stat = Named("trait, skill or passion", names)
    return Record(
        gender=Text(40),
        age=Number(lifespans.OLDEST),
        glory=POINTS,
        money=MONEY,
        features=Many(Text(LONGEST_FEATURE)),
        arms=ARMS,
        description=Prose(),
        notes=Prose(),
        checks=Many(Named("trait, skill or passion", checkable)),
        inspiration=Record("passion", passion=Text(), is_critical=Flag(), skill=stat),
        affliction=Named("affliction", tuple(each.value for each in Affliction)),
        has_rerolled=Flag(),
        bonus_points=POINTS,
        bonus_points_ahead=POINTS,
        belongings=Many(belonging),
        manors=Many(Record("name", name=Text(), note=Prose(200), income=Number(LARGEST_INCOME))),
        other_income=Number(LARGEST_INCOME),
        is_supported=Flag(),
        wounds=Many(wound),
        as_foe=as_foe,
        has_passed_out=Flag(),
        needs_chirurgery=Flag(),
        chirurgery_roll=Named("result of a roll", tuple(each.value for each in Grade)),
        weeks_tended=POINTS,
    )
