"""Finding an ability or specialty by name: `Fighting`, `Fighting (Axes)`, or just `Axes`."""

import re

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.entries import EntryMap
from rules.names import DASHES, fold, nearest
from rules.sifrp.rulebook import Rulebook

BRACKETS = re.compile(rf"(.+?)\s*(?:[(\[:]| [{DASHES}] )\s*(.+?)\s*[)\]]?\s*")
ONE_DIE = re.compile(rf"[,:]?\s*[+{DASHES}]\s*1\s*[DB]\b", re.IGNORECASE)
USES = {
    *("thrown", "throwing", "ranged", "melee", "fighting", "marksmanship", "mounted", "offhand"),
    *("onehanded", "twohanded", "onehand", "twohands", "1h", "2h"),
}


def split_name(name: str) -> tuple[str, str]:
    """`Talented (Fighting)` as its two parts. The second is empty if there are no brackets."""
    found = BRACKETS.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def without_dice(name: str) -> str:
    """Stat blocks print what a quality does after its choice: `Flaw (Thievery -1D)`."""
    return ONE_DIE.sub("", name).replace("()", "").strip()


def without_use(name: str) -> str:
    """Stat blocks give a weapon a line for each way to use it: `Hand Axe (Thrown)`."""
    weapon, use = split_name(name.replace(", ", ": "))
    return weapon if fold(use) in USES else name


def find_test(book: Rulebook, name: str, within: str = "") -> str | None:
    """Its slug. A bare specialty is sought `within` an ability first; one in two is refused."""
    if ability := book.abilities.find(name):
        return ability.slug
    for slug in book.specialties:
        if fold(book.test_name(slug)) == fold(name):
            return slug
    first, second = split_name(name)
    if second:
        ability = book.abilities.find(first)
        found = ability and EntryMap(book.specialties_of[ability.slug]).find(second)
        return found.slug if found else None
    each_ability = (EntryMap(group).find(name) for group in book.specialties_of.values())
    matches = [specialty for specialty in each_ability if specialty]
    matches = [each for each in matches if each.ability == within] or matches
    if len(matches) > 1:
        meant = listed((book.test_name(each.slug) for each in matches), "or")
        raise Refusal(f"{matches[0]} could be {meant}. Say which.")
    return matches[0].slug if matches else None


def nearest_test(book: Rulebook, name: str) -> str:
    known = {fold(each.name): book.test_name(slug) for slug, each in book.specialties.items()}
    full = (book.test_name(slug) for slug in [*book.abilities, *book.specialties])
    return nearest(name, known | {fold(each): each for each in full})
