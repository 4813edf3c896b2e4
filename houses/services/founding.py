"""Founding a house, together. Each roll is made once, and every change is logged."""

from collections import Counter
from collections.abc import Mapping, Sequence

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.models import Request, Seat, Visibility
from campaigns.problems import Problem, Refusal
from campaigns.services import drafts, requests
from campaigns.services.log import record
from campaigns.services.waivers import unwaived
from campaigns.text import by_name
from campaigns.words import listed
from dice.core.source import Dice, fair
from dice.records import RollRecord
from houses.events import FoundingRolled
from houses.models import House
from rules.sifrp.houses import units
from rules.sifrp.houses.founding import Founding, die_key
from rules.sifrp.houses.questions import Question
from rules.store import rulebook

ANOTHER_ROLL = "founding-roll"


def players_of(house: House) -> list[Seat]:
    """Who each add a die. Nobody does to a house of the Narrator's own."""
    if not house.is_open:
        return []
    return by_name(Seat.objects.players().filter(campaign=house.campaign_id))


def problems(house: House) -> list[Problem]:
    players = {die_key(each.pk): each.name for each in players_of(house)}
    founding = house.origins(rulebook(house.campaign))
    found = list(founding.problems(players))
    for slug, score in _left(house, founding).items():
        if score < 0:
            message = (
                f"The units cost {-score} more {founding.book.resources[slug]} than the house has."
            )
            found.append(Problem("overspent", message, slug, "holdings", -score, waivable=False))
    return unwaived(house, found)


def follow(house: House) -> None:
    """A draft's scores follow its founding, so that holdings can be chosen against them."""
    for slug, score in scores(house).items():
        setattr(house, slug, score)


def scores(house: House) -> dict[str, int]:
    """A draft's, worked out afresh from its dice, its choices and its units."""
    left = _left(house, house.origins(rulebook(house.campaign)))
    return {slug: max(score, 0) for slug, score in left.items()}


def full_name(name: str) -> str:
    """`Ashby` becomes House Ashby. A name of several words stays as it was typed."""
    longer = f"House {name}"
    fits = len(longer) <= (House._meta.get_field("name").max_length or 0)
    return longer if fits and " " not in name else name


@one_action()
def begin(name: str, *, is_hidden: bool = False, by: Seat) -> House:
    lock(by)
    name = full_name(name)
    house = House.objects.create(
        campaign=by.campaign,
        kind="house",
        name=name,
        is_shared=True,
        visibility=Visibility.at_first(is_hidden),
    )
    record(by, DraftChanged(), f"A draft of {name} is created.", subject=house)
    return house


@one_action()
def roll(house: House, keys: Sequence[str], *, by: Seat, dice: Dice = fair) -> None:
    """An event that is rolled has its changes rolled with it."""
    founding, made = _open(house, by), []
    for key in keys:
        _not_a_players(founding, key)
        founding = founding.rolling(key, dice)
        changes = [each.key for each in founding.parts(key) if each.is_open]
        for change in changes:
            founding = founding.rolling(change, dice)
        made += [key, *changes]
    _log_rolls(house, founding, [founding.question(key) for key in made], by)


@one_action()
def choose(house: House, answers: Mapping[str, int | str], *, by: Seat) -> None:
    founding, said = _open(house, by), []
    if not answers:
        raise Refusal("Enter your choice first, or roll the dice.")
    for key, answer in answers.items():
        _not_a_players(founding, key)
        founding = founding.choosing(key, answer)
        said.append(founding.question(key).line)
    _save(house, founding, f"Chosen for {house}. {'. '.join(said)}.", by)


@one_action()
def add_die(
    house: House, player: Seat, resource: str, face: int | None, *, by: Seat, dice: Dice = fair
) -> None:
    """Rolled the first time, unless its face is chosen. Moving it keeps its face."""
    key = die_key(player.pk)
    founding = _open(house, by).placing_die(key, player.name, resource)
    if player not in players_of(house):
        raise Refusal(f"{player} has no extra die for {house}.")
    with drafts.within_limits(house, lambda: problems(house)):
        _keep(house, founding)
    if face is not None:
        founding = founding.choosing(key, face)
        _save(house, founding, f"Chosen for {house}. {founding.question(key).line}.", by)
    elif founding.question(key).is_open:
        founding = founding.rolling(key, dice)
        _log_rolls(house, founding, [founding.question(key)], by)
    else:
        _save(house, founding, f"A die is moved for {house}. {founding.question(key).line}.", by)


@one_action()
def pick(house: House, key: str, resources: Sequence[str], *, by: Seat) -> None:
    founding = _open(house, by).picking(key, resources)
    names = listed(founding.book.resources[slug] for slug in resources)
    _save(house, founding, f"{founding.chapter(key).historical_event} for {house}: {names}.", by)


@one_action()
def tell(house: House, key: str, story: str, *, seen: str, by: Seat) -> None:
    founding = _open(house, by)
    chapter = founding.chapter(key)
    drafts.check_unchanged(chapter.story, seen=seen, new=story)
    if story != chapter.story:
        what = f"{house}, {chapter.historical_event or chapter.question.title}"
        said = f"{what}: “{story}”" if story else f"{what}: the story is removed."
        _save(house, founding.telling(key, story), said, by)


@one_action()
def another_roll(house: House, key: str, *, by: Seat) -> None:
    """The Narrator allows it; a player asks."""
    afresh = _open(house, by).setting_aside(key)
    title = f"A new roll for {house}, in place of {afresh.notes.set_aside[-1]}"
    requests.ask_or_allow(house, ANOTHER_ROLL, title, by=by, key=key)


def grant_another_roll(request: Request, by: Seat) -> None:
    house = House.objects.get(pk=request.subject_id)
    _keep(house, _open(house, by).setting_aside(request.key))
    house.version += 1
    house.save()


def _open(house: House, by: Seat) -> Founding:
    drafts.open_draft(house, by)
    return house.origins(rulebook(by.campaign))


def _not_a_players(founding: Founding, key: str) -> None:
    if player := founding.notes.players.get(key):
        raise Refusal(f"Only {player} or the Narrator can roll that die.")


def _keep(house: House, founding: Founding) -> None:
    before = house.origins(founding.book)
    is_realms_liege = house.liege in ("", before.realm and before.realm.liege)
    if is_realms_liege and founding.realm != before.realm:
        house.liege = founding.realm.liege if founding.realm else ""
    house.realm = founding.realm.slug if founding.realm else ""
    house.founding = vars(founding.notes)
    follow(house)


def _left(house: House, founding: Founding) -> Mapping[str, int]:
    """Once its levies and mercenaries are raised."""
    left = Counter(founding.scores)
    for holding in house.estate(founding.book).holdings:
        left.subtract(units.spent_to_raise(holding.unit) if holding.unit else {})
    return left


def _save(house: House, founding: Founding, what: str, by: Seat) -> None:
    _keep(house, founding)
    drafts.save_draft(house, what, by)


def _log_rolls(house: House, founding: Founding, made: Sequence[Question], by: Seat) -> None:
    _keep(house, founding)
    house.version += 1
    house.save()
    rolls = tuple(
        RollRecord.of_throw(each.title, each.thrown, each.roll_in_words)
        for each in made
        if each.thrown
    )
    text = "Rolled " + ", ".join(each.line for each in made) + "."
    record(by, FoundingRolled(rolls=rolls), text, subject=house)
