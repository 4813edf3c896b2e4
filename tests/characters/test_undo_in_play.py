"""Undoing rolls, harm and Destiny, before and after time has passed."""

from campaigns.models import Event
from campaigns.services import calendar, requests
from campaigns.undo.plans import UndoPlan
from characters.services.narrator import rewards
from tests.characters.in_play_helpers import now, roll_options, veteran
from tests.houses import months
from tests.table import rolling

RESTING = {"test": "deed:recover-injuries", "difficulty": 6}


def undo(table, event):
    """With whatever its page lists. Returns those later events."""
    plan = UndoPlan.of(event)
    table.nora.does("undo-event", event, reason="A slip", seen_plan=plan.version)
    return plan.others


def roll(table, knight, *faces, **plan):
    with rolling(*faces):
        table.ada.does("character-roll", knight, **plan)
    return knight.events.filter(kind="test").first()


def change(table, event, how, *faces):
    with rolling(*faces):
        table.ada.does("character-amend", event.subject, event=event.pk, amendment=how)


def test_undoing_a_month_brings_back_the_damage_states_and_uses_that_it_ended(table):
    knight = veteran(table, "anointed")
    table.ada.does("character-hit", knight, amount=2)
    table.ada.does("character-state", knight, set="anointed=true")
    before = now(knight)
    months.end(table)
    assert (now(knight).damage, now(knight).states, now(knight).used) == (0, {}, {})
    months.undo(table)
    assert (now(knight).damage, now(knight).states, now(knight).used) == (
        2,
        before.states,
        before.used,
    )


def test_an_injury_goes_with_its_blow_after_the_scene_has_ended(table):
    knight = veteran(table)
    table.ada.does("character-hit", knight, amount=5, injuries=1)
    blow = table.last_event
    calendar.end_scene(by=table.nora.seat)
    assert undo(table, blow) == []
    assert (now(knight).damage, now(knight).injuries, now(knight).harmed_on) == (0, 0, {})


def test_undoing_a_recovery_does_not_bring_damage_into_a_later_scene(table):
    knight = veteran(table, damage=3)
    table.ada.does("character-track", knight, set="damage=0")
    recovery = table.last_event
    ending = calendar.end_scene(by=table.nora.seat)
    undo(table, recovery)
    assert now(knight).damage == 0
    undo(table, ending)
    assert now(knight).damage == 3


def test_a_roll_is_struck_out_with_the_refreshing_of_the_destiny_that_it_spent(table):
    knight = veteran(table, destiny=2)
    spent = roll(table, knight, 3, 3, 3, 3, test="will", **roll_options(destiny_bonus=1))
    rewards.refresh_destiny(by=table.nora.seat)
    assert undo(table, spent) == [knight.events.filter(undoes=None).first()]
    assert (now(knight).destiny, now(knight).destiny_spent) == (2, 0)


def test_undoing_in_reverse_puts_each_wait_for_recovery_back(table):
    knight = veteran(table)
    table.ada.does("character-track", knight, set="injuries=2")
    hurt, day = table.last_event, calendar.pass_days(1, by=table.nora.seat)
    rest = roll(table, knight, 3, 3, 3, **RESTING)
    assert now(knight).harmed_on == {"injuries": 1}
    assert UndoPlan.of(day).others == [rest]
    undo(table, rest)
    assert (now(knight).injuries, now(knight).harmed_on) == (2, {"injuries": 0})
    undo(table, day), undo(table, hurt)
    assert (now(knight).injuries, now(knight).harmed_on) == (0, {})


def test_a_roll_and_its_changes_are_struck_out_together_with_all_they_cost(table):
    knight = veteran(table, "lucky", injuries=2)
    first = roll(table, knight, 1, 1, 1, **RESTING)
    change(table, first, "lucky", 1, 1, 1)
    change(table, first.followers.get(), "burn-five")
    assert (now(knight).injuries, now(knight).destiny_burned) == (1, 1)
    assert undo(table, first) == []
    after = now(knight)
    assert (after.injuries, after.destiny_burned, after.used, after.harmed_on) == (2, 0, {}, {})
    assert not Event.objects.in_force().filter(kind="test")


def test_a_struck_roll_does_not_give_back_a_later_days_use(table):
    knight = veteran(table, "lucky")
    change(table, first := roll(table, knight, 1, 1, 1, test="will"), "lucky", 2, 2, 2)
    calendar.pass_days(1, by=table.nora.seat)
    change(table, roll(table, knight, 1, 1, 1, test="will"), "lucky", 2, 2, 2)
    assert undo(table, first) == []
    assert now(knight).used == {"lucky": "day"}


def test_earnings_go_with_their_roll_whether_asked_for_or_paid(table):
    artist = veteran(table, "artist", coin=0)
    undo(table, roll(table, artist, 5, 4, test="deed:artist/0"))
    assert not artist.requests.filter(kind="payout")
    work = roll(table, artist, 5, 4, test="deed:artist/0")
    requests.grant(work.requests.get(), by=table.nora.seat, version=0)
    assert "already answered" in table.ada.is_refused(
        "character-amend", artist, event=work.pk, amendment="burn-five"
    )
    assert "Ser Aldo is paid." in [each.text for each in undo(table, work)]
    assert now(artist).coin == 0


def test_a_called_roll_answers_as_changed_and_is_owed_again_once_struck_out(table):
    knight = veteran(table)
    table.nora.does("call-for", test="awareness", subjects=[knight.pk], number=9)
    first = roll(table, knight, 2, 2, 2, test="awareness", call=table.campaign.calls.get().pk)
    change(table, first, "burn-five")
    assert "11, marginal success" in table.nora.reads("narrator")
    undo(table, first)
    assert "roll Awareness" in table.ada.reads("tray")
