"""The smith of Greywatch: entered from paper, with an apprentice, a trade and a temper."""

import json

from campaigns.models import Seat, Visibility
from campaigns.services import archive, calendar, requests
from campaigns.services.cast import set_visibility
from campaigns.services.own_requests import grant_own
from campaigns.undo.services import undo
from characters.entry import CharacterEntry, Thing
from characters.models import Character
from characters.services.builder.entry import enter_existing_character
from characters.services.gear import narrator_grants, trading
from characters.services.growth import cohorts
from characters.services.narrator import adjustments, cast, rewards
from characters.services.play import harm_and_healing, spending_destiny
from config.demo import ambush
from dice.core.source import Dice
from files import importing
from houses.models import House
from rules.services import house_rules, proposals
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan
from rules.store import rulebook
from scenes.services.rolling import rolls

SMITH = CharacterEntry(
    name="Gerda Blackhand",
    sex="female",
    ranks={
        **{"athletics": 4, "endurance": 4, "fighting": 4, "cunning": 3, "status": 3},
        **{"athletics.strength": 2, "fighting.bludgeons": 2},
    },
    # She is short of what Stubborn needs, which the Narrator waives.
    qualities=(("trade", ""), ("cohort", "Pate"), ("lucky", ""), ("stubborn", "")),
    things=(
        Thing(name="Warhammer", good="weapons/warhammer", notches=1),
        Thing(name="Hard Leather", good="armor/hard-leather"),
    ),
    coin=9000,
    destiny=3,
    concept={"goal": ["Skill"], "virtue": ["Honest"], "vice": ["Wrathful"]},
    description="She has shod every horse in the Fells, and has an opinion of each rider.",
)
TINKER = {
    "format": "seneschal.character",
    "name": "Old Hobb the Tinker",
    "abilities": {"Persuasion": 4, "Cunning": 4, "Survival": 3},
    "possessions": ["Dagger", "A cart of pots"],
}
FORGE_DEAF = {"name": "Forge-deaf", "summary": "Twenty years at the anvil: whispers pass you by."}


def arrive(house: House, player: Seat, narrator: Seat) -> Character:
    entry = SMITH.model_copy(update={"house": house.pk})
    asked = enter_existing_character(entry.model_copy(update={"destiny": 8}), player, by=player)
    requests.refuse(asked, "Eight Destiny? I think that smudge is a three.", by=narrator)
    asked = enter_existing_character(entry, player, correcting=asked.subject, by=player)
    smith = Character.objects.get(pk=asked.subject_id)
    requests.grant(asked, by=narrator, version=smith.version)
    smith.refresh_from_db()
    (apprentice,) = cast.create_from_template("guard", "Pate", 1, by=narrator)
    set_visibility(apprentice, Visibility.OPEN, by=narrator)
    cohorts.link(smith, smith.qualities.get(entry__slug="cohort").pk, apprentice, by=narrator)
    proposals.propose(smith, FORGE_DEAF, by=player)
    return smith


def work(smith: Character, lady: Character, narrator: Seat, dice: Dice) -> None:
    book, cleo = rulebook(narrator.campaign), smith.player or narrator
    dirk, common = book.goods["weapons/dirk"], book.makes["common"]
    trading.buy(smith, dirk, common, quantity=1, factor=1, making=True, by=cleo, dice=dice)
    trading.hand_gear(smith, smith.items.get(entry__slug=dirk.slug).pk, 1, lady, by=cleo)
    steed = lady.items.get(entry="sifrp/gear/sand-steed")
    trading.sell(lady, steed.pk, 1, by=lady.player or narrator)

    # No dealer brings another so far north, and hill ponies are cheap there.
    house_rules.set_hidden("gear", "sand-steed", True, by=narrator)
    if garron := house_rules.existing(narrator.campaign, "gear", "garron"):
        cheaper = garron.answers() | {"price": "30"}
        house_rules.change("gear", "garron", cheaper, house_rules.version_of(garron), by=narrator)


def quarrel(smith: Character, narrator: Seat, dice: Dice) -> None:
    book, cleo = rulebook(narrator.campaign), smith.player or narrator
    (slip,) = rolls.roll_test(smith, Plan("athletics.swim"), by=cleo, dice=dice)
    undo(slip.event, reason="Cleo meant Strength. There is no water here.", by=narrator)
    (heave,) = rolls.roll_test(smith, Plan("athletics.strength", difficulty=15), by=cleo, dice=dice)
    rolls.amend_roll(smith, heave.event, "lucky", by=cleo, dice=dice)
    note = "The quenching trough stands just behind him."
    spending_destiny.apply_destiny_use(
        smith, book.destiny_uses["detail"], note=note, by=cleo, dice=dice
    )

    (brother,) = cast.create_from_template("guard", "Black Harl", 1, by=narrator)
    ambush.duel("A brother’s grudge", smith, brother, narrator, dice)
    note = "She knows the mark on his spearhead: it was forged at the Tarn."
    spending_destiny.apply_destiny_use(
        smith, book.destiny_uses["revelation"], note=note, by=cleo, dice=dice
    )
    adjustments.adjust(smith, "intrigue_defense", 1, "Nobody argues with her now", by=narrator)
    narrator_grants.take_payment(smith, 300, "What was in Black Harl’s purse", by=narrator)

    reason = "Holding the forge"
    rewards.award([smith], xp=60, glory=0, pennies=0, reason=reason, by=narrator)
    undo(smith.events.filter(kind="award").latest("number"), reason="Six, not sixty.", by=narrator)
    rewards.award([smith], xp=6, glory=0, pennies=0, reason=reason, by=narrator)
    outlaw = Character.objects.get(campaign=narrator.campaign, name="Red Harl")
    archive.archive(outlaw, "Ransomed, and gone over the pass.", by=narrator)


def mend(smith: Character, narrator: Seat) -> None:
    book, cleo = rulebook(narrator.campaign), smith.player or narrator
    cleo.campaign = narrator.campaign  # So that she sees the day pass.
    adjustments.impose(smith, book.qualities["nemesis"], "", by=narrator)
    harm_and_healing.set_track(smith, "injuries", smith.injuries + 1, by=cleo)
    calendar.pass_days(1, by=narrator)
    resting = Plan(SPECIAL_TEST + "recover-injuries", difficulty=6)
    rolls.roll_test(smith, resting, by=cleo, dice=lambda sides: 3)
    # A traveller from another campaign's file.
    upload = importing.read(json.dumps(TINKER).encode(), narrator)
    grant_own(importing.send(upload, None, None, by=narrator), by=narrator)
