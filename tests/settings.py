from config import settings
from config.settings import *  # noqa: F403

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
# Only real servers are asked for static files, and this costs every request an event loop.
MIDDLEWARE = [each for each in settings.MIDDLEWARE if not each.startswith("servestatic.")]
# So that a count of queries never depends on which page was opened before.
CACHES = settings.CACHES | {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}
WEBHOOK_HOSTS = ["http://127.0.0.1:9"]  # So that no test needs an address at Discord.
