from typing import Annotated

import typer

from bridge.cli.common import run_command


def demo(
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, help="The page's port on 127.0.0.1; 0 takes a free one."),
    ] = 8765,
    agent: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Talk to your own agent, given by its handle or URL."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address and open nothing.")
    ] = False,
) -> None:
    """Try the bridge in your browser, with a simulated Slack and agent."""
    # A child of uvloop inherits no ignored signal, so under nohup a SIGHUP would stop the bridge.
    run_command(lambda: _serve(port, agent, not no_browser), use_uvloop=False)


async def _serve(port: int, agent: str | None, browser: bool) -> None:
    import asyncio
    import contextlib
    import os
    import threading
    import webbrowser
    from pathlib import Path

    from bridge.cli.stopping import cancel_on_signals
    from bridge.sandbox.demo.own_agent import own_agent
    from bridge.sandbox.demo.server import claim_port, serve_page
    from bridge.sandbox.demo.stage import stage

    async def show() -> None:
        async with contextlib.AsyncExitStack() as stack:
            listener = stack.enter_context(claim_port(port))
            own, parts = None, "Slack and the agent are simulated"
            if agent is not None:
                own = await stack.enter_async_context(
                    own_agent(agent, Path.cwd(), dict(os.environ))
                )
                parts = f"Slack is simulated, and the agent at {own.url} is real"
            running = await stack.enter_async_context(stage(own))
            address = await stack.enter_async_context(serve_page(running, listener))
            typer.echo(f"The demo is at {address}\n{parts}. Ctrl-C stops it.")
            if browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            await asyncio.Event().wait()

    showing = asyncio.create_task(show())
    cancel_on_signals(showing)
    with contextlib.suppress(asyncio.CancelledError):
        await showing
