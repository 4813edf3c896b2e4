import pytest
from django.utils import timezone

from campaigns.models import Campaign, Event
from journal.discord.turns import current_turn
from journal.title.due import due_from
from knights.models import Knight, Wound
from tests.knights import tourneys as lists
from tests.knights.play_helpers import undo_listed
from tests.knights.tourneys import D21, TIE, UNHORSES, glory, seen, wounds
from tests.table import rolling
from tourneys.models import Bout, Tourney


@pytest.fixture
def table(round_table):
    return round_table


def rides(person, bout, *loaded, side=0, **more):
    with rolling(*loaded):
        person.does("knights-bout-ride", bout, side=side, seen=seen(bout), **more)
    bout.refresh_from_db()


def test_the_worked_example_is_one_tap_and_undoes_whole(table):
    elad, foe = lists.rider(table), lists.npc(table)
    bout = lists.bout_of(table, elad, foe)
    assert due_from(table.ada.seat) == "Ride your joust"
    assert f'id="tourney-banner" href="{bout.get_absolute_url()}"' in table.ada.get("tray").text
    assert "Ride your joust" in current_turn(table.campaign.pk).line
    rides(table.ada, bout, *UNHORSES)
    assert (bout.result, wounds(foe)) == ("Sir Elad unhorses Sir Bryn.", [4])
    assert glory(elad) == 1200 + 3 + 100  # The bout's, and a local champion's.
    assert "Sir Elad unhorses Sir Bryn." in table.ben.reads("bout", bout)
    assert not undo_listed(table, bout.decided_by)
    assert (glory(elad), wounds(foe), bout.meetings.count()) == (1200, [], 0)
    assert "pass 1" in table.ada.reads("bout", bout)


def test_glory_is_never_awarded_in_the_name_of_a_narrator_who_has_left(table):
    elad = lists.rider(table)
    bout = lists.bout_of(table, elad, lists.npc(table))
    table.nora.does("change-role", table.ben.seat, role="narrator")
    table.campaign.seats.filter(pk=table.nora.seat.pk).update(left_at=timezone.now())
    last = table.last_event.number
    rides(table.ada, bout, *UNHORSES)
    authors = {each.seat for each in table.campaign.events.filter(number__gt=last)}
    assert authors == {table.ada.seat, table.ben.seat}


def test_a_bout_leads_on_only_while_the_joust_lasts_and_its_undo_leads_back(table):
    foes = [lists.npc(table, name) for name in ("Sir Bryn", "Sir Cai")]
    contest = lists.bout_of(table, lists.rider(table), *foes).contest
    bout, final = contest.bouts.ready().get(), contest.bouts.last()
    table.nora.does("knights-bout-winner", bout, side=0, seen=seen(bout))
    page = table.nora.get("bout", bout).text
    assert f"?back={bout.get_absolute_url()}#undo" in page
    assert f'href="{final.get_absolute_url()}"' in page
    table.nora.does("tourney-call-off", contest)
    assert f'href="{final.get_absolute_url()}"' not in table.nora.get("bout", bout).text


def test_only_an_open_foes_numbers_are_in_the_chances(table):
    foe = lists.npc(table)
    bout = lists.bout_of(table, lists.rider(table), foe)
    page = table.ada.reads("bout", bout)
    assert all(e in page for e in ("Critical 5%", "Success 60%", "Failure 30%", "Fumble 5%"))
    assert "Unhorse" not in page
    table.nora.does("cast-visibility", foe, visibility="open")
    assert "Hit 36.2%" in table.ada.reads("bout", bout)  # 145 of 400.
    assert "Hit 36" not in table.ben.reads("bout", bout)


def test_a_hidden_foes_dice_are_the_narrators_alone(table):
    bout = lists.bout_of(table, lists.rider(table), lists.npc(table))
    rides(table.ada, bout, *TIE)
    assert "Sir Bryn: Lance 15" in table.nora.reads("bout", bout)
    page = table.ada.reads("bout", bout)
    assert "Sir Elad: Lance 13" in page
    assert "Lance 15" not in page


def test_a_stale_page_does_not_ride_the_next_pass(table):
    bout = lists.bout_of(table, lists.rider(table), lists.npc(table))
    was = seen(bout)
    rides(table.ada, bout, *TIE)
    assert "moved on" in table.ada.is_refused("knights-bout-ride", bout, side=0, seen=was)


