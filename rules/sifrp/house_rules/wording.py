"""Effects, read back as sentences."""

from collections.abc import Iterable, Iterator

from campaigns.words import listed
from rules.sifrp.catalog.amounts import MEASURES, Amount
from rules.sifrp.catalog.effects import CHOSEN, Effect, EffectTarget
from rules.sifrp.catalog.holdings import HouseEffect
from rules.sifrp.house_rules import terms
from rules.sifrp.house_rules.boxes import names
from rules.sifrp.rulebook import Rulebook

# Each field of a holding's effect, with its label and its sentence.
HOUSE_TERMS = {
    "fortunes": ("Add to House Fortunes", "{} is added to House Fortunes"),
    "fortunes_dice": ("The Steward’s test dice", "the Steward has {:+}D"),
    "wealth": ("More Wealth from a Fortune", "a Fortune that raises Wealth gives {} more"),
    "spares_population": ("Lose less Population", "a Fortune that costs Population costs {} less"),
    "lots": ("A random event with each Fortune", ""),
    "discount": ("A discount at home", "the household pays {}% less at home"),
    "forges": ("Finer weapons at home", "{} weapons cost the household the common price"),
    "defense": ("Defenders’ Defense", "its defenders have {:+} Defense"),
    "free_events": ("Free tournament events", "a tournament has {} of its events free"),
    "tournament_influence": ("Tournament Influence", "a tournament gives {:+} Influence"),
    "retainer": ("A retainer", "a {} joins the household"),
}


def effect_sentence(effect: Effect | HouseEffect, book: Rulebook) -> str:
    clauses = _of_a_house(effect, book) if isinstance(effect, HouseEffect) else _of(effect, book)
    text = ", ".join(clauses)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('.”') else '.'}"


def words_for(target: EffectTarget, book: Rulebook) -> dict[str, str]:
    """What an effect of this kind may name. Empty for one that takes free text, or nothing."""
    match target:
        case EffectTarget.TRAIT | EffectTarget.LOSE_TRAIT:
            return names(book.traits.values())
        case EffectTarget.SECOND_ROLL:
            return dict(terms.KEEPING)
        case EffectTarget.GRANT:
            return names(book.gear.values()) | terms.GIFTS | {"weapon": "the chosen weapon"}
        case EffectTarget.ALLOW:
            return terms.ALLOWED | terms.ALLOWED_OF_AN_ABILITY
        case EffectTarget.BAR:
            barred = (each for each in book.situations.values() if each.kind in ("tick", "state"))
            gifts = {"gifts": "giving Glory or coin to the house"}
            return gifts | names(each for each in barred if "{" not in each.name)
        case _:
            return {}


def _of(effect: Effect, book: Rulebook) -> Iterator[str]:
    def tests(keys: Iterable[str]) -> str:
        return listed(("what was chosen" if k == CHOSEN else book.test_name(k) for k in keys), "or")

    def situations(*slugs: str) -> str:
        said = (f"“{book.situations[slug]}”".replace("{choice}", "…") for slug in slugs)
        return listed(said, "or")

    term = terms.TERMS[effect.target]
    if effect.choice:
        yield f"if the choice is {effect.choice}"
    if effect.opponent:
        yield "when others roll against you"
    if effect.on:
        yield f"on {tests(effect.on)}"
    elif "but" in term.filters and not effect.opponent:
        yield "on any test"
    if effect.but:
        yield f"but not {tests(effect.but)}"
    if effect.weapon:
        yield f"with the {book.weapons.get(effect.weapon, 'chosen weapon')}"
    if effect.having:
        yield f"with a weapon that has {book.traits[effect.having]}"
    if effect.when:
        yield f"when {situations(*effect.when)}"
    if effect.amid:
        yield f"during {situations(effect.amid)}"
    if effect.unless:
        yield f"unless {situations(*effect.unless)}"
    if effect.from_degrees > 1:
        yield f"with {effect.from_degrees} or more degrees"
    size = _size(effect.by, book)
    word = words_for(effect.target, book).get(effect.word, effect.word)
    if effect.word.startswith("keeping-") and effect.target == EffectTarget.ALLOW:
        word = f"keeping {situations(effect.word.removeprefix('keeping-'))}"
    elif effect.target == EffectTarget.BAR and effect.word in book.situations:
        word = situations(effect.word)
    says = term.says if _has_level(effect, book) else term.says.removesuffix(" ({signed})")
    yield says.format(
        size=size,
        signed=f"{'-' if effect.by.times < 0 else '+'}{size}",
        dice="die" if size == "1" else "dice",
        word=word.replace("{amount}", size),
    )
    if effect.most:
        yield f"at most {_size(effect.most, book)}"
    for span in dict.fromkeys(book.situations[slug].per for slug in effect.when):
        if span:
            yield f"once a {span}"


def _has_level(effect: Effect, book: Rulebook) -> bool:
    return effect.target == EffectTarget.TRAIT and bool(book.traits[effect.word].levels)


def _size(amount: Amount, book: Rulebook) -> str:
    times = abs(amount.times)
    if not amount.of:
        return str(times)
    if amount.of == "all":
        return "all"
    if amount.of in book.conditions:
        measure = f"your {book.conditions[amount.of].name.lower()}"
    else:
        measure = MEASURES.get(amount.of) or f"your {book.test_name(amount.of)}"
    if amount.halved:
        measure = f"half {measure}"
    return f"({measure})" if times == 1 else f"({measure} × {times})"


def _of_a_house(effect: HouseEffect, book: Rulebook) -> Iterator[str]:
    if effect.choice:
        yield f"if the choice is {effect.choice}"
    if effect.having:
        yield f"with {book.holdings[effect.having]}"
    if effect.lacking:
        yield f"without {book.holdings[effect.lacking]}"
    for chance in effect.lots:
        moved = f"{book.resources[chance.resource]} {chance.amount:+}"
        yield f"on a {chance.face} on 1d6, rolled with each Fortune, {chance.cause} ({moved})"
    for key, (_, says) in HOUSE_TERMS.items():
        if says and (value := getattr(effect, key)):
            yield says.format(book.makes[value].name.lower() if key == "forges" else value)
