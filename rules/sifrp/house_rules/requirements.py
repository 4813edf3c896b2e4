"""A row of the form for one requirement, of a character or of a house."""

from rules.sifrp.house_rules.boxes import Part, names, numbered, ticked
from rules.sifrp.house_rules.effects import tests
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind

OF_A_CHARACTER = {
    "rank": "A rank",
    "quality": "A benefit or drawback",
    "not-quality": "Not having a benefit or drawback",
    "age": "An age",
    "sex": "A sex",
    "approval": "Permission",
}
OF_A_HOUSE = {
    "holding": "A holding",
    "not-holding": "Not having a holding",
    "resource": "A resource",
    "realm": "A realm",
}
APPROVALS = {
    "permission": "The Narrator’s permission",
    "guidance": "The Narrator’s guidance",
    "party": "The Narrator’s and the other players’",
}


def read(part: Part, head: str, edited: EditedEntry) -> Data:
    book = edited.book
    if head.startswith("not-"):
        return {"not": read(part, head.removeprefix("not-"), edited)}
    match head:
        case "rank":
            rank = part.pick_among(head, "Ability or specialty", tests(book))
            return {head: rank, "at_least": part.number("at_least", "At least", 1, 10, 3)}
        case "quality":
            entry_maps = {"Benefits": book.benefits, "Drawbacks": book.drawbacks}
            groups = {
                title: names(each for each in entry_map.values() if each.slug != edited.slug)
                for title, entry_map in entry_maps.items()
            }
            row: Data = {head: part.pick_among(head, "Which", groups)}
            if book.qualities[row[head]].repeat == "with-another-choice":
                row["count"] = part.number("count", "How many", 1, 5, 1)
            return row
        case "age":
            return {head: part.pick(head, "At least", {k: v.name for k, v in book.ages.items()})}
        case "sex":
            return {head: part.pick(head, "Which", {"female": "Female", "male": "Male"})}
        case "approval":
            return {head: part.pick(head, "Whose", APPROVALS)}
        case "realm":
            return {head: part.pick(head, "Which", names(book.realms.values()))}
        case "resource":
            resource = part.pick(head, "Which", names(book.resources.values()))
            return {head: resource, "at_least": part.number("at_least", "At least", 1, 100, 20)}
        case _:
            others = names(each for each in book.holdings.values() if each.slug != edited.slug)
            if not (wanted := part.several(head, "Which", "Pick one", {"Holdings": others})):
                part.reject(f"{head}0", "Name the holding.")
            return {head: wanted, "here": part.checkbox("here", "In the same domain")}


def show(row: Data) -> list[dict[str, str]]:
    if not isinstance(row, dict):
        return [{"is": "all"}]
    if "any" in row:
        shown = [answers for each in row["any"] for answers in show(each)]
        return [answers | {"or": ticked(place > 0)} for place, answers in enumerate(shown)]
    if "not" in row:
        return [answers | {"is": f"not-{answers['is']}"} for answers in show(row["not"])]
    answers = {key: str(value) for key, value in row.items() if value is not False}
    if wanted := row.get("holding"):
        answers |= numbered("holding", [wanted] if isinstance(wanted, str) else wanted)
    head = next((key for key in row if key in OF_A_CHARACTER | OF_A_HOUSE), "all")
    return [answers | {"is": head}]


def _rows(heads: dict[str, str]) -> RowKind:
    invitation = "Add a requirement…"
    return RowKind(
        "requires",
        "Requirements",
        invitation,
        lambda _: {"": heads},
        read,
        show,
        has_alternatives=True,
    )


REQUIREMENTS, HOUSE_REQUIREMENTS = _rows(OF_A_CHARACTER), _rows(OF_A_HOUSE)
