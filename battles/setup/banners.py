"""Calling a house's banners. The warmer its disposition, the more a banner house sends."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from battles.models import BattleUnit, Host
from battles.setup import units
from battles.setup.editing import open_battle
from campaigns.actions import one_action
from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.text import fold
from houses.models import House, HouseHolding
from houses.models.house import family_of
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import hosts
from rules.store import rulebook

FIGURES = ("banner-troops", "banner-troops-step")


@dataclass(frozen=True)
class Banner:
    key: UUID
    name: str
    disposition: Disposition
    power: int
    own_units: Sequence[HouseHolding]  # If the campaign has a house of that name.
    why_not: str


def banners(host: Host, held: Sequence[HouseHolding], book: Rulebook) -> list[Banner]:
    if not host.house:
        return []
    called = set(host.units.values_list("banner_key", flat=True))
    free, found = units.without_ships(units.could_join(host, held)), []
    in_play = House.objects.filter(campaign=host.house.campaign_id, state=State.APPROVED)
    houses = list(in_play.values_list("name", flat=True))
    enemy = host.battle.hosts.exclude(pk=host.pk).values_list("name", flat=True)[0]
    for row in host.house.holdings.exclude(disposition=""):
        name, disposition = str(row.plain(book)), book.dispositions[row.disposition]
        power = hosts.banner_power(disposition, book)
        own = [each for each in free if _is_named(each.house.name, name)]
        sent = [own[at] for at in hosts.within(power, [units.unit_of(e, book) for e in own])]
        if row.pk in called:
            why_not = f"{name} has already answered the call."
        elif _is_named(enemy, name):
            why_not = f"{name} is the enemy in this battle."
        elif not power:
            why_not = f"{name} is {disposition}, and sends nobody."
        elif not sent and any(_is_named(each, name) for each in houses):
            why_not = f"{name} has no unit to send for {power} Power."
        else:
            why_not = ""
        found.append(Banner(row.pk, name, disposition, power, sent, why_not))
    return found


@one_action()
def call(host: Host, key: UUID, *, is_hidden: bool = False, by: Seat) -> list[BattleUnit]:
    open_battle(host.battle, by)
    book = rulebook(by.campaign)
    sworn = banners(host, units.held_units(host.battle), book)
    if not (banner := next((each for each in sworn if each.key == key), None)):
        raise Refusal(f"{host} has no such banner house.")
    if banner.why_not:
        raise Refusal(banner.why_not)
    if banner.own_units:
        rows = units.enlist_holdings(host, banner.own_units, book, by, key)
    else:
        raised = units.generated(host, banner.power, hosts.USUAL_KIND, book)
        rows = units.enlist_new(host, raised, by, name=family_of(banner.name), banner=key)
    return units.arrive(host, rows, by, is_hidden=is_hidden, why="A banner house answers the call.")


def _is_named(house: str, banner: str) -> bool:
    return fold(family_of(house)) == fold(family_of(banner))
