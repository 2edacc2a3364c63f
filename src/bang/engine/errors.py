"""The error that every kind of bad input raises."""


class BadInput(ValueError):
    """Something given to the library cannot be used. The message is one line naming the cause."""
