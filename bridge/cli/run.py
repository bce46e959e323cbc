import os
import select
import sys

from bridge import SetupError
from bridge.cli.common import ConfigPath, current_config, run_command


def run(config: ConfigPath = None) -> None:
    """Connect to Slack and answer, until stopped."""
    run_command(lambda: _serve(config))


def _detach_from_closed_terminal() -> None:
    """Writing a log entry to a terminal that has closed would raise, and break the hand-over."""
    closed = select.poll()
    closed.register(sys.stderr, select.POLLHUP)
    if closed.poll(0):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


async def _serve(path: str | None) -> None:
    import asyncio
    import signal

    import structlog

    config = current_config(path)
    from bridge.app import bridge

    loop, main = asyncio.get_running_loop(), asyncio.current_task()
    assert main

    def stop() -> None:
        # A second signal must not cut the hand-over short.
        if not main.cancelling():
            main.cancel()

    def hang_up() -> None:
        _detach_from_closed_terminal()
        stop()

    for each in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(each, stop)
    # Under nohup, the bridge is meant to outlive its terminal.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        loop.add_signal_handler(signal.SIGHUP, hang_up)
    try:
        async with bridge(config) as running:
            await running.failed
    except asyncio.CancelledError:
        return
    except SetupError:
        raise
    except Exception as error:
        # Python's own traceback would print the exception's text, which can quote a message.
        structlog.get_logger().error("stopped by a fault", exc_info=error)
        raise SystemExit(1) from None
