"""The `noorle-bridge` command. Subcommands import the service late, so `--help` is quick."""

import typer

from bridge.cli import audit, demo, doctor, login, manifest, run, usage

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
):
    app.command()(command)
