"""What the seed decides about each turn, and the agent's part in it."""

import asyncio
import re
from dataclasses import dataclass, field

from tests.world import ALICE, BOB, DANA, DM, GENERAL, OPS

POLICY = {"rules": [{"pattern": "wire_funds", "approvers": [BOB, DANA], "required": 2}]}
KINDS = {"short": 55, "slow start": 8, "bare": 10, "long": 5, "gate": 14, "two votes": 8}
WORD = re.compile(r"j(\d+)w\w+")


@dataclass(eq=False)
class Job:
    number: int
    kind: str
    seconds: float
    # How the agent's stream breaks halfway, if it does.
    trouble: str | None
    verdict: str
    redelivered: bool
    # The next message is sent without waiting for this one's answer.
    hurried: bool

    message: object = None
    runs: list = field(default_factory=list)
    # (person, label, time), whether or not the bridge acknowledged it.
    clicks: list = field(default_factory=list)
    # The notices whose Try again was pressed.
    retries: set = field(default_factory=set)

    @property
    def voters(self):
        return {"gate": [ALICE], "two votes": [BOB, DANA]}.get(self.kind, [])

    @property
    def words(self):
        """No two words of a run are the same, so a lost or doubled one shows."""
        count = 3000 if self.kind == "long" else 24
        return [f"j{self.number}w{index}" for index in range(count)]

    def closing_word(self, verdict):
        return f"j{self.number}w{verdict}"

    @property
    def expected(self):
        return self.words + [self.closing_word(self.verdict)] * bool(self.voters)


@dataclass(eq=False)
class Conversation:
    channel: str
    delay: float
    jobs: list

    @property
    def root(self):
        return self.jobs[0].message


def plan(turns, random):
    conversations, number = [], 0
    while number < turns:
        channel = random.choice([GENERAL, OPS, DM])
        size = min(random.choice([1, 1, 2, 3]), turns - number)
        jobs = [_job(number + index, channel, random) for index in range(size)]
        conversations.append(Conversation(channel, random.uniform(0, 2), jobs))
        number += size
    return conversations


def _job(number, channel, random):
    # The first few cover every kind, so that a short run does too.
    (kind,) = list(KINDS)[number : number + 1] or random.choices(list(KINDS), KINDS.values())
    if kind == "two votes" and channel == DM:
        kind = "gate"
    return Job(
        number,
        kind,
        seconds=random.uniform(0.1, 2),
        trouble=random.choice(["cut", "closed", "stalled", *[None] * 12]),
        verdict=random.choice(["Approve", "Approve", "Reject"]),
        redelivered=number == 0 or random.random() < 0.15,
        hurried=random.random() < 0.5,
    )


def script_for(jobs, faults):
    async def script(run):
        job = jobs[int(re.search(r"job (\d+)", run.request)[1])]
        job.runs.append(run)
        if job.kind == "bare":
            await run.reply(" ".join(job.words))
            return
        await run.working("Thinking")
        if job.kind == "slow start":
            await asyncio.sleep(1.5)
        lines = [" ".join(job.words[at : at + 3]) for at in range(0, 24, 3)]
        if job.kind == "long":
            lines = [" ".join(job.words[at : at + 100]) + "\n\n" for at in range(0, 3000, 100)]
        for index, line in enumerate(lines):
            await run.say(line if line.endswith("\n") else f"{line} ")
            await asyncio.sleep(job.seconds / len(lines))
            if job.trouble and index == len(lines) // 2:
                faults[f"agent stream {job.trouble}"] += 1
                await (run.stall() if job.trouble == "stalled" else run.drop(job.trouble != "cut"))
        if job.voters:
            tool = "wire_funds" if job.kind == "two votes" else "refund"
            decision = await run.gate(tool, {"job": f"job-{job.number}-action"})
            await asyncio.sleep(job.seconds / 4)
            await run.say(job.closing_word("Approve" if decision.approved else "Reject"))

    return script
