"""Two years in Salisbury: a Saxon raid that costs an old knight his life, and a quieter one."""

from django.db.models import Q

from campaigns.models import Audience, Seat, State, Visibility
from campaigns.services import calendar, calls, log
from campaigns.services.cast import set_visibility
from dice.core.source import Dice
from dice.core.typed import Typed
from dice.events import DiceRolled
from dice.services import allow_real_dice
from families.models import Person
from families.services import descent, marriages, people
from knights.models import Knight
from knights.services import narrating, passion_states, rewards, rolling, sheet_edits, year
from knights.services.creation import cast
from knights.services.health import harm, healing
from knights.services.rolling import Plan
from knights.services.winter import economy, family, stable
from knights.services.winter.step import Step
from rules.pendragon import stats
from rules.pendragon.rolling import opposing
from rules.store import pendragon


def raid(knight: Knight, lady: Knight, veteran: Knight, narrator: Seat, dice: Dice) -> None:
    def roll(who: Knight, plan: Plan) -> None:
        rolling.roll(who, plan, by=who.player or narrator, dice=dice)

    news = "The Earl calls his knights to Sarum: there are Saxon sails off the coast."
    log.write_note(news, Audience.PUBLIC, by=narrator)
    raider, _ = cast.create_from_template("saxon-warrior", "Saxon raider", 2, by=narrator)
    riders, reason = [knight, veteran], "The reeds by the ford are too quiet"
    call = calls.call_for(
        "skill:awareness", riders, -5, hides_number=False, reason=reason, by=narrator
    )
    for rider in riders:
        roll(rider, Plan(call.test, call=call))
    calls.close(call, by=narrator)

    set_visibility(raider, Visibility.OPEN, by=narrator)
    roll(knight, Plan("trait:valorous"))
    roll(knight, Plan("passion:Loyalty (lord)"))
    ada = knight.player or narrator
    if knight.inspiration:
        rolling.choose_skill(knight, "skill:sword", by=ada)
    theirs = raider.sheet(pendragon(narrator.campaign))
    roll(knight, Plan("skill:sword", against=opposing(theirs, stats.find(theirs, "skill:axe"))))
    charger = knight.belongings.get(name="Charger")
    blow = rolling.roll_damage(knight, charger, audience=Audience.PUBLIC, by=ada, dice=dice)
    damage = blow.payload_as(DiceRolled).roll.total or 0
    harm.take_blow(raider, damage, ["armor", "shield"], by=narrator)
    narrating.leave(raider, State.RETIRED, "He runs for the boats.", by=narrator)
    _last_stand(veteran, narrator, dice)
    harm.take_blow(veteran, 38, ["armor"], "A great axe", by=narrator)
    roll(lady, Plan("skill:first-aid"))
    narrating.leave(veteran, State.DEAD, "He held the ford until the others came.", by=narrator)
    calendar.end_scene(by=narrator)

    checks = ["skill:awareness", "skill:hunting", "trait:valorous"]
    reason = "Driving the raiders back to their boats"
    rewards.award([knight, lady], glory=100, pence=480, checks=checks, reason=reason, by=narrator)
    rewards.seek_passion(lady, "Concern (my commoners)", 7, by=narrator)


def _last_stand(veteran: Knight, narrator: Seat, dice: Dice) -> None:
    """Love inspires a Romantic, gives him a second roll, and ages him when the task fails."""
    cleo = veteran.player or narrator
    rolling.roll(veteran, Plan("skill:battle"), by=cleo, dice=dice)
    rolling.roll(veteran, Plan("passion:Amor (Lady Indeg)"), by=cleo, dice=dice)
    rolling.choose_skill(veteran, "skill:horsemanship", by=cleo)
    (charge,) = rolling.roll(veteran, Plan("skill:horsemanship", -20), by=cleo, dice=dice)
    rolling.roll_again(veteran, charge, by=cleo, dice=dice)
    news = "Sir Amig swims his horse to Lady Indeg’s barge, but the Saxons are there first."
    log.write_note(news, Audience.PUBLIC, by=narrator)
    passion_states.fail_task(veteran, by=cleo, dice=dice)


