from knights.models.draft import Creation
from knights.models.knight import Belonging, Knight, Wound

__all__ = ["Belonging", "Creation", "Knight", "Wound"]
