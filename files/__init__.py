"""Sheets as files: exporting, importing, and the campaign's zip."""
