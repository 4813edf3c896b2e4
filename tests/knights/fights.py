"""Knights against Saxon warriors: SIZ 16, 30 Hit Points, Axe 14, armor 6, a shield, 5d6."""

from knights.models import Belonging
from scenes.melee.lineup import Lineup
from scenes.models import Combatant, Scene
from tests.knights.cast import knight, set_numbers
from tests.table import rolling

BOTH_FAIL = (19, 19)
# A critical against a failure: 20 doubled, less 6 of armor, is more than a Saxon's Hit Points.
DEATH_BLOW = (15, 18, 4, 4, 4, 4, 4)


def arm(who, *weapons):
    """Sword 15, Lance 13, chainmail, a shield and a charger. SIZ 14 and STR 13 deal 5d6."""
    kit = [("armor", "Chainmail", 10), ("shield", "Shield", 6), ("horse", "Charger", 6)]
    kit += [("gear", each, None) for each in weapons or ("Sword", "Lance")]
    for kind, name, number in kit:
        Belonging.objects.create(knight=who, kind=kind, name=name, number=number)
    set_numbers(who, "skill", {"sword": 15, "spear-expertise": 13, "horsemanship": 10})
    return who


def armed(table, player=None, *weapons, **fields):
    return arm(knight(table, player, **fields), *weapons)


def begin(table, *knights, saxons=None, **form):
    """On foot, and one Saxon for each, unless the form says otherwise."""
    count = len(knights) if saxons is None else saxons
    foes = {"foe-1": "saxon-warrior", "count-1": count} if count else {}
    table.nora.does("fight-begin", characters=[each.pk for each in knights], **foes | form)
    return scene(table)


def scene(table):
    return Scene.objects.get(campaign=table.campaign, is_open=True)


def part(who):
    return Combatant.objects.get(character=who, scene__is_open=True)


def saxons(table):
    return [e.character for e in scene(table).combatants.all() if not e.character.player_id]


def saw(who):
    row = part(who)
    return Lineup(row.scene, row.scene.campaign).version(row)


def taps(person, who, *faces, **form):
    with rolling(*faces):
        person.does("fight-play", part(who), saw=saw(who), **form)


def chooses(person, who, **form):
    person.does("fight-declare", part(who), **form)


def pairs(table):
    """By name. Whoever faces several comes first."""
    return [list(map(str, each)) for each in Lineup(scene(table), table.campaign).melees]


def wounds(who):
    return list(who.wounds.values_list("left", flat=True))
