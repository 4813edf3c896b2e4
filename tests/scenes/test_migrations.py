"""An open scene as version 1 stored it. It is played now, and its changes are swapped for steps."""

import pgtrigger
import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Q, Value
from django.db.models.functions import Replace

from campaigns.models import Change, Event
from characters.services.narrator import cast
from scenes.models import Blow, Hold, Participant, Scene, Side
from scenes.services import sides
from tests.characters.in_play_helpers import now, sword
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    defense,
    duel,
    end_turn,
    go_back,
    last_roll,
    latest,
    part,
    roll,
    strike,
    undo_with_the_rest,
    waiting,
)

KINDS = ("scene", "side", "participant", "blow", "hold", "reading")
NOT_BELOW = ("scenes", "battles", "tourneys", "journal")


class WithoutSides:
    """The tables as they were before scenes had sides, until the test is rolled back."""

    def __init__(self):
        self.loader = MigrationLoader(connection)
        self.run("0008", "unapply")
        self.rows("0007", "Participant").update(side=None)
        self.rows("0007", "Side").all().delete()

    def state_before(self, prefix):
        name = self.loader.get_migration_by_prefix("scenes", prefix).dependencies[0]
        below = [each for each in self.loader.graph.leaf_nodes() if each[0] not in NOT_BELOW]
        return self.loader.project_state([*below, name])

    def rows(self, prefix, model):
        return self.state_before(prefix).apps.get_model("scenes", model).objects

    def run(self, prefix, way):
        connection.check_constraints()
        with connection.schema_editor() as editor:
            migration = self.loader.get_migration_by_prefix("scenes", prefix)
            getattr(migration, way)(self.state_before(prefix), editor)

    def migrate(self):
        self.run("0007", "apply")
        self.run("0008", "apply")


class Old:
    def __init__(self, mine, foe):
        """The old columns and the table of steps are back, until the test is rolled back."""
        self.mine, self.foe, self.scene = part(mine).pk, part(foe).pk, part(mine).scene_id
        Change.objects.filter(Q(row_kind__in=KINDS) | Q(key__startswith="situation:")).delete()
        Hold.objects.all().delete()
        with pgtrigger.ignore():  # The migration goes by version 1's sentence.
            Event.objects.update(text=Replace("text", Value("The turn order"), Value("The order")))
        loader = MigrationLoader(connection)
        self.filling = loader.get_migration_by_prefix("scenes", "0003")
        self.dropping = loader.get_migration_by_prefix("scenes", "0004")
        below = [each for each in loader.graph.leaf_nodes() if each[0] not in NOT_BELOW]
        self.state = loader.project_state([*below, ("scenes", self.filling.name)])
        self.sides = WithoutSides()
        self.run(self.dropping.unapply)
        self.rows("Participant").update(is_defeated=False)
        self.step("turn", self.mine, {"scene round": [0, 1], "mine has_turn": [False, True]})

    def run(self, change):
        connection.check_constraints()
        with connection.schema_editor() as editor:
            change(self.state.clone(), editor)

    def rows(self, model):
        return self.state.apps.get_model("scenes", model).objects

    def named(self, fact):
        return fact.replace("mine", str(self.mine)).replace("foe", str(self.foe))

    def step(self, kind, actor, changes, relies_on=(), **links):
        self.rows("Step").create(
            scene_id=self.scene,
            kind=kind,
            actor_id=actor,
            changes={self.named(fact): values for fact, values in changes.items()},
            relies_on=[self.named(fact) for fact in relies_on],
            **links,
        )

    def migrate(self):
        self.run(self.filling.apply)
        self.run(self.dropping.apply)
        self.sides.migrate()


ATTACK = {"mine actions_used": [0, 1], "mine has_attacked": [False, True]}
TO_THE_FOE = {
    "mine has_turn": [True, False],
    "mine played_round": [0, 1],
    "foe has_turn": [False, True],
}


@pytest.fixture
def held(table):
    """The foe is grabbed, and aims in the next turn."""
    mine, foe = duel(table)
    roll(table.ada, mine, "attack:fist/0", foe, 4, 3, 3, 3, 3)
    grab, blow = last_roll(), waiting()
    table.ben.does("scene-answer", blow, answer=0)
    harm = latest("The Foe takes")
    end_turn(table)
    table.ben.does("scene-move", part(foe), move="aim")
    old = Old(mine, foe)
    old.rows("Participant").filter(pk=old.foe).update(held_by={f"held:{old.mine}": "fist/0"})
    details = {"arm": "fist/0", "is_vicious": False, "defeats": False, "told": [str(harm.pk)]}
    old.rows("Blow").update(attack="", details=details)
    old.step("cost", old.mine, ATTACK, event_id=grab.pk)
    taken = {"foe held_by held:mine": [None, "fist/0"], "foe states held": [None, 1]}
    old.step("answer", None, taken, ["foe states held"], blow_id=blow.pk, event_id=grab.pk)
    old.step("turn", old.foe, TO_THE_FOE)
    aim = {"foe actions_used": [0, 1], "foe moves_made aim": [None, True]}
    old.step("move", old.foe, aim | {f"foe boons {next(iter(part(foe).granted))}": [None, 1]})
    old.migrate()
    return mine, foe


