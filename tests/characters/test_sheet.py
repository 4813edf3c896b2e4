def test_an_approved_character_shows_on_the_sheet(table):
    character = table.character()
    assert "Ser Aldo" in table.ben.reads("character", character)
