"""Each knight has Defense 9, Health 9, Composure 9, armor 5 and 4 free Destiny."""

from campaigns.models import Event
from scenes.models import Blow
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    duel,
    end_turn,
    last_roll,
    part,
    roll,
    strike,
    undo_with_the_rest,
    waiting,
)
from tests.table import rolling


def use(person, character, destiny_use, target=None, **more):
    person.does(
        "character-destiny-use",
        character,
        use=destiny_use,
        target=target.pk if target else "",
        **more,
    )
    return Event.objects.filter(kind="destiny").first()


def refusal(person, character, destiny_use, target=None, **more):
    aimed = {"use": destiny_use, "target": target.pk if target else ""}
    words = person.is_refused("character-destiny-use", character, **aimed, **more)
    assert now(character).destiny == character.destiny
    return words


def beaten(table, **more):
    """Ben's knight, by a critical of 9 damage."""
    mine, foe = duel(table, **more)
    roll(table.ada, mine, sword(mine), foe, 6, 3, 3, 3, 3, 1, 1, 1)
    table.ben.does("scene-answer", waiting(), answer=0)
    return mine, foe


def test_a_spent_point_takes_a_die_from_the_targets_next_test_only(table):
    mine, foe = duel(table)
    assert "Choose a target" in refusal(table.ada, mine, "hinder")
    use(table.ada, mine, "hinder", foe)
    end_turn(table)
    notations = []
    for _ in range(2):
        table.ben.does("character-roll", foe, test="will")
        notations.append(last_roll().details["roll"]["notation"])
    assert notations == ["3D-1D", "3D"]


def test_undoing_the_point_lifts_its_penalty(table):
    mine, foe = duel(table, hidden=True)
    strike(table, use(table.ada, mine, "hinder", foe))
    assert (part(foe).granted, now(mine).destiny) == ({}, 4)


def test_a_point_that_a_curse_wastes_does_nothing(table):
    mine, foe = duel(table, "cursed")
    with rolling(1):
        use(table.ada, mine, "hinder", foe)
    assert (part(foe).granted, now(mine).destiny_spent) == ({}, 1)


def test_a_burned_point_wins_an_intrigue_until_it_is_undone(table):
    mine, foe = duel(table, kind="intrigue", hidden=True)
    burning = use(table.ada, mine, "prevail", foe)
    assert (part(foe).victor, now(foe).influence) == (part(mine), 9)
    assert "The intrigue is over" in table.ada.reads("scene")
    strike(table, burning)
    assert (part(foe).is_out, now(foe).influence, now(mine).destiny) == (False, 0, 4)


def test_nothing_is_paid_for_what_the_scene_would_ignore(table):
    mine, foe = duel(table)
    assert "no effect in this fight" in refusal(table.ada, mine, "prevail", foe)
    assert "no damage or injuries" in refusal(table.ada, mine, "rally")
    assert "not defeated" in refusal(table.ada, mine, "terms", note="I flee")
    assert "not a success" in refusal(table.ada, mine, "thwart", foe)
    assert "no Destiny Point to cancel" in refusal(table.ada, mine, "counter", foe)
    use(table.ada, mine, "quicken")
    assert "3 actions left" in table.ada.reads("scene")
    assert "already" in refusal(table.ada, now(mine), "quicken")


def test_a_spent_point_moves_a_disposition_either_way(table):
    mine, foe = duel(table, kind="intrigue")
    use(table.ada, mine, "sway", foe)
    assert part(foe).disposition == "amiable"
    for _ in range(2):
        use(table.ada, mine, "sway", foe, colder="true")
    assert part(foe).disposition == "dislike"


def test_shedding_damage_after_a_defeat_returns_to_the_fight(table):
    mine, foe = beaten(table)
    table.ada.does("scene-outcome", part(foe), outcome="ransom")
    burning = use(table.ben, foe, "rally")
    end_turn(table)
    assert (part(foe).has_turn, part(foe).outcome, now(foe).damage) == (True, "", 0)
    assert undo_with_the_rest(table, burning) == ["Round 1: it is The Foe’s turn."]
    assert (part(foe).victor, part(foe).has_turn, now(foe).damage) == (part(mine), False, 9)


