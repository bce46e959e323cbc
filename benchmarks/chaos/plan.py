"""What the seed decides about each turn, and the agent's part in it."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from tests.world import ALICE, BOB, DANA, DM, GENERAL, OPS

# The channel whose agent takes personal logins. All others have one with a token of its own.
TEAM = "C0TEAM"
# Each conversation has two people of its own, so that somebody is always logging in.
NEWCOMER, OTHER_NEWCOMER = "U0NEW{}A", "U0NEW{}B"
POLICY = {
    "logins": "personal",
    "default_agent": "shared",
    "approvals": {"rules": [{"pattern": "wire_funds", "approvers": [BOB, DANA], "required": 2}]},
    "triggers": [
        {
            "name": "alerts",
            "channel": OPS,
            "from": "B0ALERTS",
            "pattern": r"\[FIRING",
            "key": r"job (\d+)",
            "prompt": "Investigate this.",
            # No run outlasts the cooldown or reaches the limit.
            "cooldown_minutes": 24 * 60,
            "max_per_hour": 1_000_000,
        }
    ],
}
KINDS = {"short": 55, "slow start": 8, "bare": 10, "long": 5, "gate": 14, "two votes": 8}
WORD = re.compile(r"j(\d+)w\w+")


def agents_at(url):
    return {
        "shared": {
            "address": f"{url}?shared",
            "credential": "env:SHARED_TOKEN",
            # A gate with no asker needs listed approvers.
            "approvals": {"approvers": [ALICE, BOB]},
        },
        "personal": {"address": url, "credential": "noorle", "default_in": [TEAM]},
    }


@dataclass(frozen=True)
class Origin:
    """How a conversation begins. For a new way, add one, and its opening in `People`."""

    weight: int
    channels: tuple
    # Who asks first, which may be nobody, and who asks the rest.
    opener: str | None
    followers: tuple


ORIGINS = {
    "person": Origin(65, (GENERAL, OPS, DM), ALICE, (ALICE,)),
    "alert": Origin(15, (OPS,), None, (ALICE,)),
    "newcomer": Origin(20, (TEAM,), NEWCOMER, (NEWCOMER, OTHER_NEWCOMER)),
}


@dataclass(frozen=True)
class Repeats:
    """How often an alert fires again: at the same instant, once it is stored, and after its end."""

    racing: int = 0
    early: int = 0
    late: int = 0


@dataclass(eq=False)
class Job:
    number: int
    asker: str | None
    kind: str
    seconds: float
    # How the agent's stream breaks halfway, if it does.
    trouble: str | None
    verdict: str
    redelivered: bool
    # The next message is sent without waiting for this one's answer.
    hurried: bool
    repeats: Repeats

    message: object = None
    # Every message of an alert's incident, in the order of posting. One of them is `message`.
    alerts: list = field(default_factory=list)
    runs: list = field(default_factory=list)
    # (person, label, time), whether or not the bridge acknowledged it.
    clicks: list = field(default_factory=list)
    # The notices whose Try again was pressed.
    retries: set = field(default_factory=set)

    @property
    def has_own_login(self):
        return self.asker not in (None, ALICE)

    @property
    def minder(self):
        """Who decides its plain gate, and presses Try again."""
        return self.asker or BOB

    @property
    def voters(self):
        # Where no approvers are listed, a rule's are needed as well as the asker.
        two_votes = [*[self.asker] * self.has_own_login, BOB, DANA]
        return {"gate": [self.minder], "two votes": two_votes}.get(self.kind, [])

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
    origin: str
    channel: str
    delay: float
    jobs: list
    # The first message, where its job had to be asked again.
    opening: object = None

    @property
    def root(self):
        return self.opening or self.jobs[0].message


def plan(turns, random):
    conversations, number, openings = [], 0, Counter()
    weights = {name: origin.weight for name, origin in ORIGINS.items()}
    while number < turns:
        name = _pick(list(ORIGINS) * len(KINDS), len(conversations), weights, random)
        origin = ORIGINS[name]
        channel = random.choice(origin.channels)
        size = min(random.choice([1, 1, 2, 3]), turns - number)
        kinds = [_pick(list(KINDS), openings[name], KINDS, random)]
        kinds += random.choices(list(KINDS), KINDS.values(), k=size - 1)
        askers = [origin.opener, *random.choices(origin.followers, k=size - 1)]
        jobs = [
            _job(number + index, asker and asker.format(number), kind, channel, random)
            for index, (asker, kind) in enumerate(zip(askers, kinds, strict=True))
        ]
        for job, following in pairwise(jobs):
            # Others may pass somebody who is logging in, and the checks expect one order.
            job.hurried &= not job.has_own_login or job.asker == following.asker
        conversations.append(Conversation(name, channel, random.uniform(0, 2), jobs))
        number += size
        openings[name] += 1
    return conversations


def _pick(first, index, weights, random):
    """The first few are given, so that a short run meets every kind from every origin too."""
    return first[index] if index < len(first) else random.choices([*weights], weights.values())[0]


def _job(number, asker, kind, channel, random):
    if kind == "two votes" and channel == DM:
        kind = "gate"
    return Job(
        number,
        asker,
        kind,
        seconds=random.uniform(0.1, 2),
        trouble=random.choice(["cut", "closed", "stalled", *[None] * 12]),
        verdict=random.choice(["Approve", "Approve", "Reject"]),
        redelivered=number == 0 or random.random() < 0.15,
        hurried=random.random() < 0.5,
        repeats=Repeats() if asker else Repeats(*random.choices([0, 0, 1, 2], k=3)),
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
