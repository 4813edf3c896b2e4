"""A whole entry, read back: before it is saved, in a request, and in the log."""

from collections.abc import Iterator

from campaigns.words import listed
from rules.entries import Entry, Figure
from rules.sifrp.browsing.beasts import beast_in_words
from rules.sifrp.catalog.actions import TournamentSize
from rules.sifrp.catalog.beasts import Beast
from rules.sifrp.catalog.goods import Armor, Attack, Gear, Good, Weapon
from rules.sifrp.catalog.holdings import Buildable, UnitType
from rules.sifrp.catalog.houses import Realm
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.special_tests import DestinyUse, SpecialTest
from rules.sifrp.economy.money import priced
from rules.sifrp.house_rules.forms import STRAINS
from rules.sifrp.house_rules.wording import effect_sentence
from rules.sifrp.houses.building import points
from rules.sifrp.requirements import describe
from rules.sifrp.rulebook import Rulebook, shipped_rulebook

AGAIN = {"with-another-choice": "again, with another choice", "freely": "many times"}


def read_back(entry: Entry, book: Rulebook) -> list[str]:
    return [
        line for line in (entry.summary, *_facts(entry, book), *effects_of(entry, book)) if line
    ]


def replaced_lines(kind: str, entry: Entry, book: Rulebook) -> list[str]:
    """The shipped catalog's lines about an entry that the campaign has replaced."""
    shipped = shipped_rulebook()
    if not (original := getattr(shipped, kind).get(entry.slug)):
        return []
    now = read_back(entry, book)
    name = [f"{original}."] if original.name != entry.name else []
    return name + [line for line in read_back(original, shipped) if line not in now]


def effects_of(entry: Entry, book: Rulebook) -> list[str]:
    return [effect_sentence(each, book) for each in getattr(entry, "effects", ())]


def description(entry: Entry, book: Rulebook) -> str:
    """A house rule may have no words of its own. Its effects then speak for it."""
    return entry.summary or " ".join(effects_of(entry, book))


def attack_line(attack: Attack, book: Rulebook) -> str:
    """`Axes · damage: Athletics + 3 · training 1B · reach 3 yd · Bulk 1, Two-Handed`."""
    sign = "−" if attack.plus < 0 else "+"
    plus = f"\N{NO-BREAK SPACE}{sign}\N{NO-BREAK SPACE}{abs(attack.plus)}" if attack.plus else ""
    traits = (
        each.label(attack.traits[slug])
        for slug, each in book.traits.items()
        if slug in attack.traits
    )
    parts = (
        book.specialties[attack.specialty].name,
        f"damage: {book.abilities[attack.damage]}{plus}" if attack.damage else "no damage",
        f"training {attack.training}B" if attack.training else "",
        f"reach {attack.reach} yd" if attack.reach > 1 else "",
        ", ".join(traits),
    )
    return " · ".join(part for part in parts if part)


def _facts(entry: Entry, book: Rulebook) -> Iterator[str]:
    match entry:
        case Quality():
            if choice := entry.choice:
                among = f" ({listed(choice.options, 'or')})" if choice.options else ""
                yield f"Choose: {choice.prompt}{among}."
            if entry.repeat in AGAIN:
                yield f"It can be taken {AGAIN[entry.repeat]}."
        case Buildable() if entry.cost:
            built = f"takes {entry.months} months to build" if entry.months else "is ready at once"
            yield f"It invests {points(entry.cost, book)}, and {built}."
            yield "" if entry.stacks else "A house has only one."
        case Weapon():
            yield from (f"{attack_line(attack, book)}." for attack in entry.attacks)
        case Armor():
            yield f"Armor Rating {entry.rating}, penalty {entry.penalty}, Bulk {entry.bulk}."
        case Gear() if entry.rides_as:
            yield f"Ridden, it has a {book.beasts[entry.rides_as].name.lower()}’s numbers."
        case Beast():
            yield from (f"{label}: {text}." for label, text in beast_in_words(entry, book))
        case Figure():
            yield f"Value: {entry.value}."
        case TournamentSize():
            yield f"It costs {entry.wealth} Wealth, and gives {entry.influence} Influence."
        case UnitType():
            yield f"Movement is {entry.movement} yards."
        case Realm():
            yield f"Sworn to {entry.liege}."
        case DestinyUse(costs="fatigue"):
            bought = STRAINS[entry.begins]
            yield f"Take 1 fatigue to {bought[0].lower()}{bought[1:]}."
        case SpecialTest():
            yield f"The difficulty is {entry.difficulty}."
            yield f"Each degree of success gives +{entry.per_degree.times}B."
    if isinstance(entry, Good):
        cost = " to ".join(priced(end) for end in (entry.price, entry.price_to) if end is not None)
        said = f"It costs {cost}" if cost else "It has no price"
        yield f"{said}, and is rare." if entry.rare else f"{said}."
    if isinstance(entry, Quality | Buildable) and (needs := describe(entry.requires, book)):
        yield f"Requires {needs}."
