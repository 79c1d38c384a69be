class SetupError(Exception):
    """Something stops a command from starting. The message gives the cause and the remedy."""
