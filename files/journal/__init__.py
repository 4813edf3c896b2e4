"""The journal as Markdown files with their pictures, for the campaign's zip."""
