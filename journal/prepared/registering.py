def register() -> None:
    """Lists this folder's events, rows and sections with `campaigns`."""
