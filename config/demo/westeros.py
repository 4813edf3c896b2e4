"""House Varrow of the Grey Fells, an evening or two into its story."""

import random
from functools import partial

from campaigns.models import Audience
from campaigns.services import accounts, approval, log, requests, seats
from characters.services.builder import creation_rolls
from characters.services.growth import qualities
from characters.services.household import gifts
from characters.services.play import harm_and_healing
from config.demo import (
    ambush,
    battle,
    fair,
    families,
    forge,
    raid,
    recipes,
    reign,
    rider,
    tourneys,
    varrow,
)
from config.demo.journal import known, maps, pages, prepared, sessions
from config.demo.recipes import Recipe
from dice.services import roll_from_tray
from rules.sifrp.rolling.plans import Plan
from rules.store import rulebook
from scenes.services.rolling import rolls

LADY = Recipe(
    "Lady Maren Varrow",
    "middle-age",
    "female",
    {
        **{"status": 5, "cunning": 4, "persuasion": 4, "will": 4, "awareness": 3},
        **{"knowledge": 3, "language": 3, "deception": 3},
        **{"status.stewardship": 3, "status.breeding": 1, "status.reputation": 1},
        **{"persuasion.convince": 2, "persuasion.bargain": 1, "awareness.empathy": 1},
        "will.dedication": 1,
    },
    ["head-of-house", "head-for-numbers", "stubborn", "flaw=athletics"],
    ["gear/palfrey", "gear/nobles-garb", "gear/far-eyes", "gear/sand-steed", "gear/courser"],
    {"Old Tongue": 1},
    "Widowed in the last winter, she keeps the accounts herself and trusts no other hand.",
    concept={"background": "Held the keep through a siege", "goal": "Security"}
    | {"motivation": "Duty", "virtue": "Just", "vice": "Miserly"},
)
KNIGHT = Recipe(
    "Ser Tomas Varrow",
    "adult",
    "male",
    {
        **{"status": 4, "fighting": 5, "athletics": 4, "endurance": 3, "agility": 3},
        **{"animal-handling": 3, "awareness": 3, "warfare": 3, "will": 3},
        **{"fighting.long-blades": 3, "fighting.shields": 1, "athletics.strength": 1},
        **{"endurance.resilience": 2, "animal-handling.ride": 1},
    },
    ["heir", "long-blade-fighter-i", "tough", "flaw=stealth"],
    ["weapons/longsword", "weapons/shield", "armor/mail", "gear/rounsey"],
    description="The elder son: better with a sword than a ledger, and aware of it.",
    concept={"background": "Battle", "goal": "Fame", "virtue": "Courageous", "vice": "Wrathful"},
)
SCOUT = Recipe(
    "Wren of the Fells",
    "young-adult",
    "female",
    {
        **{"stealth": 4, "marksmanship": 4, "agility": 4, "survival": 4, "awareness": 3},
        **{"athletics": 3, "stealth.sneak": 2, "marksmanship.bows": 2, "survival.track": 1},
        "awareness.notice": 1,
    },
    ["furtive", "lucky", "sponsor=The old master of hounds", "bastard-born=Snow"],
    ["weapons/hunting-bow", "armor/soft-leather", "gear/garron"],
    description="A huntsman's foundling who knows every path between the keep and the pass.",
    concept={"goal": "Find out who her parents were", "virtue": "Devoted", "vice": "Stubborn"},
)
MAESTER = Recipe(
    "Maester Orwyn",
    "old",
    "male",
    {"status": 4, "knowledge": 5, "healing": 4, "cunning": 4, "knowledge.education": 3},
    ["knowledge-focus=History and Legends"],
)


def build() -> None:
    # Seeded, so that the story reads the same on every machine.
    dice = partial(random.Random(7).randint, 1)
    narrator = seats.begin_campaign(
        "The Grey Fells", "sifrp", accounts.create_account("Nora", None, is_owner=True)
    )
    invitation = seats.invite(7, by=narrator)
    ada, ben, cleo = (
        seats.join(invitation, accounts.create_account(name, None))
        for name in ("Ada", "Ben", "Cleo")
    )
    house = varrow.found(narrator, [ada, ben, cleo])

    lady = recipes.draft(LADY, ada, dice)
    knight = recipes.draft(KNIGHT, ben, dice)
    scout = recipes.draft(SCOUT, cleo, dice)
    creation_rolls.roll_table(scout, "background", by=cleo, dice=dice)
    qualities.pin_goal(
        knight, rulebook(narrator.campaign).qualities["long-blade-fighter-iii"], pinned=True, by=ben
    )
    asked = approval.submit(lady, by=ada)
    for player in (ben, cleo):
        requests.give_word(asked, player, agrees=True, by=player)
    requests.grant(asked, by=narrator, version=lady.version)
    lady.refresh_from_db()
    recipes.approve(knight, ben, narrator)
    approval.submit(scout, by=cleo)
    fair.plead_for(recipes.draft(MAESTER, cleo, dice), cleo)

    varrow.name_the_household(house, lady, knight, narrator)
    families.varrows(house, lady, knight, narrator)
    sessions.start("A year at Greywatch", narrator)
    reign.rule(house, lady, knight, narrator, dice)
    families.ally_with_the_tarns(narrator)
    sessions.end(narrator)

    sessions.go_away(ada, ben, cleo)
    sessions.start("Bread and salt", narrator)
    ambush.fight(knight, narrator, dice)
    ambush.roll_effects(lady, knight, narrator)
    smith = forge.arrive(house, cleo, narrator)
    forge.work(smith, lady, narrator, dice)
    forge.quarrel(smith, narrator, dice)
    forge.mend(smith, narrator)
    fair.hold(house, smith, narrator)

    log.write_note(
        "A rider comes in at dusk, with no banner and a lame horse.", Audience.PUBLIC, by=narrator
    )
    roll_from_tray(
        "3D+1B",
        label="The rider's lie",
        difficulty=12,
        audience=Audience.SECRET,
        by=narrator,
        dice=dice,
    )
    empathy = Plan("awareness.empathy", difficulty=9)
    rolls.roll_test(lady, empathy, audience=Audience.PRIVATE, by=ada, dice=dice)
    rider.look_him_over([lady, knight], narrator, dice)
    rider.question(lady, narrator, dice)
    sessions.end(narrator)

    sessions.start("The night watch", narrator)
    sessions.plan(7, "The first snow", "At Ben’s", narrator)
    # With dice of their own, so that a change to one leaves the other rolls as they are.
    tourneys.ride(knight, narrator, partial(random.Random(1).randint, 1))
    battle.join(house, knight, narrator, partial(random.Random(2).randint, 1))
    gifts.spend_influence(knight, 1, by=ben)
    rider.set_a_watch(lady, knight, narrator, dice)
    sword = knight.items.get(entry="sifrp/weapons/longsword")
    blow = Plan(
        f"attack:{sword.pk}/0", difficulty=9, roll_options={"against-no-shield": 1}, their_armor=2
    )
    rolls.roll_test(knight, blow, by=ben, dice=dice)
    harm_and_healing.take_hit(knight, 12, less_armor=True, injuries=1, by=ben)
    gathered = raid.gather(narrator)
    pages.write("westeros.toml", narrator)
    raid.break_out(smith, gathered, narrator)
    maps.add("The Grey Fells", narrator)
    known.in_westeros(narrator)
    prepared.in_westeros(narrator)
