import json
import re
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from bridge.cli.common import ConfigPath, current_config, fail, run_command

if TYPE_CHECKING:
    from bridge.doctor.findings import Findings


def doctor(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    gate: Annotated[
        str | None,
        typer.Option(
            metavar="PROMPT",
            help="Instead, run this prompt on the agent and reject the gate that it opens.",
        ),
    ] = None,
    ask: Annotated[
        str | None,
        typer.Option(
            metavar="PROMPT",
            help="Instead, run this prompt, and print the raw frames and what Slack would show.",
        ),
    ] = None,
    live: Annotated[
        str | None,
        typer.Option(
            metavar="CHANNEL",
            help="Instead, try Slack's limits in a test thread in this channel, and delete it.",
        ),
    ] = None,
    agent: Annotated[
        str | None, typer.Option(metavar="NAME", help="Check only this agent of bridge.toml.")
    ] = None,
    config: ConfigPath = None,
) -> None:
    """Check the set-up, and name the fix for each fault."""
    if gate is not None and not gate.strip():
        fail("--gate needs a prompt that makes the agent ask for approval.")
    if ask is not None and (gate or not ask.strip()):
        fail("--ask needs a prompt, and does not go with --gate.")
    if live is not None and not re.fullmatch("[CG][A-Z0-9]+", live):
        fail("--live needs the ID of a channel that the bot is in, such as C024BE91L.")
    if live and (gate or ask or agent):
        fail("--live tries Slack alone, so it goes with no option for an agent.")
    if not run_command(lambda: _report(_findings(config, gate, ask, agent, live), as_json)):
        raise typer.Exit(1)


def _findings(
    path: str | None, gate: str | None, ask: str | None, agent: str | None, live: str | None
) -> "Findings":
    from bridge.doctor import examine
    from bridge.doctor.live import examine_live

    if live:
        return examine_live(lambda: current_config(path), live)
    return examine(lambda: current_config(path), agent, gate or ask, expects_gate=not ask)


async def _report(found: "Findings", as_json: bool) -> bool:
    from dataclasses import asdict

    from bridge.slack.outbound.literal import visible

    findings = []
    is_whole = False
    try:
        async for finding in found:
            findings.append(finding)
            if not as_json:
                typer.echo(visible(f"{finding.status:<5} {finding.check}: {finding.detail}"))
                if finding.data is not None:
                    data = visible(json.dumps(finding.data, indent=2, ensure_ascii=False))
                    typer.echo(textwrap.indent(data, " " * 6))
        is_whole = True
    finally:
        # After Ctrl-C, the findings say what is left to delete.
        healthy = is_whole and all(finding.status != "fail" for finding in findings)
        if as_json and (is_whole or findings):
            report = {"ok": healthy, "checks": list(map(asdict, findings))}
            typer.echo(json.dumps(report, indent=2))
    return healthy
