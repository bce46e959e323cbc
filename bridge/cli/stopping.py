"""The signals that stop a command which runs until it is told to."""

import asyncio
import os
import select
import signal
import sys
from typing import Any


def cancel_on_signals(task: asyncio.Task[Any]) -> None:
    def stop() -> None:
        # A second signal must not cut the clean-up short.
        if not task.cancelling():
            task.cancel()

    def hang_up() -> None:
        _detach_from_closed_terminal()
        stop()

    loop = task.get_loop()
    for each in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(each, stop)
    # Under nohup, the command is meant to outlive its terminal.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        loop.add_signal_handler(signal.SIGHUP, hang_up)


def _detach_from_closed_terminal() -> None:
    """Writing a log entry to a terminal that has closed would raise, and break the clean-up."""
    closed = select.poll()
    closed.register(sys.stderr, select.POLLHUP)
    if closed.poll(0):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
