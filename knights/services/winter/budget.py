"""What one character can afford this winter. The page shows it, and Economy settles it."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Event
from campaigns.services.drafts import text_version
from knights.events import WinterStep
from knights.models import Manor
from knights.services.year import Progress
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.winter import economy
from rules.pendragon.winter.living import Living, Standard

EVENTS_READ = 100  # More winters in a row than any horse or child survives.


@dataclass(frozen=True)
class Budget:
    progress: Progress
    book: Rulebook
    typed_land: int | None = None  # In pounds, in place of last winter's.

    @cached_property
    def held(self) -> list[Manor]:
        return list(self.progress.knight.manors.all())

    @cached_property
    def already_paid(self) -> list[Manor]:
        """Those that paid an earlier holder this winter."""
        winter = self.progress.events[0].follows_id
        steps = Event.objects.in_force().filter(
            follows=winter, kind=WinterStep.kind, details__step="economy"
        )
        paid = {pk for each in steps for pk in each.payload_as(WinterStep).manors}
        return [each for each in self.held if each.land_id in paid]

    @property
    def manors(self) -> list[Manor]:
        """Those that pay now."""
        return [each for each in self.held if each not in self.already_paid]

    @cached_property
    def earlier(self) -> list[WinterStep]:
        """The Economy of past winters, the latest first."""
        log = self.progress.knight.events.in_force()
        events = log.filter(kind=WinterStep.kind, details__step="economy")[:EVENTS_READ]
        steps = (each.payload_as(WinterStep) for each in events)
        return [each for each in steps if not each.is_partial]

    @property
    def harvest(self) -> int | None:
        """In percent, once it is rolled."""
        rolled = self.progress.of("economy")
        return rolled[0].payload_as(WinterStep).harvest if rolled else None

    @property
    def can_harvest(self) -> bool:
        return bool(self.manors) and self.harvest is None

    @property
    def must_harvest(self) -> bool:
        return self.can_harvest and bool(self.book.options["harvest-required"].value)

    @property
    def other_land(self) -> int:
        """An income that was typed carries on until manors take its place."""
        if self.held:
            return 0
        if self.typed_land is not None:
            return self.typed_land
        if not self.earlier:
            return 0
        last = self.earlier[0]
        return last.income if last.other_land is None else last.other_land

    @cached_property
    def accounts(self) -> economy.Accounts:
        return economy.accounts(
            self.book,
            [each.income for each in self.manors],
            harvest=economy.WHOLE if self.harvest is None else self.harvest,
            other_land=self.other_land,
            other_income=self.progress.knight.other_income,
            is_supported=self.progress.knight.is_supported,
        )

    @property
    def usual(self) -> Standard:
        """Last winter's, unless a lack of money forced that."""
        chosen = (each.usual_standard or each.standard for each in self.earlier)
        return self.book.standards[next(filter(None, chosen), economy.USUAL_STANDARD)]

    @property
    def suggested(self) -> Standard:
        """The usual one, or the best below it that the purse can pay for. The lowest is free."""
        lower = (each for each in self.book.standards.values() if each.least <= self.usual.least)
        return [each for each in lower if self.purse_after(each.least) >= 0][-1]

    def cost(self, standard: Standard) -> int:
        """In pounds: the least, or last winter's if that bought Glory and can be paid again."""
        spent = self.earlier[0].spent if self.earlier and standard.glory_a_pound else 0
        fits = standard.least <= spent <= economy.most_for(standard, self.book)
        return spent if fits and self.purse_after(spent) >= 0 else standard.least

    def purse_after(self, spent: int) -> int:
        return self.progress.knight.money + self.accounts.balance(spent)

    def living(self, standard: Standard, spent: int) -> Living:
        """A winter that was only a note counts as an ordinary one."""
        slugs = (each.standard if each.living else economy.USUAL_STANDARD for each in self.earlier)
        return standard.living(spent, (self.book.standards[each] for each in slugs))

    @property
    def version(self) -> str:
        """Of what the page shows, but for the purse."""
        untyped = self if self.typed_land is None else Budget(self.progress, self.book)
        return text_version(repr((untyped.accounts, list(self.book.standards.values()))))
