import re
from typing import Annotated

import typer

from bridge.cli.common import fail

_EVENTS_PATH = "/slack/events"


def manifest(
    http: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Take events at this address instead of by Socket Mode."),
    ] = None,
    agent_view: Annotated[
        bool, typer.Option("--agent-view", help="Add the session status and the stop button.")
    ] = False,
    name: Annotated[str, typer.Option(help="The app's name in Slack.")] = "Noorle",
) -> None:
    """Print the Slack app manifest, and a link that creates the app."""
    import yaml

    from bridge.slack import manifest as slack_app

    if not 0 < len(name.strip()) <= 35:
        fail("--name must have 1 to 35 characters.")
    if http is not None and not re.fullmatch(r"https://[^\s/?#]+[^\s?#]*", http.strip()):
        fail("--http must be the bridge's public address, starting with https://.")
    url = http and http.strip().rstrip("/").removesuffix(_EVENTS_PATH) + _EVENTS_PATH
    app = slack_app.manifest(name.strip(), url, agent_view)
    typer.echo(yaml.safe_dump(app, sort_keys=False, allow_unicode=True), nl=False)
    # On standard error, so that the manifest alone can be sent to a file.
    typer.echo(f"\nCreate the app from it:\n{slack_app.create_link(app)}", err=True)
