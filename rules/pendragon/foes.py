"""The catalog's foes as sheets and fighters, and the Glory for beating someone."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.problems import Refusal
from rules.pendragon import gear, stats
from rules.pendragon.catalog import Foe, Piece
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.derived import divided
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import PAIR, USUAL_ATTRIBUTE, AsFoe, Sheet

SHIELD = 6


def find(slug: str, book: Rulebook) -> Foe:
    if foe := book.foes.get(slug) or book.foes.find(slug):
        return foe
    raise Refusal("That foe is not in the catalog.")


def as_foe(foe: Foe) -> AsFoe:
    return AsFoe(foe.name, foe.kind, foe.damage_dice, foe.worth)


def sheet_of(foe: Foe, book: Rulebook, name: str = "") -> Sheet:
    return Sheet(
        book,
        name or foe.name,
        book.roles["knight"],
        book.cultures[foe.culture],
        book.religions[foe.religion],
        book.regions["logres"],
        dict.fromkeys(book.attributes, USUAL_ATTRIBUTE) | foe.attributes,
        dict.fromkeys(book.traits, PAIR // 2) | {"valorous": foe.valorous},
        foe.skills,
        {each.name: each.start for each in book.passions.values() if foe.kind == "knight"},
        glory=foe.glory,
        as_foe=as_foe(foe),
    )


def kit_of(foe: Foe, book: Rulebook) -> list[Piece]:
    kit = [gear.piece_for(slug, book) for slug in foe.weapons]
    if foe.armor:
        name = "Hide" if foe.kind == "beast" else gear.name_of_armor(foe.armor, book)
        kit.append(Piece(kind="armor", name=name, number=foe.armor))
    if foe.has_shield:
        kit.append(Piece(kind="shield", name="Shield", number=SHIELD))
    return [each for each in (*kit, gear.piece_for(foe.horse, book)) if each]


def fighter_of(foe: Foe, book: Rulebook, key: str, *, name: str = "") -> Fighter:
    """Unhurt, and mounted only if the foe has a horse."""
    held = gear.gear_of(kit_of(foe, book), book)
    horse = held.horses[0] if held.horses else None
    return Fighter(key, sheet_of(foe, book, name), held, horse=horse)


@dataclass(frozen=True)
class Worth:
    glory: int
    reasons: tuple[str, ...]  # They give the foe's numbers away.


def worth(sheet: Sheet, skills_used: Collection[str], *, was_shot: bool = False) -> Worth:
    """The Glory for beating someone. `skills_used` are keys, and only weapon skills count.

    Someone who used none counts their best.
    """
    book = sheet.book
    if sheet.as_foe and sheet.as_foe.worth:
        parts = {sheet.as_foe.name: sheet.as_foe.worth}
    else:
        parts = {each.name: each.value for each in _weapon_skills(sheet, skills_used)}
        percent = book.figures["beaten-knight-glory"].value
        if sheet.is_a_knight and (share := divided(sheet.glory * percent, 100)):
            parts[f"{percent}% of Glory"] = share
    glory, reasons = sum(parts.values()), [f"{name} {n}" for name, n in parts.items()]
    if was_shot:
        percent = book.figures["missile-glory"].value
        return Worth(divided(glory * percent, 100), (*reasons, f"{percent}% for a missile"))
    return Worth(glory, tuple(reasons))


def _weapon_skills(sheet: Sheet, keys: Collection[str]) -> list[stats.Stat]:
    slugs = dict.fromkeys(each.skill for each in sheet.book.weapons.values())
    every = {f"skill:{slug}": stats.stat_or_specialty(sheet, f"skill:{slug}") for slug in slugs}
    known = {key: each for key, each in every.items() if each}
    used = [each for key, each in known.items() if key in keys or each.key in keys]
    return used or [max(known.values(), key=lambda each: each.value)]
