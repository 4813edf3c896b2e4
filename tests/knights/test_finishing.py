"""Quick knight and Finish for me, through the pages."""

from knights.events import CreationRolled
from knights.models import Knight
from knights.services.creation import builder, finishing
from tests.knights.drafts import submitted
from tests.loaded_dice import always


def rolls_of(knight):
    return knight.events.filter(kind=CreationRolled.kind).count()


def test_a_quick_knight_is_an_ordinary_draft_that_is_approved_with_its_equipment(round_table):
    ada = round_table.ada
    ada.does("knight-begin", name="Sir Wyl", role="knight", ideal="pugnacious")
    wyl = Knight.objects.get()
    # Of the Cymric religions, only this one makes a knight both Generous and Proud.
    assert (wyl.is_draft, wyl.player, wyl.religion) == (True, ada.seat, "british-pagan")
    assert "Sir Wyl is built." in ada.reads("knight-builder", wyl, "finish")
    assert rolls_of(wyl) == 5
    request = submitted(round_table, wyl)
    round_table.nora.does("answer", request, answer="grant", version=wyl.version)
    assert wyl.belongings.filter(name="Charger").exists()


def test_origins_that_are_named_are_kept_and_an_ideal_must_suit_the_role(round_table):
    asked = {"name": "Lady Ede", "role": "lady", "culture": "saxon", "religion": "jewish"}
    refusal = round_table.ada.is_refused("knight-begin", ideal="chivalric", **asked)
    assert "Only a Knight can be Chivalric" in refusal
    assert not Knight.objects.exists()
    round_table.ada.does("knight-begin", homeland="cornwall", **asked)
    assert Knight.objects.values_list(*builder.ORIGINS).get() == (
        "lady",
        "saxon",
        "jewish",
        "cornwall",
    )


def test_finishing_twice_rolls_nothing_again(round_table):
    ada = round_table.ada
    wyl = builder.begin("Sir Wyl", ada.seat, by=ada.seat)
    ada.does("knight-draft-roll", wyl, table="attributes")
    ada.does("knight-draft-aim", wyl, ideal="chivalric")
    ada.does("knight-draft-finish", wyl, step="glory")
    assert rolls_of(wyl) == 2
    ada.does("knight-draft-finish", wyl, step="")
    wyl.refresh_from_db()
    first = builder.draft_of(wyl)
    ada.does("knight-draft-finish", wyl, step="")
    wyl.refresh_from_db()
    assert (rolls_of(wyl), builder.draft_of(wyl), first.aim.slug) == (5, first, "chivalric")


def test_an_ideal_that_the_dice_do_not_allow_is_said_to_be_out_of_reach(round_table):
    ada = round_table.ada
    wyl = builder.begin("Sir Wyl", ada.seat, by=ada.seat)
    builder.choose(wyl, "chosen", "energetic", by=ada.seat)
    finishing.finish(wyl, "glory", by=ada.seat)
    builder.roll(wyl, "traits", by=ada.seat, dice=always(2))
    ada.does("knight-draft-finish", wyl, step="", ideal="religious")
    # Four virtues at 9 lack 28, and six points and four raises give 10.
    assert "Religious is out of reach by 18 trait points" in (
        ada.reads("knight-builder", wyl, "finish")
    )
    assert submitted(round_table, wyl)


def test_finish_for_me_lists_what_it_added_and_not_what_the_player_chose(round_table):
    ada = round_table.ada
    wyl = builder.begin("Sir Wyl", ada.seat, by=ada.seat)
    builder.place(wyl, "best", "skill:sword", 1, by=ada.seat)
    ada.does("knight-draft-finish", wyl, step="")
    wyl.refresh_from_db()
    lines = ada.get("knight-builder", wyl, "finish").context["report"].lines
    said = dict(each.split(": ", 1) for each in lines if ": " in each)
    assert "One skill starts at 15" not in said
    for offer in builder.draft_of(wyl).pools["competent"].taken:
        assert offer.name in said["Three skills start at 10"]
    assert said["Features"] == f"{'; '.join(wyl.features)}."
