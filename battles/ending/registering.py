def register() -> None:
    from battles.ending import events  # noqa: F401
