"""A file for each page: its pictures, text, pins and secrets."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from uuid import UUID

from campaigns.models import Seat, players_of
from campaigns.words import listed
from families.kin import Kin
from files.journal.folder import File, Folder
from files.journal.markdown import bullets, document, section
from files.journal.portable import portable, quoted
from journal.maps.showing import shown_pins
from journal.models import Map, Page, Part
from journal.models.maps import ACROSS
from journal.pages.audiences import Readers, readers_of, told_of
from journal.pages.people.family import person_on, ties_of
from journal.text.exporting import parts_as_markdown
from journal.text.markdown import literal


def page_files(
    pages: Sequence[Page], seat: Seat, folder: Folder, dates: Mapping[UUID, str]
) -> Iterator[File]:
    players, kin = players_of(seat.campaign_id), Kin.of(seat)
    pages_of = {person.id: e.pk for e in pages if (person := person_on(e, kin))}

    def known_by(readers: Readers) -> str:
        """Only the Narrator learns who else knows."""
        if readers.is_everyone:
            return "Known to everyone"
        if not seat.is_narrator:
            return "Known to you"
        names = [literal(each) for each in players if each in readers]
        return (
            f"Known to {listed([*names, 'the Narrator'])}" if names else "Hidden from all players"
        )

    for page in pages:
        path, readers = folder.paths[page.pk], readers_of(page)
        parts = Part.objects.seen_by(seat).filter(page=page).select_related("author__account")
        texts = parts_as_markdown(
            parts.prefetch_related("readers"),
            seat,
            partial(folder.link, path),
            partial(folder.picture, path),
        )
        about = [page.get_kind_display(), dates.get(page.pk), known_by(readers)]
        blocks = [f"{' · '.join(filter(None, about))} · [Index](../index.md)"]
        the_map = Map.objects.filter(page=page).first() if page.kind == Page.Kind.MAP else None
        for what, picture in _pictures(page, the_map):
            blocks.append(f"![{what}]({folder.picture(path, picture)})")
        if page.subject:
            blocks.append(literal(getattr(page.subject.in_full(), "description", "")))
        if person := person_on(page, kin):
            facts = (person.years.capitalize(), "Bastard" * person.is_bastard, person.note)
            blocks.append(literal(" · ".join(filter(None, facts))))
        blocks += [portable(text) for part, text in texts.items() if not part.is_secret]
        if person:
            ties = (
                f"{folder.named_link(path, pages_of.get(e.person.id, e.person.id), e.person)}, "
                + literal(e.relation)
                for e in ties_of(person, kin)
            )
            blocks.append(section("Family", bullets(ties)))
        if the_map:
            blocks.append(section("Pins", bullets(_pins(the_map, seat, folder))))
        for part, text in texts.items():
            if part.is_secret:
                what = f"Private note by {literal(part.author)}" if part.author else "Secret"
                told = told_of(part)
                heading = f"{what} · {known_by(readers & told)}"
                waiting = [each for each in players if each in told and each not in readers]
                if waiting and seat.is_narrator:
                    names = listed([literal(each) for each in waiting])
                    heading += f" · {names} will read it if the page is revealed"
                # Quoted, so that a heading inside a secret cannot look like the secret's end.
                blocks.append(section(heading, quoted(portable(text))))
        yield path, document(page, *blocks)
        yield from folder.new_pictures()


def _pictures(page: Page, the_map: Map | None) -> list[tuple[str, UUID]]:
    every = {
        "Map": the_map and the_map.picture_id,
        "Portrait": page.subject and page.subject.portrait_id,
        "Arms": page.subject and page.subject.arms_picture_id,
        "Picture": page.picture_id,
    }
    return [(what, pk) for what, pk in every.items() if isinstance(pk, UUID)]


def _pins(the_map: Map, seat: Seat, folder: Folder) -> Iterator[str]:
    for each in shown_pins(the_map, seat):
        link = folder.named_link(folder.paths[the_map.page_id], each.pin.page_id, each)
        place = f"{each.pin.x / ACROSS:.0%} across, {each.pin.y / ACROSS:.0%} down"
        yield f"{link}: {place}{' (hidden)' * each.is_hidden}"
