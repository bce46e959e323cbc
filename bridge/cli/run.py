import gc

from bridge.cli.common import current_config, run_command
from bridge.errors import SetupError


def run() -> None:
    """Connect to Slack and answer, until stopped."""
    # What the imports build lives for ever, so the collector need never walk it.
    gc.disable()
    run_command(_serve)


async def _serve() -> None:
    import asyncio
    import signal

    import structlog

    config = current_config()
    from bridge.app import bridge

    gc.freeze()
    # A busy second makes thousands of objects that die young, without the collector's help.
    gc.set_threshold(20_000, 5, 5)
    gc.enable()

    loop, main = asyncio.get_running_loop(), asyncio.current_task()
    assert main

    def stop() -> None:
        # A second signal must not cut the hand-over short.
        if not main.cancelling():
            main.cancel()

    for each in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(each, stop)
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
