import signal
import sys
from types import FrameType


def exit_cleanly_on_signals() -> None:
    # Left to their defaults, these signals would end the process without stopping the database.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, exit_on_signal)


def exit_on_signal(number: int, frame: FrameType | None) -> None:
    sys.exit(128 + number)
