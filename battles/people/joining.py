"""Characters come into a battle, with their Cadres, and leave it."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import Max, Q, QuerySet

from battles import field as fields
from battles.grid.deploying import lined_up
from battles.models import Battle, BattleUnit, Combatant, Host, Leader, Step
from battles.people import posts, roster
from battles.people.events import CharacterActed
from battles.people.roster import Place, update
from battles.people.telling import tell
from battles.setup import editing
from campaigns import ledger
from campaigns.models import Seat, State, Visibility, is_listed
from campaigns.models.queries import built_once
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed
from characters.models import Character
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.people import cadres
from rules.store import rulebook

MOST_CHARACTERS = 40


def could_join(battle: Battle, seat: Seat) -> QuerySet[Character]:
    outside = _outside(battle.campaign_id, battle.pk)
    return outside if seat.is_narrator else outside.filter(player=seat)


@built_once
def _outside(campaign: UUID, battle: UUID) -> QuerySet[Character]:
    own = Character.objects.filter(is_listed(), campaign=campaign, state=State.APPROVED, beast="")
    present = Combatant.objects.filter(host__battle=battle, has_left=False)
    leading = Leader.objects.filter(host__battle=battle, has_command=True)
    own = own.exclude(pk__in=present.values("character"))
    return own.exclude(pk__in=leading.values("character"))


def hosts_for(battle: Battle, both: Iterable[Host], seat: Seat) -> list[Host]:
    """A player joins the players' own side. Changing sides is for the Narrator to allow."""
    if seat.is_narrator:
        return list(both)
    with_players = Combatant.objects.filter(host__battle=battle, character__player__isnull=False)
    is_theirs = Q(house__visibility=Visibility.OPEN, house__members__player=seat)
    return list(battle.hosts.filter(is_theirs | Q(pk__in=with_players.values("host"))).distinct())


def join(host: Host, characters: Sequence[Character], *, by: Seat) -> None:
    """The caller holds the lock, and has checked who may join."""
    battle, book = host.battle, rulebook(by.campaign)
    if battle.is_fought:
        raise Refusal("The battle is over.")
    if roster.present(battle).count() + len(characters) > MOST_CHARACTERS:
        raise Refusal(f"A battle can have at most {MOST_CHARACTERS} characters.")
    for character in characters:
        place = roster.place_of(_enter(host, character, by), battle, book)
        if place.is_down:
            raise Refusal(f"{character} is defeated. Restore some Health on their sheet first.")
        if battle.is_under_way:
            ledger.relies_on(battle, "start", by=by)
            with battle.in_the_log():
                tell(place.combatant, f"joins the battle with {host}", by)
                _bring_cadre(place, by)
    if not battle.is_under_way:
        editing.tell(battle, f"{listed(characters)} will take the field with {host}.", by)


def leave(place: Place, *, by: Seat) -> None:
    battle, combatant = place.battle, place.combatant
    if battle.step == Step.SETUP:
        ledger.delete(combatant, by=by)
        editing.tell(battle, f"{combatant} will not take the field.", by)
        return
    if combatant.hits.exists():
        raise Refusal(f"{combatant} has a hit to take first.")
    if combatant.unit and not by.is_narrator:
        raise Refusal(f"{combatant} must detach from the unit first.")
    if place.has_given_order and not by.is_narrator:
        raise Refusal(f"{combatant} has given an order, and can leave in the next round.")
    shows = place.leads or bool(combatant.unit and not combatant.unit.is_hidden)
    update(combatant, by, has_left=True, unit=None, is_detaching=False)
    tell(combatant, "leaves the battle", by, shows=shows)
    posts.give_up(place, by)


def detach(place: Place, by: Seat) -> None:
    unit = place.combatant.unit
    update(place.combatant, by, unit=None, is_detaching=False)
    tell(place.combatant, "detaches from", by, unit=unit, shows=True)


def muster(host: Host, by: Seat) -> None:
    """The players' characters go to war with their house."""
    if host.house_id:
        party = Character.objects.filter(house=host.house_id, player__isnull=False)
        for character in party.filter(state=State.APPROVED, beast="")[:MOST_CHARACTERS]:
            _enter(host, character, by)


def begin(battle: Battle, by: Seat) -> None:
    book = rulebook(by.campaign)
    enter_leaders(battle, book, by)
    for place in roster.places(battle, book):
        _bring_cadre(place, by)


def enter_leaders(battle: Battle, book: Rulebook, by: Seat) -> None:
    """Whoever was given a post is in the battle, and on that side."""
    entered = set(roster.present(battle).values_list("host", "character"))
    leaders = Leader.objects.filter(host__battle=battle, has_command=True)
    for each in leaders.select_related("host", "character"):
        if (each.host_id, each.character_id) not in entered:
            place = Place(battle, _enter(each.host, each.character, by), each, book)
            _bring_cadre(place, by)


def _enter(host: Host, character: Character, by: Seat) -> Combatant:
    """Someone who comes back keeps their row, and so cannot act twice in a phase."""
    found = Combatant.objects.filter(host__battle=host.battle_id, character=character).first()
    if not found:
        ledger.save(found := Combatant(host=host, character=character), by=by)
    elif found.host_id == host.pk:
        update(found, by, has_left=False)
    else:
        update(
            found, by, has_left=False, host=host, unit=None, is_detaching=False, was_attached=False
        )
    return found


def _bring_cadre(place: Place, by: Seat) -> None:
    battle, host, character = place.battle, place.combatant.host, place.combatant.character
    units = BattleUnit.objects.filter(host__battle=battle)
    has_cadre = character.in_play and cadres.benefit(place.own.sheet)
    if not has_cadre or units.filter(cadre_of=character).exists():
        return
    unit = cadres.unit(place.book)
    row = BattleUnit(
        host=host,
        number=(host.units.aggregate(last=Max("number"))["last"] or 0) + 1,
        name=f"{character.name[:70]}’s Cadre" if character.is_known else "Cadre",
        cadre_of=character,
        house=None if character.is_open else host.house,
        training=unit.training.slug,
        types=[each.slug for each in unit.types],
        ranks=dict(unit.ranks),
    )
    ledger.save(row, by=by)
    before = fields.read(battle, place.book)
    placed = lined_up(battle, before)
    fields.write(before, before.with_units(placed.units[str(row.pk)]), by=by)
    if battle.is_under_way:
        record(by, CharacterActed(), f"{row} takes the field with {host}.")
