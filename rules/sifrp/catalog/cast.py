"""The templates that a Narrator's characters are made from."""

from rules.entries import Entry


class Template(Entry):
    age: str = "adult"
    ranks: dict[str, int]
    goods: tuple[str, ...]  # By key. What comes first is taken in hand first.
