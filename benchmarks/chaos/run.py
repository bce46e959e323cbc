"""One seeded run on one database: rounds of conversations, each round struck by a fault."""

import asyncio
import json
import time
from collections import Counter
from dataclasses import dataclass
from random import Random
from secrets import token_hex

from benchmarks.chaos import checks
from benchmarks.chaos.havoc import Havoc
from benchmarks.chaos.people import People
from benchmarks.chaos.plan import POLICY, TEAM, agents_at, plan, script_for
from benchmarks.chaos.stage import staged

MINUTE = 3
TIMING = {"minute": MINUTE, "retry": 0.1, "silence": 1.5, "takeover": 2, "ping": 0.5}
REPLICAS = 3
# Slack's three retries, then more as with Delayed Events, so every message gets through in the end.
_RETRIES = (0, MINUTE, *[5 * MINUTE] * 20)
# Short enough that many personal logins are refreshed in mid-conversation.
_POLL_SECONDS, _TOKEN_SECONDS = 0.5, 3
_TURNS_A_FAULT = 25
_MOST_OPEN_CONVERSATIONS = 40
# With no call to Slack for this long, what is still unanswered never will be.
_STUCK_SECONDS = 45
_ANSWERS_TO_CLICKS = ("chat.postEphemeral", "users.info")


@dataclass
class Report:
    asked: int
    acknowledged: int
    alerts: int
    repeats: int
    personal: int
    refreshes: int
    tried_again: int
    decisions: int
    over_limit: int
    seconds: float
    faults: Counter
    violations: list


async def run_chaos(database, turns, seed, breaks_dedupe=False, log_file=None):
    random, faults, began = Random(seed), Counter(), time.monotonic()
    conversations = plan(turns, random)
    jobs = [job for conversation in conversations for job in conversation.jobs]
    async with staged(database, minute=MINUTE, retry_delays=_RETRIES) as stage:
        slack = stage.slack
        stage.agent.script = script_for(jobs, faults)
        _set_up(stage, jobs)
        await asyncio.gather(*(stage.spawn() for _ in range(REPLICAS if stage.postgres else 1)))
        havoc = Havoc(stage, random, faults, TIMING["takeover"])
        slack.fail_randomly(0.02, seed)
        await _play(stage, conversations, People(stage, faults, breaks_dedupe), havoc)
        await havoc.revive_the_dead()
        faults.update(f"Slack call: {call.fault}" for call in slack.calls if call.fault)
        if log_file:
            _write_logs(stage, log_file)
        asked = [job for job in jobs if job.message]
        return Report(
            asked=len(asked),
            acknowledged=sum(job.message.is_acked for job in asked),
            alerts=sum(bool(job.alerts) for job in asked),
            repeats=sum(len(job.alerts[1:]) for job in asked),
            personal=sum(job.has_own_login for job in asked),
            refreshes=stage.agent.refreshes,
            tried_again=sum(bool(job.retries) for job in asked),
            decisions=len(stage.agent.decisions),
            over_limit=slack.rate_limited,
            seconds=time.monotonic() - began,
            faults=faults,
            violations=[
                *checks.violations(stage, conversations),
                *havoc.violations,
                *checks.crashes(stage.all_logs()),
            ],
        )


def _set_up(stage, jobs):
    slack, agent = stage.slack, stage.agent
    slack.add_channel(TEAM, "team")
    for person in {job.asker for job in jobs if job.has_own_login}:
        slack.add_user(person, person)
    agent.device_interval, agent.token_lifetime = _POLL_SECONDS, _TOKEN_SECONDS
    del stage.settings["NOORLE_AGENT"]
    # NOORLE_TOKEN stays set, so that a fall back to it would work, and be caught.
    stage.settings |= {"SHARED_TOKEN": agent.user_token, "BRIDGE_SECRET_KEY": token_hex()}
    stage.configure(timing=TIMING, agents=agents_at(agent.url), **POLICY)


async def _play(stage, conversations, people, havoc):
    turns = sum(len(conversation.jobs) for conversation in conversations)
    # A short run still meets every kind of fault, if it has a conversation for each.
    rounds = min(len(conversations), max(len(havoc.kinds), turns // _TURNS_A_FAULT))
    talks = []

    def still_open():
        return sum(not talk.done() for talk in talks)

    async with asyncio.TaskGroup() as tasks:
        for index in range(rounds):
            batch = conversations[index::rounds]
            talks += [tasks.create_task(people.converse(each)) for each in batch]
            await havoc.strike()
            if not await _wait(stage.slack, lambda: still_open() <= _MOST_OPEN_CONVERSATIONS):
                break
        await _wait(stage.slack, lambda: not still_open())
        for talk in talks:
            talk.cancel()
    # Long enough for a late second answer to show, and for the last tidying to be done.
    await _wait(stage.slack, lambda: False, MINUTE)
    await _wait(stage.slack, lambda: not any(checks.violations(stage, conversations)), 3 * MINUTE)


async def _wait(slack, is_done, quiet=_STUCK_SECONDS):
    """False if the bridge has stopped writing, or will not stop, and it is still not done."""
    began = changed_at = time.monotonic()
    writes = None
    while not is_done():
        # Private notices do not count: a stuck button earns one for every click.
        now = slack.call_counts.total() - sum(slack.call_counts[m] for m in _ANSWERS_TO_CLICKS)
        if now != writes:
            writes, changed_at = now, time.monotonic()
        if time.monotonic() > min(changed_at + quiet, began + 300):
            return False
        await asyncio.sleep(0.2)
    return True


def _write_logs(stage, file):
    entries = [
        {"replica": number, **entry}
        for number, process in enumerate(stage.processes)
        for entry in process.logs
    ]
    entries += [
        {"event": call.method, "at": call.time, "error": call.error, "call": _brief(call.args)}
        for call in stage.slack.calls
    ]
    file.write_text("".join(f"{json.dumps(entry)}\n" for entry in entries))


def _brief(arguments):
    return {name: str(value)[:120] for name, value in arguments.items()}
