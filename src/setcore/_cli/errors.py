"""The command line's own error."""


class UsageError(Exception):
    """Arguments that cannot be used. The message is shown as it is."""
