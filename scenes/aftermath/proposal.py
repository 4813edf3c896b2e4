"""What a fight has earned the players' characters."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models.subjects import HAS_PLAYED
from campaigns.services.cast import name_of_copies
from campaigns.services.drafts import text_version
from knights.models import Knight
from rules.pendragon import foes, stats
from rules.pendragon.derived import divided
from scenes.melee.field import Field
from scenes.models import Combatant
from scenes.services import sides


@dataclass(frozen=True)
class Share:
    foe: Combatant
    worth: foes.Worth
    among: int

    @property
    def glory(self) -> int:
        return divided(self.worth.glory, self.among)


@dataclass(frozen=True)
class Check:
    stat: stats.Stat
    was_critical: bool


@dataclass(frozen=True)
class Earnings:
    knight: Knight
    shares: list[Share]
    checks: list[Check]  # Those that the knight does not have yet.

    @property
    def glory(self) -> int:
        return sum(each.glory for each in self.shares)


class Proposal:
    def __init__(self, field: Field) -> None:
        self.field, self.scene = field, field.scene
        self.beaten = [each for each in field.everyone if each.is_defeated]
        is_duel = sides.has_one_side(self.scene)
        self.victors = {foe: self._victors_over(foe, is_duel) for foe in self.beaten}

    @cached_property
    def earnings(self) -> list[Earnings]:
        """The dead too, since an heir inherits some of their Glory."""
        return [
            Earnings(each.character, self._shares(each), self._checks(each))
            for each in self.field.everyone
            if each.character.player_id and each.character.state in HAS_PLAYED
        ]

    @property
    def unclaimed(self) -> list[tuple[Combatant, foes.Worth]]:
        """NPCs who were beaten without a blow."""
        alone = (each for each in self.beaten if not self.victors[each])
        return [(each, self._worth(each)) for each in alone if not each.character.player_id]

    @property
    def spent(self) -> list[tuple[Knight, bool]]:
        """NPCs of the Cast who are out, and whether each is a nameless foe from the catalog."""
        ours = {each.side_id for each in self.field.everyone if each.character.player_id}
        return [
            (npc, each.side_id not in ours and name_of_copies(npc) == npc.as_foe.get("name"))
            for each in self._npcs
            if (npc := each.character) not in self.strangers and each.is_out
        ]

    @cached_property
    def strangers(self) -> list[Knight]:
        """Those who were made for this fight, and are in no list."""
        npcs = (each.character for each in self._npcs)
        return [each for each in npcs if each.is_unlisted and not each.is_known]

    @property
    def _npcs(self) -> list[Combatant]:
        played = (each for each in self.field.everyone if each.character.state in HAS_PLAYED)
        return [each for each in played if not each.character.player_id]

    @property
    def inspired(self) -> list[Knight]:
        return [each.knight for each in self.earnings if each.knight.inspiration]

    @property
    def is_unconfirmed(self) -> bool:
        figures = self.field.book.figures
        return any(figures[each].unconfirmed for each in ("beaten-knight-glory", "missile-glory"))

    @cached_property
    def version(self) -> str:
        """Names what the form showed."""
        shown = [(each.knight.pk, each.glory, each.checks) for each in self.earnings]
        fates = [(each.pk, each.is_out) for each in self.field.everyone]
        return text_version(repr((self.scene.pk, shown, fates)))

    def _victors_over(self, foe: Combatant, is_duel: bool) -> list[Combatant]:
        """All who attacked the foe, NPCs included."""
        return [
            each
            for each in self.field.everyone
            if each != foe and (is_duel or each.side_id != foe.side_id)
            if each.pk == foe.victor_id or (str(foe.pk) in each.fought and each.victor_id != foe.pk)
        ]

    def _shares(self, each: Combatant) -> list[Share]:
        """An archer's small share takes nothing from those who fought hand to hand."""
        shares = []
        for foe, victors in self.victors.items():
            in_melee = [victor for victor in victors if not self._shot(victor, foe)]
            if each in in_melee:
                shares.append(Share(foe, self._worth(foe), len(in_melee)))
            elif each in victors:
                shares.append(Share(foe, self._worth(foe, was_shot=True), len(victors)))
        return shares

    def _shot(self, each: Combatant, foe: Combatant) -> bool:
        """Two who meet in melee have each fought the other, and a target has not."""
        if foe.was_shot and foe.victor_id == each.pk:
            return True
        if str(foe.pk) not in each.fought:
            return False
        missiles = {f"skill:{e.skill}" for e in self.field.book.weapons.values() if e.is_missile}
        has_only_shot = bool(each.skills_used) and missiles.issuperset(each.skills_used)
        return has_only_shot or str(each.pk) not in foe.fought

    def _worth(self, foe: Combatant, *, was_shot: bool = False) -> foes.Worth:
        return foes.worth(self.field.fighters[foe.key].sheet, foe.skills_used, was_shot=was_shot)

    def _checks(self, each: Combatant) -> list[Check]:
        if not each.character.in_play:
            return []
        every = stats.of(self.field.fighters[each.key].sheet)
        keys = dict.fromkeys([*each.criticals, *each.skills_used])
        return [
            Check(every[key], key in each.criticals)
            for key in keys
            if key in every and every[key].takes_checks and key not in each.character.checks
        ]
