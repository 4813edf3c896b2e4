"""A row of the form for one effect of a benefit or a drawback."""

import hashlib
from typing import Any

from rules.names import fold
from rules.sifrp.catalog.amounts import MEASURES
from rules.sifrp.catalog.effects import CHOSEN, WORDED, Effect, EffectTarget
from rules.sifrp.house_rules import terms
from rules.sifrp.house_rules.boxes import Grouped, Part, names, numbered, ticked
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind
from rules.sifrp.house_rules.wording import words_for
from rules.sifrp.rulebook import Rulebook

OWN = "own-"  # Begins the slug of a situation that the campaign named.
NEW = "new"
SITUATIONS = {
    "tick": "A checkbox on the roll",
    "state": "A switch on the sheet",
    "implied": "Detected automatically",
    "lasting": "Started by a roll",
    "after": "Offered after the roll",
}
HOW_OFTEN = {"": "No limit", "scene": "Once a scene", "day": "Once a day"}


def tests(book: Rulebook) -> Grouped:
    specialties = {slug: book.test_name(slug) for slug in book.specialties}
    return {"Abilities": names(book.abilities.values()), "Specialties": specialties}


def read(part: Part, head: str, edited: EditedEntry) -> Data:
    target = EffectTarget(head)
    row = _word(part, target, edited) if target in WORDED else {}
    if target == EffectTarget.TRAIT:
        is_levelled = edited.book.traits[row[target]].levels
        row |= {"by": _amount(part, target, edited.book)} if is_levelled else {}
    elif target not in WORDED:
        row[head] = _amount(part, target, edited.book)
    filters = _tested(part, target, edited)
    if "when" in terms.TERMS[target].filters:
        filters |= _situations(part, target, edited)
    if isinstance(row[head], str) and terms.TERMS[target].ranked:
        filters["most"] = part.maybe_number("most", "At most", 1, 20, rare=True)
    if target in (EffectTarget.ON_SUCCESS, EffectTarget.SPEND_DEGREES):
        filters["from_degrees"] = part.maybe_number(
            "from_degrees", "Degrees of success needed", 1, 4, rare=True
        )
    waits = filters.get("when") or filters.get("unless")
    if target == EffectTarget.PASSIVE and waits and CHOSEN in filters["on"]:
        part.reject("on0", "With a situation, pick a named ability or specialty here.")
    return row | {key: value for key, value in filters.items() if value}


def show(row: Data) -> list[dict[str, str]]:
    effect = Effect.model_validate(row)
    answers = {
        "is": effect.target.value,
        f"word-{effect.target}": effect.word,
        "times": str(effect.by.times),
        "of": effect.by.of,
        "halved": ticked(effect.by.halved),
        "most": str(effect.most.times) if effect.most else "",
        "from_degrees": str(effect.from_degrees) if effect.from_degrees > 1 else "",
        "opponent": ticked(effect.opponent),
        "or_lying": ticked(effect.or_lying),
        **{key: getattr(effect, key) for key in ("weapon", "having", "amid", "choice")},
    }
    for key in ("on", "but", "when", "unless"):
        answers |= numbered(key, getattr(effect, key))
    return [answers]


def _word(part: Part, target: EffectTarget, edited: EditedEntry) -> Data:
    key, chooses = f"word-{target}", edited.choice.get("of")
    if not (words := words_for(target, edited.book)):
        return {target.value: part.text(key, "What it says", 200, needed=True)}
    if not edited.choice.get("owned"):
        words.pop("weapon", None)
    if chooses != "ability":
        words.pop("passing-seven", None)
    return {target.value: part.pick(key, "Which", words)}


def _amount(part: Part, target: EffectTarget, book: Rulebook) -> int | str:
    term = terms.TERMS[target]
    if not term.span:
        return 1
    times, of = part.number("times", "Amount", *term.span, max(term.span[0], 1)), ""
    if not times:
        part.reject("times", "The amount cannot be 0.")
    if term.ranked or term.measures:
        measures = {key: MEASURES[key].capitalize() for key in term.measures}
        ranks = tests(book) if term.ranked else {}
        of = part.pick_among("of", "Multiplied by", {"": {"": "Nothing", **measures}, **ranks})
    if not of:
        return times
    halved = of != "all" and part.checkbox("halved", "Halved")
    if (halved or of == "all") and abs(times) != 1:
        part.reject("times", "With “All” or “Halved”, the amount must be 1.")
    measure = f"-{of}" if times < 0 else of
    if halved:
        return f"{measure}/2"
    return measure if abs(times) == 1 else f"{measure}*{abs(times)}"


