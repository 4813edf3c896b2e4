"""Knights who live up to ideals, and shorthand for rolling."""

from campaigns.undo.plans import UndoPlan
from tests.table import rolling, text

# Chaste, Forgiving, Generous, Honest, Just and Trusting make 84.
ROMANTIC = {
    "traits": dict.fromkeys(("chaste", "forgiving", "generous", "honest", "just", "trusting"), 14),
    "passions": {"Love (Adwen)": 16, "Love (family)": 16, "Honor": 15},
    "inspiration": {"passion": "Love (Adwen)", "skill": "skill:sword"},
}
# Chivalric: 20 + 20 + 10 + 10 + 0 + 20. Pugnacious: 10 + 20 + 20 + 10 + 10 + 20.
TORN = {"traits": {"energetic": 20, "generous": 20, "modest": 0, "valorous": 20}}
# Religious, and Chivalric with 16 + 16 + 10 + 10 + 16 + 15.
DEVOUT = {
    "traits": dict.fromkeys(("chaste", "energetic", "generous", "modest", "temperate"), 16)
    | {"valorous": 15}
}


def rolls(person, knight, stat, *faces, **terms):
    """What the result says. The knight is read afresh."""
    with rolling(*faces):
        response = person.does("knight-roll", knight, stat=stat, **terms)
    knight.refresh_from_db()
    return text(response)


def undo_listed(table, event):
    """With all that depends on it. Returns the sentences of those other actions."""
    plan = UndoPlan.of(event)
    table.nora.does("undo-event", event, reason="A slip", seen_plan=plan.version)
    return [each.text for each in plan.others]
