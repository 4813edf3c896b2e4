"""What runs before and around Django: the data folder, PostgreSQL and the web server."""


class CannotStart(Exception):
    """Something the user can mend, said in one line."""
