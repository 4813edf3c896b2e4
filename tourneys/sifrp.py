"""SIFRP's tourneys: houses host them, and characters enter."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import prefetch_related_objects

from campaigns import ledger
from campaigns.models import Campaign, Seat, Subject
from campaigns.text import by_name
from characters.models import SHEET_ROWS, Character
from houses.models import House
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import DRAGON, STAG, coins
from rules.sifrp.tourneys import rewards
from rules.store import rulebook
from tourneys import fitness
from tourneys.games import Game
from tourneys.models import Contestant, Tourney
from tourneys.rewards import champions
from tourneys.setup import attracting, entering, filling, forms


def _sheets(people: Iterable[Character], campaign: Campaign) -> dict[Character, Sheet]:
    book, people = rulebook(campaign), list(people)
    prefetch_related_objects(people, *SHEET_ROWS)
    return {each: each.sheet(book) for each in people}


def _arms(character: Character) -> tuple[dict[str, Any], Subject | None]:
    """A house's arms would tell whose a hidden knight is, so such a one bears arms of their own."""
    house = character.house
    return (house.arms, house) if house and house.is_known and character.is_known else ({}, None)


def _drop_outs(left: Sequence[Contestant], by: Seat) -> list[Contestant]:
    for each in (gone := list(fitness.gone(left))):
        ledger.relies_on(each.subject.in_full(), "state", "wounds", by=by)
    return gone


def _usual_prize(campaign: Campaign, kind: str, size: str) -> tuple[int, int]:
    book = rulebook(campaign)
    return rewards.usual_prize(book), rewards.usual_glory(book, kind, size)


def _prize_fields(pennies: int) -> dict[str, int]:
    dragons, rest = divmod(pennies, DRAGON)
    return dict(zip(("gd", "ss", "cp"), (dragons, *divmod(rest, STAG)), strict=True))


def _invitation(tourney: Tourney, seat: Seat) -> dict[str, Any]:
    if tourney.has_ended or not seat.is_narrator:
        return {}
    answer = attracting.answer_of(tourney)
    return {
        "invitation": answer,
        "attracted": attracting.attracted(answer, rulebook(seat.campaign)),
        "inviters": [] if answer else _inviters(tourney, seat),
    }


def _inviters(tourney: Tourney, seat: Seat) -> list[Character]:
    """The host's own people first, and then the party."""
    people = by_name(entering.could_enter(seat).defer("entry"))
    return sorted(
        people, key=lambda e: (not (e.house_id and e.house_id == tourney.host_id), not e.player_id)
    )


GAME = Game(
    people=lambda: Character.objects.filter(beast=""),
    hosts=House.objects.all,
    sheets=_sheets,
    why_not=lambda sheet: f"{sheet.name} is dead." if harm.is_dead(sheet) else "",
    arms=_arms,
    recruit=filling.recruit,
    drop_outs=_drop_outs,
    usual_prize=_usual_prize,
    money=coins,
    prize_form=forms.ContestForm,
    prize_fields=_prize_fields,
    reward=champions.reward_character,
    page=_invitation,
    parts="tourneys/sifrp.html",
    has_ransoms=True,
)