def test_three_lances_then_swords_and_no_weapon_leaves_the_sheet(table):
    elad = lists.rider(table)
    elad.belongings.create(kind="gear", name="Lance")
    bout = lists.bout_of(table, elad, lists.npc(table), size="friendly")
    for left in ("3 lances", "2 lances", "1 lance"):
        assert f"{left} left" in table.ada.reads("bout", bout)
        rides(table.ada, bout, *TIE)
    assert "on foot" in table.ada.reads("bout", bout)
    rides(table.ada, bout, 12, 5, 4, 4, 4, 4, 4, 12)
    assert bout.result == "Sir Elad knocks Sir Bryn down."
    assert glory(elad) == 1200 + 5  # (15 + 19 + 18) / 10
    assert elad.belongings.filter(name="Lance").exists()


def test_undoing_a_pass_takes_the_later_ones(table):
    bout = lists.bout_of(table, lists.rider(table), lists.npc(table))
    rides(table.ada, bout, *TIE)
    rides(table.ada, bout, *UNHORSES)
    first = Event.objects.get(pk=bout.meetings.first().lines[0])
    assert "Sir Elad is awarded 3 Glory." in undo_listed(table, first)
    assert "3 lances left" in table.ada.reads("bout", bout)


def test_two_players_each_tap_and_real_dice_wait_for_the_second(table):
    Campaign.objects.update(allows_real_dice=True)
    elad, amig = lists.rider(table), lists.rider(table, table.ben, name="Sir Amig")
    bout = lists.bout_of(table, elad, amig)
    ride = {"side": 0, "seen": seen(bout)}
    assert "d20 shows" in table.ada.is_refused("knights-bout-ride", bout, faces="21", **ride)
    rides(table.ada, bout, faces="11")
    assert (due_from(table.ada.seat), due_from(table.ben.seat)) == ("", "Ride your joust")
    assert "Waiting for Sir Amig." in table.ada.reads("bout", bout)
    rides(table.ben, bout, 6, *D21, 18, 4, side=1)
    assert (bout.result, wounds(amig)) == ("Sir Elad unhorses Sir Amig.", [4])


def test_the_narrator_rides_for_absent_players(table):
    bout = lists.bout_of(table, lists.rider(table), lists.rider(table, table.ben, name="Sir Amig"))
    rides(table.nora, bout, *UNHORSES)
    assert bout.result == "Sir Elad unhorses Sir Amig."


def test_a_knight_who_cannot_ride_forfeits_for_no_glory(table):
    elad, foe = lists.rider(table), lists.npc(table)
    bout = lists.bout_of(table, elad, foe, size="friendly")
    table.nora.does("knight-leave", foe, state="dead", reason="A fever")
    death = table.last_event
    assert due_from(table.ada.seat) == "Claim your bout"
    assert "Sir Bryn cannot ride. Claim the bout" in table.ada.reads("bout", bout)
    assert "moved on" in table.ada.is_refused("knights-bout-ride", bout, side=0, seen=seen(bout))
    rides(table.ada, bout, by_forfeit="on")
    assert (bout.result, glory(elad)) == ("Sir Bryn cannot ride, so Sir Elad wins.", 1200)
    assert bout.result in undo_listed(table, death)


def test_a_player_cannot_claim_the_bout_from_another_who_may_yet_be_healed(table):
    elad, amig = lists.rider(table), lists.rider(table, table.ben, name="Sir Amig")
    bout = lists.bout_of(table, elad, amig)
    Wound.objects.create(knight=amig, dealt=25, left=25)
    assert (due_from(table.ada.seat), due_from(table.ben.seat)) == ("", "")
    assert due_from(table.nora.seat) == "Decide the bout"
    claim = {"side": 0, "seen": seen(bout), "by_forfeit": "on"}
    assert "Ask the Narrator" in table.ada.is_refused("knights-bout-ride", bout, **claim)
    table.ben.does("knights-bout-yield", bout, side=1, seen=seen(bout))
    assert "Sir Amig yields to Sir Elad." in table.ada.reads("bout", bout)


def test_a_knight_with_no_horse_is_told_before_entering(table, elad):
    contest = lists.event(table, "Joust", [])
    why = "Sir Elad needs a war horse"
    assert why in table.ada.reads("tourney", contest.tourney)
    assert why in table.ada.is_refused("tourney-enter", contest, characters=elad.pk)


def test_a_beast_can_neither_enter_nor_host(table):
    table.nora.does("cast-from-template", source="bear", name="Bruin")
    contest = lists.event(table, "Singing", [])
    assert b"Bruin</option>" not in table.nora.get("tourneys").content
    assert table.nora.is_refused("tourney-enter", contest, characters=Knight.objects.get().pk)


