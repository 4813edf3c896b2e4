"""The real settings, with the two pages that measuring needs."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "bench.urls"
