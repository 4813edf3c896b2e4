"""What the Narrator weighs, and what approval does."""

from django.db.models import F

from campaigns.events import EnteredPlay
from campaigns.kinds import Review
from campaigns.models import Seat, State, Subject, Visibility
from characters.ledger import Ledger
from characters.models import Character
from characters.pages.sheet import SheetPage
from characters.services.family import birth_years
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.character import costs, drawbacks
from rules.sifrp.character.sheet import Origin
from rules.store import rulebook


def review(subject: Subject) -> Review:
    character = Character.with_sheets().get(pk=subject.pk)
    validation = CharacterValidation(character, rulebook(subject.campaign))
    # Shown, since a player could otherwise roll many drafts and send the luckiest.
    drafts = Character.objects.filter(
        campaign=character.campaign_id,
        player=character.player_id,
        beast="",
        visibility=Visibility.OPEN,  # Players read this page too.
        state__in=[State.ABANDONED, State.DRAFT],
    )
    return Review(
        validation.problems,
        validation.callouts,
        asks_party=any(held.quality.asks_party for held in validation.sheet.qualities),
        context={
            "character": character,
            "budgets": {
                "Abilities": costs.ability_budget(validation.sheet),
                "Specialties": costs.specialty_budget(validation.sheet),
            },
            "page": SheetPage(validation),
            "other_drafts": drafts.exclude(pk=character.pk).prefetch_related("creation_rolls"),
        },
    )


def approve(subject: Subject, by: Seat) -> None:
    character = Character.objects.get(pk=subject.pk)
    validation = CharacterValidation(character, rulebook(by.campaign))
    ledger = Ledger(character, by)
    ledger.add("coin", validation.purse.left - character.coin)
    bought = character.items.filter(pk__in=[item.pk for item in validation.unpaid])
    bought.update(price=F("price") * validation.price_factor, origin=Origin.CREATION)
    ledger.add("destiny", max(drawbacks.starting_destiny(validation.sheet), 0) - character.destiny)
    birth_years.on_entering_play(character, by)
    verb = "returns to" if character.was_reopened else "enters"
    ledger.record(EnteredPlay(), f"{character} {verb} play.", for_player=False)
    posts.settle_head(character.house_id, by)
