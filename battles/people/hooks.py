"""What the rest of a battle asks of its characters and sieges. The caller holds the lock."""

from uuid import UUID

from django.db.models import QuerySet

from battles import field as fields
from battles.models import Battle, BattleHit, BattleUnit, Combatant, Host, Step, UnitFight
from battles.orders import outcomes
from battles.people import aftermath, joining, roster
from battles.siege import step as siege
from battles.siege import stock
from campaigns import ledger
from campaigns.models import Seat
from campaigns.models.queries import built_once, ids
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.people import actions, cadres, men
from rules.store import rulebook


def muster(host: Host, *, by: Seat) -> None:
    joining.muster(host, by)


def begin(battle: Battle, *, by: Seat) -> None:
    joining.begin(battle, by)


def enter_step(battle: Battle, *, by: Seat) -> None:
    book = rulebook(by.campaign)
    if battle.step == Step.SIEGE:
        siege.burn(battle, book, by)
    if battle.step == Step.FIRST_CHARACTERS:
        joining.enter_leaders(battle, book, by)
        _rally_cadres(battle, book, by)
    if battle.step in roster.PHASES:
        _open_phase(battle, book, by)


def waits(battle: Battle) -> bool:
    """Whether anyone has something to do in this step."""
    if battle.step == Step.SIEGE:
        return bool(siege.waiting_hosts(battle))
    return battle.step in roster.PHASES and (
        roster.awaited(battle).exists()
        or roster.hits(battle).exists()
        or UnitFight.objects.filter(unit__host__battle=battle).exists()
    )


def is_unseen(battle: Battle) -> bool:
    """Whether naming this step would tell players of a hidden unit."""
    return battle.step == Step.SIEGE and siege.are_unseen(siege.waiting_hosts(battle))


def due(battle: Battle, seat: Seat) -> str:
    """What this seat must do now, or nothing."""
    player = None if seat.is_narrator else seat.pk
    if _hits_on(player, battle.pk):
        return "Take a hit"
    if battle.step == Step.SIEGE and siege.is_due(battle, seat):
        return "Use your siege weapons"
    if battle.step not in roster.PHASES:
        return ""
    if roster.awaited(battle).filter(character__player=player).exists():
        return "Act in the character phase"
    overlong = UnitFight.objects.filter(unit__host__battle=battle, scene__round__gt=men.MOST_ROUNDS)
    return "End the fight with ten men" if seat.is_narrator and overlong.exists() else ""


@built_once
def _hits_on(player: UUID | None, battle: UUID) -> QuerySet[BattleHit, UUID]:
    hits = BattleHit.objects.filter(combatant__host__battle=battle)
    return ids(hits.filter(combatant__character__player=player))


def end(battle: Battle, *, by: Seat) -> None:
    """A hit that still waits is taken in the mildest way that keeps its target standing."""
    book = rulebook(by.campaign)
    while hit := roster.hits(battle).first():
        place = roster.place_of(hit.combatant, battle, book)
        ways = [answer for answer, _ in aftermath.answers(place, hit.amount)]
        way = next((each for each in ways if not each.defeats), ways[0])
        ledger.delete(hit, by=by)
        aftermath.take(place, hit.amount, by, injuries=way.softened, wound=way.wound)


def forget_unit(unit: BattleUnit, *, by: Seat) -> None:
    """Before it is deleted. Its house gets back what its siege equipment cost."""
    for each in unit.attached.all():
        roster.update(each, by, unit=None, is_detaching=False)
    for fire in unit.fires.all():
        ledger.delete(fire, by=by)
    for piece in unit.siege_pieces.all():
        stock.take_back(piece, by)


def forget_host(host: Host, *, by: Seat) -> None:
    for each in host.combatants.all():
        ledger.delete(each, by=by)


def still_fighting(by: Seat) -> set[UUID]:
    """A scene that ends within a battle does not heal those who are in the battle."""
    found = Combatant.objects.filter(host__battle__campaign=by.campaign_id, has_left=False)
    found = found.exclude(host__battle__step__in=(Step.SETUP, Step.SURVIVORS, Step.ENDED))
    return set(found.values_list("character", flat=True))


def _open_phase(battle: Battle, book: Rulebook, by: Seat) -> None:
    """Someone may have been defeated off the field, or have died, since the last phase."""
    for place in roster.places(battle, book):
        combatant = place.combatant
        if place.is_down and (place.leads or combatant.unit):
            ledger.relies_on(combatant.character, "state", "damage", "wounds", by=by)
            aftermath.fall(roster.place_of(combatant, battle, book), by)
        elif place.is_down or (place.has_given_order and not (place.leads or combatant.unit)):
            place.spend(0, is_done=True, by=by)
        elif combatant.is_detaching and place.phase == "second" and not place.has_given_order:
            place.spend(actions.ROUNDS_IN_A_PHASE, is_done=True, by=by)
            joining.detach(place, by)


def _rally_cadres(battle: Battle, book: Rulebook, by: Seat) -> None:
    rows = BattleUnit.objects.filter(host__battle=battle, cadre_of__isnull=False)
    if keys := [str(pk) for pk in rows.values_list("pk", flat=True)]:
        field = fields.read(battle, book)
        if (played := cadres.rally(field, keys)).happenings:
            outcomes.apply(battle, field, *played, by=by)
