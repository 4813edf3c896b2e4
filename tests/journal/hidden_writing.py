from journal.pages import revealing
from tests.journal.text_helpers import box, new_page, part_of, rename, write

CANARIES = {
    "a linked page's later name": "Yarrowmere",
    "the name behind a link's shown words": "Foxglove",
    "text removed before a reveal": "Hemlock",
}


def hide(stage):
    nora = stage.nora
    stranger = new_page(nora, "The Stranger")
    new_page(nora, "Foxglove", "A whisper about [[The Inn]].")
    inn = new_page(nora, "The Inn", "A whisper: Hemlock")
    write(nora, inn, "A whisper of [[The Stranger]].")
    revealing.reveal(inn, by=nora.seat)
    diary = new_page(stage.ada, "A diary", "We slept.", is_public=True)
    write(nora, diary, "A whisper of [[The Stranger]].")
    rename(stranger, "Yarrowmere")
    for page in (inn, diary):
        write(nora, page, f"{box(nora, page).text} And [[Foxglove|a hooded man]].")
    text = part_of(inn)
    return [
        ("journal-page", [inn], {}),
        ("journal-page", [diary], {}),
        ("journal-history", [text], {}),
        ("journal-history", [part_of(diary)], {}),
        *(("journal-version", [text, each], {}) for each in text.versions.all()),
        *(("journal-suggest-links", [], {"q": each}) for each in ("", "yar", "fox")),
    ]
