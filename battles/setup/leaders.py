"""Choosing a host's commander and sub-commanders."""

from django.db.models import QuerySet

from battles.models import Combatant, Host, Leader, Step
from battles.people import joining
from battles.people.posts import most_sub_commanders
from battles.setup.editing import open_battle, open_setup, tell
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.words import counted
from characters.models import Character
from characters.services.narrator import cast
from dice.core.source import Dice, fair
from houses import people
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare import hosts
from rules.sifrp.warfare.command import COMMAND
from rules.store import rulebook

ARCHETYPE = "knight"  # Of a generated leader.


def could_lead(seat: Seat) -> QuerySet[Character]:
    return Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED, beast="")


@one_action()
def set_commander(host: Host, character: Character | None, *, by: Seat) -> None:
    """With nobody, an NPC is generated when the battle begins."""
    open_setup(host.battle, by)
    for each in host.leaders.all():
        if each.is_commander or each.character == character:
            ledger.delete(each, by=by)
    if character:
        _appoint(host, character, by, is_commander=True)
    tell(host.battle, f"{character or 'A new NPC'} will command {host}.", by)


@one_action()
def add_sub_commander(
    host: Host, character: Character | None, *, by: Seat, dice: Dice = fair
) -> Leader:
    """With nobody, an NPC is generated. A host that has lost its commander gets one instead."""
    battle = host.battle
    open_battle(battle, by)
    is_commander = battle.is_under_way and not host.leaders.filter(is_commander=True).exists()
    if not is_commander and sub_commanders(host).count() >= most_sub_commanders(host):
        raise Refusal(limit_in_words(host))
    leader = _appoint(host, character or _new_npc(host, by, dice), by, is_commander=is_commander)
    if battle.step == Step.SETUP:
        tell(battle, f"{leader} will be a sub-commander of {host}.", by)
        return leader
    name = leader.character.name if leader.character.is_known else "Someone"
    post = "commander" if is_commander else "a sub-commander"
    tell(battle, f"{name} becomes {post} of {host}.", by)
    with battle.in_the_log():
        joining.enter_leaders(battle, rulebook(by.campaign), by)
    return leader


@one_action()
def remove(leader: Leader, *, by: Seat) -> None:
    open_setup(leader.host.battle, by)
    ledger.delete(leader, by=by)
    tell(leader.host.battle, f"{leader} will not lead {leader.host}.", by)


def sub_commanders(host: Host) -> QuerySet[Leader]:
    return host.leaders.filter(is_commander=False, has_command=True)


def limit_in_words(host: Host) -> str:
    most = counted(most_sub_commanders(host), "sub-commander")
    which = "units" if host.battle.step == Step.SETUP else "units in sight on the field"
    return f"{host} can have {most}: one for every {hosts.UNITS_FOR_A_SUB_COMMANDER} {which}."


def appoint_the_best(host: Host, book: Rulebook, by: Seat) -> None:
    """Of its house, by Warfare and then Command. A tie goes to a player, then to the Head."""

    def merit(member: people.Member) -> tuple[int, ...]:
        ranks = member.sheet.rank("warfare"), member.sheet.rank(COMMAND)
        return *ranks, bool(member.subject.player_id), member.is_head

    members = people.members(host.house, book) if host.house else []
    able = could_lead(by).in_bulk([each.subject.pk for each in members])
    if best := max((e for e in members if e.subject.pk in able), key=merit, default=None):
        _appoint(host, able[best.subject.pk], by, is_commander=True)


def fill_command(host: Host, by: Seat, dice: Dice) -> None:
    if not host.leaders.filter(is_commander=True).exists():
        _appoint(host, _new_npc(host, by, dice), by, is_commander=True)


def _new_npc(host: Host, by: Seat, dice: Dice) -> Character:
    archetype, wishes = rulebook(by.campaign).archetypes[ARCHETYPE], cast.Wishes(house=host.house)
    return cast.create_from_archetype(archetype, "", 1, wishes, by=by, dice=dice)[0]


def _appoint(host: Host, character: Character, by: Seat, *, is_commander: bool = False) -> Leader:
    if not could_lead(by).filter(pk=character.pk).exists():
        raise Refusal(f"{character} cannot lead. Choose a person who is in play.")
    if post := Leader.objects.filter(host__battle=host.battle_id, character=character).first():
        has = "already leads" if post.has_command else "has given up command of"
        raise Refusal(f"{character} {has} {post.host}.")
    there = Combatant.objects.filter(host__battle=host.battle_id, character=character).first()
    if there and there.unit and host.battle.is_under_way:
        raise Refusal(f"{character} must detach from {there.unit} first.")
    leader = Leader(host=host, character=character, is_commander=is_commander)
    ledger.save(leader, by=by)
    return leader
