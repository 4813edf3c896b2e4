"""A seeded player, who opens a page and sends one of the forms that it offers."""

from collections import Counter
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from journal.models import Page as JournalPage
from journal.models import Pin
from tests.page_forms import Page, url_name
from tests.table import Person, text

# Each page: the kind of subject that it is about, its weight, and the chance of staying on it.
PAGES = {
    "sifrp": {
        "narrator": (None, 9, 0.3),
        "requests": (None, 3, 0.3),
        "archive": (None, 0.5, 0.3),
        "tray": (None, 0.3, 0),
        "cast": (None, 1, 0),
        "journal": (None, 2, 0.3),
        "scene": (None, 4, 0.9),
        "character": ("character", 9, 0.3),
        "character-growth": ("character", 5, 0.2),
        "character-gear": ("character", 4, 0.2),
        "character-narrator": ("character", 3, 0),
        "house": ("house", 1, 0),
        "house-month": ("house", 8, 0.7),
        "house-holdings": ("house", 4, 0.3),
        "house-household": ("house", 2, 0.2),
    },
    "pendragon": {
        "narrator": (None, 6, 0.2),
        "requests": (None, 2, 0.3),
        "archive": (None, 0.4, 0.3),
        "tray": (None, 0.3, 0),
        "cast": (None, 1, 0),
        "journal": (None, 1.5, 0.3),
        "scene": (None, 4, 0.9),
        "knight": ("knight", 9, 0.4),
        "knight-belongings": ("knight", 2, 0.3),
        "knight-narrator": ("knight", 2, 0),
        "knight-winter": ("knight", 4, 0.9),
        "healing": (None, 2, 0.4),
    },
}
NARRATORS_PAGES = ("narrator", "cast", "archive", "character-narrator", "knight-narrator")
# Pages that are reached only by a link or a form on another.
FURTHER = ("request", "character-panel", "knight-panel", "house-succession", "holding-preview-unit")
FURTHER += ("journal-page", "journal-deleted", "journal-pin", "journal-hidden-pins")
FURTHER += (
    "horse",
    "journal-session-ending",
)


def _each(weight, names):
    return dict.fromkeys(names.split(), weight)


