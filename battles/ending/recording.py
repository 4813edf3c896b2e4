"""Writing a battle's result to its houses and characters."""

from collections.abc import Mapping
from uuid import UUID

from battles.ending import survivors
from battles.ending.events import BattleEnded
from battles.ending.result import Result, Share, Spoils
from battles.models import Battle, Step
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.events import Awarded
from campaigns.models import Audience, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from characters.ledger import Ledger
from characters.services.play.time import mend_damage
from houses.events import ActionTaken, HoldingChanged
from houses.ledger import HouseLedger
from houses.services.battles import retrain
from rules.store import rulebook


@one_action()
def write(
    battle: Battle,
    *,
    spoils: Spoils | None = None,
    glory: Mapping[UUID, int] | None = None,
    story: str = "",
    seen: str = "",
    by: Seat,
) -> None:
    """Without `spoils` or `glory`, the suggested ones are given. `seen` is a `Result.version`."""
    survivors.open_survivors(battle, by)
    result = Result(battle, rulebook(by.campaign))
    if seen and seen != result.version:
        raise Refusal("The result has changed since you opened this page. Check it again.")
    ledger.relies_on(battle, "winner", by=by)
    with battle.in_the_log():
        for share in result.shares:
            given = share.spoils if spoils is None else spoils.get(share.house.pk, {})
            _write_house(result, share, given, story, by)
        for deed in result.deeds:
            if amount := deed.glory if glory is None else glory.get(deed.character.pk):
                own = Ledger.in_play(deed.character, by)
                own.add("glory", amount)
                text = f"{deed.character} is awarded {amount} Glory."
                own.record(Awarded(), text, for_player=False, note=battle.name)
        mend_damage(result.resting, "as the battle ends", by)
        battle.end = record(
            by, BattleEnded(), "The battle is over.", note=story, scene_part=ScenePart.END
        )
    battle.step = Step.ENDED
    ledger.save(battle, by=by)


def _write_house(
    result: Result, share: Share, spoils: Mapping[str, int], story: str, by: Seat
) -> None:
    own, battle = HouseLedger.in_play(share.house, by), result.battle
    if hidden := [each for each in share.units if each.is_hidden]:
        for each in hidden:
            retrain(own, each.holding, each.after)
        text = f"{battle}: the hidden units of {share.house} return."
        own.record(HoldingChanged(), text, audience=Audience.SECRET)
    for each in share.units:
        if not each.is_hidden:
            retrain(own, each.holding, each.after)
    own.shift(spoils)
    enemy = result.hosts[1 - share.host.place].name
    verb = {None: "draws", share.host.place: "wins"}.get(battle.winner, "loses")
    against = "" if enemy.lower() in battle.name.lower() else f" against {enemy}"
    text = f"{battle}: {share.house} {verb}{against}."
    audience = Audience.SECRET if share.is_unseen else Audience.PUBLIC
    own.record(ActionTaken(), text, audience=audience, note=story, follows=battle.war)
