"""A refusal that can be shown at its field."""

from campaigns.problems import Refusal


class BadChoice(Refusal):
    """`part` names the field that is at fault."""

    def __init__(self, message: str, part: str) -> None:
        super().__init__(message)
        self.part = part
