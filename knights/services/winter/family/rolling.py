"""The Family step's one tap: the spouse's solo, childbirth, survival and the family event."""

from functools import partial

from campaigns.actions import one_action
from campaigns.models import Event
from campaigns.problems import Refusal
from campaigns.words import listed
from dice.core.source import Dice
from dice.core.typed import for_the_rest
from families.models import Person
from families.services import deaths, descent
from knights.family_events import FamilyRolls
from knights.services.winter.family import relatives, solo
from knights.services.winter.family.consent import CAUSE
from knights.services.winter.family.news import News, household_of
from knights.services.winter.step import Step
from rules.kinship import BLOOD, word_for
from rules.pendragon.family import children

STILLBORN = "A child is stillborn."


@one_action()
def finish(
    step: Step,
    note: str = "",
    *,
    seen: str = "",
    is_apart: bool = False,
    has_solo: bool = False,
    industry: int | None = None,
) -> Event:
    """`seen` is the household's version. A couple that `is_apart` does not roll for childbirth."""
    household = household_of(step)
    if seen and seen != household.version:
        raise Refusal("The family has changed since you looked. Read this step again, then roll.")
    news, spouse = News(step, household), household.spouse
    has_solo = has_solo and household.has_solo
    industry = solo.play(news, industry) if has_solo else None
    if household.mother and (is_apart or not household.living.has_births):
        news.rolled_for.append(household.mother.id)  # Or the spouse's winter would roll after all.
    newborn, dying = ([], None) if is_apart or household.why_no_childbirth else _childbirth(news)
    young = Person.objects.in_bulk([each.id for each in household.young])
    _survival(news, [(young[each.id], news.dice) for each in household.young] + newborn)
    relatives.family_event(news)
    at_risk = dying.sheet_id if dying and dying.sheet and dying.sheet.player_id else None
    if at_risk:
        news.sentences.insert(0, f"{dying} is near death {CAUSE}.")
        news.deaths.insert(0, f"{dying} is near death {CAUSE}. Her player chooses her fate.")
    elif dying:
        news.deaths.insert(0, f"{dying} dies {CAUSE}.")
        news.deeds.append(partial(deaths.die, dying, cause=CAUSE, by=news.by))
    rolls = FamilyRolls(
        successes=household.successes,
        rolled_for=tuple(news.rolled_for),
        added=tuple(news.added),
        news=(*news.deaths, *news.lines),
        at_risk=at_risk,
        solo_of=spouse.id if spouse and has_solo else None,
        industry=industry,
    )
    text = " ".join([f"{step.knight} rolls for the family.", *news.sentences])
    text = text if rolls.news else "A quiet year for the family."
    event = step.record(text, news.rolls, note, family=rolls)
    for deed in news.deeds:
        deed()
    return event


def _childbirth(news: News) -> tuple[list[tuple[Person, Dice]], Person | None]:
    """Those born, each with the dice for its survival, and the mother if the table kills her."""
    household = news.household
    assert household.mother
    result, rolled = children.childbirth(household.book, household.living, news.dice)
    news.rolls.append(rolled)
    news.rolled_for.append(household.mother.id)
    parents = Person.objects.in_bulk(
        [each.id for each in (household.own, household.spouse) if each]
    )
    mother = parents.pop(household.mother.id)
    born = [news.new_child(household.kin.year) for _ in range(result.children)]
    for child in born:
        news.deeds.append(
            partial(descent.give_birth, child, [*parents.values(), mother], by=news.by)
        )
    if len(born) > 1:
        news.lines.append(f"Twins are born: {listed(born)}.")
    elif born:
        news.lines.append(f"A {word_for(born[0].sex, BLOOD[0, 1])}, {born[0]}, is born.")
    elif result.child_dies:
        news.sentences.append(STILLBORN)
        news.deaths.append(STILLBORN)
    dice = for_the_rest(news.dice)
    return [(each, dice) for each in born], mother if result.mother_dies else None


def _survival(news: News, young: list[tuple[Person, Dice]]) -> None:
    household, ill = news.household, []
    for child, dice in young:
        result, rolled = children.survival(household.book, child.name, household.living, dice)
        news.rolls.append(rolled)
        news.rolled_for.append(child.pk)
        if result.child_dies:
            is_infant = household.kin.year - (child.born or 0) < children.INFANCY
            cause = "in infancy" if is_infant else "in childhood"
            is_newborn = child.pk in news.added
            news.deaths.append(f"{'The newborn ' * is_newborn}{child} dies {cause}.")
            news.deeds.append(partial(deaths.die, child, cause=cause, by=news.by))
        elif result.is_ill:
            ill.append(child)
    if ill:
        verbs = "are ill, but live" if len(ill) > 1 else "is ill, but lives"
        news.say(f"{listed(ill)} {verbs}.")
