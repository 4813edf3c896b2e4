"""Making a knight or a lady. Each change is saved as it is made."""

from dataclasses import replace

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.forms import LONGEST_TEXT
from campaigns.models import Request, Seat, State
from campaigns.payloads import RequestDetails
from campaigns.problems import Problem, Refusal
from campaigns.services import drafts, requests
from campaigns.services.cast import starts_hidden
from campaigns.services.log import record
from campaigns.services.waivers import unwaived
from campaigns.words import counted
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from knights.events import CreationRolled
from knights.models import Creation, Knight
from knights.services import throws
from rules.pendragon import ideals
from rules.pendragon.creation import checks, rolls
from rules.pendragon.creation.draft import MOST_FEATURES, Draft
from rules.store import pendragon

ANOTHER_ROLL = "knight-creation-roll"
LONGEST = {"name": 80, "gender": 40, "description": LONGEST_TEXT}


def draft_of(knight: Knight) -> Draft:
    creation = Creation.objects.filter(knight=knight).first() or Creation()
    creation.knight = knight
    return creation.draft(pendragon(knight.campaign))


def problems(knight: Knight, draft: Draft) -> list[Problem]:
    return unwaived(knight, checks.problems(draft))


@one_action()
def begin(name: str, player: Seat | None, *, is_hidden: bool = False, by: Seat) -> Knight:
    lock(by)
    knight = Knight.objects.create(
        campaign=by.campaign, kind="knight", name=name, player=player, is_hidden=is_hidden
    )
    record(by, DraftChanged(), f"A draft of {name} is begun.", subject=knight, for_player=True)
    return knight


@one_action()
def begin_heir(father: Knight, name: str, *, by: Seat) -> Knight:
    """The heir starts in the father's culture, faith and homeland, and may leave them."""
    lock(by, father)
    if father.state not in (State.DEAD, State.RETIRED):
        raise Refusal(f"An heir is begun once {father} has died or retired.")
    inherited = ("player", "culture", "religion", "homeland")
    heir = Knight.objects.create(
        campaign=by.campaign,
        kind="knight",
        name=name,
        father=father,
        is_hidden=starts_hidden(by, father.player),
        **{field: getattr(father, field) for field in inherited},
    )
    text = f"A draft of {name}, heir of {father}, is begun."
    record(by, DraftChanged(), text, subject=heir, for_player=True)
    return heir


@one_action()
def write(knight: Knight, field: str, text: str, *, seen: str, by: Seat) -> None:
    drafts.open_draft(knight, by)
    if field not in LONGEST:
        raise Refusal("The draft has no such text.")
    if field == "gender":
        text = " ".join(text.split())
    drafts.rewrite(knight, field, text, LONGEST[field], seen=seen, by=by)


@one_action()
def choose(knight: Knight, part: str, slug: str, *, by: Seat) -> None:
    draft = rolls.choosing(_open(knight, by), part, slug)
    if part == "chosen":
        what = f"{draft.origin.book.sides[slug].name} is the chosen trait."
    else:
        setattr(knight, part, slug)
        what = f"The {part} is now {getattr(draft.origin, part)}."
    _keep(knight, draft)
    drafts.save_draft(knight, what, by)


@one_action()
def place(knight: Knight, pool: str, key: str, points: int, *, by: Seat) -> None:
    draft = _open(knight, by)
    if pool not in draft.pools:
        raise Refusal("There are no such points to place.")
    with drafts.within_limits(knight, lambda: problems(knight, draft)):
        draft = draft.placing(pool, key, points)
    _keep(knight, draft)
    offer = draft.pools[pool].offers[key]
    drafts.save_draft(knight, f"{draft.pools[pool].title}: {offer.name} is {offer.value}.", by)


@one_action()
def prefer(knight: Knight, ideal: str, *, by: Seat) -> None:
    picked = ideals.contested(_open(knight, by).sheet).get(ideal)
    if not picked:
        raise Refusal("There is a pick only between two ideals that are both met.")
    knight.picks = [*(each for each in knight.picks if each not in (ideal, picked.excludes)), ideal]
    drafts.save_draft(knight, f"{picked} is the ideal picked.", by)


@one_action()
def add_feature(knight: Knight, words: str, *, by: Seat) -> None:
    _open(knight, by)
    if words in knight.features:
        raise Refusal(f"{knight} already has that feature.")
    if len(knight.features) >= MOST_FEATURES:
        raise Refusal(f"Nobody has more than {counted(MOST_FEATURES, 'distinctive feature')}.")
    knight.features.append(words)
    drafts.save_draft(knight, f"A distinctive feature: {words}.", by)


@one_action()
def remove_feature(knight: Knight, words: str, *, by: Seat) -> None:
    _open(knight, by)
    if words in knight.features:
        knight.features.remove(words)
        drafts.save_draft(knight, f"No longer a distinctive feature: {words}.", by)


@one_action()
def roll(knight: Knight, table: str, *, by: Seat, dice: Dice = fair) -> None:
    draft, made = rolls.rolling(_open(knight, by), table, dice)
    _keep(knight, draft)
    _touch(knight)
    text = f"Rolled {draft.notes.said[table]}."
    rolled = CreationRolled(rolls=throws.logged(made), real_dice=are_real(dice))
    record(by, rolled, text, subject=knight, for_player=True)


@one_action()
def another_roll(knight: Knight, table: str, *, by: Seat) -> None:
    """The Narrator allows it; a player asks."""
    afresh = rolls.setting_aside(_open(knight, by), table)
    title = f"A new roll for {knight}’s {rolls.TABLES[table].name}"
    details = RequestDetails(callouts=(f"It would set aside {afresh.notes.set_aside[-1]}.",))
    requests.ask_or_allow(knight, ANOTHER_ROLL, title, by=by, key=table, details=details)


def grant_another_roll(request: Request, by: Seat) -> None:
    knight = Knight.objects.get(pk=request.subject_id)
    _keep(knight, rolls.setting_aside(_open(knight, by), request.key))
    _touch(knight)


def _open(knight: Knight, by: Seat) -> Draft:
    drafts.open_draft(knight, by)
    return draft_of(knight)


def _keep(knight: Knight, draft: Draft) -> None:
    # Points that no longer count are dropped, so that they cannot come back with a new roll.
    notes = replace(draft.notes, points=draft.points)
    Creation.objects.update_or_create(knight=knight, defaults={"notes": vars(notes)})


def _touch(knight: Knight) -> None:
    knight.version += 1
    knight.save(update_fields=["version"])
