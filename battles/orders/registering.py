def register() -> None:
    from battles.orders import events  # noqa: F401
