"""Saving a part's text. Writing is no part of play, so it has a history and is not logged."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from journal.models import Link, Part, TextPicture, Version
from journal.pages.audiences import announce, readers_of, told_of
from journal.search.index import words_of
from journal.text import markdown, pictures
from journal.text.editing import base_of, with_known_links, with_new_ids
from journal.text.history import current_versions, versions_seen_by, was_saved_in_sight
from journal.text.linking.links import Links
from journal.text.linking.naming import add_links
from journal.text.linking.syntax import links_in, tidy, without_ids
from journal.text.merging import merge

LONGEST_TEXT = 30_000
MOST_LINKS = 300
MOST_PICTURES = 20
MOST_VERSIONS = 500


@dataclass(frozen=True)
class Saved:
    notice: str = ""  # For the writer, if someone else saved meanwhile.
    has_overlap: bool = False


@one_action()
def save_text(part: Part, text: str, version: int | str, *, by: Seat) -> Saved:
    """`version` is the one that the writer started from: its number, or what the editor posted."""
    lock(by)
    text = tidy(text)
    check_limits(text)
    current = current_versions([part])[part]
    if not (text or current.text):
        return Saved()
    base = base_of(current, version, by)
    # The same save may come twice, when the answer to the first was lost.
    if base.text != current.text and text == Links([current.text], by).editable(current.text):
        return Saved()
    mine = with_new_ids(with_known_links(text, base.text, version, by))
    return _save(mine, current, base, by)


@one_action()
def restore(old: Version, version: str, *, by: Seat) -> Saved:
    """As a new version, so nothing is lost."""
    lock(by)
    current = current_versions([old.part])[old.part]
    if old.text == current.text:
        raise Refusal("The text is already the same as this version.")
    return _save(old.text, current, base_of(current, version, by), by, restored=old)


@one_action()
def delete_earlier(kept: Version, *, by: Seat) -> int:
    lock(by)
    versions = Version.objects.filter(part=kept.part_id)
    count, _ = versions.filter(number__lt=kept.number).delete()
    if not count:
        raise Refusal("There are no earlier versions to delete.")
    texts = versions.values_list("text", flat=True).iterator(50)
    needed = {link.id for text in texts for link in links_in(text)}
    Link.objects.filter(part=kept.part_id).exclude(pk__in=needed).delete()
    announce(kept.part.page, kept.part)
    return count


def check_limits(text: str, whose: str = "This text") -> None:
    if (length := len(without_ids(text))) > LONGEST_TEXT:
        raise Refusal(
            f"{whose} has {length:,} characters. The limit is {LONGEST_TEXT:,}. "
            "Move some of the text to another page."
        )
    if (count := len(links_in(text))) > MOST_LINKS:
        raise Refusal(f"{whose} has {count:,} links to pages. The limit is {MOST_LINKS}.")
    parsed = markdown.parse(text)
    if parsed.is_too_complex:
        raise Refusal(
            f"{whose} has too much formatting. Use smaller tables, fewer lines, fewer lists "
            "inside lists, or fewer symbols such as * and [."
        )
    if len(parsed.pictures) > MOST_PICTURES:
        raise Refusal(
            f"{whose} has {len(parsed.pictures):,} pictures. The limit is {MOST_PICTURES}."
        )


def _save(
    mine: str, current: Version, base: Version, by: Seat, restored: Version | None = None
) -> Saved:
    merged, saved = merge(base.text, current.text, mine), Saved()
    origin = Version.Origin.RESTORED if restored else Version.Origin.EDITED
    if base.text not in (current.text, mine):
        check_limits(merged.text, "Someone saved while you were writing. Combined, the text")
        has_overlap = bool(merged.overlaps or not base.text)
        origin = Version.Origin.OVERLAPPED if has_overlap else Version.Origin.MERGED
        saved = Saved(_notice(current, base, merged.overlaps, by), has_overlap)
    if merged.text != current.text:
        _add_version(merged.text, [current, base, restored or base], origin, by)
    return saved


def _notice(current: Version, base: Version, overlaps: int, by: Seat) -> str:
    names = _other_writers(current, base, by)
    who = f"{listed(names)} saved this text while you were writing."
    order = f"{names[0]}’s first, then yours" if len(names) == 1 else "yours is last"
    if not names:
        who, order = "You also saved this text in another tab or browser.", "the newer one is last"
    if not base.text:
        return f"{who} Both texts are kept: {order}. Check the result."
    if overlaps:
        where = "the same paragraph" if overlaps == 1 else f"the same text in {overlaps} places"
        return (
            f"{who} Both edits changed {where}. Both versions are kept: {order}. "
            "Edit the text to remove one."
        )
    return f"{who} The changes of both edits are kept."


def _other_writers(current: Version, base: Version, by: Seat) -> list[str]:
    """Who has saved since `base`. It names only those whom the history would name."""
    since = base.number or current.number - 1
    later = versions_seen_by(by).filter(part=current.part_id, number__gt=since)
    others = later.exclude(author=by).select_related("author__account").defer("text").reverse()
    names = (e.author.name if was_saved_in_sight(e, by) else "Someone" for e in others)
    return list(dict.fromkeys(names))


def _add_version(text: str, earlier: Sequence[Version], origin: Version.Origin, by: Seat) -> None:
    """`earlier` are the versions that the text was made from, the current one first."""
    current, part = earlier[0], earlier[0].part
    versions = Version.objects.filter(part=part)
    if versions.count() >= MOST_VERSIONS:
        who = "Open History in a new tab, and" if by.is_narrator else "Ask the Narrator to"
        raise Refusal(
            f"This text has reached the limit of {MOST_VERSIONS} versions. "
            f"{who} delete some earlier versions. Then save again."
        )
    parsed, written = markdown.parse(text), links_in(text)
    shown = pictures.usable(text, earlier, part, by)
    TextPicture.objects.filter(pk__in=list(shown)).update(is_saved=True)

    add_links(part, written, by)
    links = Link.objects.filter(part=part)
    followed = [written[place].id for place in parsed.links]
    links.filter(is_current=True).exclude(pk__in=followed).update(is_current=False)
    links.filter(is_current=False, pk__in=followed).update(is_current=True)

    part.text, part.version = without_ids(text), current.number + 1
    part.save(update_fields=["text", "version"])
    part = Part.objects.get(pk=part.pk)  # Its readers may have changed before the lock was taken.
    readers = readers_of(part.page) & told_of(part)
    versions.filter(is_current=True).update(is_current=False)
    version = versions.create(
        part=part,
        number=part.version,
        text=text,
        pictures=sorted(shown),
        origin=origin,
        author=by,
        was_public=readers.is_everyone,
        readers=sorted(readers.seats),
    )
    words_of(version).save()
    announce(part.page, part)
