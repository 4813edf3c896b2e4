from journal.pages import revealing
from tests.journal.prepared_helpers import npc


def test_the_narrator_is_told_who_reads_the_page_of_a_hidden_npc(table):
    harl = npc(table)
    assert "Journal page revealed" not in table.nora.reads("cast")
    revealing.reveal(harl.page, [table.ada.seat], by=table.nora.seat)
    assert "Journal page revealed to Ada" in table.nora.reads("cast")
    assert "Journal page revealed" not in table.ada.reads("cast") + table.ben.reads("cast")
