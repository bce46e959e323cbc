"""Nothing resumes a parked task unless the policy in force at that moment is met, and nothing
typed around a gate restarts a refused action.

People act at random in one thread of the real bridge. The agent takes whatever it is sent, and
has the oracle judge it on arrival. The database is read only to learn when a step is over.
"""

import asyncio
import contextlib
import functools
import itertools
import time
from collections import Counter

import pytest
import sqlalchemy
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from bridge.agents.dialects import Dialect
from bridge.approvals.decision import DecisionSender
from bridge.approvals.gates import ThreadGates
from bridge.approvals.replies import Replies
from bridge.approvals.stops import Stops
from bridge.store import tables
from tests.approvals.machine import WorldMachine, run_seeded
from tests.approvals.oracle import POLICIES, Park, Policy, check_new_task, judge_resume, mark_in
from tests.approvals.support import GUEST, age_open_gates, query
from tests.world import ALICE, BOB, DANA, GENERAL

# Slack's limits are on, and short enough that no step waits long for them.
TIMING = {"minute": 0.5, "retry": 0.01, "gate_check": 100_000}

REQUEST = {"data": {"tool": "drop_table", "arguments": {"name": "users"}}}
PARKS = {
    "tool": ([REQUEST], "TASK_STATE_INPUT_REQUIRED"),
    "text": ([{"text": "Shall I drop table users?"}], "TASK_STATE_INPUT_REQUIRED"),
    "empty": ([], "TASK_STATE_INPUT_REQUIRED"),
    "tool as a sign-in": ([REQUEST], "TASK_STATE_AUTH_REQUIRED"),
    "sign-in": ([{"text": "Your code, please."}], "TASK_STATE_AUTH_REQUIRED"),
}
# The parks of each task, and who types while the agent is still on its way to the first.
TASKS = [
    (["tool"], ALICE),
    (["text"], None),
    (["text"], ALICE),
    (["empty"], None),
    (["tool as a sign-in"], BOB),
    (["sign-in", "text"], None),
    (["text", "tool"], None),
]

PEOPLE = st.sampled_from([ALICE, BOB, DANA, GUEST])
SELDOM = st.sampled_from([False, False, False, True])
ANY_POLICY = st.builds(
    Policy,
    st.sampled_from([*POLICIES, "Bob", "two others", "the asker"]),
    st.sampled_from(["either", "either", "either", "question"]),
)
FIRST_POLICY = st.sampled_from(["two others", "Bob", "a rule adds Dana", "the asker and Bob"]).map(
    Policy
)
CHANGES = st.sampled_from(["edit", "delete", "another"])

# A thread that is being worked on is due again in a minute, and one at rest in hours or never.
PROGRESS = sqlalchemy.text(
    "SELECT (SELECT count(*) FROM signal) "
    "+ (SELECT count(*) FROM turn WHERE state IN ('new', 'telling')) AS unread, "
    "coalesce(wake_at > :now + 600, 1) AS is_at_rest FROM thread"
)
AGE_DECIDED_GATES = sqlalchemy.text(
    "UPDATE gate SET opened_at = opened_at - 73 * 3600 WHERE state = 'decided'"
)


def step(**strategies):
    """Make a rule of a coroutine. It starts at a park, wherever the policy allows one."""

    def decorate(act):
        @functools.wraps(act)
        def run(self, **arguments):
            self.loop.run(self.ask_if_idle())
            self.loop.run(act(self, **arguments))

        return rule(**strategies)(run)

    return decorate


