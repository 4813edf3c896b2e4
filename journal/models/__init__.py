from journal.models.maps import Map, Pin
from journal.models.pages import Page, PageReader, Part, PartReader

__all__ = ["Map", "Page", "PageReader", "Part", "PartReader", "Pin"]
