"""House Varrow's first year in play, with each thing that a house can do, and its secret rivals."""

from campaigns.models import Seat, State
from campaigns.services import calendar, requests
from characters.models import Character
from characters.services.household import gifts, succession
from characters.services.household.succession_plan import Succession
from characters.services.narrator import rewards, rival_houses
from characters.services.play import house_fortunes
from config.demo import tourneys
from config.demo.varrow import QUIET_MONTHS
from dice.core.source import Dice
from houses.events import FortuneRolled
from houses.models import House, Post
from houses.proposals import (
    BeginProject,
    CustomAction,
    HostTournament,
    HouseAction,
    ManageResources,
    WageWar,
)
from houses.services import (
    actions,
    battles,
    fortunes,
    holding_edits,
    narrator_changes,
    skip_months,
)
from houses.services.entered_people import Retainer
from houses.services.entry import Held, HouseEntry, enter_existing_house
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.houses.exchanges import Offer
from rules.sifrp.houses.skipped_months import Policy
from rules.store import rulebook

# What a Fortune touches, and how it is told if good and if bad. Without a story, +1 is taken.
FORTUNES = [
    ("wealth", "Wool fetches a fine price at White Harbor.", "Foot rot thins the flocks."),
    ("power", "", ""),
    ("population", "Crofters come up from the flooded valley.", "A fever takes the lower farms."),
    ("defense", "", ""),
]
TOURNEY = HostTournament(size="local", events=("Joust", "Archery"), story="For Edda's name day.")
WAR = WageWar(foe="the hill clans", story="They burned the shielings above Varrowdale.")
BEACONS = CustomAction(what="Mend the beacons along the pass", moves={"defense": 1})
GLORY, PURSE = 2, 250 * DRAGON
TARN = HouseEntry(
    name="House Tarn",
    realm="north",
    motto="Still Waters",
    arms={"division": "fess", "field": "sable", "second": "azure", "charge": "trout"},
    resources={
        **{"defense": 14, "influence": 23, "lands": 12, "law": 17},
        **{"population": 15, "power": 19, "wealth": 9},
    },
    holdings=(
        Held(slug="tower", name="The Drowned Tower"),
        Held(slug="first-heir", name="Jory Tarn"),
        Held(slug="wetlands", contents=(Held(slug="lake"),)),
        Held(slug="unit", name="The Reed Men", training="veteran", types=("raiders",)),
    ),
    household=(
        Retainer(name="Old Ulric Tarn", post=Post.LORD),
        Retainer(name="Jory Tarn", post=Post.HEIR, heir=1),
    ),
)


def rule(house: House, lady: Character, knight: Character, narrator: Seat, dice: Dice) -> None:
    policy = Policy(every=3, gains="lands", losses="wealth")
    skip_months.pass_quietly(narrator.campaign.month, QUIET_MONTHS, policy, by=narrator, dice=dice)
    _garrison(house, narrator)
    hills = str(house.holdings.get(entry__slug="hills").pk)
    planned: list[HouseAction] = [
        BeginProject(holding="godswood", domain=hills),
        ManageResources(offers=(Offer("wealth", "defense", 4),)),
        TOURNEY,
        WAR,
    ]
    for fortune, action in zip(FORTUNES, planned, strict=True):
        _meet_fortune(house, *fortune, narrator, dice)
        actions.act(house, action, by=narrator, dice=dice)
        if action == TOURNEY:
            _share_the_prize(knight, narrator)
        elif action == WAR:
            _give_battle(house, narrator, dice)
        calendar.end_month(narrator.campaign.month, by=narrator)
    _make_amends(house, lady, narrator, dice)
    actions.act(house, BEACONS, by=narrator, dice=dice)
    calendar.end_month(narrator.campaign.month, by=narrator)
    _raise_a_rival(house, narrator)
    # With dice of its own, so that the story's other rolls stay as they are.
    rival_houses.create("House Dunmoor", realm="north", by=narrator, dice=lambda _: 4)


def _meet_fortune(
    house: House, resource: str, good: str, bad: str, narrator: Seat, dice: Dice
) -> None:
    month = narrator.campaign.month
    if not good:
        fortunes.take_point(house, resource, month, by=narrator)
        return
    roll = house_fortunes.roll(house, 0, month, by=narrator, dice=dice)
    amount = roll.payload_as(FortuneRolled).offer
    said = good if amount > 0 else bad
    fortunes.settle(house, roll.pk, {resource: amount}, story=said, by=narrator)


def _garrison(house: House, narrator: Seat) -> None:
    watch = house.holdings.get(name="The Gate Watch").pk
    holding_edits.drill(
        house, watch, rulebook(narrator.campaign).abilities["fighting"], 3, by=narrator
    )
    holding_edits.equip(house, watch, "Mail from White Harbor.", by=narrator)


def _share_the_prize(knight: Character, narrator: Seat) -> None:
    tourneys.win(knight, narrator)
    reason = "Crowning his sister the queen of love and beauty"
    rewards.award([knight], xp=0, glory=1, pennies=50 * DRAGON, reason=reason, by=narrator)
    gifts.give_glory(knight, {"power": GLORY}, by=narrator)
    gifts.give_coin(knight, PURSE, by=knight.player or narrator)


def _give_battle(house: House, narrator: Seat, dice: Dice) -> None:
    book = rulebook(narrator.campaign)
    bows = battles.Fought(
        house.holdings.get(name="The Fell Bows"), book.battle_outcomes["undamaged"], 0
    )
    story = "The clans break at the second volley."
    battles.record_battle(house, [bows], {"wealth": 1}, story=story, seen=0, by=narrator, dice=dice)
    scree, cooler = house.holdings.get(name="House Scree").pk, book.dispositions["amiable"]
    narrator_changes.set_disposition(
        house, scree, cooler, "They had no share of the spoils.", by=narrator
    )


def _make_amends(house: House, lady: Character, narrator: Seat, dice: Dice) -> None:
    """The Steward's player rolls with Glory and Influence, and the banner has what comes of it."""
    month, ada = narrator.campaign.month, lady.player or narrator
    rewards.award([lady], xp=0, glory=1, pennies=0, reason="Breaking the clans", by=narrator)
    fortunes.call_for_roll(house, 1, month, by=narrator)
    roll = house_fortunes.roll(house, 1, month, {"glory": 1}, by=ada, dice=dice)
    scree = str(house.holdings.get(name="House Scree").pk)
    story = "The summer grazing that the clans have left goes to the Screes."
    fortunes.settle(house, roll.pk, {}, story=story, banner=scree, by=narrator)


def _raise_a_rival(ours: House, narrator: Seat) -> None:
    asked = enter_existing_house(TARN, is_hidden=True, by=narrator)
    requests.grant(asked, by=narrator, version=asked.subject.version)
    house = House.objects.get(pk=asked.subject_id)
    old, heir = house.positions.get(post=Post.LORD).pk, house.positions.get(post=Post.HEIR).pk
    plan = Succession(State.DEAD, "He never forgave the loss of the silver.", head=heir)
    seen = succession.fingerprint(succession.preview(house, old, plan, by=narrator))
    succession.succeed(house, old, plan, seen, by=narrator)
    deserters, reason = (
        house.holdings.get(name="The Reed Men").pk,
        "They will not say whom they served.",
    )
    narrator_changes.transfer(house, deserters, ours, None, reason, by=narrator)