# The actions of play, by their URLs' names. No other form is sent.
PLAY = {
    **_each(8, "scene-answer scene-initiative scene-outcome month-settle month-agree"),
    **_each(6, "character-roll knight-roll winter-open end-month answer succession-confirm"),
    **_each(3, "scene-move scene-end-turn month-roll party-award knights-award character-hit"),
    **_each(3, "character-amend month-amend knight-roll-again house-action-confirm holding-build"),
    **_each(3, "restore-subject narrator-bring-back knight-bring-back knight-restore"),
    **_each(1, "scene-edit-side scene-disposition journal-disposition"),
    **_each(2, "journal-prepared-start journal-prepared-end"),
    **_each(1, "session-start session-end journal-statistics"),
    **_each(1, "scene-begin scene-join scene-stance scene-target scene-side call-for call-close"),
    **_each(
        1, "character-influence character-track character-state character-destiny-use tray-roll"
    ),
    **_each(1, "growth-rank growth-tongue growth-destiny growth-take growth-give-up"),
    **_each(1, "growth-buy-off growth-companion character-cohort party-refresh-destiny"),
    **_each(2, "character-mount character-animal horse-hit horse-track horse-recover"),
    **_each(2, "horse-barding horse-buy-barding"),
    **_each(1, "gear-buy gear-part-with gear-pay gear-loot give-glory give-coin spend-influence"),
    **_each(1, "narrator-impose narrator-lift narrator-take-away narrator-adjust"),
    **_each(1, "narrator-remove-adjustment waive revoke-waiver withdraw give-word"),
    **_each(1, "household-write household-strike-out household-consent house-steward"),
    **_each(1, "line-place line-pass-over line-put-back line-reset line-custom"),
    **_each(1, "house-acting-steward month-point month-quiet house-action-battle"),
    **_each(1, "house-action-manage house-action-tournament house-action-war house-action-custom"),
    **_each(1, "holding-grant holding-resources holding-rename holding-drill holding-equip"),
    **_each(1, "holding-shrink holding-disposition holding-transfer"),
    **_each(
        1, "knight-blow knight-rest knight-treat knight-check knight-new-passion knight-damage"
    ),
    **_each(
        1, "knight-pick-ideal knight-gain knight-amend knight-lose knight-purse knight-inspire"
    ),
    **_each(1, "knight-fall knight-first-aid knight-chirurgery knight-exert"),
    **_each(1, "knight-needs-chirurgery knights-rest"),
    **_each(4, "fight-play fight-resolve"),
    **_each(1, "fight-begin fight-join fight-declare fight-pair fight-adjust"),
    **_each(0.3, "fight-side fight-give-up fight-open-foes"),
    **_each(1, "knight-fail-task knight-adjust knight-rub-out knights-meeting winter-turn-year"),
    **_each(1, "winter-experience winter-aging winter-economy winter-stable winter-family"),
    **_each(1, "winter-court winter-marry winter-propose winter-name winter-childbirth"),
    **_each(1, "winter-harvest manor-gain manor-edit manor-lose manor-pass knight-income"),
    **_each(1, "winter-roll-points winter-place-points winter-train winter-glory winter-bonus"),
    **_each(2, "journal-readers journal-secret-readers journal-restore"),
    **_each(2, "journal-reveal-pins journal-hide-pin journal-remove-pin"),
    **_each(0.5, "journal-delete"),
    **_each(0.5, "pass-time holding-destroy holding-give-up"),
    **_each(0.3, "scene-come-to-blows scene-defeat narrator-move narrator-leave knight-leave"),
    **_each(0.3, "archive-subject cast-visibility"),
}
# A short run of everything seldom reaches these, so they have a run of their own.
# By the page that offers them, and as often as each is taken.
OF_THE_JOURNAL = {
    "journal-page": "journal-readers journal-secret-readers " * 3
    + "journal-delete journal-statistics",
    "journal-deleted": "journal-restore",
    "journal-pin": "journal-reveal-pins journal-hide-pin journal-remove-pin",
    "journal-prepared": "journal-prepared-start",
    "journal-sessions": "session-start",
    "journal-session-ending": "session-end",
    "cast": "cast-visibility " * 2,
}
TRIES = 60


@dataclass
class Taken:
    name: str
    url: str
    data: dict


