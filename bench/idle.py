"""`idle_fetches`: what eight open pages fetch after changes that none of them shows."""

from bench.browser import Browser
from bench.phones import chromium, hearing
from bench.server import Server
from bench.stage import Stage
from bench.timing import Figure
from campaigns.models import Audience, Seat, Visibility
from campaigns.services.cast import set_visibility
from campaigns.services.log import write_note
from characters.models import Character
from dice.services import roll_from_tray


def idle_fetches(server: Server, stage: Stage) -> Figure:
    narrator, player, payer = stage.narrator, stage.player, stage.champion
    cast = Character.objects.filter(campaign=stage.campaign)
    other = cast.filter(player=player).exclude(pk=payer.pk)[0]
    # A player's Campaign page tells of their own characters' coin, so it is another player's.
    bystander = Seat.objects.players().filter(campaign=stage.campaign).exclude(pk=player.pk)[0]
    pages = [
        (narrator, stage.path("requests")),
        (narrator, stage.path("scene")),
        (narrator, stage.path("house-holdings", stage.house.pk)),
        (bystander, stage.path("campaign")),
        (player, stage.path("character", other.pk)),
        (player, stage.path("character-builder", stage.draft.pk, "benefits")),
        (player, stage.path("house-month", stage.house.pk)),
        (player, stage.path("journal")),
    ]
    with chromium(server) as phone_of:
        phones = [phone_of(seat) for seat, _ in pages]
        for phone, (_, path) in zip(phones, pages, strict=True):
            phone.open(path)
        for phone in phones:
            phone.relay.start_counting()
        with hearing(*phones):
            pay, gear = (stage.path(name, payer.pk) for name in ("gear-pay", "character-gear"))
            Browser(server.port, player).post(pay, gear, way="out", cp=1, reason="A toll")
        with hearing(*phones):
            roll_from_tray("3D", label="", difficulty=None, audience=Audience.PUBLIC, by=narrator)
        with hearing(*phones):
            write_note("It begins to snow.", Audience.PUBLIC, by=narrator)
        fetched = [request for phone in phones for request in phone.relay.requests]

        # Pages that never fetch would score best, so a change that one does show must be counted.
        home = next(each for each in phones if each.page.url.endswith(stage.path("campaign")))
        home.relay.start_counting()
        with hearing(*phones):
            hidden = cast.filter(visibility=Visibility.HIDDEN, is_unlisted=False)[0]
            set_visibility(hidden, Visibility.KNOWN, by=narrator)
        if not home.relay.requests:
            raise RuntimeError("The Campaign page did not fetch when a character was revealed.")
    return Figure(len(fetched), "after a penny, a roll from the tray and a note", fetched)