def first_winter(knight: Knight, lady: Knight, narrator: Seat, dice: Dice) -> None:
    """Every step, and then the year turns."""
    opened = year.open_winter(narrator.campaign.month, by=narrator)
    for who, news, skill in (
        (knight, "He marries Adwen of Dorset at Christmas.", "skill:sword"),
        (lady, "Her brother is home from Cornwall.", "skill:chirurgery"),
    ):
        by = who.player or narrator
        Step(who, opened.pk, "experience", by, dice).experience()
        Step(who, opened.pk, "aging", by, dice).aging()
        economy.settle(Step(who, opened.pk, "economy", by), "ordinary", "A wet year.")
        stable.roll(Step(who, opened.pk, "stable", by, dice))
        no_event = Step(who, opened.pk, "family", by, lambda sides: 17)
        family.finish(no_event, news, is_apart=True)
        Step(who, opened.pk, "training", by).train(skill, lower=False)
        Step(who, opened.pk, "glory", by).glory()
        while year.progress(opened, [who])[0].due:
            Step(who, opened.pk, "bonus", by).bonus(skill)
    ada = knight.player or narrator
    bride = Person(name="Adwen of Dorset", sex="female", born=narrator.campaign.year - 19)
    marriages.marry(people.person_of(knight, ada), bride, by=ada)
    year.turn_year(opened.pk, anyway=False, by=narrator)


def second_year(knight: Knight, lady: Knight, narrator: Seat, dice: Dice) -> None:
    """Its winter is left open, for a visitor to finish."""
    ada, ben = knight.player or narrator, lady.player or narrator
    log.write_note("No sails this year. The Earl hunts at Clarendon.", Audience.PUBLIC, by=narrator)
    sheet_edits.count_money(knight, -120, "A christening cup", by=ada)
    parents = Person.objects.filter(
        Q(sheet=knight) | Q(name="Adwen of Dorset"), campaign=knight.campaign
    )
    descent.give_birth(Person(name="Owain", sex="male"), list(parents), by=ada)
    rolling.roll(knight, Plan("skill:hunting"), by=ada, dice=dice)
    harm.take_blow(knight, 7, [], "A boar", by=ada)
    healing.rest(knight, 1, by=ada)
    rolling.roll(lady, Plan("skill:chirurgery"), by=ben, dice=dice)
    checks = ["skill:hunting", "skill:courtesy"]
    rewards.award([knight, lady], glory=25, checks=checks, reason="The Earl’s hunt", by=narrator)
    plea = "She sat up three nights with a wounded poacher."
    rewards.seek_check(lady, "trait:merciful", plea, by=ben)
    allow_real_dice(True, by=narrator)
    rolling.roll(lady, Plan("passion:Concern (my commoners)"), by=ben, dice=Typed("17"))
    hermit = _go_mad(narrator)
    calendar.end_scene(by=narrator)

    opened = year.open_winter(narrator.campaign.month, by=narrator)
    Step(knight, opened.pk, "experience", ada, dice).experience()
    Step(knight, opened.pk, "aging", ada, dice).aging()
    Step(hermit, opened.pk, "experience", narrator, dice).experience()
    Step(hermit, opened.pk, "aging", narrator, dice).aging()


def _go_mad(narrator: Seat) -> Knight:
    """A fumbled passion, in a knight old enough for winter to tell on him."""
    (hermit,) = cast.create_from_template("knight", "Sir Lycus the Grey", 1, by=narrator)
    set_visibility(hermit, Visibility.OPEN, by=narrator)
    narrating.adjust(hermit, "age", 30, "He rode with Uther.", by=narrator)
    rewards.seek_passion(hermit, "Loyalty (Uther)", 15, by=narrator)
    rolling.roll(hermit, Plan("passion:Loyalty (Uther)"), by=narrator, dice=Typed("20"))
    return hermit
