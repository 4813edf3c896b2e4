"""The rest of a battle's page: the round, the leaders, a unit's card, and what just happened."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from battles.models import Host, Step
from battles.orders import latest, outcomes, rolls, rounds
from battles.orders.due import due_on
from battles.orders.page import STEPS, Lit, Page
from battles.orders.turns import Turn
from characters.pages.panel import Panel
from rules.sifrp.character.derived import Number
from rules.sifrp.rolling.plans import prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.warfare import command, damage, marks, numbers
from rules.sifrp.warfare.field import Troops


@dataclass(frozen=True)
class Row:
    """A leader, as this seat may know them."""

    turn: Turn
    name: str
    is_named: bool
    shows_numbers: bool
    is_current: bool
    is_own: bool


@dataclass(frozen=True)
class Card:
    unit: Troops
    host: Host
    health: int | None  # None, with no `numbers`, where those are closed.
    numbers: tuple[Number, ...]
    status: list[str]


@dataclass(frozen=True)
class Commanded:
    """A unit, as a button that selects it."""

    key: str
    name: str
    number: int
    link: str
    health: int
    full_health: int
    state: str
    doing: str


@dataclass
class Showing:
    page: Page
    lit: Lit

    @cached_property
    def due(self) -> str:
        return due_on(self.page)

    @property
    def is_stalled(self) -> bool:
        """Nobody has anything to do, until the Narrator goes on."""
        return not rounds.waits(self.page)

    @property
    def steps(self) -> list[tuple[str, bool, bool]]:
        """Each step's name, whether it is over, and whether it is the present one."""
        step = self.page.battle.step
        now = STEPS.index(Step(step)) if step in STEPS else -1
        return [(each.label, at < now, at == now) for at, each in enumerate(STEPS)]

    @cached_property
    def verdict(self) -> str:
        lost = [str(each.pk) for each in self.page.beaten]
        return outcomes.verdict(self.page.battle, lost) if lost else ""

    @cached_property
    def holder(self) -> Host | None:
        """The likely winner, for the Narrator."""
        return self.page.hosts.get(command.holds_the_field(self.page.whole_field))

    @cached_property
    def rows(self) -> list[Row]:
        page, seat = self.page, self.page.seat
        return [
            Row(
                each,
                page.name_of(each),
                is_named=seat.is_narrator or each.leader.character.is_known,
                shows_numbers=seat.is_narrator or each.leader.character.is_open,
                is_current=each == page.current,
                is_own=each.is_own(seat),
            )
            for each in page.turns
        ]

    @property
    def current(self) -> Row | None:
        return next((each for each in self.rows if each.is_current), None)

    @property
    def awaited(self) -> list[str]:
        """Those who have yet to roll initiative."""
        return [each.name for each in self.rows if each.turn.must_roll]

    @property
    def own_waiting(self) -> Turn | None:
        """The seat's own leader who is next to act in this round."""
        return next((each for each in self.page.waiting if each.is_own(self.page.seat)), None)

    @property
    def initiatives(self) -> list[tuple[Turn, Panel | None]]:
        """Those that this seat can roll now."""
        found = (e for e in self.page.turns if e.must_roll and e.is_run_by(self.page.seat))
        return [(each, _initiative(each)) for each in found]

    @cached_property
    def open_roll(self) -> rolls.OpenRoll | None:
        return rolls.open_roll(self.page)

    @cached_property
    def commanded(self) -> list[Commanded]:
        """The units of the leader who has the turn, if this seat runs that leader."""
        page, turn = self.page, self.page.current
        if not (turn and turn.is_run_by(page.seat)):
            return []
        units = (e for e in page.field.units.values() if e.side == turn.side and e.is_on_the_field)
        return [
            Commanded(
                each.key,
                each.name,
                page.unit_numbers.get(each.key, 0),
                self.lit.links[each.key],
                damage.health(each),
                each.profile.health,
                each.state.value,
                self._doing(each),
            )
            for each in units
        ]

    def card(self, unit: Troops) -> Card:
        page, field = self.page, self.page.field
        status = list(filter(None, [*numbers.status(field, unit), self._doing(unit)]))
        if drawn_up := numbers.formation(field, unit):
            status.append(f"{drawn_up} formation")
        if unit.key in page.closed:
            return Card(unit, page.hosts[unit.side], None, (), status)
        shown = (
            numbers.defense(field, unit, missile=None),
            Number("Armor Rating", unit.profile.kit.armor, ()),
            numbers.discipline(field, unit),
            numbers.movement(field, unit),
        )
        return Card(unit, page.hosts[unit.side], damage.health(unit), shown, status)

    @cached_property
    def latest(self) -> SafeString:
        return latest.drawn(self.page.battle, self.page.seat)

    def _doing(self, unit: Troops) -> str:
        if marks.ACTED in unit.effects:
            return "Has acted"
        if not unit.standing or marks.held(self.page.field, unit):
            return ""
        return f"Standing order: {self.page.book.orders[unit.standing.slug]}"


def _initiative(turn: Turn) -> Panel | None:
    plan = command.initiative_plan({})
    try:
        return Panel(prepare(turn.own, plan), plan, sees_all=True)
    except Forbidden:
        return None
