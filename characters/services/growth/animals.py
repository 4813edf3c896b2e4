"""An Animal Cohort's own sheet: a beast that serves the benefit, run by its holder's player."""

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import cast
from characters.events.growth import CohortChanged
from characters.household import audience
from characters.ledger import Ledger
from characters.models import Character, HeldQuality, Item
from characters.services.gear import items
from characters.services.growth import qualities
from characters.services.narrator.cast import give_ranks
from rules.sifrp.character import cohorts, growth
from rules.sifrp.character.sheet import Origin, Place


@one_action()
def give_sheet(leader: Character, row: object, *, by: Seat) -> Character:
    """From the bestiary. An animal that has a sheet already keeps it."""
    ledger = Ledger.in_play(leader, by)
    benefit = _benefit(ledger, row)
    if animal := Character.objects.filter(serves=benefit).first():
        return animal
    if not (beast := cohorts.animal_for(benefit.choice, ledger.book)):
        raise Refusal("The bestiary has no such animal. Ask the Narrator to link a beast.")
    animal = Character.objects.create(
        campaign=by.campaign,
        kind="character",
        name=benefit.given_name or f"{leader.name[: cast.LONGEST_NAME - 4]}’s {beast}"[:80],
        state=State.APPROVED,
        visibility=Visibility.at_first(is_hidden=not leader.is_open),
        beast=beast.slug,
        was_brought_in=True,
    )
    give_ranks(animal, beast.ranks)
    cast.make_undoable(animal, by)
    _bind(ledger, benefit, animal)
    return animal


@one_action()
def link(leader: Character, row: object, animal: Character, *, by: Seat) -> None:
    """A beast of the Cast takes the place of whichever served until now."""
    ledger = Ledger.in_play(leader, by)
    benefit = _benefit(ledger, row)
    lock(by, animal)
    if animal.serves == benefit:
        return
    if not (animal.beast and animal.in_play):
        raise Refusal(f"{animal} is not a beast in play.")
    if animal.serves:
        raise Refusal(f"{animal} is already {animal.serves.character}’s Animal Cohort.")
    for item in leader.items.filter(granted_by=benefit, is_cohort=True):
        ledger.lose(item.name_in(ledger.book), item)
    qualities.release_cohort(benefit, by)
    if leader.is_open:
        cast.set_visibility(animal, Visibility.OPEN, by=by)
    _bind(ledger, benefit, animal)


def why_no_player(subject: Subject) -> str:
    """With one, it would be a member of the party."""
    if Character.beasts().filter(pk=subject.pk).exists():
        return f"{subject} is a beast. For a player to run it, link it as an Animal Cohort."
    return ""


def _benefit(ledger: Ledger, row: object) -> HeldQuality:
    benefit = qualities.find(ledger.character, row)
    if not growth.has_companion(ledger.book.qualities[benefit.slug]):
        raise Refusal("That benefit does not give an animal.")
    return benefit


def _bind(ledger: Ledger, benefit: HeldQuality, animal: Character) -> None:
    leader, own = ledger.character, Ledger(animal, ledger.by, ledger.book)
    bonds = {"serves_id": benefit.pk, "companion_of_id": leader.pk, "player_id": leader.player_id}
    own.alter("Service as an Animal Cohort", "begun", animal, **bonds)
    text = f"{animal} is now {leader}’s Animal Cohort."
    own.record(CohortChanged(), text, for_player=False, audience=audience(leader))
    _saddle(ledger, benefit, animal)
    if ledger.lines:
        can = "can" if ledger.book.beasts[animal.beast].is_horse else "cannot"
        ledger.record(CohortChanged(), f"{leader} {can} ride {animal}.")


def _saddle(ledger: Ledger, benefit: HeldQuality, animal: Character) -> None:
    """A horse is listed among its rider's possessions too, so that it can be ridden and barded."""
    leader, book = ledger.character, ledger.book
    good = book.gear[animal.beast] if book.beasts[animal.beast].is_horse else None
    # A file or a copy brings the horse without its sheet. It keeps its rider and its barding.
    brought = [e for e in leader.items.filter(granted_by=benefit) if e.possession(book).is_horse]
    same = next((e for e in brought if good and (e.good, e.quantity) == (good.key, 1)), None)
    for item in brought:
        if item != same:
            ledger.lose(item.name_in(book), item, item.quantity)
    if same:
        unhurt = dict.fromkeys(items.HARM, 0)  # Its sheet holds its harm from now on.
        ledger.alter(animal.name, "has a sheet", same, is_cohort=True, **unhurt)
    elif good:
        items.check_room(leader)
        item = Item.of(ledger.by.campaign, good, animal.name, character=leader)
        item.place, item.origin = Place.CARRIED.value, Origin.PLAY.value
        item.is_given, item.granted_by, item.is_cohort = True, benefit, True
        ledger.gain(animal.name, item)
