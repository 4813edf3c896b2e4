"""Making a battle, changing its details, and deleting it before it begins."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.grid import deploying
from battles.models import Battle, Host, Step
from battles.people import hooks
from battles.setup import leaders, units
from battles.setup.editing import open_setup, tell, tell_of_setup
from battles.setup.events import BattleSetUp
from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.text import fold
from houses.events import ActionTaken
from houses.models import House
from houses.services import battles as wars
from rules.sifrp.warfare import hosts
from rules.store import rulebook

LONGEST_NAME = 80
MOST_SET_UP = 20
USUAL_POWER = 30  # Of a generated host that has no other to match.
USUAL_NAMES = ("Blue host", "Red host")


class Side(NamedTuple):
    house: House | None = None
    name: str = ""  # For a host with no house.


@one_action()
def create(sides: Sequence[Side], *, name: str = "", war: Event | None = None, by: Seat) -> Battle:
    """Each house brings its units and its best commander. A host with no house is generated.

    The second side defends its land, if it has any.
    """
    lock(by)
    houses = [each.house for each in sides if each.house]
    names = [
        each.house.name if each.house else each.name or usual
        for each, usual in zip(sides, USUAL_NAMES, strict=True)
    ]
    _check_sides(names, houses, by)
    name = name or _usual_name(names)
    battle = Battle(
        campaign=by.campaign, name=name, war=war, land_of=houses[-1] if houses else None
    )
    ledger.save(battle, by=by)
    book, made = rulebook(by.campaign), []
    for place, side in enumerate(sides):
        host = Host(battle=battle, place=place, name=names[place], house=side.house)
        ledger.save(host, by=by)
        made.append(host)
        if side.house:
            units.enlist_holdings(host, units.usual_holdings(side.house), book, by)
            leaders.appoint_the_best(host, book, by)
        hooks.muster(host, by=by)
    strongest = max(hosts.power(row.plain(book) for row in host.units.all()) for host in made)
    for host in (each for each in made if not each.house):
        raised = hosts.generated(strongest or USUAL_POWER, book, most=units.MOST_UNITS)
        units.enlist_new(host, raised, by)
    deploying.start_from_home(battle, book, by=by)
    tell_of_setup(battle, f"A battle is set up: {battle}.", by, follows=war)
    return battle


@one_action()
def create_for_war(house: House, *, by: Seat) -> Battle:
    """Or finds the one that is being set up for it already."""
    lock(by, house)
    war = wars.war_of(house, by.campaign.month)
    if waiting := Battle.objects.filter(war=war, step=Step.SETUP).first():
        return waiting
    foe = Side(wars.foe_of(war), war.payload_as(ActionTaken).foe)
    return create([Side(house), foe], war=war, by=by)


@one_action()
def edit(
    battle: Battle, name: str, host_names: Sequence[str], land_of: House | None, *, by: Seat
) -> None:
    open_setup(battle, by)
    _check_names(host_names)
    both = list(battle.hosts.all())
    if name == _usual_name([each.name for each in both]):
        name = _usual_name(host_names)
    for host, host_name in zip(both, host_names, strict=True):
        host.name = host_name
        ledger.save(host, by=by)
    battle.name, battle.land_of = name, land_of
    ledger.save(battle, by=by)
    tell(battle, f"The details of {battle} are changed.", by)


@one_action()
def rename(battle: Battle, name: str, *, by: Seat) -> None:
    lock(by)
    battle.refresh_from_db()
    if (was := battle.name) != name:
        ledger.put(battle, "name", name, by=by)
        tell(battle, f"{was} is now called {name}.", by)


@one_action()
def delete(battle: Battle, *, by: Seat) -> None:
    open_setup(battle, by)
    for host in battle.hosts.all():
        for unit in host.units.all():
            units.discharge(unit, by)
        for leader in host.leaders.all():
            ledger.delete(leader, by=by)
        hooks.forget_host(host, by=by)
        ledger.delete(host, by=by)
    for stroke in battle.strokes.all():
        ledger.delete(stroke, by=by)
    ledger.delete(battle, by=by)
    text = f"A battle is deleted: {battle}."
    record(by, BattleSetUp(battle=battle.pk), text, audience=Audience.SECRET)


def _usual_name(host_names: Sequence[str]) -> str:
    name = " against ".join(host_names)[:LONGEST_NAME].strip()
    return name[0].upper() + name[1:]


def _check_sides(names: Sequence[str], houses: Sequence[House], by: Seat) -> None:
    if len({each.pk for each in houses}) < len(houses):
        raise Refusal("A house cannot fight itself. Choose two different sides.")
    if len(houses) < len(names):
        _check_names(names)
    if gone := [each for each in houses if not each.in_play]:
        raise Refusal(f"{gone[0]} is not in play.")
    if Battle.objects.filter(campaign=by.campaign_id, step=Step.SETUP).count() >= MOST_SET_UP:
        raise Refusal(f"At most {MOST_SET_UP} battles can wait to begin. Delete one first.")


def _check_names(names: Sequence[str]) -> None:
    if len({fold(each) or each for each in names}) < len(names):
        raise Refusal("Give the two hosts different names.")
