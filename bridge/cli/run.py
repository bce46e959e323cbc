from bridge.cli.common import current_config, run_command


def run() -> None:
    """Connect to Slack and answer, until stopped."""
    run_command(_serve)


async def _serve() -> None:
    import asyncio
    import gc
    import signal

    config = current_config()
    from bridge.app import bridge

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
            # What the imports built lives for ever, so the collector need not walk it again.
            gc.freeze()
            await running.failed
    except asyncio.CancelledError:
        return
