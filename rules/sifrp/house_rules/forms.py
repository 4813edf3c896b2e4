"""What the Narrator may write in each kind of entry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules.entries import Entry
from rules.sifrp.catalog.qualities import GROUPS, Quality
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.house_rules import beasts, goods, holdings
from rules.sifrp.house_rules.boxes import Part
from rules.sifrp.house_rules.effects import EFFECTS
from rules.sifrp.house_rules.requirements import HOUSE_REQUIREMENTS, REQUIREMENTS
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind

CHOICES = {
    "": "Nothing",
    "ability": "An ability",
    "specialty": "A specialty",
    "weapon": "A weapon",
    "option": "One of a list",
    "text": "Free text",
}
REPEATS = {"never": "Once", "with-another-choice": "Once for each choice", "freely": "Many times"}
STRAINS = {
    "": "Do what the name says (no number changes)",
    "ignoring-armor": "Ignore the Armor Penalty for a turn",
    "ignoring-wound": "Ignore one wound for a turn",
    "ignoring-injuries": "Ignore injuries for a turn",
    "hastened": "Get an extra Lesser Action",
}


@dataclass(frozen=True)
class Form:
    read: Callable[[Part, EditedEntry, Data], Data]
    show: Callable[[Any], dict[str, str]] = lambda entry: {}  # Besides its plain fields.
    rows: tuple[RowKind, ...] = ()
    is_values_only: bool = False  # It only gives values that no source confirms.
    address: str = ""  # Its part of a page address, if that is not the name of its kind.


def _quality(part: Part, edited: EditedEntry, base: Data) -> Data:
    found: Data = {}
    if base["group"] != "drawback":
        groups = {each: each.title() for each in GROUPS if each != "drawback"}
        found["group"] = part.pick("group", "Kind", groups)
    if not edited.is_shipped:
        found["choice"] = _choice(part)
    edited.choice = (found | base if edited.is_shipped else found).get("choice") or {}
    if not base.get("station") and not base.get("flaws"):
        ways = {k: v for k, v in REPEATS.items() if edited.choice or k != "with-another-choice"}
        found["repeat"] = part.pick("repeat", "It can be taken", ways)
    return found


def _choice(part: Part) -> Data | None:
    if not (of := part.pick("chooses", "When taking it, the player must choose", CHOICES)):
        return None
    choice: Data = {"of": of, "prompt": CHOICES[of], "owned": of == "weapon"}
    if of in ("option", "text"):
        choice["prompt"] = part.text("prompt", "Label for the choice", 60, needed=True)
    if of == "option":
        typed = part.lines("options", "The list, one on each line", 300)
        choice["options"] = list(dict.fromkeys(typed))
        if len(choice["options"]) < 2 or max(map(len, choice["options"])) > 60:
            part.reject("options", "Give two or more, of at most 60 characters each.")
    return choice


def _show_quality(quality: Quality) -> dict[str, str]:
    if not (choice := quality.choice):
        return {}
    return {"chooses": choice.of, "prompt": choice.prompt, "options": "\n".join(choice.options)}


def _tournament(part: Part, edited: EditedEntry, base: Data) -> Data:
    return {
        "wealth": part.number("wealth", "Wealth spent", 0, 100),
        "influence": part.dice("influence", "Influence gained", 0, 100),
    }


def _special_test(part: Part, edited: EditedEntry, base: Data) -> Data:
    return {
        "difficulty": part.number("difficulty", "Difficulty", 0, 30),
        "per_degree": part.number("per_degree", "Bonus dice for each degree of success", 1, 5, 1),
    }


def _show_special_test(special_test: SpecialTest) -> dict[str, str]:
    return {"per_degree": str(special_test.per_degree.times)}


def _destiny_use(part: Part, edited: EditedEntry, base: Data) -> Data:
    if base["costs"] != "fatigue":
        return {}
    return {"begins": part.pick("begins", "Take 1 fatigue to", STRAINS), "unconfirmed": ""}


def _value(key: str, label: str, least: int, most: int) -> Form:
    return Form(lambda part, *_: {key: part.number(key, label, least, most)}, is_values_only=True)


def _words(key: str, label: str) -> Form:
    return Form(lambda part, *_: {key: part.text(key, label, 80, needed=True)}, is_values_only=True)


FORMS = {
    "qualities": Form(_quality, _show_quality, (REQUIREMENTS, EFFECTS)),
    "holdings": Form(
        holdings.holding, holdings.show_holding, (HOUSE_REQUIREMENTS, holdings.HOUSE_EFFECTS)
    ),
    "weapons": Form(goods.weapon, goods.show_price, (goods.ATTACKS,)),
    "armor": Form(goods.armor, goods.show_price),
    "gear": Form(goods.gear, goods.show_price),
    "beasts": Form(beasts.beast, beasts.show_beast, is_values_only=True),
    "destiny_uses": Form(_destiny_use, address="twists"),
    "figures": _value("value", "Value", 0, 1000),
    "unit_types": _value("movement", "Movement, in yards", 1, 200),
    "siege_equipment": _value("range", "Range, in yards", 10, 1000),
    "realms": _words("liege", "Liege"),
    "contests": _words("name", "Name"),
    "tournaments": Form(_tournament, is_values_only=True),
    "special_tests": Form(_special_test, _show_special_test, is_values_only=True, address="deeds"),
}
# Headings for the values that are unconfirmed.
TOPICS = {
    "destiny_uses": "Uses of fatigue",
    "beasts": "Horses and beasts",
    "figures": "XP prices and other numbers",
    "unit_types": "Movement of units",
    "siege_equipment": "Siege weapons",
    "realms": "Names of liege lords",
    "contests": "Tournament events",
    "tournaments": "Tournament prices",
    "special_tests": "Special rolls",
}
# What can be added, with its kind and what it starts from.
STARTS: dict[str, tuple[str, Data]] = {
    "benefit": ("qualities", {"group": "ability"}),
    "drawback": ("qualities", {"group": "drawback"}),
    "holding": ("holdings", {"kind": "wealth", "anywhere": True}),
    "weapon": (
        "weapons",
        {"attacks": [{"specialty": "fighting.long-blades", "damage": "athletics"}]},
    ),
    "armor": ("armor", {"rating": 1, "penalty": 0, "bulk": 0}),
    "gear": ("gear", {"group": "Equipment"}),
}


def can_change(kind: str, entry: Entry, *, is_house_rule: bool) -> bool:
    """A form that only settles values is for those that no source confirms."""
    if kind not in FORMS:
        return False
    return is_house_rule or bool(entry.unconfirmed) or not FORMS[kind].is_values_only


def why_it_stays(entry: Entry) -> str:
    """Why it cannot be hidden, if other rules would be left without it."""
    if isinstance(entry, Quality) and entry.is_flaw:
        return f"The older ages require {entry}."
    if getattr(entry, "station", "") or getattr(entry, "kind", "") in ("heir", "banner", "unit"):
        return f"The rules for houses need {entry}."
    if getattr(entry, "innate", False):
        return f"{entry} is always available."
    return ""
