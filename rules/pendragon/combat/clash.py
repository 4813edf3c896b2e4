"""An exchange while it is worked out: the dice so far, and what each blow does to its target."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from dice.core.d20 import D20, Grade, Rolled
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from dice.core.tests import Line
from dice.core.typed import are_real, for_the_rest
from rules.pendragon import harm, rolling
from rules.pendragon.combat.fighters import IN_EARNEST, Fighter, Terms
from rules.pendragon.combat.outcomes import (
    D20Step,
    Exchange,
    Fate,
    Hurt,
    Out,
    Said,
    Step,
    ThrowStep,
)
from rules.pendragon.derived import divided
from rules.pendragon.losses import loss_rolls
from rules.pendragon.stats import Stat
from rules.pendragon.table_rolls import ONE_D6

RIDER_ROLL = "not to fall (unconfirmed)"


class Clash:
    """Fighters are named by their keys. Typed dice are used only where a call passes them."""

    def __init__(self, fighters: Iterable[Fighter], dice: Dice, terms: Terms = IN_EARNEST) -> None:
        self.fates = {each.key: Fate(each, out=_state_of(each)) for each in fighters}
        self.dice, self.terms, self.has_real_dice = for_the_rest(dice), terms, are_real(dice)
        self.steps: list[Step] = []

    def __getitem__(self, who: str) -> Fighter:
        """As they are by now."""
        return self.fates[who].fighter

    def finish(self) -> Exchange:
        return Exchange(dict(self.fates), tuple(self.steps), self.terms, self.has_real_dice)

    def note(self, who: str, **fields: Any) -> None:
        self.fates[who] = replace(self.fates[who], **fields)

    def change(self, who: str, **fields: Any) -> None:
        self.note(who, fighter=replace(self[who], **fields))

    def say(self, who: str, text: str, plain: str | None = None, foe: str = "") -> None:
        """`plain` is for a text that has numbers of `who` in it."""
        self.steps.append(Said(who, text, text if plain is None else plain, foe))

    def roll(
        self, who: str, test: D20, stat: str = "", dice: Dice | None = None, foe: str = ""
    ) -> Rolled:
        rolled = test.roll(dice or self.dice)
        self.steps.append(D20Step(who, rolled, stat, foe))
        criticals = self.fates[who].criticals
        if stat and rolled.grade == Grade.CRITICAL and stat not in criticals:
            self.note(who, criticals=(*criticals, stat))
        return rolled

    def passes(self, who: str, stat: Stat, purpose: str) -> bool:
        test = rolling.prepare(self[who].sheet, stat)
        return self.roll(who, replace(test, name=f"{test.name} {purpose}"), stat.key).succeeds

    def throw(
        self, who: str, name: str, wanted: Sum, lines: Iterable[Line] = (), dice: Dice | None = None
    ) -> int:
        thrown = throw(wanted, dice or self.dice)
        self.steps.append(ThrowStep(who, name, thrown, str(thrown.total), tuple(lines)))
        return thrown.total

    def throw_unconfirmed(self, who: str, name: str, wanted: Sum, doubt: str) -> int:
        """`doubt` is the `unconfirmed` of the entry that calls for it, and may be empty."""
        thrown = throw(wanted, self.dice)
        self.steps.append(ThrowStep(who, name, thrown, str(thrown.total), (), bool(doubt)))
        return thrown.total

    def knock(self, who: str, damage: int) -> bool:
        """Whether this damage, before armor, fells them, or keeps them down."""
        fighter = self[who]
        if self.fates[who].is_down or damage < fighter.derived.knockdown:
            return False
        may_roll = harm.must_roll_to_stay_up(fighter.derived, damage) and self._is_awake(who)
        if may_roll and self.passes(who, fighter.balance, "against knockdown"):
            return False
        self.fall(who)
        return True

    def fall(self, who: str) -> None:
        is_rider = bool(self[who].horse)
        how = "unhorsed" if is_rider else "kept down" if self[who].is_down else "knocked down"
        self.change(who, is_down=True, horse=None)
        self.note(who, is_down=True, is_unhorsed=is_rider or self.fates[who].is_unhorsed)
        self.say(who, f"{{who}} is {how}.")
        if is_rider:
            self.wound(who, self.throw(who, "Fall", ONE_D6), "Fall from a horse", " from the fall")

    def protection(self, who: str, shield: int = 0, halves_armor: bool = False) -> list[Line]:
        fighter = self[who]
        armor = fighter.gear.armor
        is_halved = halves_armor and armor.is_worn
        stops = {
            "halved armor" if is_halved else "armor": divided(armor.points, 1 + is_halved),
            "shield": shield,
            "Chivalric armor": fighter.derived.armor_bonus,
        }
        return [Line(str(points), source) for source, points in stops.items() if points]

    def strike(
        self, who: str, damage: int, cause: str, shield: int = 0, halves_armor: bool = False
    ) -> None:
        """Armor, the wound and what follows it. Call `knock` first, for a blow that can fell."""
        parts = [str(damage)]
        if self.terms.is_blunted:
            damage = divided(damage * self[who].book.figures["blunted-damage"].value, 100)
            parts = [f"{damage} when blunted"]
        stops = self.protection(who, shield, halves_armor)
        size = harm.wound_from(damage, sum(int(each.amount) for each in stops))
        parts += map(str, stops)
        sum_ = f" ({' − '.join(parts)})" if stops or self.terms.is_blunted else ""
        if size:
            self.wound(who, size, cause, sum_)
        else:
            self.say(who, f"{{who}} is not wounded{sum_}.", "{who} is not wounded.")

    def wound(self, who: str, size: int, cause: str, how: str = "") -> None:
        """`size` is after armor."""
        derived = self[who].derived
        hurt = Hurt(size, cause, harm.is_major(derived, size), harm.is_mortal(derived, size))
        self.change(who, wounds=(*self[who].wounds, size))
        self.note(who, wounds=(*self.fates[who].wounds, hurt))
        kind = "Mortal Wound" if hurt.is_mortal else "Major Wound" if hurt.is_major else "wound"
        left = f"Hit Points: {self[who].hit_points} of {derived.hit_points}."
        self.say(who, f"{{who}} takes a {kind} of {size}{how}. {left}", "{who} is wounded.")
        was_awake = self._is_awake(who)
        self._check_hit_points(who, hurt.is_mortal)
        if hurt.is_major and not hurt.is_mortal:
            self.major_wound(who)
        is_falling = was_awake and not self._is_awake(who) and self[who].horse
        if is_falling and not self.passes(who, self[who].stat("attribute:dex"), RIDER_ROLL):
            self.fall(who)

    def major_wound(self, who: str) -> None:
        """The rolls that one calls for."""
        if self._is_awake(who):
            test = D20("Hit Points to stay conscious", self[who].hit_points)
            if not self.roll(who, test).succeeds:
                self._pass_out(who)
            elif not self.fates[who].out and not self._fights_on(who):
                self.note(who, out=Out.STOPPED)
                self.say(who, "{who} is conscious, but stops fighting.")
            elif not self.fates[who].out:
                self.say(who, "{who} fights on.", "")
        sheet = self[who].sheet
        [loss] = loss_rolls(sheet, 1, self.dice)
        self.steps.append(ThrowStep(who, loss.name, loss.thrown, loss.outcome))
        if slug := loss.moves.removeprefix("attribute:"):
            attributes = {**sheet.attributes, slug: sheet.attributes[slug] - 1}
            self.change(who, sheet=replace(sheet, attributes=attributes))
            self.note(who, losses=(*self.fates[who].losses, loss.moves))
            self.say(who, f"{{who}} loses 1 {sheet.book.attributes[slug]}.", "")
            self._check_hit_points(who)  # A loss of SIZ or CON lowers them.
        else:
            self.say(who, "{who} loses no attribute point.", "")

    def _is_awake(self, who: str) -> bool:
        return self.fates[who].out in ("", Out.STOPPED)

    def _check_hit_points(self, who: str, is_mortal: bool = False) -> None:
        fighter = self[who]
        if fighter.hit_points <= 0 and self.fates[who].out != Out.DYING:
            self.note(who, out=Out.DYING)
            text = f"{{who}} is dying. {harm.deadline(is_mortal)}"
            self.say(who, text, "{who} falls unconscious.")
        elif fighter.is_unconscious and self._is_awake(who):
            self._pass_out(who)

    def _pass_out(self, who: str) -> None:
        self.note(who, out=Out.UNCONSCIOUS)
        self.say(who, "{who} falls unconscious.")

    def _fights_on(self, who: str) -> bool:
        return self.passes(who, self[who].stat("trait:valorous"), "to fight on")


def _state_of(fighter: Fighter) -> str:
    if fighter.hit_points <= 0:
        return Out.DYING
    return Out.UNCONSCIOUS if fighter.is_unconscious else ""


def best_of(grades: Sequence[Grade | None]) -> Grade | None:
    return next((each for each in Grade if each in grades), None)
