from battles.models import Battle, BattleHit, Combatant, Step
from battles.people import acting, rolls, roster
from battles.siege import services
from campaigns.models import Event
from rules.sifrp.rolling.plans import Plan
from rules.store import rulebook
from tests.battles.people import stages
from tests.characters.in_play_helpers import improved, sword
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page

FIRST = f"1 {Step.FIRST_CHARACTERS} 0 0"


def begun(stage, step=Step.FIRST_CHARACTERS):
    """The stage is shared, so any earlier battle ends. Both of the blue knights are Ada's."""
    Battle.objects.filter(campaign=stage.campaign).exclude(step=Step.SETUP).update(step=Step.ENDED)
    stage.people = made = stages.with_sieges(stage, step)
    made.knight = improved(made.knight, player=stage.ada.seat, destiny=1)
    return made


def latest(name):
    """Of the battle that the line's form has begun: a form's values are worked out first."""
    return lambda stage: getattr(stage.people, name)


def first(name, step=Step.FIRST_CHARACTERS):
    return lambda stage: getattr(begun(stage, step), name)


def attached(stage):
    made = begun(stage)
    Combatant.objects.filter(pk=made.bran.pk).update(unit=made.foot)
    return made.bran


def missed(stage):
    made = begun(stage)
    place = roster.place_of(stages.fresh(made.bran), made.battle, rulebook(stage.campaign))
    choice = acting.choose(place, place.book.battle_actions["attack"], FIRST)
    rolls.roll(choice, made.levies.pk, Plan(sword(made.knight)), by=stage.ada.seat, dice=always(4))
    return Event.objects.filter(campaign=stage.campaign, kind="test").first()


def engine(stage):
    scorpion = rulebook(stage.campaign).siege_equipment["scorpion"]
    return services.equip(stage.people.crew, scorpion, is_free=True, by=stage.nora.seat)


def new_engine(stage):
    begun(stage, Step.SIEGE)
    return engine(stage)


URLS = {
    # Ben has no character to choose.
    "battle-join": action(
        SEATED | {"ben": 422},
        latest("battle"),
        host=first("blues"),
        character=lambda stage: stage.knight,
    ),
    "battle-leave": action(ITS_PLAYER, first("bran")),
    "battle-character-choose": page(
        ITS_PLAYER, latest("bran"), action="attack", target=first("levies"), seen=FIRST
    ),
    "battle-character-act": action(
        ITS_PLAYER, latest("bran"), action="attach", target=first("foot"), seen=FIRST
    ),
    "battle-character-roll": action(
        ITS_PLAYER,
        latest("bran"),
        action="attack",
        target=first("levies"),
        test=lambda stage: sword(stage.people.knight),
        seen=FIRST,
    ),
    "battle-character-amend": action(
        ITS_PLAYER, latest("bran"), event=missed, amendment="burn-five"
    ),
    "battle-character-finish": action(ITS_PLAYER, first("bran"), seen=FIRST),
    "battle-character-detach": action(ITS_PLAYER, attached, will="true"),
    "battle-hit": action(
        ITS_PLAYER,
        lambda stage: BattleHit.objects.create(combatant=attached(stage), amount=10),
        injuries=1,
    ),
    "battle-rules": action(NARRATOR, set="siege=true"),
    "siege-equip": action(NARRATOR, latest("battle"), unit=first("crew"), kind="scorpion"),
    "siege-use": action(
        ITS_PLAYER, engine, target=lambda stage: begun(stage, Step.SIEGE).levies, seen=1
    ),
    "siege-give-up": action(ITS_PLAYER, new_engine),
    "siege-damage": action(NARRATOR, new_engine, amount=5),
    "siege-hold-fire": action(ITS_PLAYER, lambda stage: new_engine(stage).unit.host, seen=1),
}
