"""The catalogs as they ship: `data/<game>/<kind>.toml`, or a folder of topics for a long kind."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

DATA = Path(__file__).parent / "data"


class Row(NamedTuple):
    game: str
    kind: str
    slug: str
    data: dict[str, Any]


def shipped_rows() -> Iterator[Row]:
    for path in sorted(DATA.rglob("*.toml")):
        game, kind, *_ = path.relative_to(DATA).with_suffix("").parts
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        defaults = tables.pop("defaults", {})
        for slug, data in tables.items():
            yield Row(game, kind, slug, defaults | data)
