from journal.models.pages import Page, PageReader, Part, PartReader

__all__ = ["Page", "PageReader", "Part", "PartReader"]
