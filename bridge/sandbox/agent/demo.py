"""The default script: a small repertoire, picked by a word in the request."""

import asyncio
import base64
import re

from .gates import Decision
from .run import Run, Script
from .wire import State

SERVICES = (
    "checkout",
    "search",
    "billing",
    "accounts",
    "shipping",
    "catalog",
    "mail",
    "reports",
    "reviews",
    "images",
    "pricing",
    "stock",
    "returns",
    "support",
)


async def demo_script(run: Run) -> None:
    # A word in a file's name, such as "csv", asks for no scene.
    for pattern, scene in () if run.files else SCENES.items():
        if re.search(rf"\b(?:{pattern})\b", run.request, re.IGNORECASE):
            await scene(run)
            return
    await _introduce(run)


async def _introduce(run: Run) -> None:
    lines = [f"I am a **simulated agent**, and you said:\n\n> {_excerpt(run.request)}\n"]
    if run.earlier:
        lines.append(
            f"This is message {len(run.earlier) + 1} of our conversation. "
            f"The one before it ended with:\n\n> {_excerpt(run.earlier[-1])}\n"
        )
    lines += [_described(name, content) for name, content in run.files.items()]
    lines += [
        "Put one of these words in a message to see more:\n",
        "- **incident** or **runbook**: an answer that grows as I work on it",
        "- **long**: several pages, with code and tables",
        "- **refund** or **cluster**: an action that needs approval",
        "- **question**: I ask you something back",
        "- **csv**: a file",
        "- **fail**: a task that goes wrong",
    ]
    await run.words("\n".join(lines), 2)


def _described(name: str, content: bytes) -> str:
    about, start = f"You attached `{name}` ({len(content):,} bytes).\n", content[:400]
    text = start.decode(errors="replace")
    if not text.strip() or "\0" in text or "\ufffd" in text[:-1]:
        return about
    first_lines = "".join(f"    {line}\n" for line in text.splitlines()[:5])
    return f"{about}It starts with:\n\n{first_lines}"


def _excerpt(text: str) -> str:
    last_line = text.strip().removesuffix("\n</slack_message>").rpartition("\n")[2]
    return last_line if len(last_line) <= 120 else f"…{last_line[-120:]}"


async def _use_tools(run: Run, *names: str) -> None:
    """Report each call and its result as google-adk does."""
    for name in names:
        for kind, field, seconds in (("call", "args", 1), ("response", "response", 0)):
            data = {"id": name, "name": name, field: {}}
            part = {"data": data, "metadata": {"adk_type": f"function_{kind}"}}
            run.task.move(State.WORKING, [part])
            await asyncio.sleep(seconds)


async def _alert(run: Run) -> None:
    await _use_tools(run, "query_metrics", "search_logs", "list_releases")
    await run.words(
        "**Release `4.18` is the likely cause.** It halved the connection pool of checkout, "
        "and requests now queue for it. I would roll back to `4.17`.\n\n"
        "| | Before `4.18` | Now |\n|---|--:|--:|\n"
        "| p95 latency | 180 ms | 4,200 ms |\n"
        "| Pool in use | 22 of 40 | 20 of 20 |",
        2,
    )


async def _incident(run: Run) -> None:
    await _use_tools(run, "search_logs", "list_releases")
    await run.words(
        "**Checkout was slow for 23 minutes**, and no orders were lost.\n\n"
        "| Time (UTC) | What happened | p95 |\n|---|---|--:|\n"
        "| 02:10 | Release `4.18` halves the pool | 180 ms |\n"
        "| 02:14 | The latency alarm fires | 4,200 ms |\n"
        "| 02:33 | Rolled back to `4.17` | 170 ms |\n\n"
        "To keep it from coming back:\n\n"
        "1. Restore `pool_size = 40` before the next release.\n"
        "2. Run the load test on changes to settings too.",
        5,
    )


async def _runbook(run: Run) -> None:
    steps = "".join(
        f"{number}. Drain **{service}**, start it in the standby region and check its health.\n"
        for number, service in enumerate(SERVICES, 1)
    )
    await run.words(f"Fail over in this order:\n\n{steps}\nThat is every step, once each.", 12)


