from campaigns.models import Event
from scenes.models import Blow
from tests.characters.veterans import now, sword
from tests.scenes.staging import duel, part, roll, waiting

TWO_DEGREES = (3, 3, 3, 3, 3, 1, 1, 2)  # 10 damage, less 5 for mail, against Health 9.


def hit(table, mine, foe):
    """The harm that Ben takes."""
    roll(table.nora, mine, sword(mine), foe, *TWO_DEGREES)
    table.ben.does("scene-answer", waiting(), answer=0)
    return Event.objects.filter(kind="harm").first()


def test_undoing_the_blow_that_defeated_someone_lifts_the_defeat_and_offers_it_again(table):
    mine, foe = duel(table)
    first, second = hit(table, mine, foe), hit(table, mine, foe)
    assert part(foe).is_out
    assert "defeated The Foe first" in table.nora.is_refused("undo-event", first, reason="No")
    table.nora.does("undo-event", second, reason="He meant to take a wound")
    assert (part(foe).is_out, part(foe).victor, now(foe).damage) == (False, None, 5)
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert (now(foe).damage, now(foe).wounds) == (5, 1)


def test_a_struck_attack_deals_nothing_and_can_be_made_again_with_its_aim(table):
    mine, foe = duel(table)
    table.ada.does("scene-move", part(mine), move="aim")
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    table.nora.does("undo-event", waiting().roll, reason="The wrong target")
    assert not Blow.objects.exists()
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    assert (part(mine).actions_used, waiting().amount) == (2, 5)
