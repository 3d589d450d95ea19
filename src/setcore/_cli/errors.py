"""The command line's own error, and its exit status."""

BAD_INPUT = 2


class UsageError(Exception):
    """Arguments that cannot be used. Each message is shown as it is, on a line of its own."""
