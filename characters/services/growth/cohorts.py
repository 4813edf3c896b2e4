"""Binding a Cohort to a character, and what each then means to the other."""

from collections.abc import Collection

from campaigns.actions import lock, one_action
from campaigns.events import Awarded
from campaigns.models import Event, Seat, State
from campaigns.models.subjects import LIVING
from campaigns.problems import Refusal
from campaigns.services.drafts import within_limits
from characters.events.growth import CohortChanged
from characters.household import audience, audience_of_numbers
from characters.ledger import Ledger
from characters.models import Character
from characters.services.growth import qualities
from characters.validation import CharacterValidation
from rules.sifrp.character import cohorts
from rules.store import rulebook


@one_action()
def link(leader: Character, row: object, cohort: Character | None, *, by: Seat) -> None:
    """Whoever served by that benefit until now is released."""
    lock(by, leader)
    benefit = qualities.find(leader, row)
    if not cohorts.brings_cohort(rulebook(by.campaign).qualities[benefit.slug]):
        raise Refusal("That benefit does not give a Cohort.")
    former = Character.objects.filter(serves=benefit).first()
    if former == cohort:
        return
    qualities.release_cohort(benefit, by)
    if cohort:
        lock(by, cohort)
        _check_free(cohort, leader)
        ledger = Ledger(cohort, by)
        with within_limits(cohort, lambda: CharacterValidation(cohort, ledger.book).problems):
            ledger.alter("Service as a Cohort", "begun", cohort, serves_id=benefit.pk)
        text = f"{cohort} is now {leader}’s Cohort."
        ledger.record(CohortChanged(), text, for_player=False, audience=audience(leader))


def share_xp(
    leader: Character, xp: int, award: Event, *, but: Collection[Character], by: Seat
) -> None:
    """`but` are those who have the award in their own right."""
    if not (share := cohorts.share_of(xp)):
        return
    people = Character.objects.filter(state=State.APPROVED, beast="")
    for cohort in people.filter(serves__character=leader):
        if cohort not in but:
            ledger = Ledger(cohort, by)
            ledger.add("xp", share)
            text = f"{cohort} gains {share:,} XP as {leader}’s Cohort."
            shared = ledger.record(
                Awarded(),
                text,
                for_player=False,
                audience=audience_of_numbers(leader),
                follows=award,
            )
            share_xp(cohort, share, shared, but=but, by=by)


def mourn(cohort: Character, death: Event, by: Seat) -> None:
    """The benefit goes, and the Destiny Point invested in it does not come back."""
    if not (benefit := cohort.serves):
        return
    own, leader = Ledger(cohort, by), Ledger(benefit.character, by)
    qualities.end_service(own)
    text = f"{cohort}’s service to {leader.character} ends."
    own.record(
        CohortChanged(), text, for_player=False, audience=audience(leader.character), follows=death
    )
    qualities.lose(leader, benefit.held(leader.book))
    lost, them = ("an Animal Cohort", "it") if cohort.beast else ("a Cohort", "them")
    text = f"{leader.character} loses {lost}, and the Destiny Point invested in {them}."
    leader.record(CohortChanged(), text, for_player=False, follows=death)


def _check_free(cohort: Character, leader: Character) -> None:
    if cohort.state not in LIVING:
        raise Refusal(f"{cohort} is not in play.")
    if cohort.beast:
        raise Refusal(f"{cohort} is a beast, so it can only be an Animal Cohort.")
    if cohort.serves:
        raise Refusal(f"{cohort} is already {cohort.serves.character}’s Cohort.")
    above: Character | None = leader
    while above:
        if above == cohort:
            raise Refusal(
                "A character cannot be their own Cohort, or the Cohort of their own Cohort."
            )
        above = above.serves.character if above.serves else None
