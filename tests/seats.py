"""The words in which each app's `seats.py` says who may use its URLs.

A line there is `"url-name": page(WHO, *arguments, **query)`, or `action(WHO, *arguments, **form)`.
Give what would succeed: the walk spoils each field in turn. A value that is a function is called
with the `Stage`, so `the("draft")` names a thing on it and a lambda can make a new one.
"""

from dataclasses import dataclass, replace
from operator import attrgetter

from campaigns.problems import Problem
from campaigns.services import seats, waivers
from tests.knights.cast import knight
from tests.table import KNIGHT, Table

the = attrgetter
ALLOWED, SIGN_IN = "allowed", "sent to sign in"

# Ada owns every character on the stage, and Ben is the other player.
SEATS = ("anonymous", "otto", "removed", "ben", "ada", "nora")
ANYONE = dict.fromkeys(SEATS, ALLOWED)
NOBODY = dict.fromkeys(SEATS, 404)
SIGNED_IN = ANYONE | {"anonymous": SIGN_IN}
SERVER_OWNER = dict.fromkeys(SEATS, 403) | {"anonymous": SIGN_IN, "nora": ALLOWED}
SEATED = SIGNED_IN | {"otto": 404, "removed": 404}
ITS_PLAYER = SEATED | {"ben": 403}
NARRATOR = ITS_PLAYER | {"ada": 403}


@dataclass(frozen=True)
class Visit:
    method: str
    who: dict
    arguments: tuple
    data: dict

    def on(self, stage):
        def real(value):
            value = value(stage) if callable(value) else value
            return getattr(value, "pk", value)

        data = {name: real(value) for name, value in self.data.items()}
        return replace(self, arguments=tuple(map(real, self.arguments)), data=data)


def page(who, /, *arguments, **query):
    return Visit("get", who, arguments, query)


def action(who, /, *arguments, **form):
    return Visit("post", who, arguments, form)


def signed_in(stage):
    return {name: getattr(stage, name).cookies for name in SEATS[1:]}


class Stage(Table):
    """A table with one of everything."""

    def __init__(self):
        super().__init__()
        self.removed = self.seat("Rhea")
        seats.remove_seat(self.removed.seat, by=self.nora.seat)
        self.invitation = seats.invite(7, by=self.nora.seat)
        self.house = super().house  # Before the characters, who are born into it.
        self.knight = self.character()
        self.finished = self.draft()
        self.begun = self.blank()
        self.request = self.submitted()
        self.party_request = self.submitted(replace(KNIGHT, qualities=["flaw=thievery", "heir"]))
        self.rule = waivers.seal(self.begun.pk, Problem("destiny", "Too little Destiny."))
        waivers.waive(
            self.begun, Problem("status-cap", "Too high."), "A royal cousin.", by=self.nora.seat
        )
        self.waiver = self.begun.waivers.get()
        self.sword = self.finished.items.get(entry="sifrp/weapons/longsword")
        self.flaw = self.finished.qualities.get()
        self.cookies = signed_in(self)


class RoundTable(Table):
    """The stage for every `tests/knights/seats*.py`."""

    def __init__(self):
        super().__init__("pendragon")
        self.removed = self.seat("Rhea")
        seats.remove_seat(self.removed.seat, by=self.nora.seat)
        self.knight = knight(self)
        self.cookies = signed_in(self)
