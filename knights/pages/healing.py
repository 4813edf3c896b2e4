"""The wounded whom a seat may see, and the healers whom it may roll for."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Seat, is_listed, seen_by
from campaigns.text import by_name
from knights.models import NUMBER_ROWS, Knight, Skill, Wound
from knights.services.health.healing import party_version
from knights.services.rewards import in_play
from rules.pendragon import harm, healing, rolling, stats
from rules.pendragon.derived import derive
from rules.pendragon.healing import CHIRURGERY, FIRST_AID
from rules.pendragon.rulebook import Rulebook
from rules.store import catalog_key, pendragon


@dataclass(frozen=True)
class Offer:
    knight: Knight
    skill: int
    chance: Fraction


class Patient:
    def __init__(self, knight: Knight, book: Rulebook, day: int) -> None:
        self.knight, self.book = knight, book
        self.derived = derive(knight.sheet(book))
        self.wounds = [(each, each.why_no_first_aid(day)) for each in knight.wounds.all()]
        left = [each.left for each, _ in self.wounds]
        self.hit_points = harm.hit_points_left(self.derived, left)
        self.share_left = harm.share_left(self.derived, left)
        self.is_unconscious = harm.is_unconscious(self.derived, left)
        self.is_dying = self.hit_points <= 0
        self.can_be_aided = any(not why for _, why in self.wounds)

    @property
    def deadline(self) -> str:
        if not self.can_be_aided:
            return "First Aid can do no more. The Narrator decides what happens."
        return harm.deadline(any(each.is_mortal for each, _ in self.wounds))

    @property
    def may_be_out_of_danger(self) -> bool:
        return self.knight.weeks_tended >= healing.USUAL_WEEKS_TENDED


class HealingPage:
    def __init__(self, seat: Seat, patient: UUID | None = None) -> None:
        """`patient` is shown even if they are in no list, as a fight's foes are not."""
        self.seat, self.patient, self.book = seat, patient, pendragon(seat.campaign)
        self.figures = {slug: self.book.figures[slug] for slug in healing.FIGURES}
        self.is_unconfirmed = any(each.unconfirmed for each in self.figures.values())
        self.dirty_penalty = self.figures["dirty-conditions"].value
        self.efforts = {each: healing.exertion(each, self.book) for each in healing.EFFORTS}
        self._everyone = [
            Patient(each, self.book, seat.campaign.day) for each in by_name(self._knights())
        ]

    @property
    def party(self) -> list[tuple[Patient, list[Offer], bool]]:
        return self._rows(are_players=True)

    @property
    def others(self) -> list[tuple[Patient, list[Offer], bool]]:
        return self._rows(are_players=False)

    @property
    def party_version(self) -> str:
        return party_version(each.knight for each, _, _ in self.party)

    @cached_property
    def chirurgeons(self) -> list[Offer]:
        return self._offers(CHIRURGERY)

    @cached_property
    def _first_aiders(self) -> list[Offer]:
        return self._offers(FIRST_AID)

    def _rows(self, *, are_players: bool) -> list[tuple[Patient, list[Offer], bool]]:
        """The dying first. Each with who can give First Aid, and whether the seat runs them."""
        hurt = (e for e in self._everyone if e.wounds and bool(e.knight.player_id) == are_players)
        return [
            (
                each,
                [offer for offer in self._first_aiders if offer.knight != each.knight],
                each.knight.is_run_by(self.seat),
            )
            for each in sorted(hurt, key=lambda each: not each.is_dying)
        ]

    def _offers(self, key: str) -> list[Offer]:
        """The best first, and players' characters before NPCs, who may be foes."""
        offers = []
        for each in self._everyone:
            sheet = each.knight.sheet(self.book)
            is_able = sheet.skill(key.removeprefix("skill:")) and not each.is_unconscious
            if is_able and each.knight.is_run_by(self.seat):
                test = rolling.prepare(sheet, stats.find(sheet, key))
                offers.append(Offer(each.knight, test.value, test.success()))
        return sorted(offers, key=lambda each: (not each.knight.player_id, -each.skill))

    def _knights(self) -> QuerySet[Knight]:
        seat = self.seat
        keys = [
            catalog_key(seat.campaign, "skills", key.removeprefix("skill:"))
            for key in (FIRST_AID, CHIRURGERY)
        ]
        heals = Q(Exists(Skill.objects.filter(knight=OuterRef("pk"), entry__in=keys, value__gt=0)))
        if not seat.is_narrator:
            heals &= Q(player=seat)
        is_hurt = Exists(Wound.objects.filter(knight=OuterRef("pk")))
        is_shown = is_listed() | Q(pk=self.patient) if self.patient else is_listed()
        found = in_play(seat).filter(seen_by(seat), is_shown, heals | Q(is_hurt))
        return found.prefetch_related("wounds", *NUMBER_ROWS)


def before_a_new_day(seat: Seat) -> dict[str, Any]:
    """The players' characters who would lose their First Aid."""
    fresh = Wound.objects.filter(knight=OuterRef("pk"), can_be_aided=True, day=seat.campaign.day)
    return {"unaided": by_name(in_play(seat).exclude(player=None).filter(Exists(fresh)))}
