"""A battle that is set up comes before the players."""

from collections.abc import Sequence

from battles.grid import deploying
from battles.models import Battle, Host, Leader
from battles.models.battle import NOT_UNDER_WAY
from battles.orders import rounds
from battles.people import hooks, posts
from battles.setup import leaders, naming, units
from battles.setup.editing import open_setup
from battles.setup.events import BattleBegun
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services import cast
from campaigns.services.log import record
from dice.core.source import Dice, fair
from houses.models import House, HouseHolding
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@one_action()
def begin(battle: Battle, *, edits: int | None = None, by: Seat, dice: Dice = fair) -> None:
    """`edits` is the battle's, as the page showed it."""
    open_setup(battle, by)
    if edits not in (None, battle.edits):
        raise Refusal("The battle has just been changed. Check it, then begin.")
    book, both, held = rulebook(by.campaign), list(battle.hosts.all()), units.held_units(battle)
    if reasons := why_not(battle, held):
        raise Refusal(" ".join(reasons))
    ledger.relies_on(battle, "edits", by=by)
    for house in to_reveal(both):
        cast.reveal(house, by=by)
    for host in both:
        leaders.fill_command(host, by, dice)
        _form_up(host, held, book, by)
    naming.put_hidden_last(battle, by)
    text = f"A battle begins between {both[0]} and {both[1]}."
    battle.start = record(
        by, BattleBegun(), text, scene_part=ScenePart.START, scene_name=battle.name
    )
    ledger.save(battle, by=by)
    with battle.in_the_log():
        hooks.begin(battle, by=by)
        deploying.deploy(battle, book, by=by)
        rounds.begin(battle, by=by, dice=dice)


def why_not(battle: Battle, held: Sequence[HouseHolding]) -> list[str]:
    reasons = []
    others = Battle.objects.filter(campaign=battle.campaign_id)
    if other := others.exclude(step__in=NOT_UNDER_WAY).first():
        reasons.append(f"Only one battle can be fought at a time. Finish “{other}” first.")
    keys = {None, *(each.pk for each in held)}
    for host in battle.hosts.select_related("house"):
        rows = list(host.units.all())
        if host.house and not host.house.in_play:
            reasons.append(f"{host.house} is not in play.")
        if not rows:
            reasons.append(f"{host} has no units. Add at least one.")
        gone = (each for each in rows if each.holding_key not in keys)
        reasons += [f"Remove {each}: its house no longer has that unit." for each in gone]
        if leaders.sub_commanders(host).count() > posts.most_sub_commanders(host):
            reasons.append(f"{leaders.limit_in_words(host)} Remove a sub-commander, or add units.")
    leading = Leader.objects.filter(host__battle=battle).select_related("character")
    absent = (each for each in leading if not each.character.in_play)
    return reasons + [f"{each} is not in play, and cannot lead." for each in absent]


def to_reveal(both: Sequence[Host]) -> list[House]:
    """A host bears its house's name and arms."""
    return [each.house for each in both if each.house and not each.house.is_known]


def _form_up(host: Host, held: Sequence[HouseHolding], book: Rulebook, by: Seat) -> None:
    """A house's units come as they are today. Hidden ones are counted last, to leave no gap."""
    holdings = {each.pk: each for each in held}
    rows = sorted(host.units.select_related("house"), key=lambda each: each.is_hidden)
    for number, row in enumerate(rows, 1):
        row.number = number
        if row.holding_key:
            row.set_plain(units.unit_of(holdings[row.holding_key], book))
        ledger.save(row, by=by)
