"""The command line's own error."""


class UsageError(Exception):
    """Arguments that cannot be used. Each message is shown as it is, on a line of its own."""
