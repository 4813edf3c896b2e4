"""Who faces whom, and whom the round waits for. It reads no sheet, so every page can ask."""

import hashlib
from functools import cached_property

from campaigns.models import Campaign, Seat, State
from rules.pendragon.combat.pairing import Pairing, Placed
from rules.store import pendragon
from scenes.models import Combatant, Scene
from scenes.services import sides

Turn = list[Combatant]  # Those who are resolved together: a group in melee, or someone alone.
IN_PLAIN_SIGHT = (
    *("key", "weapon", "tactic", "dropped"),
    *("is_mounted", "is_down", "has_closed", "situations"),
)


class Lineup:
    """It is as the rows were when it was made."""

    def __init__(self, scene: Scene, campaign: Campaign) -> None:
        self.scene, self.book = scene, pendragon(campaign)
        self.everyone = list(scene.combatants.select_related("character__player"))
        self.by_key = {each.key: each for each in self.everyone}
        # A sheet can change at any time, and the fight's next action stores what came of that.
        self.lapsed = [each for each in self.everyone if not each.is_out and self._lapse(each)]

    def _lapse(self, each: Combatant) -> str:
        if not each.character.in_play:
            is_dead = each.character.state == State.DEAD
            each.fate = Combatant.Fate.DOWN if is_dead else Combatant.Fate.LEFT
        return each.fate

    @cached_property
    def standing(self) -> list[Combatant]:
        return [each for each in self.everyone if not each.is_out]

    @cached_property
    def pairing(self) -> Pairing:
        is_duel = sides.has_one_side(self.scene)
        people = {
            each.key: Placed(str(each), each.key if is_duel else str(each.side_id), each.is_mounted)
            for each in self.standing
        }
        keys = {each.pk: each.key for each in self.everyone}
        return Pairing.of(people, {e.key: keys[e.foe_id] for e in self.standing if e.foe_id})

    @cached_property
    def is_decided(self) -> bool:
        return sides.is_decided(self.everyone)

    def foes(self, of: Combatant) -> list[Combatant]:
        return sides.foes(of, self.everyone)

    def opponents(self, of: Combatant) -> list[Combatant]:
        """In melee."""
        return [self.by_key[key] for key in self.pairing.opponents(of.key)]

    def faced_by(self, of: Combatant) -> list[Combatant]:
        """Their opponents, or else whom they shoot at."""
        if opponents := self.opponents(of):
            return opponents
        weapon = self.book.weapons.get(of.weapon)
        if of.is_out or not (weapon and weapon.is_missile) or of.tactic in Combatant.Chore.values:
            return []
        return sorted(self.foes(of), key=lambda each: each.pk != of.target_id)[:1]

    @cached_property
    def melees(self) -> list[list[Combatant]]:
        return [[self.by_key[key] for key in group] for group in self.pairing.groups]

    @cached_property
    def free(self) -> list[Combatant]:
        return [each for each in self.standing if not self.opponents(each)]

    @cached_property
    def turns_left(self) -> list[Turn]:
        """Missiles fly first. Someone whose foe has already fought waits for the next round."""
        if self.is_decided:
            return []
        busy = (e for e in self.free if self.faced_by(e) or e.tactic in Combatant.Chore.values)
        turns = [[each] for each in busy if not self.has_played(each)]
        for first, *others in self.melees:
            fresh = [each for each in others if not self.has_played(each)]
            if fresh and not self.has_played(first):
                turns.append([first, *fresh])
        return turns

    def has_played(self, each: Combatant) -> bool:
        return each.played_round >= self.scene.round

    def turn_of(self, each: Combatant) -> Turn:
        """Empty if they have none left in this round."""
        return next((turn for turn in self.turns_left if each in turn), [])

    def version(self, of: Combatant) -> str:
        """Names what a page showed them. It is made of nothing that is kept from their player."""
        shown = [
            [getattr(each, column) for column in IN_PLAIN_SIGHT]
            for each in (of, *self.faced_by(of))
        ]
        own = (of.pk, self.scene.round, of.modifier, sorted(of.shares.items()), of.rerolls)
        return hashlib.sha256(repr((own, shown)).encode()).hexdigest()[:16]

    def is_ready(self, each: Combatant) -> bool:
        return each.ready_for == self.version(each)

    def awaited(self, turn: Turn) -> list[Combatant]:
        """The players' characters that must still tap. If all are ready, any of them may."""
        players = [each for each in turn if each.character.player_id]
        return [each for each in players if not self.is_ready(each)] or players

    @property
    def waiting_for(self) -> list[Combatant]:
        return [each for turn in self.turns_left for each in self.awaited(turn)]

    def due(self, seat: Seat) -> str:
        """For a banner, so it names nobody."""
        if not seat.is_narrator:
            is_due = any(each.character.player_id == seat.pk for each in self.waiting_for)
            return "Your turn" if is_due else ""
        if self.is_decided:
            return "End the fight"
        if not self.turns_left:
            return "Pair the fighters"
        return "" if all(map(self.awaited, self.turns_left)) else "Resolve the round"
