"""Every URL of the site, and the line about it in each app's `seats*.py`."""

from importlib import import_module
from pathlib import Path

from django.urls import URLResolver, get_resolver


def routes(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield each.name, prefix + str(each.pattern)


ROUTES = list(routes(get_resolver().url_patterns))
IN_A_CAMPAIGN = {name for name, route in ROUTES if "campaign_id" in route}
LINES = [
    (file.parent.name, name, visit)
    for file in sorted(Path(__file__).parent.glob("*/seats*.py"))
    for name, visit in import_module(f"tests.{file.parent.name}.{file.stem}").URLS.items()
]
VISITS = {name: visit for _, name, visit in LINES}
OF_PENDRAGON = {name for app, name, _ in LINES if app == "knights"}
