"""Writing what the rules made of a field, and logging it. The caller holds the lock."""

from collections.abc import Sequence

from battles import field as fields
from battles.events import InBattle
from battles.models import Battle
from battles.orders import reliance
from battles.orders.events import OrderGiven, Told, UnitsActed
from battles.orders.telling import numbers_of, told
from battles.people import aftermath
from campaigns.models import Audience, ScenePart, Seat
from campaigns.services.log import a_narrator, record
from houses.ledger import HouseLedger
from houses.models import House
from rules.sifrp.warfare.command import beaten
from rules.sifrp.warfare.field import Field
from rules.sifrp.warfare.happenings import Burned, Happening, Rolled


def apply(
    battle: Battle,
    before: Field,
    after: Field,
    happenings: Sequence[Happening],
    *,
    cause: UnitsActed | None = None,
    is_secret: bool = False,
    by: Seat,
) -> Field:
    """`cause` heads the log's entry. It is secret if it names a hidden unit.

    Returns the field as it was last written, with whatever followed from the change.
    """
    reliance.note(before, after, happenings, by)
    fields.write(before, after, by=by)
    _log(after, happenings, cause or UnitsActed(), is_secret, by)
    for each in happenings:
        if isinstance(each, Burned):
            _burn(battle, each, by)
    if (lost := beaten(after)) and lost != beaten(before):
        record(by, InBattle(), verdict(battle, lost), scene_part=ScenePart.RESULT)
    if more := aftermath.follow(battle, before, after, happenings, by=by):
        return apply(battle, after, *more, by=by)
    return after


def verdict(battle: Battle, lost: Sequence[str]) -> str:
    victor = battle.hosts.exclude(pk__in=lost).first()
    return f"The field is held by {victor}." if victor else "Neither side has a unit left."


def _log(
    field: Field, happenings: Sequence[Happening], cause: UnitsActed, is_secret: bool, by: Seat
) -> None:
    """One event for everyone, and one for the Narrator with whatever that leaves out."""
    closed = {key for key, each in field.units.items() if each.is_closed}
    public, withheld = [], []
    for each in happenings:
        whole = told(each, field)
        is_hidden = any(field.units[key].is_hidden for key in each.units)
        if shown := None if is_hidden else told(each, field, closed):
            public.append(shown)
        if shown != whole:
            withheld.append(
                numbers_of(each, field) if shown and isinstance(each, Rolled) else whole
            )
    plain = UnitsActed()
    if is_secret or withheld:
        lone = is_secret or not (public or isinstance(cause, OrderGiven))
        _record(cause if lone else plain, withheld, Audience.SECRET, a_narrator(by))
    if public or (isinstance(cause, OrderGiven) and not is_secret):
        _record(plain if is_secret else cause, public, Audience.PUBLIC, by)


def _record(cause: UnitsActed, lines: list[Told], audience: str, by: Seat) -> None:
    text = " ".join([cause.heading, *(each.text for each in lines)]).strip()
    record(by, cause.model_copy(update={"told": tuple(lines)}), text, audience=audience)


def _burn(battle: Battle, burned: Burned, by: Seat) -> None:
    house = House.objects.filter(pk=battle.land_of_id).first() if battle.land_of_id else None
    if house and house.in_play:
        ledger = HouseLedger(house, by)
        ledger.shift({resource: -loss for resource, loss in burned.losses.items()})
        ledger.record(InBattle(), f"The lands of {house} are laid waste.")
