"""Filling an event's field with generated people.

They are real NPCs, hidden and unlisted. As with any NPC, their sheets are saved outside the
ledger, and an undo marks them as abandoned.
"""

from dataclasses import asdict

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat, State, Visibility
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.words import counted
from characters.models import Character, HeldQuality, Item, Rank
from dice.core.source import Dice, fair
from rules.pendragon.rulebook import Rulebook as Pendragon
from rules.sifrp.ranks import free_rank
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys import competitors
from rules.sifrp.tourneys.competitors import Generated
from rules.store import catalog_key, rulebook
from tourneys import contests
from tourneys.games import book_for, game_of
from tourneys.models import Contest, Entrant, Ransom, Stage
from tourneys.rewards import ransoms
from tourneys.setup import attracting, entering

SEEDS = 1_000_000
JUDGED_FIELD = 8


def usual_field(contest: Contest, book: Rulebook | Pendragon) -> int:
    usual, by_size = book.contests.get(contest.kind), book.tournaments[contest.tourney.size]
    return min(by_size.usual_field, usual.usual_field if usual else JUDGED_FIELD)


def is_for_archers(contest: Contest, book: Rulebook | Pendragon) -> bool:
    usual = book.contests.get(contest.kind) if isinstance(book, Rulebook) else None
    return bool(usual and usual.is_for_archers)


@one_action()
def fill(contest: Contest, to: int, *, by: Seat, dice: Dice = fair) -> None:
    contest, game = contests.locked(contest, by, Stage.WAITING), game_of(by.campaign)
    if (wanted := to - (present := contest.contestants.count())) < 1:
        raise Refusal(f"{contest} already has {counted(present, 'entrant')}.")
    entering.add(contest, game.recruit(contest, wanted, by, dice), by)
    who = counted(wanted, "archer" if is_for_archers(contest, book_for(by.campaign)) else "knight")
    contests.tell(contest.tourney, f"{contest}: {who} {'enters' if wanted == 1 else 'enter'}.", by)


def recruit(contest: Contest, wanted: int, by: Seat, dice: Dice) -> list[Entrant]:
    """In SIFRP. Those who came for the tourney's other events enter before anyone new is made."""
    tourney, book = contest.tourney, rulebook(by.campaign)
    archers = is_for_archers(contest, book)
    famous = 0 if archers else min(attracting.still_to_come(tourney, book, by), wanted)
    spare = _spare(contest, book, archers)[: wanted - famous]
    generated = competitors.generate(
        book,
        tourney.size,
        wanted - len(spare),
        archers=archers,
        famous=famous,
        taken=set(by.campaign.subjects.values_list("name", flat=True)),
        seed=dice(SEEDS),
    )
    return [*spare, *(_save(contest, each, by) for each in generated)]


def _spare(contest: Contest, book: Rulebook, archers: bool) -> list[Entrant]:
    """The famous first. The wounded stay in their tents, and so do those who lost their gear."""
    kinds = {slug: each for slug, each in book.competitors.items() if each.is_archer == archers}
    fit = Character.objects.filter(state=State.APPROVED, wounds=0, player=None)
    spare = contest.tourney.entrants.filter(generated_as__in=kinds, subject__in=fit)
    stripped = ransoms.at(contest.tourney).filter(outcome=Ransom.Outcome.TAKEN).values("loser")
    return sorted(
        spare.exclude(contestants__contest=contest).exclude(pk__in=stripped),
        key=lambda each: not kinds[each.generated_as].is_famous,
    )


def _save(contest: Contest, generated: Generated, by: Seat) -> Entrant:
    sheet, campaign = generated.sheet, by.campaign
    character = Character.objects.create(
        campaign=campaign,
        kind="character",
        name=sheet.name,
        state=State.APPROVED,
        visibility=Visibility.HIDDEN,
        is_unlisted=True,
        age=sheet.age.slug,
        sex=sheet.sex,
        description=generated.competitor.summary,
        was_brought_in=True,
    )
    Rank.objects.bulk_create(
        Rank(
            character=character,
            entry_id=catalog_key(campaign, "specialties" if "." in key else "abilities", key),
            value=value,
        )
        for key, value in sheet.ranks.items()
        if value != free_rank(key)
    )
    HeldQuality.objects.bulk_create(
        HeldQuality(
            character=character, entry_id=catalog_key(campaign, "qualities", e.quality.slug)
        )
        for e in sheet.qualities
    )
    Item.objects.bulk_create(
        Item.of(
            campaign, each.good, character=character, place=each.place, price=each.good.price or 0
        )
        for each in sheet.possessions
        if each.good
    )
    cast.make_undoable(character, by)
    entrant = Entrant(
        tourney=contest.tourney,
        subject=character,
        arms=asdict(generated.arms),
        generated_as=generated.competitor.slug,
    )
    ledger.save(entrant, by=by)
    return entrant