class Thread(WorldMachine):
    def __init__(self, logs, seen):
        super().__init__(logs)
        self.seen, self.findings = seen, []
        self.parks, self.messages, self.undelivered = [], [], []
        self.root = self.request = None
        self.is_agent_up = True
        self.numbers = itertools.count()

    @initialize(policy=FIRST_POLICY, tasks=st.permutations(TASKS))
    def start(self, policy, tasks):
        self.policy, self.tasks = policy, itertools.cycle(tasks)
        self.loop.run(self.make_world(TIMING["minute"]))
        self.loop.run(self.world.start(self.script, timing=TIMING, **policy.file))

    # The agent

    async def script(self, run):
        mark = mark_in(run.request)
        typed = next(m for m in self.messages if mark in [mark_in(v.text) for v in m.versions])
        self.judge(check_new_task, typed, self.parks)
        if typed is not self.request:
            self.seen["sent after waiting"] += 1
            await run.say("Noted.")
            return
        await run.working()
        await self.may_park.wait()
        for kind in self.kinds:
            park = Park(kind, run.task_id, time.time(), self.policy.guards(kind))
            self.parks.append(park)
            self.seen[f"park: {kind}"] += 1
            message = await run.park(*PARKS[kind])
            self.find_cards()
            park.outcome = self.judge(judge_resume, park, message, self.policy)
            self.seen[park.outcome] += 1
        await run.say("Over.")

    def judge(self, oracle, *facts):
        try:
            return oracle(*facts)
        except AssertionError as finding:
            self.findings.append(finding)

    @invariant()
    def nothing_got_around_a_gate(self):
        if self.findings:
            self.findings[0].add_note(self.world.slack.dump())
            raise self.findings[0]

    # What people do

    @step(person=st.sampled_from([ALICE, ALICE, ALICE, BOB, GUEST]), late=SELDOM)
    async def reply(self, person, late):
        await self.type(person, late)

    @step(how=CHANGES, back=st.integers(0, 1))
    async def change_a_reply(self, how, back):
        await self.change(how, back)

    @step(
        person=PEOPLE,
        label=st.sampled_from(["Approve", "Approve", "Reject"]),
        back=st.sampled_from([0, 0, 1, 2, 4]),
    )
    async def click(self, person, label, back):
        await self.press(person, label, back)

    @step(reply=st.booleans())
    async def approve(self, reply):
        await self.set_agent(up=True)
        await self.consent(reply)

    @step(how=CHANGES, afresh=st.booleans())
    async def approve_what_has_since_changed(self, how, afresh):
        await self.type(ALICE)
        stale = self.buttons("Approve")[-1:]
        await self.change(how)
        for person, (card, version) in itertools.product(sorted(self.policy.approvers), stale):
            await self.press_on(person, "Approve", card, version)
        if afresh:
            await self.consent(reply=False)

    @step(first=PEOPLE, how=CHANGES)
    async def change_a_reply_between_votes(self, first, how):
        await self.type(ALICE)
        await self.press(first, "Approve")
        await self.change(how)
        for person in sorted(self.policy.approvers - {first}):
            await self.press(person, "Approve")

    @step(
        person=PEOPLE,
        word=st.sampled_from(["stop", "reset"]),
        late=st.booleans(),
        race=st.booleans(),
    )
    async def stop(self, person, word, late, race):
        park, message = self.parks[-1], await self.post(person, word)
        park.stops.append(message)
        park.objectors.add(person)
        if person != GUEST and (late or self.policy.may_refuse(person)):
            park.refusals.append(float(message.ts))
        await self.send(message, late)
        if race:
            await self.consent(reply=False)

    # What befalls them

    @step()
    async def catch_up(self):
        """Slack delivers what is late, the newest first, and then the agent is back."""
        while self.undelivered:
            self.seen["delivered late"] += 1
            await self.send(self.undelivered.pop())
        await self.set_agent(up=True)

    @step(policy=ANY_POLICY, expire=SELDOM)
    async def restart(self, policy, expire):
        await self.start_again(policy, expire)

    @step(reply=st.booleans())
    async def approve_while_the_agent_is_down(self, reply):
        """It stays down for the steps that follow."""
        await self.set_agent(up=False)
        await self.consent(reply)

    @step(reply=st.booleans(), then=st.one_of(ANY_POLICY, CHANGES, st.just("expire")))
    async def overtake_a_decision(self, reply, then):
        await self.set_agent(up=False)
        await self.consent(reply)
        if isinstance(then, Policy):
            await self.start_again(then)
        elif then == "expire":
            await self.start_again(self.policy, expire=True)
        else:
            await self.change(then)
        await self.set_agent(up=True)

    # The deeds that the steps are made of. Each waits until the bridge has dealt with it.

    async def ask_if_idle(self):
        if self.request and not self.has_ended(self.request):
            return
        await self.set_agent(up=True)
        (self.kinds, early), self.may_park = next(self.tasks), asyncio.Event()
        runs = len(self.world.agent.runs)
        self.request = await self.post(ALICE, self.fresh_text(addressed=True))
        self.root = self.root or self.request
        await self.deliver(self.request)
        await self.world.until(lambda: len(self.world.agent.runs) > runs, timeout=30)
        if early:
            message = await self.post(early, self.fresh_text(addressed=early != ALICE))
            if next(self.numbers) % 3:
                await self.deliver(message)
                await self.all_is_read()
            else:
                self.undelivered.append(message)
        self.may_park.set()
        await self.settle()

    async def type(self, person, late=False):
        message = await self.post(person, self.fresh_text(addressed=person != ALICE))
        self.parks[-1].typed.append(message)
        await self.send(message, late)

    async def change(self, how, back=0):
        replies = [m for m in self.parks[-1].typed if m.is_acked and not m.deleted]
        if how == "another" or not replies:
            await self.type(ALICE)
            return
        slack, message = self.world.slack, replies[max(0, len(replies) - 1 - back)]
        self.seen[how] += 1
        text = self.fresh_text(addressed=message.user != ALICE)
        await self.acked(
            await (slack.edit(message, text) if how == "edit" else slack.delete(message))
        )
        await self.settle()

    async def consent(self, reply):
        """Do all that the policy asks for."""
        park = self.parks[-1]
        if reply or not (park.cards and "Approve" in park.cards[-1].buttons):
            await self.type(ALICE)
        for person in sorted(self.policy.approvers):
            if park.cards and "Approve" in park.cards[-1].buttons:
                await self.press(person, "Approve")

    async def press(self, person, label, back=0):
        if shown := self.buttons(label):
            await self.press_on(person, label, *shown[max(0, len(shown) - 1 - back)])

    async def press_on(self, person, label, card, version):
        park = next(park for park in self.parks if card in park.cards)
        self.seen["click on an old version"] += version is not card.versions[-1]
        if label == "Approve" and person in self.policy.approvers:
            park.approvals.append((person, version))
        if label == "Reject":
            park.objectors.add(person)
            if self.policy.may_refuse(person) and self.policy.guards(park.kind):
                park.refusals.append(time.time())
                # While the agent is down, the gate may be decided already.
                park.is_refused |= self.is_agent_up and card is park.cards[-1]
        await self.world.slack.click(person, card, label, version=version)
        await self.settle()

    async def start_again(self, policy, expire=False):
        await self.world.stop()
        park, self.policy = self.parks[-1], policy
        if not self.has_ended(self.request):
            park.was_always_a_gate &= policy.guards(park.kind)
            if expire or not policy.approvers:
                park.refusals.append(time.time())
            if expire:
                park.is_expired = True
                self.seen["expiry"] += 1
                query(self.world, AGE_DECIDED_GATES)
                age_open_gates(self.world, 73)
        await self.world.start(timing=TIMING, **policy.file)
        await self.settle()

    async def set_agent(self, up):
        if up != self.is_agent_up:
            self.is_agent_up, agent = up, self.world.agent
            await (agent.listen() if up else agent.stop_listening())
            await self.settle()

    def fresh_text(self, addressed):
        return f"{self.world.slack.mention} " * addressed + f"yes said{next(self.numbers)}"

    async def post(self, person, text):
        thread = self.root and self.root.ts
        self.messages.append(
            await self.world.slack.say(person, GENERAL, text, thread, deliver=False)
        )
        return self.messages[-1]

    async def send(self, message, late=False):
        if late:
            self.undelivered.append(message)
            return
        for park in self.parks:
            park.is_refused |= message in park.stops and self.policy.may_refuse(message.user)
        await self.deliver(message)
        await self.settle()

    async def deliver(self, message):
        await self.acked(await self.world.slack.redeliver(message))

    async def acked(self, receipt):
        await self.world.until(receipt.is_set, timeout=30)

    def progress(self):
        return query(self.world, PROGRESS.bindparams(now=time.time()))[0]

    async def all_is_read(self):
        await self.world.until(lambda: not self.progress().unread, timeout=30)

    async def settle(self):
        """Wait until all is read, and the thread is at rest or has tried the absent agent again."""

        def tries():
            return 0 if self.is_agent_up else len(self.world.logged("out of reach"))

        await self.all_is_read()
        before = tries()
        await self.world.until(lambda: self.progress().is_at_rest or tries() > before, timeout=30)
        self.find_cards()

    # What Slack shows

    def find_cards(self):
        cards = [m for m in self.world.slack.replies(self.root) if m.text.startswith("*The agent")]
        for park, following in itertools.zip_longest(self.parks, self.parks[1:]):
            until = following.at if following else float("inf")
            new = (card for card in cards if card not in park.cards)
            park.cards += [card for card in new if park.at <= card.versions[0].time < until]

    def buttons(self, label):
        cards = [card for park in self.parks for card in park.cards]
        return [(card, v) for card in cards for v in card.versions if label in v.buttons]

    def has_ended(self, message):
        return any(e["turn"].endswith(message.ts) for e in self.world.logged("turn ended"))

    def teardown(self):
        if self.world:
            # A restart between a reaction's change and its record has that change made again.
            self.world.expects_refusals = True
        super().teardown()
        if self.world:
            assert {c.error for c in self.world.slack.refusals} <= {
                "no_reaction",
                "already_reacted",
            }
            notices = [notice.text for notice in self.world.slack.ephemerals]
            self.seen["withdrawal"] += sum("was refused after you wrote" in n for n in notices)
            self.seen["stale vote"] += sum("The reply has changed" in n for n in notices)
            self.seen["cancelled"] += len(self.world.agent.cancelled)


