"""What the Narrator weighs, and what approval does."""

from django.db.models import F

from campaigns.kinds import Review
from campaigns.models import Seat, State, Subject
from campaigns.services.log import Change, record
from characters.models import Character
from characters.pages.sheet import SheetPage
from characters.standing import Standing
from rules.sifrp.money import coins
from rules.store import rulebook


def review(subject: Subject) -> Review:
    character = Character.objects.get(pk=subject.pk)
    standing = Standing(character, rulebook())
    # Shown, since a player could otherwise roll many drafts and send the luckiest.
    drafts = Character.objects.filter(
        campaign=character.campaign_id,
        player=character.player_id,
        state__in=[State.ABANDONED, State.DRAFT],
    )
    return Review(
        standing.problems,
        standing.callouts,
        asks_party=any(held.quality.asks_party for held in standing.sheet.qualities),
        context={
            "character": character,
            "page": SheetPage(standing),
            "other_drafts": drafts.exclude(pk=character.pk).prefetch_related("creation_rolls"),
        },
    )


def approve(subject: Subject, by: Seat) -> None:
    character = Character.objects.get(pk=subject.pk)
    standing = Standing(character, rulebook())
    character.coin = standing.purse.left
    character.is_head = standing.sheet.has_station("head")
    character.items.update(price=F("price") * standing.price_factor)
    character.save()
    changes = [Change("Coin", 0, character.coin, f"+{coins(character.coin)}")]
    record(by, "approval", f"{character} enters play.", subject=character, changes=changes)
