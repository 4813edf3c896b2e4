"""The test house, month by month. Its Law of 25 gives -2, and its Population of 35 gives +3."""

from campaigns.models import Campaign
from campaigns.services import calendar
from characters.services.play import house_fortunes
from houses.models import RESOURCES, House
from tests.houses.holding_helpers import stored
from tests.loaded_dice import faces
from tests.table import RESOURCES as SCORES

FIRST = 298 * 12
# Three dice that make each Fortune with that +1.
BOON, GROWTH, DECLINE, DISASTER = (5, 4, 2), (4, 3, 3), (3, 3, 3), (2, 1, 1)


def with_old_tom(table):
    """An acting Steward who rolls three dice."""
    House.objects.filter(pk=table.house.pk).update(acting_steward="Old Tom", acting_status=3)
    return table.house


def holding(table, slug, **fields):
    return stored(table.house, slug, **fields)


def month(table):
    return Campaign.objects.get(pk=table.campaign.pk).month


def scores(table):
    return House.objects.values(*RESOURCES).get(pk=table.house.pk)


def moved(table):
    return {slug: n - SCORES[slug] for slug, n in scores(table).items() if n != SCORES[slug]}


def rolled(table, *dice, bought=0):
    """The test's dice, then the holdings', then the one that offers an amount."""
    die = faces(*dice)
    roll = house_fortunes.roll(
        with_old_tom(table), bought, month(table), by=table.nora.seat, dice=die
    )
    assert not die.left
    return roll


def settle(table, roll, **form):
    table.nora.does("month-settle", table.house, roll=roll.pk, **form)


def take_point(table, resource="power"):
    table.nora.does("month-point", table.house, month=month(table), resource=resource)


def end(table):
    table.nora.does("end-month", month=month(table))


def latest(table):
    return calendar.latest_ending(table.campaign).pk


def undo(table):
    table.nora.does("undo-month", ending=latest(table))


def quietly(table, months, every=3, gains="power", losses="defense"):
    policy = {"every": every, "gains": gains, "losses": losses}
    table.nora.does("month-quiet", month=month(table), months=months, **policy)


def built(row):
    row.refresh_from_db()
    return row.months_done
