from tests.seats import NARRATOR, action, page

SETTINGS = {"chivalric": 96, "chosen-valorous-bonus": 0, "ladies-glory": 1}

URLS = {
    "pendragon-tables": page(NARRATOR),
    "pendragon-settings": action(NARRATOR, **SETTINGS),
    "pendragon-table-add": action(NARRATOR, kind="cultures", name="French"),
    "pendragon-table": page(NARRATOR, "skill_lists", "pict-lady"),
    "pendragon-table-save": action(NARRATOR, "cultures", "roman", honest=-2, valor=5, app=3),
}
