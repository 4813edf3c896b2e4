"""Things that a table does, at random. Each returns what the rules say that the table gains."""

from unittest.mock import patch

from django.db import transaction

from tests.coins import DRAGON, STAG
from tests.houses.months import month

PRICES = {"gear/torch": 1, "weapons/knife": 5 * STAG, "armor/padded": 200 * STAG}


class CannotError(Exception):
    """The server refused, or there was nothing to do it to."""


class Evening:
    def __init__(self, table, chance):
        self.table, self.chance = table, chance
        self.if_granted = {}  # What each waiting request would bring.

    def play(self, move, characters):
        """None if it could not be done, and then nothing may have changed."""
        self.who, self.other = self.chance.sample(characters, 2)
        players = (self.table.ada, self.table.ben)
        self.player = next(each for each in players if each.seat.pk == self.who.player_id)
        try:
            return move(self) or {}
        except CannotError:
            return None

    def post(self, person, name, *args, **data):
        status = person.post(name, *args, **data).status_code
        if status == 422:
            raise CannotError
        assert status < 400, (name, status)

    def do(self, name, **data):
        self.post(self.player, name, self.who, **data)

    def narrate(self, name, *args, **data):
        self.post(self.table.nora, name, *args, **data)

    def ask(self, name, gains, **data):
        self.do(name, **data)
        self.if_granted[self.who.requests.last().pk] = gains

    def pick(self, among):
        if not (among := list(among)):
            raise CannotError
        return self.chance.choice(among)

    def holds(self, *slugs):
        return [each for each in self.who.qualities.all() if each.slug in slugs]

    def waiting(self):
        return self.pick(self.who.requests.filter(answer="waiting"))

    def some(self, most):
        return self.chance.randint(1, most)


BENEFITS = ("lucky", "wealthy", "attractive", "trade")
DRAWBACKS = ("debt", "cursed", "craven")
MOVES = []


def move(weight=1):
    def add(function):
        MOVES.extend([function] * weight)
        return function

    return add


@move(2)
def award_the_party(at):
    xp, glory, stags = at.some(40), at.some(2) - 1, at.some(99)
    at.narrate("party-award", whole_party="true", xp=xp, glory=glory, ss=stags, reason="A deed")
    return {"xp": 2 * xp, "glory": 2 * glory, "coin": 2 * stags * STAG}


@move()
def adjust(at):
    number, way = at.pick(["xp", "glory", "destiny"]), at.pick([1, 1, -1])
    words = {1: "add", -1: "subtract"}
    at.narrate("narrator-adjust", at.who, number=number, amount=2, way=words[way], reason="Amends")
    return {number: 2 * way}


@move()
def refresh_destiny(at):
    at.narrate("party-refresh-destiny")


@move()
def pass_time(at):
    at.narrate("pass-time", span=at.pick(["scene", "day"]))


@move()
def end_the_month(at):
    """On sixes, each unclaimed Wealthy is four degrees."""
    both = (at.who, at.other)
    due = [each for each in both if "month" not in each.used.values()]
    paid = sum(held.slug == "wealthy" for each in due for held in each.qualities.all())
    with patch("dice.core.source.secrets", randbelow=lambda sides: sides - 1):
        at.narrate("end-month", month=month(at.table))
    return {"coin": paid * 40 * DRAGON}


@move(2)
def buy_or_make(at):
    good, count, making = at.pick(PRICES), at.some(3), at.pick(["", "true"])
    factor = 2 if at.holds("debt") else 1
    at.do("gear-buy", set=f"{good}=common", quantity=count, factor=factor, making=making)
    each = PRICES[good] * factor
    return {"coin": -count * (max(each // 2, 1) if making else each)}


@move()
def sell(at):
    item = at.pick(at.who.items.all())
    at.do("gear-part-with", row=item.pk, way="sell")
    return {"coin": max(item.price // 2, 1)}


@move()
def ask_a_price(at):
    at.ask(
        "gear-part-with", {"coin": DRAGON}, row=at.pick(at.who.items.all()).pk, way="sell-at", gd=1
    )


@move()
def hand_gear(at):
    at.do("gear-part-with", row=at.pick(at.who.items.all()).pk, way="hand", to=at.other.pk)


@move()
def hand_coin(at):
    at.do("gear-pay", way="hand", ss=at.some(900), to=at.other.pk)


@move()
def pay_out(at):
    at.do("gear-pay", way="out", ss=(stags := at.some(400)), reason="A toll")
    return {"coin": -stags * STAG}


@move()
def ask_for_coin(at):
    dragons = at.some(3)
    at.ask("gear-pay", {"coin": dragons * DRAGON}, way="in", gd=dragons, reason="A ransom")


@move()
def raise_a_rank(at):
    key, price = at.pick([("cunning", 30), ("will", 30), ("fighting.spears", 10)])
    at.do("growth-rank", set=f"{key}={at.who.rank(key) + 1}", price=price)
    return {"xp": -price}


@move()
def buy_destiny(at):
    at.do("growth-destiny", price=50)
    return {"xp": -50, "destiny": 1}


@move(2)
def ask_for_a_benefit(at):
    at.ask("growth-take", {}, quality=at.pick(BENEFITS))


@move()
def ask_for_a_drawback(at):
    at.ask("growth-take", {"destiny": 1}, quality=at.pick(DRAWBACKS))


@move()
def ask_to_buy_off(at):
    at.ask("growth-buy-off", {"destiny": -1}, row=at.pick(at.holds(*DRAWBACKS)).pk)


@move(5)
def grant(at):
    request = at.waiting()
    at.narrate("answer", request, answer="grant", version=0)
    return at.if_granted[request.pk]


@move()
def send_back(at):
    at.narrate("answer", at.waiting(), answer="refuse", version=0, reply="No.")


@move()
def withdraw(at):
    at.post(at.player, "withdraw", at.waiting())


@move()
def give_up(at):
    at.do("growth-give-up", row=at.pick(at.holds(*BENEFITS)).pk)


@move()
def impose(at):
    at.narrate("narrator-impose", at.who, quality=at.pick(DRAWBACKS))


@move()
def take_a_benefit_away(at):
    at.narrate("narrator-take-away", at.who, row=at.pick(at.holds(*BENEFITS)).pk, reason="Lost")


@move()
def roll_with_glory(at):
    at.do("character-roll", test="will", difficulty=9, **{"tick-glory": (points := at.some(2))})
    return {"glory": -points}


@move()
def roll_with_destiny(at):
    at.do("character-roll", test="will", difficulty=9, **{"tick-destiny-bonus": 1})


@move()
def burn_after_a_roll(at):
    at.do("character-roll", test="will", difficulty=21)
    at.do("character-amend", event=at.who.events.filter(kind="test")[0].pk, amendment="burn-five")


@move()
def change_fate(at):
    at.do("character-destiny-use", use=at.pick(["detail", "hinder", "survive"]))


@move()
def retire_and_return(at):
    at.narrate("narrator-leave", at.who, state="retired")
    at.narrate("narrator-bring-back", at.who)


@move()
def reopen_and_approve(at):
    # All or nothing, so that nobody sits out the evening as a draft.
    with transaction.atomic():
        at.narrate("narrator-reopen", at.who)
        at.do("submit")
        at.who.refresh_from_db()
        at.narrate("answer", at.waiting(), answer="grant", version=at.who.version)
