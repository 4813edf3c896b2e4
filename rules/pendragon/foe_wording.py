"""A foe's or a horse's numbers in words."""

from campaigns.words import listed
from rules.pendragon import foes
from rules.pendragon.catalog import Foe, Horse
from rules.pendragon.derived import derive
from rules.pendragon.rulebook import Rulebook


def sentences(entry: Foe | Horse, book: Rulebook) -> list[str]:
    given = (slug for slug in book.attributes if slug in entry.attributes)
    attributes = ", ".join(f"{book.attributes[slug]} {entry.attributes[slug]}" for slug in given)
    more = _of_foe(entry, book) if isinstance(entry, Foe) else _of_horse(entry)
    return [f"{attributes}.", *more]


def _of_foe(foe: Foe, book: Rulebook) -> list[str]:
    derived = derive(foes.sheet_of(foe, book))
    best_first = sorted(foe.skills.items(), key=lambda each: (-each[1], each[0]))
    skills = [f"{book.skills[slug]} {value}" for slug, value in best_first]
    kit = listed(each.name for each in foes.kit_of(foe, book))
    return [
        f"{derived.hit_points} Hit Points, armor {foe.armor}, "
        f"and {derived.damage_dice}d6 damage before the weapon’s effect.",
        f"{listed([*skills, f'Valorous {foe.valorous}'])}.",
        kit and f"Has: {kit}.",
        f"Own Glory: {foe.glory:,}." if foe.glory else "",
        f"Worth {foe.worth:,} Glory when beaten." if foe.worth else "",
    ]


def _of_horse(horse: Horse) -> list[str]:
    hit_points = horse.attributes["siz"] + horse.attributes["con"]
    return [
        f"{hit_points} Hit Points, armor {horse.armor}, {horse.damage_dice}d6 damage "
        f"and Move {horse.move}.",
        "" if horse.is_war_trained else "Not trained for war, so it is not ridden in a fight.",
    ]
