"""A Pendragon battle, fought through its forms. The knights are those of `fights.py`."""

from battles.models import KnightBattle
from battles.pendragon import ending, fighting
from battles.pendragon.forms import SetupForm
from battles.pendragon.state import State
from rules.store import pendragon
from tests.knights.cast import set_numbers
from tests.knights.fights import armed
from tests.table import rolling

# Against an axe on foot, a rider's Sword is 20, and the Saxon warrior's Axe is 9.
SUCCEEDS, SAXON, CALM = 10, 1, (3, 3, 4)


def state(battle):
    battle = KnightBattle.objects.get(pk=battle.pk)
    return State(battle, pendragon(battle.campaign))


def moment(battle):
    return state(battle).moment


def details(battle, **changes):
    """The setup form as the page shows it, with these changes."""
    shown = {each.name: each.value() for each in SetupForm(state=state(battle))}
    given = {name: getattr(value, "pk", value) for name, value in (shown | changes).items()}
    return {
        name: value for name, value in given.items() if value is not None and value is not False
    }


def amounts(battle):
    now = state(battle)
    proposals = ending.proposals(now) if now.battle.outcome else ()
    return {f"glory-{each.knight.pk}": each.glory for each in proposals}


def soldier(table, player=None, battle=12, **fields):
    who = armed(table, player, **fields)
    set_numbers(who, "skill", {"battle": battle})
    return who


class War:
    def __init__(self, table, is_raid=False, **changes):
        self.table = table
        table.nora.does("knight-battle-create", name="Mearcred", is_raid=is_raid)
        self.battle = KnightBattle.objects.filter(campaign=table.campaign).last()
        self.change(**changes)

    def change(self, **changes):
        self.table.nora.does(
            "knight-battle-details", self.battle, **details(self.battle, **changes)
        )

    def begin(self, *faces):
        with rolling(*faces):
            self.change(begin="on")
        return self

    def does(self, person, name, *faces, **form):
        with rolling(*faces):
            person.does(f"knight-battle-{name}", self.battle, moment=moment(self.battle), **form)

    def refuses(self, person, name, **form):
        form = {"moment": moment(self.battle)} | form
        return person.is_refused(f"knight-battle-{name}", self.battle, **form)

    def member(self, knight):
        return next(each for each in state(self.battle).unit if each.knight == knight)

    def duel(self, knight):
        return fighting.duel_of(state(self.battle), self.member(knight))

    def blow(self, knight, **form):
        duel = self.duel(knight)
        return {"moment": duel.moment, "way": duel.usual.key} | form

    def fights(self, person, knight, *faces, **form):
        form = self.blow(knight, **form)
        with rolling(*faces):
            person.does("knight-battle-fight", self.member(knight).row, **form)

    def reads(self, person):
        return person.reads("knight-battle", self.battle)

    @property
    def step(self):
        return state(self.battle).step
