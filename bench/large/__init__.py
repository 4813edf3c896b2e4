"""A campaign of a given size, stored in bulk: the services would take many minutes."""

from dataclasses import astuple, dataclass
from uuid import UUID

from django.db import connection, transaction
from django.urls import reverse

from bench.large import logres, westeros, writing
from campaigns.models import Seat
from campaigns.services import accounts, seats

PLAYERS = ("Ada", "Ben", "Cleo", "Dev")


@dataclass(frozen=True)
class Size:
    characters: int
    houses: int
    holdings: int  # Of each house.
    house_rules: int
    pages: int  # Besides those of the characters and houses.
    possessions: int  # Of the hero.


LARGE = Size(300, 30, 40, 500, 1_000, 200)
TENTH = Size(*(each // 10 for each in astuple(LARGE)))


@dataclass(frozen=True)
class Built:
    narrator: Seat
    player: Seat
    ids: dict[str, UUID]  # The player's "hero", a journal "page", SIFRP's "draft" and "house".

    def path(self, page: str) -> str:
        """Of a URL's name and its arguments, as in "character-builder draft benefits"."""
        name, *words = page.split()
        given = (self.ids.get(word, word) for word in words)
        return reverse(name, args=[self.narrator.campaign_id, *given])


def build(size: Size, game: str = "sifrp") -> Built:
    """Pendragon has knights, their families and the journal, and none of the rest."""
    with transaction.atomic():
        name = f"{game} {size.characters}"
        owner = accounts.create_account(f"Nora {name}", None)
        narrator = seats.begin_campaign(name, game, owner)
        invitation = seats.invite(7, by=narrator)
        players = [
            seats.join(invitation, accounts.create_account(f"{each} {name}", None))
            for each in PLAYERS
        ]
        if game == "sifrp":
            westeros.add_house_rules(size.house_rules, narrator)
            houses = westeros.add_houses(size.houses, size.holdings, narrator)
            cast = westeros.add_characters(size.characters, houses, narrator, players)
            westeros.add_possessions(size.possessions, cast[0])
            draft = westeros.add_draft(players[0])
            ids: dict[str, UUID] = {"hero": cast[0].pk, "house": houses[0].pk, "draft": draft.pk}
        else:
            ids = {"hero": logres.add_knights(size.characters, narrator, players)[0].pk}
        writing.add_people(narrator)
        ids["page"] = writing.add_pages(size.pages, narrator)[0].pk
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # In play PostgreSQL has long done so by itself.
    return Built(narrator, players[0], ids)