def test_a_burned_point_takes_the_choice_of_fate_from_the_victor(table):
    _, foe = beaten(table)
    assert "Say what" in refusal(table.ben, foe, "terms")
    use(table.ben, foe, "terms", note="The river carries him off")
    assert "The river carries him off" in part(foe).outcome
    assert "already chosen" in table.ada.is_refused("scene-outcome", part(foe), outcome="death")


def test_cheating_death_leaves_the_fight_alive(table):
    _, foe = duel(table)
    table.ben.does("character-track", foe, set="wounds=3")
    assert "is killed" in part(foe).outcome
    use(table.ben, foe, "survive")
    assert (now(foe).wounds, part(foe).is_out) == (2, True)
    assert part(foe).outcome == "The Foe is believed to be dead."


def test_a_burned_point_turns_a_hidden_foes_hit_into_a_miss(table):
    mine, foe = duel(table, hidden=True)
    end_turn(table)
    roll(table.nora, foe, sword(foe), mine, *TWO_DEGREES)
    use(table.ada, mine, "thwart", foe)
    assert not Blow.objects.exists()
    assert (last_roll().audience, last_roll().details["roll"]["degrees"]) == ("secret", 0)
    assert "The Foe misses Ser Aldo" in table.ada.reads("log")


def test_a_hit_that_has_been_answered_can_no_longer_be_made_to_fail(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    table.ben.does("scene-answer", waiting(), answer=0)
    assert "too late" in refusal(table.ben, foe, "thwart", mine)


def test_a_cancelled_point_stays_spent_and_buys_nothing(table):
    mine, foe = duel(table)
    use(table.ada, mine, "hinder", foe)
    cancelling = use(table.ben, foe, "counter", mine)
    assert (part(foe).granted, now(mine).destiny_spent) == ({}, 1)
    assert "no Destiny Point to cancel" in refusal(table.ben, now(foe), "counter", mine)
    strike(table, cancelling)
    assert part(foe).granted == {"hindered": 1}


def test_a_roll_whose_point_is_cancelled_is_made_again_without_it(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1, **roll_options(destiny_bonus=1))
    with rolling(*[1] * 7, 2):
        use(table.ben, foe, "counter", mine)
    assert (last_roll().details["roll"]["notation"], Blow.objects.count()) == ("5D+3B", 0)


def test_a_cancelled_burn_takes_its_five_off_the_roll(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    table.ada.does("character-amend", mine, event=last_roll().pk, amendment="burn-five")
    use(table.ben, foe, "overrule", mine)
    assert (waiting().amount, now(mine).destiny_burned) == (5, 1)


def test_a_cancelled_burn_puts_back_the_damage_and_the_defeat(table):
    mine, foe = beaten(table)
    use(table.ben, foe, "rally")
    use(table.ada, mine, "overrule", foe)
    assert (now(foe).damage, part(foe).victor) == (9, part(mine))


def test_a_cancelled_victory_returns_the_loser_to_the_intrigue(table):
    mine, foe = duel(table, kind="intrigue")
    improved(foe, influence=2)
    use(table.ada, mine, "prevail", foe)
    use(table.ben, foe, "overrule", mine)
    assert (now(foe).influence, part(foe).is_out) == (2, False)


def test_undoing_the_point_that_made_a_hit_fail_undoes_the_roll_so_that_it_is_made_again(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    attack = last_roll()
    strike(table, use(table.ben, foe, "thwart", mine))
    assert (now(foe).destiny, now(foe).destiny_burned, attack.is_undone) == (4, 0, True)
    assert (Blow.objects.count(), part(mine).actions_used) == (0, 0)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    assert waiting().amount == 5


def test_cancelling_the_point_that_made_a_hit_fail_brings_the_hit_back_once(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    use(table.ben, foe, "thwart", mine)
    use(table.ada, mine, "overrule", foe)
    assert "too late" in refusal(table.ada, now(mine), "overrule", foe)
    assert waiting().amount == 5


def test_cancelling_a_cancelling_gives_the_first_point_its_effect_again(table):
    mine, foe = duel(table)
    use(table.ada, mine, "hinder", foe)
    use(table.ben, foe, "counter", mine)
    use(table.ada, mine, "counter", foe)
    assert part(foe).granted == {"hindered": 1}