def _tested(part: Part, target: EffectTarget, edited: EditedEntry) -> dict[str, Any]:
    book, filters, chooses = edited.book, terms.TERMS[target].filters, edited.choice.get("of")
    found: dict[str, Any] = {}
    if "on" in filters:
        chosen = {CHOSEN: f"The chosen {chooses}"} if chooses in ("ability", "specialty") else {}
        groups = {"The player’s choice": chosen, **tests(book)}
        if target == EffectTarget.RANK:
            del groups["Specialties"]
        is_needed = target in terms.NEEDS_A_TEST
        found["on"] = part.several("on", "On", "Pick a test" if is_needed else "Any test", groups)
        if is_needed and not found["on"]:
            part.reject("on0", "Pick an ability or a specialty.")
    if "but" in filters:
        specialties = {"Specialties": tests(book)["Specialties"]}
        found["but"] = part.several("but", "But not on", "—", specialties, rare=True)
        if any(key.startswith("persuasion.") for key in found["on"]):
            found["or_lying"] = part.checkbox("or_lying", "Also when lying", rare=True)
    if "weapon" in filters:
        chosen = {CHOSEN: "The chosen weapon"} if chooses == "weapon" else {}
        weapons = {"": "Any, or none", **chosen, **names(book.weapons.values())}
        found["weapon"] = part.pick("weapon", "With the weapon", weapons, rare=True)
        traits = {"": "Any, or none", **names(book.traits.values())}
        found["having"] = part.pick("having", "With a weapon that has", traits, rare=True)
    if "opponent" in filters:
        found["opponent"] = part.checkbox("opponent", "On others’ rolls against you", rare=True)
    if options := edited.choice.get("options"):
        either = {"": "Any", **{each: each for each in options}}
        found["choice"] = part.pick("choice", "If the choice is", either, rare=True)
    return found


def _situations(part: Part, target: EffectTarget, edited: EditedEntry) -> dict[str, Any]:
    before = [kind for kind in SITUATIONS if kind != "after"]
    kinds = list(SITUATIONS) if target in terms.MAY_BE_AFTER else before
    if target in terms.NEEDS_A_TICK | terms.ONLY_AFTER:
        kinds = ["after" if target in terms.ONLY_AFTER else "tick"]
    is_needed = len(kinds) == 1
    groups = {"Your own": {NEW: "A new situation…"}, **_grouped(kinds, edited)}
    when = part.several("when", "When", "Pick a situation" if is_needed else "Always", groups)
    if NEW in when:
        when[when.index(NEW)] = _named_in_place(part, target, kinds, edited)
    if is_needed and not when:
        part.reject(
            "when0", "Pick a situation, so that the player can choose this effect on each roll."
        )
    others = _grouped(before, edited)
    unless = part.several("unless", "Unless", "—", others, rare=True)
    amid = part.pick_among("amid", "And only during", {"": {"": "—"}, **others}, rare=True)
    if {*when, amid} & set(unless):
        part.reject("unless0", "The same situation cannot be under both “When” and “Unless”.")
    return {"when": list(dict.fromkeys(filter(None, when))), "unless": unless, "amid": amid}


def _grouped(kinds: list[str], edited: EditedEntry) -> Grouped:
    usable = [
        each for each in edited.book.situations.values() if edited.choice or "{" not in each.name
    ]
    return {
        SITUATIONS[kind]: {
            slug: name.replace("{choice}", "what was chosen")
            for slug, name in names(each for each in usable if each.kind == kind).items()
        }
        for kind in kinds
    }


def _named_in_place(part: Part, target: EffectTarget, kinds: list[str], edited: EditedEntry) -> str:
    """The same words twice are one situation, so one tick serves every effect that names it."""
    name, per = part.text("situation", "Name of the situation", 60, needed=True), ""
    if "but" in terms.TERMS[target].filters:
        per = part.pick("per", "How often", HOW_OFTEN)
    if "{" in name:
        part.reject("situation", "Leave out the { and } characters.")
    if not name:
        return ""
    every = edited.book.situations.values()
    known = next((e for e in every if fold(e.name) == fold(name) and e.kind in kinds), None)
    if known:
        if per not in ("", known.per):
            part.reject("situation", f"“{known}” already exists, with another limit on how often.")
        return known.slug
    slug = OWN + hashlib.sha256(f"{kinds[0]} {fold(name)}".encode()).hexdigest()[:12]
    edited.situations.setdefault(slug, {"name": name, "kind": kinds[0]})
    edited.situations[slug] |= {"per": per} if per else {}
    return slug


HEADS = {"Most used": {target.value: terms.TERMS[target].label for target in terms.MOST_USED}} | {
    heading: {key.value: term.label for key, term in each.items() if key not in terms.MOST_USED}
    for heading, each in terms.HEADINGS.items()
}
EFFECTS = RowKind("effects", "Effects", "Add an effect…", lambda book: HEADS, read, show)
