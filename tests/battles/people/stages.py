"""A battle with Ben's knight in the blue host. He has Health 9, and a sword of damage 5."""

from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

from battles import field
from battles.models import Battle, Combatant, Leader, OptionalRules, Step
from battles.orders import outcomes
from battles.people import hooks, roster
from campaigns.actions import one_action
from rules.sifrp.warfare import strikes
from rules.store import rulebook
from tests.battles import armies
from tests.characters.in_play_helpers import improved
from tests.characters.undo_helpers import every_row, undo
from tests.loaded_dice import always
from tests.table import KNIGHT

ENGINEERS = {"training": "trained", "types": ["engineers"], "ranks": {"warfare": 4}}
HIT = (6, 6, 6, 6, 6, 1, 1, 1)  # 30, against the levies' 27.
MISS = (5, 5, 5, 5, 5, 1, 1, 1)


def staged(table, *qualities, step=Step.FIRST_CHARACTERS, **numbers):
    battle = armies.battle(table, step)
    blues, reds = battle.hosts.all()
    Leader.objects.filter(host=blues).update(precedence=[12])
    Leader.objects.filter(host=reds).update(precedence=[5])
    knight = table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    knight = improved(knight, *qualities, **numbers)
    made = SimpleNamespace(
        battle=battle,
        blues=blues,
        reds=reds,
        foot=armies.unit(blues, x=5, y=9),
        levies=armies.unit(reds, armies.LEVIES, x=5, y=6),
        knight=knight,
        bran=Combatant.objects.create(host=blues, character=knight),
    )
    with one_action():
        hooks.begin(battle, by=table.nora.seat)
    made.aldo = blues.combatants.get(character__player=table.ada.seat)
    return made


def with_sieges(table, step=Step.SIEGE):
    """The blue host is the players' house's, and has Engineers."""
    OptionalRules.objects.update_or_create(campaign=table.campaign, defaults={"siege": True})
    made = staged(table, step=step)
    made.blues.house = table.house
    made.blues.save()
    made.crew = armies.unit(made.blues, ENGINEERS, x=7, y=9)
    return made


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def at(battle, step, **columns):
    Battle.objects.filter(pk=battle.pk).update(step=step, **columns)


def seen(combatant):
    combatant = fresh(combatant)
    battle = combatant.host.battle
    return roster.place_of(combatant, battle, rulebook(battle.campaign)).seen


def asking(combatant, action, target=None, **more):
    return {
        "action": action,
        "target": target.pk if target else "",
        "seen": seen(combatant),
        **more,
    }


def acts(person, combatant, action, target=None):
    return person.does("battle-character-act", combatant, **asking(combatant, action, target))


def strike(table, unit, damage):
    """As any order's hit does."""
    battle = fresh(unit.host.battle)
    before = field.read(battle, rulebook(table.campaign))
    played = strikes.hurt(before, str(unit.pk), damage, always(3))
    with one_action():
        outcomes.apply(battle, before, *played, by=table.nora.seat)


@contextmanager
def undone_whole(table):
    """Whatever the block does is then undone, and must leave no trace."""
    before, last = every_row(), table.last_event.number
    yield
    undo(table, table.campaign.events.filter(number__gt=last).last())
    after = every_row()
    gone = {pk for pk, row in after["subject"].items() if row["state"] == "abandoned"}
    assert {k: v for k, v in after.items() if not gone or k.startswith(OF_BATTLES)} == {
        k: v for k, v in before.items() if not gone or k.startswith(OF_BATTLES)
    }


# An undone NPC keeps its rows, so only these can be compared once any was made.
OF_BATTLES = ("battle", "combatant", "leader", "unit-fight", "scene", "participant")
