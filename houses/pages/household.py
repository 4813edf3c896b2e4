"""The household in brief, on the house's own page."""

from dataclasses import dataclass

from campaigns.models import Seat, Subject
from campaigns.pictures.initials import initials
from campaigns.text import fold
from houses import people
from houses.models import House, HouseHolding, Position, Post
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Listed:
    name: str
    order: tuple[int, int]
    roles: list[str]
    subject: Subject | None = None

    @property
    def initials(self) -> str:
        return initials(self.name)


def in_brief(house: House, book: Rulebook, seat: Seat) -> list[Listed]:
    """The Head of House first, then the heirs in order, then the rest."""
    members = [each for each in people.members(house, book) if each.subject.is_known_to(seat)]
    named = list(house.positions.select_related("holding"))
    linked = {each.character_id: each for each in named}
    has_head = any(each.is_head for each in members)

    def post_of(position: Position | None) -> Post:
        if not position or (has_head and position.post == Post.LORD):
            return Post.OTHER
        return Post(position.post)

    def order(post: Post, position: Position | None) -> tuple[int, int]:
        return _order(post, position.holding if position else None, book)

    found = []
    for member in members:
        position = linked.get(member.subject.pk)
        titles = member.titles_for(seat)
        is_heir = Post.HEIR.label in titles
        post = Post.LORD if member.is_head else Post.HEIR if is_heir else post_of(position)
        roles = [*titles, *([position.title] if position and position.title else [])]
        shown = list(dict.fromkeys(roles)) or [post.label]
        found.append(Listed(member.subject.name, order(post, position), shown, member.subject))
    for position in named:
        # A hidden character is listed by name, or their absence would give them away.
        sheet, name = position.character, position.name or seat.is_narrator * position.person.name
        is_shown_by_sheet = sheet and sheet.has_played and sheet.is_known_to(seat)
        is_dead = position.person.is_dead and not sheet
        if name and not (is_shown_by_sheet or is_dead):
            post = post_of(position)
            found.append(Listed(name, order(post, position), [position.title or post.label]))
    return _in_order(found)


def with_heir(
    listed: list[Listed], name: str, sheet: Subject | None, holding: HouseHolding, book: Rulebook
) -> list[Listed]:
    """Adds one whom only the line of succession makes an heir. They may have another post."""
    own = next((each for each in listed if (each.name, each.subject) == (name, sheet)), None)
    roles = dict.fromkeys([Post.HEIR.label, *(own.roles if own else ())])
    shown = [each for each in roles if each != Post.OTHER.label]
    heir = Listed(name, _order(Post.HEIR, holding, book), shown, sheet)
    return _in_order([heir, *(each for each in listed if each is not own)])


def _order(post: Post, holding: HouseHolding | None, book: Rulebook) -> tuple[int, int]:
    slugs = list(book.holdings)
    return Post.values.index(post), slugs.index(holding.slug) if holding else len(slugs)


def _in_order(found: list[Listed]) -> list[Listed]:
    return sorted(found, key=lambda each: (each.order, fold(each.name)))
