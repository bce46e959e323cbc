from bridge import SetupError
from bridge.cli.common import ConfigPath, current_config, run_command


def run(config: ConfigPath = None) -> None:
    """Connect to Slack and answer, until stopped."""
    run_command(lambda: _serve(config))


async def _serve(path: str | None) -> None:
    import asyncio
    import gc

    import structlog

    config = current_config(path)
    from bridge.app import bridge
    from bridge.cli.stopping import cancel_on_signals

    main = asyncio.current_task()
    assert main
    cancel_on_signals(main)
    try:
        async with bridge(config) as running:
            # A full collection would otherwise walk all that was imported, and stall the loop.
            gc.freeze()
            await running.failed
    except asyncio.CancelledError:
        return
    except SetupError:
        raise
    except Exception as error:
        # Python's own traceback would print the exception's text, which can quote a message.
        structlog.get_logger().error("stopped by a fault", exc_info=error)
        raise SystemExit(1) from None
