"""Making a knight or a lady. Each change is saved as it is made."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.forms import LONGEST_TEXT
from campaigns.models import Request, Seat, Visibility
from campaigns.payloads import RequestDetails
from campaigns.problems import Problem, Refusal
from campaigns.services import drafts, requests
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
from rules.pendragon.table_rolls import TableRoll
from rules.store import pendragon

ANOTHER_ROLL = "knight-creation-roll"
ORIGINS = ("role", "culture", "religion", "homeland")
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
        campaign=by.campaign,
        kind="knight",
        name=name,
        player=player,
        visibility=Visibility.at_first(is_hidden),
    )
    record(by, DraftChanged(), f"New draft: {name}.", subject=knight, for_player=True)
    return knight


@one_action()
def write(knight: Knight, field: str, text: str, *, seen: str, by: Seat) -> None:
    drafts.open_draft(knight, by)
    if field not in LONGEST:
        raise Refusal("That text is not part of the draft.")
    if field == "gender":
        text = " ".join(text.split())
    drafts.rewrite(knight, field, text, LONGEST[field], seen=seen, by=by)


@one_action()
def choose(knight: Knight, part: str, slug: str, *, by: Seat) -> None:
    draft = rolls.choosing(open_draft(knight, by), part, slug)
    if part == "chosen":
        what = f"{draft.origin.book.sides[slug].name} is the main trait."
    else:
        what = f"The {part} is now {getattr(draft.origin, part)}."
    keep(knight, draft)
    drafts.save_draft(knight, what, by)


@one_action()
def place(knight: Knight, pool: str, key: str, points: int, *, by: Seat) -> None:
    draft = open_draft(knight, by)
    if pool not in draft.pools:
        raise Refusal("Those points are not part of the draft.")
    with drafts.within_limits(knight, lambda: problems(knight, draft)):
        draft = draft.placing(pool, key, points)
    keep(knight, draft)
    offer = draft.pools[pool].offers[key]
    drafts.save_draft(knight, f"{draft.pools[pool].title}: {offer.name} is {offer.value}.", by)


@one_action()
def prefer(knight: Knight, ideal: str, *, by: Seat) -> None:
    draft = open_draft(knight, by)
    if not (picked := ideals.contested(draft.sheet).get(ideal)):
        raise Refusal(f"{knight} does not have to choose between that ideal and another.")
    keep(knight, draft.preferring(picked))
    drafts.save_draft(knight, f"The chosen ideal is {picked}.", by)


@one_action()
def aim(knight: Knight, ideal: str, *, by: Seat) -> None:
    """Pins the ideal that Finish for me aims at. With none, unpins it."""
    draft = open_draft(knight, by).aiming(ideal)
    keep(knight, draft)
    drafts.save_draft(knight, f"Ideal to aim for: {draft.aim or 'none'}.", by)


@one_action()
def keep_glory(knight: Knight, keeps: bool, *, by: Seat) -> None:
    keep(knight, open_draft(knight, by).noting(keeps_glory=keeps))
    what = f"Unspent attribute points are {'now' if keeps else 'no longer'} kept for Glory."
    drafts.save_draft(knight, what, by)


@one_action()
def add_feature(knight: Knight, words: str, *, by: Seat) -> None:
    open_draft(knight, by)
    if words in knight.features:
        raise Refusal(f"{knight} already has that feature.")
    if len(knight.features) >= MOST_FEATURES:
        raise Refusal(f"The limit is {counted(MOST_FEATURES, 'distinctive feature')}.")
    knight.features.append(words)
    drafts.save_draft(knight, f"Distinctive feature added: {words}.", by)


@one_action()
def remove_feature(knight: Knight, words: str, *, by: Seat) -> None:
    open_draft(knight, by)
    if words in knight.features:
        knight.features.remove(words)
        drafts.save_draft(knight, f"Distinctive feature removed: {words}.", by)


@one_action()
def roll(knight: Knight, table: str, *, by: Seat, dice: Dice = fair) -> None:
    draft, made = rolls.rolling(open_draft(knight, by), table, dice)
    keep(knight, draft)
    _touch(knight)
    log_roll(knight, draft.notes.said[table], made, dice, by)


def log_roll(knight: Knight, said: str, made: Sequence[TableRoll], dice: Dice, by: Seat) -> None:
    rolled = CreationRolled(rolls=throws.logged(made), real_dice=are_real(dice))
    record(by, rolled, f"Rolled {said}.", subject=knight, for_player=True)


@one_action()
def another_roll(knight: Knight, table: str, *, by: Seat) -> None:
    """The Narrator allows it; a player asks."""
    afresh = rolls.setting_aside(open_draft(knight, by), table)
    title = f"A new roll for {knight}’s {rolls.TABLES[table].name}"
    details = RequestDetails(
        callouts=(f"The new roll would replace this one: {afresh.notes.set_aside[-1]}.",)
    )
    requests.ask_or_allow(knight, ANOTHER_ROLL, title, by=by, key=table, details=details)


def grant_another_roll(request: Request, by: Seat) -> None:
    knight = Knight.objects.get(pk=request.subject_id)
    keep(knight, rolls.setting_aside(open_draft(knight, by), request.key))
    _touch(knight)


def open_draft(knight: Knight, by: Seat) -> Draft:
    drafts.open_draft(knight, by)
    return draft_of(knight)


def keep(knight: Knight, draft: Draft) -> None:
    """The caller saves the knight's own row."""
    for part in ORIGINS:
        setattr(knight, part, getattr(draft.origin, part).slug)
    knight.picks, knight.features = list(draft.origin.picks), list(draft.features)
    # Points that no longer count are dropped, so that they cannot come back with a new roll.
    notes = replace(draft.notes, points=draft.points)
    Creation.objects.update_or_create(knight=knight, defaults={"notes": vars(notes)})


def _touch(knight: Knight) -> None:
    knight.version += 1
    knight.save(update_fields=["version"])
