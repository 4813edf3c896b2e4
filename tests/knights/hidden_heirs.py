"""A dead knight's hidden son, who would be first in line."""

from tests.families.factories import make_person, on_the_tree
from tests.knights.cast import knight

CANARIES = {"a hidden heir": "Gwalchmei"}


def hide(stage):
    late = knight(stage, name="Sir Ector", state="dead", age=60)
    father = on_the_tree(late)
    make_person(stage.campaign, "Gwalchmei", sex="male", father=father, is_hidden=True)
    return [("knight-heir", (late,), {}), ("knight", (late,), {})]