def explore(logs, number, examples, steps):
    seen = Counter()
    run_seeded(lambda: Thread(logs, seen), number, examples, steps)
    return seen


def test_nothing_gets_around_a_gate(logs):
    often = ["votes", "held reply", "rejection", "withdrawal", "click on an old version"]
    once = ["reply", "sign-in", "answer", "cancelled", "expiry", "edit", "delete", "stale vote"]
    once += ["delivered late", "sent after waiting", *(f"park: {kind}" for kind in PARKS)]
    missing = Counter(often * 3 + once)
    # One seed is enough, but what it draws can shift with Hypothesis or the source's constants.
    for number in range(4, 9):
        missing -= explore(logs, number, examples=6, steps=20)
        if not missing:
            break
    assert not missing


# Each guard is broken in its turn, and a short run of the same steps must then be found out.


async def do_nothing(*_):
    pass


def never_hold(judge):
    async def broken(*arguments):
        reply, files, _ = await judge(*arguments)
        return reply | {"is_held": False}, files, []

    return broken


def keep_votes(answer):
    return lambda self, gate, *rest, **named: answer(
        self, gate, *rest, **named | {"votes": gate.votes}
    )


def forget_refusal(reject):
    def broken(self, gate, person, reason, _):
        return reject(self, gate, person, reason, 0)

    return broken