async def _long(run: Run) -> None:
    sections = "".join(_section(number, name) for number, name in enumerate(SERVICES, 1))
    await run.words(f"# Capacity review\n\n{sections}That is all {len(SERVICES)} services.", 15)


def _section(number: int, service: str) -> str:
    loads = {week: 400 + 50 * number + 35 * week for week in range(1, 13)}
    rows = "".join(
        f"| {week} | {load:,} | {60 + load // 20} ms | {load / 16:.0f}% |\n"
        for week, load in loads.items()
    )
    alerts = "".join(
        f'    Alert(\n        name="{service}-{signal}",\n'
        f"        query=\"max_over_time({signal}{{service='{service}'}}[5m])\",\n"
        f"        above={70 + number + 2 * rank},\n    ),\n"
        for rank, signal in enumerate(("cpu", "memory", "disk", "pool", "queue", "sockets"))
    )
    return (
        f"## {number}. {service.title()}\n\n"
        f"Peak traffic to **{service}** rose from {loads[1]:,} to {loads[12]:,} requests a second "
        "over the quarter. Latency followed it in a straight line, which points to queueing at "
        "the connection pool and not to slow queries. The fleet was sized for 1,600 requests a "
        "second, and the last column shows how much of that each week's busiest minute used.\n\n"
        "| Week | Peak requests a second | p95 latency | Capacity used |\n"
        f"|---|---|---|---|\n{rows}\n"
        "What I would do, in this order:\n\n"
        f"1. Double the pool for `{service}`, and watch the p95 for a week.\n"
        "2. Add a replica once the busiest minute passes 80% of capacity.\n"
        "3. Replace the single latency alarm with one for each resource:\n\n"
        f"```python\n# Thresholds are percentages.\nALERTS = [\n{alerts}]\n```\n\n"
    )


async def _refund(run: Run) -> None:
    await run.words("Order **4471** arrived damaged, so it qualifies for a full refund.\n\n", 1)
    arguments = {"order_id": 4471, "amount": "129.00", "currency": "EUR"}
    decision = await run.gate("refund_order", arguments, "May I refund 129.00 EUR for order 4471?")
    done = "Refunded **129.00 EUR**. The customer will see it within three working days."
    await run.words(done if decision.approved else _declined("refund the order", decision), 1)


async def _cluster(run: Run) -> None:
    await run.words("`staging-eu` has had no traffic for 30 days.\n\n", 1)
    arguments = {"name": "staging-eu", "nodes": 12, "delete_volumes": True}
    decision = await run.gate("delete_cluster", arguments, "Deleting a cluster cannot be undone.")
    done = "Deleted `staging-eu`, with its 12 nodes and their volumes."
    await run.words(done if decision.approved else _declined("delete the cluster", decision), 1)


def _declined(action: str, decision: Decision) -> str:
    reason = f" The reason given: {decision.reason}" if decision.reason else ""
    return f"Understood, I did not {action}.{reason}"


async def _question(run: Run) -> None:
    await run.words("Two customers match: Acme Ltd and Acme GmbH.\n\n", 0.5)
    reply = await run.ask("Which one do you mean?")
    if isinstance(reply, str):
        await run.words(f"Thanks. I will go by this:\n\n> {_excerpt(reply)}", 0.5)
    elif reply.approved:
        await run.words("I will take the first, Acme Ltd.", 0.5)
    else:
        await run.words(_declined("pick one", reply), 0.5)


async def _fail(run: Run) -> None:
    await run.words("Let me look that up in the warehouse system.", 0.5)
    await run.working("Waiting for the warehouse system")
    await asyncio.sleep(1)
    await run.fail("The warehouse system did not respond.")


async def _csv(run: Run) -> None:
    await run.words("Here are this week's orders.", 0.5)
    table = b"order,customer,total\n4470,Acme Ltd,58.50\n4471,Acme GmbH,129.00\n"
    raw = base64.b64encode(table).decode()
    part = {"raw": raw, "filename": "orders.csv", "mediaType": "text/csv"}
    await run.send_parts([part], artifact="orders", last=True)


SCENES: dict[str, Script] = {
    "firing": _alert,
    "refunds?": _refund,
    "clusters?": _cluster,
    "csv": _csv,
    "fail(?:s|ure)?": _fail,
    "questions?": _question,
    "long": _long,
    "incidents?": _incident,
    "runbooks?": _runbook,
}
