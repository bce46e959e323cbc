"""Writes the fixtures of a bridge with personal logins, a trigger, ratings and an erasure.

    faketime -f -5y python -m tests.reliability.databases.write_personal [FOLDER]

`write` says when to run it.
"""

import asyncio

from tests.approvals.support import asks, reads
from tests.logins.support import answered, code_for, echo, log_in
from tests.operations.forgetting import ending, settled
from tests.reliability.databases import write
from tests.reliability.databases.write import FOREVER, SECRET_KEY, credential_hash, printed_rows
from tests.triggers.alerts import ALERTS, alert
from tests.world import ALICE, BOB, DANA

POLICY = write.POLICY | {
    "logins": "personal",
    "triggers": [ALERTS | {"key": r"alertname=(\S+)", "cooldown_minutes": FOREVER / 60}],
}
REPORTS = ("audit", "usage", "usage --disliked")


async def _dislike(stage, person, answer, comment):
    await stage.slack.rate(person, answer, up=False)
    await stage.until(lambda: any(m.user == person and m.open for m in stage.slack.modals))
    assert (await stage.slack.submit(person, comment)).acked


async def _come_and_be_forgotten(stage):
    await log_in(stage, DANA, "dana@example.com")
    async with ending(stage):
        question = await stage.mention("refund mine", by=DANA)
        for voter in (BOB, DANA):
            await stage.slack.click(voter, await stage.card(question), "Approve")
    await _dislike(stage, DANA, await stage.shows(question, "Refunded."), "Too late.")
    await settled(stage)
    code, _, error = await stage.command("forget", DANA, "--yes")
    assert code == 0, error
    return question


async def _one_vote(stage, card):
    await stage.slack.click(BOB, card, "Approve")
    await reads(stage, card, "Approvals so far")


async def _play(stage):
    agent, marked = stage.agent, {}
    agent.script, agent.device_interval = echo, 0.2
    agent.token_lifetime = agent.device_lifetime = FOREVER
    stage.settings["BRIDGE_SECRET_KEY"] = SECRET_KEY
    stage.configure(**POLICY)
    process = await stage.spawn()

    marked["forgotten"] = await _come_and_be_forgotten(stage)
    for name, key in [("alert", "disk"), ("repeated_alert", "cpu"), ("repeat", "cpu")]:
        async with ending(stage):
            marked[name] = await alert(stage, f"[FIRING] alertname={key}")

    await log_in(stage, ALICE)
    root = marked["root"] = await answered(stage, "owls")
    marked["rated"] = await stage.shows(root, "About owls.")
    await _dislike(stage, ALICE, marked["rated"], "Too little about owls.")
    # Alice's next message passes this one, so her context has yet to be told of it.
    await stage.mention("bats", by=BOB, under=root)
    user_code = await code_for(stage, BOB)
    await stage.mention("refund it", under=root)
    marked["gate"] = await stage.card(root)
    await _one_vote(stage, marked["gate"])

    agent.script = asks
    question = await stage.mention("choose")
    marked["held"] = await stage.card(question)
    await stage.say("only staging", under=question)
    await reads(stage, marked["held"], "Reply: only staging")
    await _one_vote(stage, marked["held"])
    assert await process.stop() == 0

    (device_code,) = agent._devices
    return {
        "marked": {name: message.ts for name, message in marked.items()},
        "tasks": [run.task.snapshot() for run in agent.runs if run.parked],
        "credential": credential_hash(agent.calls("SendStreamingMessage")[-1]),
        "refresh_tokens": agent._refresh,
        "device": {"device_code": device_code, "user_code": user_code},
        "forgotten_events": marked["forgotten"].payloads,
        "reports": {name: await printed_rows(stage, *name.split()) for name in REPORTS},
    }


if __name__ == "__main__":
    asyncio.run(write.write_fixtures(_play, "-personal"))
