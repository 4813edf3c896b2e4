"""The lineup with everyone's sheet: what each can do, and what each will do."""

from dataclasses import replace
from functools import cached_property

from campaigns.models import Campaign
from knights.services import melee
from rules.pendragon.combat import choices
from rules.pendragon.combat.catalog import Tactic, Weapon
from rules.pendragon.combat.fighters import Declared, Fighter
from scenes.melee.lineup import Lineup, Turn
from scenes.models import Combatant, Scene

Chore = Combatant.Chore
ATTACK, CHARGE, EVADE, BUSY = "attack", "charge", "evade", "busy"


class Field(Lineup):
    def __init__(self, scene: Scene, campaign: Campaign) -> None:
        super().__init__(scene, campaign)
        for each in self.everyone:
            if not each.is_out and self.fighters[each.key].is_unconscious:
                each.fate = Combatant.Fate.DOWN
                self.lapsed.append(each)

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        melee.prefetch([each.character for each in self.everyone])
        return {
            each.key: melee.fighter(
                each.character,
                self.book,
                mounted=each.is_mounted,
                is_down=each.is_down,
                dropped=tuple(each.dropped),
                reloading=each.reloading,
            )
            for each in self.everyone
        }

    def declared(self, each: Combatant) -> Declared:
        """What they last chose, as far as it can still be done."""
        weapon, tactic = self._arms(each)
        foes = tuple(foe.key for foe in self.faced_by(each))
        plain = Declared(
            self.fighters[each.key],
            weapon,
            tactic,
            foes[:1] if weapon and weapon.is_missile and tactic.slug == ATTACK else foes,
            situations=tuple(e for e in each.situations if e in self.book.combat_modifiers),
            modifier=each.modifier,
            rerolls=each.rerolls,
        )
        if set(each.shares) != set(plain.foes):
            return plain
        split = replace(plain, shares=tuple(each.shares[key] for key in plain.foes))
        return plain if choices.why_not(split) else split

    def as_a_target(self, each: Combatant) -> Declared:
        """Of a missile from outside their own melee."""
        return replace(self.declared(each), tactic=self.book.tactics[BUSY], foes=(), shares=())

    def declared_in(self, turn: Turn) -> list[Declared]:
        """Each member's, in order, and then that of a lone archer's target."""
        targets = self.faced_by(turn[0]) if len(turn) == 1 else []
        return [*map(self.declared, turn), *map(self.as_a_target, targets)]

    def chores(self, each: Combatant) -> list[Combatant.Chore]:
        fighter = self.fighters[each.key]
        is_possible = {
            Chore.MOUNT: fighter.gear.horses and not (fighter.horse or each.is_down),
            Chore.DISMOUNT: fighter.horse,
            Chore.REARM: each.dropped,
            Chore.RELOAD: each.reloading,
        }
        return [chore for chore, is_so in is_possible.items() if is_so]

    def chore(self, each: Combatant) -> Combatant.Chore | None:
        return next((chore for chore in self.chores(each) if chore == each.tactic), None)

    def weapon_for(self, each: Combatant, tactic: Tactic, held: Weapon | None) -> Weapon | None:
        """Choosing the charge takes up the lance."""
        if not tactic.charges or (held and held.is_lance):
            return held
        return next((weapon for weapon in self.usable(each) if weapon.is_lance), held)

    def why_not(self, each: Combatant, weapon: Weapon | None, tactic: Tactic) -> str:
        if why := choices.why_not_tactic(self.fighters[each.key], weapon, tactic):
            return why
        if tactic.slug != ATTACK and not self.opponents(each):
            return f"{tactic} needs a foe within reach."
        return f"{tactic} needs a run at a new foe." if tactic.charges and each.has_closed else ""

    def usable(self, each: Combatant) -> list[Weapon]:
        fighter = self.fighters[each.key]
        return [e for e in choices.weapons_of(fighter) if not choices.why_not_weapon(fighter, e)]

    def missile(self, each: Combatant) -> str:
        """The slug of their best, if they have any."""
        missiles = [weapon for weapon in self.usable(each) if weapon.is_missile]
        skill = self.fighters[each.key].skill_with
        return max(missiles, key=lambda weapon: skill(weapon).value).slug if missiles else ""

    def _arms(self, each: Combatant) -> tuple[Weapon | None, Tactic]:
        """Someone who has chosen nothing charges if they can. With no weapon, they evade."""
        tactics, fighter = self.book.tactics, self.fighters[each.key]
        chosen = next((weapon for weapon in self.usable(each) if weapon.slug == each.weapon), None)
        held = chosen or choices.usual_weapon(fighter)
        if not self.chore(each):
            for slug in (each.tactic or (ATTACK if chosen else CHARGE), ATTACK, EVADE):
                if tactic := tactics.get(slug):
                    weapon = self.weapon_for(each, tactic, held)
                    if not self.why_not(each, weapon, tactic):
                        return weapon, tactic
        return held, tactics[BUSY]
