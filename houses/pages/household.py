"""The household in brief, on the house's own page."""

from dataclasses import dataclass

from campaigns.models import Seat, Subject
from campaigns.pictures.initials import initials
from campaigns.text import fold
from houses import people
from houses.models import House, Person, Post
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
    named = list(house.people.select_related("character", "holding"))
    linked = {each.character_id: each for each in named}
    has_head = any(each.is_head for each in members)

    def post_of(person: Person | None) -> Post:
        if not person or (has_head and person.post == Post.LORD):
            return Post.OTHER
        return Post(person.post)

    def order(post: Post, person: Person | None) -> tuple[int, int]:
        slugs, holding = list(book.holdings), person.holding if person else None
        return Post.values.index(post), slugs.index(holding.slug) if holding else len(slugs)

    found = []
    for member in members:
        person = linked.get(member.subject.pk)
        titles = member.titles_for(seat)
        is_heir = Post.HEIR.label in titles
        post = Post.LORD if member.is_head else Post.HEIR if is_heir else post_of(person)
        roles = [*titles, *([person.title] if person and person.title else [])]
        shown = list(dict.fromkeys(roles)) or [post.label]
        found.append(Listed(member.subject.name, order(post, person), shown, member.subject))
    for person in named:
        # A hidden character is listed by name, or their absence would give them away.
        if not person.character or not person.character.is_known_to(seat):
            post = post_of(person)
            found.append(Listed(person.name, order(post, person), [person.title or post.label]))
    return sorted(found, key=lambda each: (each.order, fold(each.name)))
