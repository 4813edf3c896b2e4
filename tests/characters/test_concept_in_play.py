"""A concept can be changed after approval."""

from campaigns.services.drafts import text_version


def write(person, character, text, was=""):
    sent = {"field": "vice", "text": text, "seen": text_version(was)}
    return person.post("character-text", character, **sent)


def test_a_player_rewrites_a_part_a_line_for_each_thing(table):
    aldo = table.character()
    was = "\n".join(aldo.concept.get("vice", []))
    assert write(table.ada, aldo, "Proud, & <vain>\r\n\r\n Greedy ", was).status_code < 400
    aldo.refresh_from_db()
    assert aldo.concept["vice"] == ["Proud, & <vain>", "Greedy"]

    assert write(table.ada, aldo, "From an old tab", was).status_code == 422
    assert write(table.ben, aldo, "Not his", "Proud, & <vain>\nGreedy").status_code == 403
    assert write(table.ada, aldo, "x\n" * 11, "Proud, & <vain>\nGreedy").status_code == 422


def test_the_player_is_told_once_of_the_narrators_rewriting(table):
    aldo = table.character()
    write(table.nora, aldo, "Gree", "\n".join(aldo.concept.get("vice", [])))
    write(table.nora, aldo, "Greedy", "Gree")
    assert aldo.events.filter(text="The concept was rewritten.").count() == 1
    assert "Greedy" in table.ada.reads("character", aldo)
