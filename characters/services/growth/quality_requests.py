"""Qualities that wait on the Narrator: taking a benefit or a drawback, and buying one off."""

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.events import Answered
from campaigns.models import Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.events.growth import Grew, QualityRequest, QualityToTake
from characters.ledger import Ledger
from characters.models import BoughtOff, Character
from characters.services.growth import qualities
from characters.services.growth.advancement import stop_at
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices, growth
from rules.sifrp.character.callouts import heir_callouts
from rules.sifrp.character.sheet import Held, Origin
from rules.sifrp.house_rules.reading import description

TAKE, BUY_OFF = "take-quality", "buy-off-drawback"


@one_action()
def ask_to_take(character: Character, quality: Quality, choice: str, *, by: Seat) -> Request:
    ledger = Ledger.in_play(character, by)
    validation, held = (
        CharacterValidation(character, ledger.book),
        Held(quality, choice, Origin.PLAY),
    )
    check_taking(validation, held)
    waiting = character.requests.filter(kind=TAKE, answer=Request.Answer.WAITING)
    asked = waiting.filter(details__reserves=True).count()
    callouts = list(growth.request_callouts(validation.sheet, held, asked))
    if quality.station == "heir":
        callouts += heir_callouts(validation.sheet, validation.heads_sheet)
    if quality.station == "head":
        callouts += validation.unseating
    about = description(quality, ledger.book)
    slug, folded = choices.identity(held)
    # A benefit that ends another is paid for with that one's point.
    reserves = not (quality.is_drawback or growth.replaced_by(validation.sheet, quality))
    kind = "drawback" if quality.is_drawback else "benefit"
    return _ask(
        ledger,
        TAKE,
        f"New {kind} for {character}: {choices.label(held, ledger.book)}",
        QualityToTake(quality=slug, choice=choice, reserves=reserves, callouts=(about, *callouts)),
        key=slug if quality.repeat == "never" else f"{slug}:{folded}",
        asks_party=quality.asks_party,
    )


def grant_taking(request: Request, by: Seat) -> None:
    ledger = Ledger.in_play(Character.objects.get(pk=request.subject_id), by)
    character, book = ledger.character, ledger.book
    asked = request.details_as(QualityToTake)
    held = Held(book.qualities[asked.quality], asked.choice, Origin.PLAY)
    validation = CharacterValidation(character, book)
    check_taking(validation, held)
    replaced = growth.replaced_by(validation.sheet, held.quality)
    for each in replaced:
        qualities.lose(ledger, each)
    _settle_destiny(ledger, asked, len(replaced) + (1 if held.quality.is_drawback else -1))
    qualities.gain(ledger, held)
    limit = growth.past_the_age_limit(validation.sheet, held.quality)
    text = f"{character} takes {choices.label(held, book)}."
    ledger.record(
        Grew(), text, for_player=False, note=limit and f"{limit} The Narrator waives this limit."
    )
    posts.settle_head(character.house_id, by)


@one_action()
def ask_to_buy_off(character: Character, key: object, *, by: Seat) -> Request:
    ledger = Ledger.in_play(character, by)
    row = qualities.find(character, key)
    held = row.held(ledger.book)
    label = choices.label(held, ledger.book)
    if not held.quality.is_drawback:
        raise Refusal(f"{label} is not a drawback.")
    callouts = ["Removing a drawback costs 1 Destiny Point, permanently."]
    if held.origin == Origin.IMPOSED:
        callouts.append(f"{label} was imposed by the Narrator.")
    rows.relies_on(row, "entry", by=by)
    details = QualityRequest(reserves=True, callouts=tuple(callouts))
    title = f"Remove a drawback from {character}: {label}"
    return _ask(ledger, BUY_OFF, title, details, key=held.key)


def grant_buying_off(request: Request, by: Seat) -> None:
    ledger = Ledger.in_play(Character.objects.get(pk=request.subject_id), by)
    character = ledger.character
    row = qualities.find(character, request.key)
    held = row.held(ledger.book)
    _settle_destiny(ledger, request.details_as(QualityRequest), -1)
    qualities.lose(ledger, held)
    if held.origin == Origin.CREATION:
        same = {"entry_id": row.entry_id, "choice": row.choice, "chosen_id": row.chosen_id}
        rows.save(BoughtOff(character=character, **same), by=by)
    text = f"{character} no longer has {choices.label(held, ledger.book)}."
    ledger.record(Grew(), text, for_player=False)


def release(request: Request, by: Seat) -> None:
    if request.details_as(QualityToTake if request.kind == TAKE else QualityRequest).reserves:
        ledger = Ledger(Character.objects.get(pk=request.subject_id), by)
        ledger.move("destiny_reserved", "destiny")
        text = f"{ledger.character} gets the reserved Destiny Point back."
        ledger.record(Answered(), text, for_player=False)


def check_taking(validation: CharacterValidation, held: Held) -> None:
    """What leaned on a replaced benefit is flagged afterwards, and stops nothing."""
    held.quality.check_on_offer()
    character = validation.character
    rest = growth.without(validation.sheet, *growth.replaced_by(validation.sheet, held.quality))
    before = CharacterValidation(character, validation.book, rest)
    stop_at(character, before.passed_by(growth.holding(rest, held)))


def _settle_destiny(ledger: Ledger, asked: QualityRequest, change: int) -> None:
    """A point that the request reserved is spent first."""
    if asked.reserves:
        ledger.add("destiny_reserved", -1)
    if rest := change + asked.reserves:
        ledger.add("destiny", rest)


def _ask(
    ledger: Ledger,
    kind: str,
    title: str,
    details: QualityRequest,
    *,
    key: str,
    asks_party: bool = False,
) -> Request:
    asks_party = asks_party and ledger.character.is_open
    if ledger.by.is_narrator and not asks_party:  # Granted at once, so nothing is reserved.
        details = details.model_copy(update={"reserves": False})
    if details.reserves:
        ledger.move("destiny", "destiny_reserved")
        rows.save(ledger.character, by=ledger.by)
    return requests.ask(
        ledger.character,
        kind,
        title,
        by=ledger.by,
        key=key,
        details=details,
        asks_party=asks_party,
        lines=ledger.lines,
    )
