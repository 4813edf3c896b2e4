"""Templates are indented for their readers. A browser has no use for that."""

import re

from django.template import Origin
from django.template.loaders import filesystem

INDENT = re.compile(r"^ +", re.MULTILINE)


class Unindenting(filesystem.Loader):
    """It changes only a template's own text, so what users wrote keeps its spaces."""

    def get_contents(self, origin: Origin) -> str:
        return INDENT.sub("", super().get_contents(origin))
