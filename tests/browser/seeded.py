"""`manage.py` with the same dice in every run, so that no test in a browser fails by chance."""

from unittest.mock import patch

from config.cli import main
from tests.loaded_dice import seeded

if __name__ == "__main__":
    with patch("dice.core.source.secrets", seeded()):
        main()
