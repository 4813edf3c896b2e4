"""Django's settings. `seneschal serve` fills in the environment that they read."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.http.request import split_domain_port
from django.utils.functional import lazy

from config import installed
from config.hosting.addresses import current_address, is_on_a_network
from config.hosting.folder import data_folder, read_secret_key
from config.hosting.public import public_url
from config.hosting.webhook_hosts import webhook_hosts

env = environ.Env()
HERE = Path(__file__).resolve().parent
# Templates and styles are inside this package in a wheel, and beside it in a checkout.
ROOT = HERE if (HERE / "templates").is_dir() else HERE.parent
DATA = data_folder()

SECRET_KEY = env.str("SENESCHAL_KEY", default="") or read_secret_key(DATA)
DEBUG = False
DEMO = env.bool("SENESCHAL_DEMO", default=False)
PRIVATE_DATABASE = env.bool("SENESCHAL_PRIVATE_DATABASE", default=False)
HOST_NAMES = env.list("SENESCHAL_HOSTS", default=["127.0.0.1", "localhost"])
BOUND_TO = env.str("SENESCHAL_ADDRESS", default="http://127.0.0.1:8000")
ON_A_NETWORK = is_on_a_network(BOUND_TO)
# Where other devices reach this server, for the links that it hands out. It can change.
ADDRESS = lazy(current_address, str)(BOUND_TO)

PUBLIC_URL = public_url()
IS_HTTPS = PUBLIC_URL.startswith("https://")
if PUBLIC_URL:
    HOST_NAMES += [split_domain_port(urlsplit(PUBLIC_URL).netloc)[0]]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
ALLOWED_HOSTS = ["*"] if ON_A_NETWORK else HOST_NAMES  # Narrowed by KnownHosts.
if IS_HTTPS:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

WEBHOOK_HOSTS = webhook_hosts()

INSTALLED_APPS = installed.INSTALLED_APPS

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "campaigns.web.middleware.CompressPages",
    "csp.middleware.CSPMiddleware",
    "config.sign_ins.SlidingSessions",
    "config.hosts.KnownHosts",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaigns.web.middleware.RequireSignIn",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaigns.web.view_as.ViewAs",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
CACHED_TEMPLATES = ("django.template.loaders.cached.Loader", ["campaigns.web.loader.Unindenting"])
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "OPTIONS": {
            # template_partials is not an installed app, since that would import Django's admin.
            "loaders": [("template_partials.loader.Loader", [CACHED_TEMPLATES])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "campaigns.web.context.frame",
            ],
            "builtins": [
                "campaigns.templatetags.common",
                "campaigns.templatetags.faces",
                "campaigns.templatetags.long_lists",
                "dice.templatetags.dice",
                "rules.templatetags.holdings",
                "rules.templatetags.sifrp",
                "houses.templatetags.arms",
                "template_partials.templatetags.partials",
            ],
        },
    }
]

DATABASES = {"default": env.db_url_config(env.str("DATABASE_URL", default="postgres:///seneschal"))}
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": 8,
    # The pool's waits between tries double, for minutes by default, and no request can hurry it.
    "reconnect_timeout": 3,
}
IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    # For the log beside the page, which is some 50 KB for each seat.
    "default": {"BACKEND": IN_MEMORY, "OPTIONS": {"MAX_ENTRIES": 24}},
    # Each open page's last answer, so that the next can be only what differs.
    "pages": {
        "BACKEND": IN_MEMORY,
        "LOCATION": "pages",
        "TIMEOUT": 60 * 60,
        "OPTIONS": {"MAX_ENTRIES": 64},
    },
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "campaigns.Account"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # From the last visit.
# Cookies ignore the port, so the demo would otherwise sign people out of the real server.
SESSION_COOKIE_NAME = "seneschal-demo" if DEMO else "seneschal"
CSRF_FAILURE_VIEW = "campaigns.views.errors.stale_form"

# A table shares one address, so a lock is on a name at an address, and it wears off.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "campaigns.services.accounts.throttled_name"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # Hours.
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
# Browsers reject this header over plain HTTP, which is what a home network has.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if IS_HTTPS else None

STATIC_URL = "/static/"
STATIC_ROOT = DATA / "static"
STATICFILES_DIRS = [ROOT / "static"]
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"}}
SERVESTATIC_MINIFY = True  # Only the compressed copies lose their comments and spaces.

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["terminal"], "level": "ERROR"},
    # They log each request's address, and a webhook's is a secret.
    "loggers": {name: {"level": "CRITICAL", "propagate": False} for name in ("httpx", "httpcore")},
}
