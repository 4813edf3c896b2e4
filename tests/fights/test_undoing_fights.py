import pytest

from campaigns.undo.plans import UndoPlan
from tests.knights.fights import BOTH_FAIL, DEATH_BLOW, begin, part, saxons, scene, taps, wounds
from tests.knights.play_helpers import undo_listed
from tests.table import rolling
from tests.test_stale_pages import difference, fetch, fetches_again, tags_since
from tests.test_undoing_anything import every_row, in_force, undo_with_dependants


def steps(table, elad, amig):
    """Yields after each action."""
    nora, ada = table.nora, table.ada
    yield begin(table, elad, amig, saxons=3)
    first, _, third = saxons(table)
    yield nora.does("fight-pair", part(third), foe="")
    yield ada.does("fight-declare", part(elad), weapon="sword", tactic="defensive")
    yield nora.does("fight-declare", part(first), weapon="axe", tactic="berserk")
    yield nora.does("fight-adjust", part(first), modifier=2, situations="higher-ground")
    yield nora.does("fight-adjust", part(first), modifier=0)
    yield taps(ada, elad, *BOTH_FAIL)
    with rolling(*DEATH_BLOW):
        nora.does("fight-resolve", round=1)
    yield
    yield taps(ada, elad)
    yield nora.does("fight-join", **{"foe-1": "bandit"})
    yield nora.does("fight-side", part(third), side="new")
    yield nora.does("fight-open-foes")
    yield nora.does("fight-give-up", part(first), fate="yielded")
    yield nora.does("pass-time", span="scene")


def test_each_action_is_undone_whole(table, elad, amig):
    marks = [(table.last_event.number, every_row())]
    marks += [(table.last_event.number, every_row()) for _ in steps(table, elad, amig)]
    for number, rows in reversed(marks[:-1]):
        while latest := in_force(table).filter(number__gt=number).first():
            undo_with_dependants(table, latest)
        assert every_row() == rows


@pytest.mark.parametrize("name", ["scene", "tray"])
def test_an_open_page_hears_of_every_change_to_it(table, elad, amig, name):
    people, since = (table.ada, table.ben, table.nora), table.last_event
    held = {each: fetch(each, each.url(name)) for each in people}
    for _ in steps(table, elad, amig):
        for each in people:
            was, held[each] = held[each], fetch(each, each.url(name))
            if not fetches_again(was, tags_since(since, each)):
                assert not difference(was, held[each]), table.last_event.text
        since = table.last_event


def test_undoing_an_exchange_leaves_the_other_pairs_alone(table, elad, amig):
    begin(table, elad, amig)
    taps(table.ada, elad, *DEATH_BLOW)
    blow = elad.events.get(kind="exchange")
    taps(table.ben, amig, 14, 3, 3, 3, 3, 3, 3)
    assert [each[:8] for each in undo_listed(table, blow)] == ["Round 2."]
    first, second = saxons(table)
    assert (scene(table).round, wounds(first), wounds(second)) == (1, [], [3])
    assert not part(first).is_out
    page = table.ada.reads("scene")
    assert "Round 1 · Your turn" in page
    assert "Sir Elad hits" not in table.ada.get("scene").content.decode().split("</main>")[0]


def test_a_later_round_depends_on_an_earlier_exchange(table, elad):
    begin(table, elad)
    taps(table.ada, elad, *BOTH_FAIL)
    first = elad.events.get(kind="exchange")
    taps(table.ada, elad, *DEATH_BLOW)
    assert "Sir Elad defeats Saxon warrior." in [each.text for each in UndoPlan.of(first).others]
