"""Each person has room of their own, so no refusal tells a player what the Narrator has written."""

from campaigns.models import Seat
from campaigns.problems import Refusal
from journal.models import Page

MOST_PAGES_OF_THE_NARRATOR = 2000
MOST_PAGES_OF_A_PLAYER = 200
MOST_SECRETS = 50  # On one page.


def check_room_for_a_page(author: Seat | None, by: Seat) -> None:
    """The pages of characters, houses and relatives are not counted, nor are deleted pages."""
    most = MOST_PAGES_OF_A_PLAYER if author else MOST_PAGES_OF_THE_NARRATOR
    own = Page.objects.filter(campaign=by.campaign_id, author=author, subject=None, person=None)
    if own.filter(is_deleted=False).exclude(kind=Page.Kind.RECAP).count() >= most:
        who = "A player" if author else "The Narrator"
        raise Refusal(f"{who} can have at most {most:,} pages. Delete a page first.")


def check_room_for_a_secret(page: Page, author: Seat | None) -> None:
    own = page.parts.filter(is_secret=True, is_deleted=False, author=author).count()
    if author and own:
        raise Refusal("You already have a private note on this page. Edit that note instead.")
    if own >= MOST_SECRETS:
        raise Refusal(f"A page can have at most {MOST_SECRETS} secrets. Delete a secret first.")
