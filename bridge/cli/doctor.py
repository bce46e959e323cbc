import json
import textwrap
from typing import Annotated

import typer

from bridge.cli.common import ConfigPath, current_config, fail, run_command


def doctor(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    gate: Annotated[
        str | None,
        typer.Option(
            metavar="PROMPT",
            help="Instead, run this prompt on the agent and reject the gate that it opens.",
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
    if not run_command(lambda: _report(config, gate, agent, as_json)):
        raise typer.Exit(1)


async def _report(path: str | None, gate: str | None, agent: str | None, as_json: bool) -> bool:
    from dataclasses import asdict

    from bridge.doctor import examine
    from bridge.slack.outbound.literal import visible

    findings = []
    async for finding in examine(lambda: current_config(path), agent, gate):
        findings.append(finding)
        if not as_json:
            typer.echo(visible(f"{finding.status:<5} {finding.check}: {finding.detail}"))
            if finding.data is not None:
                data = visible(json.dumps(finding.data, indent=2, ensure_ascii=False))
                typer.echo(textwrap.indent(data, " " * 6))
    healthy = all(finding.status != "fail" for finding in findings)
    if as_json:
        typer.echo(json.dumps({"ok": healthy, "checks": list(map(asdict, findings))}, indent=2))
    return healthy
