from tests.seats import NARRATOR, action, page

URLS = {
    "screen": page(NARRATOR),
    "pass-time": action(NARRATOR, span="day", days=3),
}