def test_an_old_hold_can_be_let_go(table, held):
    mine, foe = held
    assert (Hold.objects.get().attack, Blow.objects.get().attack) == ("fist/0", "fist/0")
    table.nora.does("scene-move", part(mine), move="let-go")
    assert defense(foe) == 9


def test_an_old_turn_is_gone_back_over_with_its_moves(table, held):
    mine, foe = held
    go_back(table)
    assert (part(mine).has_turn, part(mine).actions_used) == (True, 1)
    assert (part(foe).granted, part(foe).actions_used, defense(foe)) == ({}, 0, 4)


def test_an_old_answer_and_its_roll_are_undone_and_the_turn_since_stays(table, held):
    mine, foe = held
    strike(table, latest("The Foe takes"))
    assert (defense(foe), Hold.objects.count(), waiting().target) == (9, 0, part(foe))
    strike(table, last_roll())
    assert (Blow.objects.count(), part(mine).actions_used, part(foe).has_turn) == (0, 0, True)


def test_an_old_defeat_and_its_outcome_go_with_the_blow(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 6, 3, 3, 3, 3, 1, 1, 1)
    attack = last_roll()
    table.ben.does("scene-answer", waiting(), answer=0)
    table.ada.does("scene-outcome", part(foe), outcome="ransom")
    old = Old(mine, foe)
    old.rows("Blow").update(details={"defeats": True, "told": [str(latest("Foe takes").pk)]})
    old.step("cost", old.mine, ATTACK, event_id=attack.pk)
    old.migrate()
    assert part(foe).is_defeated
    assert "The Foe is held for ransom." in undo_with_the_rest(table, attack)
    assert (part(foe).is_out, part(foe).outcome, now(foe).damage) == (False, "", 0)


def test_an_old_roll_whose_blow_waits_can_still_be_changed(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    attack, old = last_roll(), Old(mine, foe)
    old.step("cost", old.mine, ATTACK, event_id=attack.pk)
    old.migrate()
    table.ada.does("character-amend", mine, event=attack.pk, amendment="burn-five")
    assert (waiting().amount, part(mine).actions_used) == (10, 1)


def test_an_old_duel_between_players_is_still_each_against_the_other(table, held):
    mine, foe = held
    assert [str(each) for each in Side.objects.all()] == ["The party"]
    assert sides.foes(part(mine), sides.everyone(part(mine).scene)) == [part(foe)]


def test_old_sides_are_kept_and_their_changes_are_undone_back_to_the_start(table):
    mine, foe = duel(table, hidden=True)
    table.nora.does("pass-time", span="scene")
    table.nora.does("scene-begin", kind="fight", characters=[mine.pk, foe.pk])
    (guard,) = cast.create_from_template("guard", "Guard", 1, by=table.nora.seat)
    table.nora.does("scene-join", characters=guard.pk)
    table.nora.does("scene-side", part(guard), side=part(mine).side_id)
    turned = part(guard).pk
    old = WithoutSides()
    old.rows("0007", "Participant").filter(pk=turned).update(has_changed_sides=True)
    Change.objects.filter(row_kind="side").delete()
    Change.objects.filter(key="side").update(
        key="has_changed_sides", before=False, after=True, links=[]
    )
    for entry in Change.objects.filter(row_kind="participant", key=""):
        entry.links.remove(entry.after.pop("side"))
        entry.after["has_changed_sides"] = False
        entry.save()
    old.migrate()

    past = Participant.objects.filter(scene__is_open=False)
    assert {str(each): str(each.side) for each in past} == {
        "Ser Aldo": "The party",
        "The Foe": "Opponents",
    }
    assert [part(each).side.colour for each in (mine, foe, guard)] == ["blue", "red", "blue"]
    strike(table, latest("changes sides"))
    assert part(guard).side == part(foe).side
    undo_with_the_rest(table, latest("starts, with"))
    assert (Scene.objects.count(), Side.objects.count()) == (1, 2)