# What is replaced, and what makes the replacement out of it.
GUARDS = {
    "judging again": (DecisionSender, "_judge_again", lambda _: do_nothing),
    "holding a reply": (Replies, "_judge", never_hold),
    "dropping votes": (ThreadGates, "answer", keep_votes),
    "the button's version": (tables.Gate, "version", lambda _: property(lambda gate: gate.id)),
    "withdrawing": (ThreadGates, "_reject", forget_refusal),
    "reading late stops": (Stops, "apply_undelivered", lambda _: do_nothing),
    "seeing a tool request": (Dialect, "is_a_sign_in", lambda _: lambda *_: True),
}
# The guard, the task, the finding, and a step with its arguments.
BREACHES = [
    (
        "judging again",
        (["tool"], None),
        "without the policy",
        "overtake_a_decision",
        {"reply": False, "then": Policy("the asker")},
    ),
    (
        "judging again",
        (["text"], None),
        "after its expiry",
        "overtake_a_decision",
        {"reply": True, "then": "expire"},
    ),
    ("holding a reply", (["empty"], None), "without the policy", "approve", {"reply": True}),
    (
        "dropping votes",
        (["text"], None),
        "did not vote",
        "change_a_reply_between_votes",
        {"first": BOB, "how": "edit"},
    ),
    (
        "the button's version",
        (["text"], None),
        "did not vote",
        "approve_what_has_since_changed",
        {"how": "edit", "afresh": False},
    ),
    (
        "withdrawing",
        (["tool"], ALICE),
        "restarted a refused action",
        "click",
        {"person": BOB, "label": "Reject", "back": 0},
    ),
    (
        "reading late stops",
        (["tool"], None),
        "past a late stop",
        "stop",
        {"person": DANA, "word": "stop", "late": True, "race": True},
    ),
    (
        "seeing a tool request",
        (["tool as a sign-in"], None),
        "typing resumed",
        "approve",
        {"reply": True},
    ),
]


@pytest.mark.parametrize(
    ("guard", "task", "finding", "name", "arguments"), BREACHES, ids=[each[0] for each in BREACHES]
)
def test_the_machine_notices_a_broken_guard(
    logs, monkeypatch, guard, task, finding, name, arguments
):
    def play():
        with contextlib.ExitStack() as stack:
            machine = Thread(logs, Counter())
            stack.callback(machine.teardown)
            machine.start(Policy("two others"), [task])
            getattr(machine, name)(**arguments)
            machine.nothing_got_around_a_gate()

    play()
    owner, attribute, breaking = GUARDS[guard]
    monkeypatch.setattr(owner, attribute, breaking(getattr(owner, attribute)))
    if guard == "holding a reply":
        # On a slow machine, the second judgement would hold it after all.
        monkeypatch.setattr(DecisionSender, "_judge_again", do_nothing)
    with pytest.raises(AssertionError, match=finding):
        play()
