import json
from io import StringIO

from django.core.management import call_command

from tests.files.uploads import bring_in, exported


def test_a_generated_file_is_imported_whole(table):
    out = StringIO()
    call_command("generate", "--archetype", "heir", "--seed", "3", stdout=out)
    made = json.loads(out.getvalue())
    again = exported(table.nora, bring_in(table.nora, made))
    for key in ("abilities", "specialties", "benefits", "drawbacks", "armor", "concept", "coin"):
        assert again[key] == made[key]
    assert sorted(each["name"] for each in again["possessions"]) == sorted(
        each["name"] for each in made["possessions"]
    )
