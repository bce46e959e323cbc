"""How every subcommand gets its settings and reports a set-up error."""

import os
import re
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from bridge import SetupError

if TYPE_CHECKING:
    from bridge.config import Config

T = TypeVar("T")

ConfigPath = Annotated[
    str | None,
    typer.Option("--config", metavar="PATH", help="The policy file, in place of ./bridge.toml."),
]


def fail(problem: str) -> NoReturn:
    typer.echo(f"error: {problem}", err=True)
    raise typer.Exit(1)


def member_id(argument: str, text: str) -> str:
    return _slack_id(argument, text, "[UW]", "a member ID, such as U024BE7LH")


def channel_id(argument: str, text: str) -> str:
    return _slack_id(argument, text, "[CGD]", "a channel ID, such as C024BE91L")


def _slack_id(argument: str, text: str, initial: str, what: str) -> str:
    # A name would match nothing, which would pass for a clean audit or a finished erasure. A short
    # word in capitals, such as US, would match other people's text.
    if not re.fullmatch(f"{initial}(?=.*[0-9]|.{{8}})[A-Z0-9]+", text := text.strip()):
        fail(f"{argument} must be {what}.")
    return text


def current_config(path: str | None) -> "Config":
    from bridge.config import load_config

    if path is not None and not path.strip():
        fail("--config needs the path of a policy file.")
    return load_config(Path.cwd(), dict(os.environ) | ({"BRIDGE_CONFIG": path} if path else {}))


def run_command(command: Callable[[], Coroutine[Any, Any, T]], *, use_uvloop: bool = True) -> T:
    import asyncio

    import uvloop

    from bridge.logs import configure_logs

    configure_logs()
    try:
        return uvloop.run(command()) if use_uvloop else asyncio.run(command())
    except SetupError as error:
        fail(str(error))
