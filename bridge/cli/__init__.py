"""The `noorle-bridge` command. Subcommands import the service late, so `--help` is quick."""

from typing import Annotated

import typer

from bridge.cli import audit, demo, doctor, forget, login, manifest, run, usage

app = typer.Typer(
    help="Noorle agents in Slack.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would print tokens.
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    demo.demo,
    doctor.doctor,
    login.login,
    manifest.manifest,
    audit.audit,
    usage.usage,
    forget.forget,
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"noorle-bridge {version('noorle-slack-bridge')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Show the version and exit."),
    ] = False,
) -> None:
    pass