class RandomPlayer:
    def __init__(self, chance, campaign, actions=PLAY):
        self.chance, self.campaign, self.actions = chance, campaign, actions
        seats = campaign.seats.filter(left_at=None).order_by("joined_at")
        self.people = {seat.pk: Person(seat, campaign) for seat in seats}
        self.narrator = next(each for each in self.people.values() if each.seat.is_narrator)
        self.taken, self.dead_ends = Counter(), Counter()
        self.place = self.answer = None

    def act(self):
        """One accepted action. It may have logged nothing, as when it sets what was already so."""
        self.dead_ends.clear()
        for _ in range(TRIES):
            if taken := self._try():
                return taken
            self.place = None
        raise AssertionError(f"Nothing could be done after {self.taken}. Tried: {self.dead_ends}")

    def send(self, person, form):
        """Filled in afresh after each refusal, a few times."""
        for data in self._fillings(form):
            response = person.client.post(form.url, data, headers={"HX-Request": "true"})
            if response.status_code < 400:
                self.taken[form.name] += 1
                self.answer = person, Page(form.url, response)
                return Taken(form.name, form.url, data)
            assert response.status_code in (403, 404, 422), (form.url, data)
            self.dead_ends[form.name, text(response)[:100]] += 1
        return None

    def _fillings(self, form):
        if form.name == "winter-place-points":
            # The total must be exact, so each is tried in turn.
            skills = [each["name"] for each in form.controls if each["type"] == "number"]
            for total in range(1, 8):
                points = Counter(self.chance.choices(skills, k=total))
                yield form.filled(self.chance) | dict(points)
        else:
            for boldness in (self.chance.choice((0.1, 0.3, 0.6)), 0.5, 0.15, 0.8, 0):
                yield form.filled(self.chance, boldness)

    def _try(self):
        # The answer to a roll offers ways to change it.
        answer, self.answer = self.answer, None
        if answer and self.chance.random() < 0.3 and (taken := self._choose(*answer)):
            return taken
        pages = PAGES[self.campaign.game]
        if not self.place or self.chance.random() > pages[self.place[0]][2]:
            name = self.chance.choices(list(pages), [each[1] for each in pages.values()])[0]
            self.place = name, self._subject(pages[name][0])
        name, subject = self.place
        if pages[name][0] and not subject:
            return None
        person = self._person(name, subject)
        page = self._open(person, person.url(name, *([subject] if subject else [])))
        for _ in range(2):
            if page and (url := self._further(page)):
                page = self._open(person, url)
        return page and self._choose(person, page)

    def _subject(self, kind):
        states = ("approved", "dead", "retired")
        found = list(self.campaign.subjects.filter(kind=kind, state__in=states))
        weights = [(4 if each.player_id else 1) * (1 if each.in_play else 0.5) for each in found]
        return self.chance.choices(found, weights)[0] if found else None

    def _person(self, page_name, subject):
        if page_name in NARRATORS_PAGES or self.chance.random() < (0.35 if subject else 0.7):
            return self.narrator
        if subject and not subject.is_shared:
            return self.people.get(subject.player_id, self.narrator)
        return self.chance.choice(list(self.people.values()))

    def _open(self, person, url):
        response = person.client.get(url)
        assert response.status_code < 500, url
        self.dead_ends[url_name(url), response.status_code, response.get("Location")] += 1
        return Page(url, response) if response.status_code == 200 else None

    def _further(self, page):
        """Sometimes another part of the page, or one that it leads to."""

        def leads_on(url):
            is_part = url != page.url and urlsplit(url).path == urlsplit(page.url).path
            return is_part or url_name(url) in FURTHER

        urls = [each for each in page.links if leads_on(each)] + [
            f"{urlsplit(form.url).path}?{urlencode(form.filled(self.chance, 0.3), doseq=True)}"
            for form in page.forms
            if not form.is_post and form.name in FURTHER
        ]
        stays = 0.85 if url_name(page.url) in FURTHER else 0.6
        if urls and (not self._offered(page) or self.chance.random() > stays):
            return self.chance.choice(urls)
        return None

    def _offered(self, page):
        offered = {}
        for form in page.forms:
            if form.is_post and self.actions.get(form.name):
                offered.setdefault(form.name, []).append(form)
        return offered

    def _choose(self, person, page):
        if not (offered := self._offered(page)):
            return None
        # What has been done less is likelier, so that a short run still does many things.
        weights = [self.actions[name] / (1 + self.taken[name]) ** 0.8 for name in offered]
        name = self.chance.choices(list(offered), weights)[0]
        return self.send(person, self.chance.choice(offered[name]))


def playing_the_journal(chance, campaign):
    """As the Narrator. Yields each action as it is taken, until all of them have been."""
    player = RandomPlayer(chance, campaign)
    nora = player.narrator
    left = [(page, name) for page, names in OF_THE_JOURNAL.items() for name in names.split()]
    about = {
        "journal-page": JournalPage.objects.seen_by(nora.seat).order_by("created_at"),
        "journal-pin": Pin.objects.seen_by(nora.seat).order_by("is_hidden"),
    }

    def offering(page, name):
        places = [[each] for each in about[page].all()] if page in about else [[]]
        if name == "session-end":  # Once it has ended, there is no session 1 to start.
            places = [[1]] * bool(player.taken["session-start"])
        for args in chance.sample(places, len(places)):
            url = nora.url(page, *args)
            forms = [each for each in Page(url, nora.client.get(url)).forms if each.name == name]
            yield from chance.sample(forms, len(forms))

    while left:
        for each in chance.sample(left, len(left)):
            if taken := next(filter(None, (player.send(nora, e) for e in offering(*each))), None):
                left.remove(each)
                yield taken
                break
        else:
            raise AssertionError(f"No page offers {left}. Refused: {player.dead_ends}")
