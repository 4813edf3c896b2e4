"""The form for a holding, and a row of it for one effect."""

from rules.sifrp.catalog.holdings import Buildable, HouseEffect
from rules.sifrp.house_rules.boxes import Part, names, ticked
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind
from rules.sifrp.house_rules.wording import HOUSE_TERMS

KINDS = {
    "wealth": "A Wealth holding",
    "stronghold": "A stronghold",
    "feature": "A feature of a domain",
    "domain": "A domain’s terrain",
}
INVESTED = ("defense", "influence", "lands", "power", "wealth")
SPANS = {
    "fortunes_dice": (-3, 3),
    "spares_population": (1, 10),
    "discount": (1, 90),
    "defense": (1, 20),
    "free_events": (1, 5),
    "tournament_influence": (1, 10),
}


def holding(part: Part, edited: EditedEntry, base: Data) -> Data:
    book = edited.book
    found: Data = {}
    if base.get("anywhere"):  # The campaign's own.
        kind = found["kind"] = part.pick("kind", "Kind", KINDS)
        is_ranked = kind == "stronghold"
        sizes = {
            str(e.size): e.name
            for e in book.holdings.values()
            if e.group == kind and not e.anywhere
        }
        found["group"] = kind if is_ranked else ""
        found["size"] = int(part.pick("size", "It counts as", sizes)) if is_ranked else 0
    edited.choice = {"options": list(base["choices"])} if base.get("choices") else {}
    if base["kind"] in ("banner", "unit"):  # Those have prices of their own.
        return found
    costs = {
        key: part.number(f"cost-{key}", f"{book.resources[key]} invested", 0, 200)
        for key in INVESTED
    }
    if not any(costs.values()):
        part.reject(f"cost-{INVESTED[0]}", "A holding invests at least 1 point of some resource.")
    return found | {
        "cost": {key: points for key, points in costs.items() if points},
        "months": part.dice("months", "Months to build, such as 2d6", 0, 600, needed=False),
        "stacks": not part.checkbox("single", "A house has only one"),
    }


def show_holding(entry: Buildable) -> dict[str, str]:
    costs = {f"cost-{key}": str(points) for key, points in entry.cost.items()}
    return costs | {"single": ticked(not entry.stacks)}


def _effect(part: Part, head: str, edited: EditedEntry) -> Data:
    book = edited.book
    row: Data = {}
    match head:
        case "fortunes" | "wealth":
            least = -20 if head == "fortunes" else 0
            row[head] = part.dice("amount", "Amount: a number, or dice", least, 20)
        case "forges":
            finer = (each for each in book.makes.values() if (each.price or 0) > 1)
            row[head] = part.pick(head, "Make", names(finer))
        case "retainer":
            row[head] = part.pick(head, "Who", {"maester": "A maester", "septon": "A septon"})
        case "lots":
            chance = {
                "face": part.number("face", "Result on 1d6", 1, 6, 6),
                "resource": part.pick("resource", "Resource", names(book.resources.values())),
                "amount": part.number("amount", "Amount", -10, 10, 1),
                "cause": part.text("cause", "What happens", 80, needed=True),
            }
            row[head] = [chance]
        case _:
            row[head] = part.number("amount", "Amount", *SPANS[head], 1)
    if head not in ("forges", "retainer") and "0" in (part.answer("amount"), str(row[head])):
        part.reject("amount", "The amount cannot be 0.")
    others = {"": "—"} | names(each for each in book.holdings.values() if each.slug != edited.slug)
    row["having"] = part.pick("having", "Only with", others, rare=True)
    row["lacking"] = part.pick("lacking", "Only without", others, rare=True)
    if options := edited.choice.get("options"):
        either = {"": "Any", **{each: each for each in options}}
        row["choice"] = part.pick("choice", "If the choice is", either, rare=True)
    return {key: value for key, value in row.items() if value}


def _show_effect(row: Data) -> list[dict[str, str]]:
    effect = HouseEffect.model_validate(row)
    head = next((key for key in HOUSE_TERMS if getattr(effect, key)), "nothing")
    answers = {key: str(value) for key, value in effect} | {"is": head}
    answers["amount"] = answers.get(head, "")
    return [answers | {key: str(value) for chance in effect.lots[:1] for key, value in chance}]


HEADS = {"": {key: label for key, (label, _) in HOUSE_TERMS.items()}}
HOUSE_EFFECTS = RowKind(
    "effects", "Effects", "Add an effect…", lambda _: HEADS, _effect, _show_effect
)
