"""Fighting part of a unit: a scene with ten of its men, whose result reaches the unit."""

from uuid import UUID

from django.db.models import QuerySet

from battles import field as fields
from battles.models import Battle, BattleUnit, UnitFight
from battles.orders import outcomes, rounds
from battles.people import aftermath, roster
from battles.people.events import CharacterActed
from battles.people.roster import Place
from battles.people.telling import tell
from campaigns import ledger
from campaigns.actions import filed_under
from campaigns.models import Change, Seat, State, Visibility
from campaigns.models.queries import built_once, one_or_none
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.services.log import record
from characters.models import Character, Item
from characters.services.gear import items
from dice.core.source import fair
from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import strikes
from rules.sifrp.warfare.field import Troops
from rules.sifrp.warfare.people import men
from rules.store import rulebook
from scenes.models import Scene, Side
from scenes.services.setup import scene_setup


def under_way(battle: Battle) -> UnitFight | None:
    return one_or_none(_fights(battle.pk))


@built_once
def _fights(battle: UUID) -> QuerySet[UnitFight]:
    return UnitFight.objects.filter(unit__host__battle=battle)


def why_not(place: Place) -> str:
    """A campaign has one scene at a time, but a friend may join the one that is being fought."""
    fight = under_way(place.battle)
    if fight and fight.unit.host_id != place.combatant.host_id:
        return ""
    if Scene.objects.filter(campaign=place.battle.campaign_id, is_open=True).exists():
        return "A scene is already running. The Narrator must end it first."
    return ""


def begin(place: Place, action: BattleAction, unit: Troops, by: Seat) -> None:
    character, row = place.combatant.character, BattleUnit.objects.get(pk=unit.key)
    fight = under_way(place.battle)
    if fight and fight.unit != row:
        raise Refusal(f"A fight with part of {fight.unit} is under way. Join it, or wait.")
    tell(place.combatant, "fights ten men of", by, unit=row, shows=True)
    with filed_under(None, ""):  # The scene is an entry of its own.
        if fight:
            friend = fight.scene.participants.exclude(character__in=fight.men).first()
            scene_setup.join([character], friend.side_id if friend else None, by=by)
            return
        foes = _make_men(unit, action, place.book, by)
        ours = Side(name=place.combatant.host.name[:40], colour=place.combatant.host.colour)
        theirs = Side(name=row.name[:40], colour=row.host.colour, is_shown=True)
        side_of = {character: ours} | dict.fromkeys(foes, theirs)
        name = f"The fight with {row.name[:40]} ({men.MOST_ROUNDS} rounds at most)"
        scene = scene_setup.begin(Scene.Kind.FIGHT, name, list(side_of), side_of, by=by)
    ledger.save(UnitFight(scene=scene, unit=row, men=[str(each.pk) for each in foes]), by=by)


def time_passes(span: str, by: Seat) -> None:
    """Whatever ends the scene ends the fight."""
    if not (fight := UnitFight.objects.filter(scene__campaign=by.campaign_id).first()):
        return
    battle, book, beaten = fight.unit.host.battle, rulebook(by.campaign), _beaten(fight)
    ledger.delete(fight, by=by)
    # They were made for this fight alone, and would crowd the Cast.
    for each in Character.objects.filter(pk__in=fight.men, player=None, state=State.APPROVED):
        ledger.put(each, "state", State.ABANDONED, by=by)
    if battle.is_fought:
        return
    with battle.in_the_log():
        field, key = fields.read(battle, book), str(fight.unit_id)
        count = "1 man is" if beaten == 1 else f"{beaten or 'no'} men are"
        whose = "" if fight.unit.is_hidden else f" with part of {fight.unit}"
        record(by, CharacterActed(), f"The fight{whose} ends: {count} beaten.")
        if beaten and field.units[key].is_on_the_field:
            outcomes.apply(battle, field, *strikes.hurt(field, key, beaten, fair), by=by)
        fallen = fight.scene.participants.filter(is_defeated=True).values_list("character")
        for combatant in roster.present(battle).filter(character__in=fallen):
            aftermath.fall(roster.place_of(combatant, battle, book), by)
        rounds.carry_on(battle, by=by)


def _beaten(fight: UnitFight) -> int:
    """A scene can run past the last round, but those who fall in it then do not count."""
    fallen = fight.scene.participants.filter(character__in=fight.men, is_defeated=True)
    beaten = {str(pk) for pk in fallen.values_list("pk", flat=True)}
    if fight.scene.round > men.MOST_ROUNDS:
        changes = Change.objects.in_force().filter(campaign=fight.scene.campaign_id)
        overtime = changes.filter(row_id=fight.scene_id, key="round", after=men.MOST_ROUNDS + 1)
        if began := overtime.last():
            late = changes.after(began).filter(row_id__in=beaten, key="is_defeated")
            beaten -= set(late.values_list("row_id", flat=True))
    return len(beaten)


def _make_men(unit: Troops, action: BattleAction, book: Rulebook, by: Seat) -> list[Character]:
    goods, made = list(men.goods(unit, action, book)), []
    for name in cast.names_for("Soldier", men.MEN, by):
        man = Character.objects.create(
            campaign=by.campaign,
            kind="character",
            name=name,
            age="adult",
            state=State.APPROVED,
            visibility=Visibility.HIDDEN,
            was_brought_in=True,
        )
        for key, rank in unit.unit.ranks.items():
            man.set_rank(key, rank)
        for good in goods:
            items.add(man, Item.of(by.campaign, good, price=good.price or 0), book)
        cast.make_undoable(man, by)
        made.append(man)
    return made