def test_a_generated_field_rides_to_a_champion_and_goes_home(table):
    contest, nora = lists.event(table, "Joust", []), table.nora
    nora.does("tourney-fill", contest, to=6)
    stranger = contest.everyone()[0].subject
    assert stranger.name not in nora.reads("cast")
    nora.does("knights-joust-draw", contest)
    for _ in range(3):
        assert "between your knights" in nora.reads("tourney-contest", contest)
        ready = " ".join(each.pk.hex for each in contest.bouts.ready())
        nora.does("knights-joust-ride", contest, bouts=ready)
    contest.refresh_from_db()
    assert f"Champion{contest.champion}" in table.ada.reads("tourney-contest", contest)
    assert "Lance 1" not in table.ada.reads("bout", contest.bouts.last())
    nora.does("knights-tourney-end", contest.tourney, entrant=10)
    assert set(Knight.objects.values_list("state", flat=True)) == {"retired"}


def test_a_larger_field_costs_no_more_queries(table):
    counts = []
    for size in (4, 12):
        contest = lists.event(table, "Joust", [lists.rider(table)])
        table.nora.does("tourney-fill", contest, to=size)
        table.nora.does("knights-joust-draw", contest)
        pages = (("tourney-contest", contest), ("tourney", contest.tourney))
        counts.append([table.nora.queries(*each) for each in pages])
        table.nora.does("knights-tourney-end", contest.tourney)
    assert counts[0] == counts[1]


def test_ending_gives_entrants_and_sponsor_glory_and_checks_for_criticals(table):
    elad, lord = lists.rider(table), lists.rider(table, table.ben, name="Sir Amig")
    bout = lists.bout_of(table, elad, lists.npc(table), size="regional", host=lord)
    rides(table.ada, bout, 13, 6, *D21, 18, 4)
    tourney, check = bout.contest.tourney, f"{elad.pk} skill:lance"
    form = table.nora.get("tourney", tourney).content.decode()
    for field in ('name="entrant" value="20"', 'name="sponsor" value="200"', f'value="{check}"'):
        assert field in form
    unearned = f"{elad.pk} skill:sword"
    table.nora.does(
        "knights-tourney-end", tourney, entrant=25, sponsor=200, checks=[check, unearned]
    )
    assert (glory(elad), glory(lord), elad.checks) == (1200 + 3 + 200 + 25, 1400, ["skill:lance"])
    assert "is over" in table.nora.is_refused("knights-tourney-end", tourney, entrant=25)
    undo_listed(table, table.last_event)
    assert (glory(elad), glory(lord), elad.checks) == (1403, 1200, [])


def test_a_prize_is_in_pounds_and_a_size_can_be_changed(table):
    size = {"champion": 75, "sponsor": 60, "entrant": 5}
    assert (
        table.nora.post("pendragon-table-save", "tournaments", "local", **size).status_code == 422
    )
    size["share-young-knight"] = 1
    table.nora.does("pendragon-table-save", "tournaments", "local", **size)
    table.campaign.refresh_from_db()
    table.nora.seat.campaign.refresh_from_db()
    elad = lists.rider(table)
    bout = lists.bout_of(table, elad, lists.npc(table))
    assert "Prize: 75 Glory" in table.ada.reads("tourney-contest", bout.contest)
    table.nora.does("tourney-change-contest", bout.contest, name="Joust", glory=500, pounds=2)
    table.nora.does("knights-bout-winner", bout, side=0, seen=seen(bout))
    assert (glory(elad), elad.money) == (1700, 480)


def test_a_friendly_joust_is_one_form_and_ends_by_itself(table):
    elad = lists.rider(table)
    assert "Start a friendly joust" in table.nora.reads("tourneys")
    same = table.nora.is_refused("knights-joust-friendly", knight=elad.pk, foe=elad.pk)
    assert "two different" in same
    with rolling(7, 1, 1):  # The stranger's name, and the lot.
        table.nora.does("knights-joust-friendly", knight=elad.pk, foe="average-knight")
    rides(table.ada, Bout.objects.get(), *UNHORSES)
    assert (glory(elad), Tourney.objects.get().has_ended) == (1203, True)
    assert due_from(table.ada.seat) == ""
    log = " ".join(each.text for each in table.campaign.events.all())
    assert "ride against each other" in log
    assert not [word for word in ("bracket", "Final", "champion", "prepared") if word in log]


def test_sifrps_actions_are_not_found(table):
    bout = lists.bout_of(table, lists.rider(table), lists.npc(table))
    tourney = bout.contest.tourney
    for name, row in (("bout-yield", bout), ("tourney-invite", tourney), ("tourney-end", tourney)):
        assert table.nora.post(name, row).status_code == 404
