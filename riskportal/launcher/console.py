import sys


def report(message: str) -> None:
    """Tell the person at the terminal, leaving standard output to the command's own result."""
    sys.stderr.write(f"{message}\n")
    sys.stderr.flush()
