"""A Saxon warrior fights with Axe 14, and so is worth 14 Glory."""

from campaigns.models import State
from knights.models import Knight
from scenes.models import Scene
from tests.knights.fights import BOTH_FAIL, DEATH_BLOW, armed, begin, part, saxons, taps
from tests.knights.play_helpers import undo_listed
from tests.table import hidden


def shown(table):
    page = table.nora.get("fight-ending")
    return page.context["proposal"], hidden(page, "seen")


def won(table):
    elad = armed(table)
    begin(table, elad)
    taps(table.ada, elad, *DEATH_BLOW)
    return elad


def test_glory_and_a_check_for_the_critical_are_proposed_given_and_undone(round_table):
    elad, nora = won(round_table), round_table.nora
    blow, [saxon] = round_table.last_event, saxons(round_table)
    said = nora.reads("fight-ending")
    assert "Saxon warrior: 14 (Axe 14)" in said
    assert "Experience check: Sword (critical)" in said
    form = {f"glory-{elad.pk}": 20, f"checks-{elad.pk}": "skill:sword", "keep": saxon.pk}
    nora.does("fight-end", seen=shown(round_table)[1], **form)
    for each in (elad, saxon):
        each.refresh_from_db()
    assert (elad.glory, elad.checks, saxon.is_unlisted) == (20, ["skill:sword"], False)
    assert not Scene.objects.get().is_open
    assert "No fight is under way" in nora.reads("fight-ending")

    assert undo_listed(round_table, blow)
    elad.refresh_from_db()
    assert (elad.glory, elad.checks, Scene.objects.get().is_open) == (0, [], True)


def test_those_who_fought_one_foe_share_the_glory(round_table):
    elad, kay = armed(round_table), armed(round_table, round_table.ben, name="Sir Kay")
    begin(round_table, elad, kay, saxons=1)
    taps(round_table.ada, elad)
    taps(round_table.ben, kay, *[19] * 4)
    round_table.nora.does("fight-give-up", part(saxons(round_table)[0]), fate="yielded")
    assert [each.glory for each in shown(round_table)[0].earnings] == [7, 7]


def test_an_archer_gets_a_tenth_of_a_share_and_takes_nothing_from_the_victor(round_table):
    won(round_table)
    kay = armed(round_table, round_table.ben, "Bow", name="Sir Kay")
    foe = part(saxons(round_table)[0])
    archer = {"character": kay, "side": foe.victor.side, "place": 9, "skills_used": ["skill:bow"]}
    foe.scene.combatants.create(**archer, fought=[str(foe.pk)])
    assert [each.glory for each in shown(round_table)[0].earnings] == [14, 1]


def test_a_foe_who_still_stands_gives_nothing_and_an_old_form_is_refused(round_table):
    elad = armed(round_table)
    begin(round_table, elad)
    taps(round_table.ada, elad, *BOTH_FAIL)
    proposal, seen = shown(round_table)
    assert [each.glory for each in proposal.earnings] == [0]
    taps(round_table.ada, elad, *DEATH_BLOW)
    assert "has changed" in round_table.nora.is_refused("fight-end", seen=seen)


def test_a_nameless_foe_of_the_cast_is_offered_for_the_archive(round_table):
    nora, elad = round_table.nora, armed(round_table)
    nora.does("cast-from-template", source="saxon-warrior")
    saxon = Knight.objects.last()
    begin(round_table, elad, saxon, saxons=0)
    taps(round_table.ada, elad, *DEATH_BLOW)
    proposal, seen = shown(round_table)
    assert proposal.spent == [(saxon, True)]
    nora.does("fight-end", seen=seen, archive=saxon.pk)
    assert Knight.objects.get(pk=saxon.pk).state == State.ARCHIVED
