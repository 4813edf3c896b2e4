"""What passes to a character from one who has died or retired."""

from dataclasses import replace

from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.events.household import Succeeded
from characters.ledger import Ledger
from characters.models import Character
from characters.services.gear import items
from characters.services.growth import qualities, quality_requests
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.character import choices, growth, horses
from rules.sifrp.character.sheet import Held, Origin
from rules.sifrp.combat.harm import is_dead
from rules.sifrp.houses import household
from rules.store import rulebook

ADD_ONE = "Add one first, on the sheet's Narrator tab."


def raise_to(character: Character, station: str, *, follows: Event, by: Seat) -> None:
    """Head of House takes over an Heir's Destiny Point. Anyone else invests a free one."""
    benefit = household.benefit_of(station, rulebook(by.campaign))
    waiting = character.requests.filter(kind=quality_requests.TAKE, answer=Request.Answer.WAITING)
    for request in waiting.filter(key=benefit.slug):
        requests.withdraw(request, by=by)
    ledger = Ledger.in_play(character, by)
    validation = CharacterValidation(character, ledger.book)
    if validation.sheet.has_station(station):
        posts.settle_head(character.house_id, by)
        return
    heir = next((e for e in validation.sheet.benefits if e.quality.station == "heir"), None)
    held = Held(benefit, origin=heir.origin if heir else Origin.PLAY)
    rest = growth.without(validation.sheet, heir) if heir else validation.sheet
    try:
        quality_requests.check_taking(CharacterValidation(character, ledger.book, rest), held)
    except Refusal as refusal:
        raise Refusal(f"{character} cannot become {benefit}. {refusal}") from None
    if heir:
        qualities.lose(ledger, heir)
    elif character.destiny:
        ledger.add("destiny", -1)
    else:
        raise Refusal(f"{character} has no Destiny Point available for {benefit}. {ADD_ONE}")
    qualities.gain(ledger, held)
    if station == "head":
        posts.rely_on_claim(character, by)
        ledger.alter("Now", "Head of House", character, is_head=True)
    note = "" if heir else "The Narrator confirms that the players agree."
    ledger.record(
        Succeeded(), f"{character} becomes {benefit}.", for_player=False, note=note, follows=follows
    )
    posts.settle_head(character.house_id, by)


def set_status(character: Character, status: int, *, follows: Event, by: Seat) -> None:
    ledger = Ledger.in_play(character, by)
    if step := status - character.sheet(ledger.book).rank("status"):
        ledger.add_ranks("status", step)
        text = f"{character}'s Status {'rises' if step > 0 else 'falls'} to {status}."
        ledger.record(Succeeded(), text, for_player=False, follows=follows)


def pass_possessions(departed: Character, to: Character, *, follows: Event, by: Seat) -> None:
    """All coin and gear, but not what a quality granted, nor a dead horse."""
    departed.refresh_from_db()
    giver, taker = Ledger(departed, by), Ledger.in_play(to, by)
    stable = horses.horses_of(departed.sheet(giver.book))
    dead = [each.key for each in stable if is_dead(each.sheet)]
    for item in departed.items.filter(granted_by=None).exclude(pk__in=dead):
        items.gain(taker, item, item.quantity)
        items.lose(giver, item, item.quantity)
    if coin := departed.coin:
        giver.add("coin", -coin)
        taker.add("coin", coin)
    _record_both(giver, taker, "possessions", follows)


def pass_heirloom(departed: Character, to: Character, *, follows: Event, by: Seat) -> None:
    """The steel goes only with its benefit, for which the new bearer invests their own point."""
    departed.refresh_from_db()
    giver, taker = Ledger(departed, by), Ledger.in_play(to, by)
    for held in household.heirlooms(departed.sheet(giver.book)):
        label, taken = choices.label(held, giver.book), replace(held, origin=Origin.PLAY, key="")
        validation = CharacterValidation(to, giver.book)
        if limits := validation.passed_by(growth.holding(validation.sheet, taken)):
            raise Refusal(f"{to} cannot inherit the {label}. {limits[0].message}")
        if not to.destiny:
            raise Refusal(f"{to} has no Destiny Point available for the {label}. {ADD_ONE}")
        row = qualities.find(departed, held.key)
        steel = {item.good: item for item in departed.items.filter(granted_by=row)}
        qualities.lose(giver, held)
        giver.add("destiny", 1)
        taker.add("destiny", -1)
        for item in to.items.filter(granted_by=qualities.gain(taker, taken)):
            if was := steel.get(item.good):
                kept = {"given_name": was.given_name, "dents": was.dents, "notches": was.notches}
                taker.alter(was.name_in(giver.book), "as it was", item, **kept)
            else:
                items.lose(taker, item, item.quantity)  # What was broken or lost stays so.
        _record_both(giver, taker, label, follows)


def _record_both(giver: Ledger, taker: Ledger, what: str, follows: Event) -> None:
    if giver.lines:
        departed, heir = giver.character, taker.character
        text = f"{departed} leaves the {what} to {heir}."
        giver.record(Succeeded(), text, for_player=False, follows=follows)
        text = f"{heir} inherits {departed}'s {what}."
        taker.record(Succeeded(), text, for_player=False, follows=follows)
