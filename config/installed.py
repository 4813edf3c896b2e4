"""The apps, which the launcher needs to know before there are settings."""

INSTALLED_APPS = [
    "config",
    "journal",
    "battles",
    "tourneys",
    "scenes",
    "characters",
    "knights",
    "houses",
    "families",
    "rules",
    "dice",
    "campaigns",
    "axes",
    "django_htmx",
    "pgtrigger",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
