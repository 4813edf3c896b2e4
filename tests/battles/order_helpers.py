"""A battle in its first round's orders, and giving them as the page does."""

from battles.events import InBattle
from battles.models import Battle, BattleUnit, Leader, Step
from battles.orders.page import Page
from campaigns.models import ScenePart
from campaigns.services.log import record
from characters.models import Character
from rules.store import rulebook
from tests.battles import armies
from tests.table import rolling

OBEYS, FAILS = (6, 6, 6), (1, 2, 2)  # For a knight's Warfare 3, against infantry's Discipline 6.


class Ford:
    """Ada's knight goes first. His infantry at C3 touches the Narrator's levies at D3."""

    def __init__(self, table, step=Step.ORDERS, **columns):
        Battle.objects.filter(campaign=table.campaign).update(step=Step.ENDED)
        self.table, self.battle = table, armies.battle(table, step, **columns)
        start = {"scene_part": ScenePart.START, "scene_name": "The Ford"}
        self.battle.start = record(table.nora.seat, InBattle(), "It begins.", **start)
        self.battle.round = int(step != Step.INITIATIVE)
        self.battle.save()
        self.blues, self.reds = self.battle.hosts.all()
        self.mine, self.theirs = self.blues.leaders.get(), self.reds.leaders.get()
        Character.objects.filter(pk=self.theirs.character_id).update(name="Ser Rolf")
        Character.objects.filter(pk=self.mine.character_id).update(destiny=0)
        if step != Step.INITIATIVE:
            Leader.objects.filter(pk=self.mine.pk).update(precedence=[12, 3, 0])
            Leader.objects.filter(pk=self.theirs.pk).update(precedence=[8, 3, 0])
        self.foot = armies.unit(self.blues, x=2, y=2)
        self.levies = armies.unit(self.reds, armies.LEVIES, x=3, y=2)

    def page(self, person=None):
        self.battle.refresh_from_db()
        return Page(self.battle, (person or self.table.nora).seat, rulebook(self.table.campaign))

    def form(self, person, unit, slug, **more):
        keys = {name: getattr(each, "pk", each) for name, each in more.items()}
        return {"seen": self.page(person).version, "unit": unit.pk, "order": slug, **keys}

    def order(self, person, unit, slug, *faces, **more):
        """The order's own event."""
        with rolling(*faces):
            person.does("battle-order", self.battle, **self.form(person, unit, slug, **more))
        return self.table.campaign.events.filter(kind="battle-order").first()

    def refusal(self, person, unit, slug, **more):
        form = self.form(person, unit, slug, **more)
        return person.is_refused("battle-order", self.battle, **form)

    def passes(self, person, leader, *faces):
        with rolling(*faces):
            person.does(
                "battle-pass", self.battle, leader=leader.pk, seen=self.page(person).version
            )

    def next_step(self, person, *faces):
        with rolling(*faces):
            person.does("battle-next-step", self.battle, seen=self.page(person).version)

    def reads(self, person, **query):
        keys = {name: getattr(each, "pk", each) for name, each in query.items()}
        return person.reads("battle", self.battle, **keys)

    @property
    def turn(self):
        current = self.page().current
        return current and current.leader

    @property
    def moment(self):
        self.battle.refresh_from_db()
        return self.battle.round, self.battle.step

    def rows(self):
        """All that an order can change."""
        of_it = {"host__battle": self.battle}
        leading = Character.objects.filter(pk=self.mine.character_id)
        return (
            self.moment,
            list(BattleUnit.objects.filter(**of_it).values()),
            list(Leader.objects.filter(**of_it).order_by("pk").values()),
            list(leading.values("glory", "destiny", "used")),
        )


def fresh(row):
    row.refresh_from_db()
    return row


def change(row, **columns):
    type(row).objects.filter(pk=row.pk).update(**columns)
