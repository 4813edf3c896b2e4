from battles import field
from battles.models import Battle
from campaigns.models import Seat
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.ground.placing import deployed


def deploy(battle: Battle, book: Rulebook, *, by: Seat) -> None:
    """Gives a square to each unit that has none. It logs nothing: it is part of another action."""
    hosts = list(battle.hosts.all())
    at_home = (each for each in hosts if each.house_id and each.house_id == battle.land_of_id)
    defender = next(at_home, hosts[-1])
    # The defender takes the north, where a map that is made from a domain has its stronghold.
    sides = [str(each.pk) for each in sorted(hosts, key=lambda each: each == defender)]
    before = field.read(battle, book)
    field.write(before, deployed(before, sides, str(defender.pk)), by=by)
