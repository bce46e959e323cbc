"""Random clicks, restarts, expiry and lost replies, against the real bridge.

The agent parks at identical gates without end. What it takes is checked against the clicks that
the test made, not against the bridge's own records, so a decision that is sent twice shows up as
one without votes on the next gate.
"""

import asyncio
import time
from collections import Counter, defaultdict

import pytest
import sqlalchemy
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from bridge.approvals import decision as sending
from bridge.approvals.rules import Electorate
from bridge.sandbox.slack.reading import buttons
from tests.approvals.machine import WorldMachine, run_seeded
from tests.approvals.support import GUEST, age_open_gates, audit, query, sent
from tests.world import ALICE, BOB, DANA

POLICY = {"approvers": [ALICE, BOB, DANA, GUEST], "required": 2, "allow_requester": False}
OPEN_AND_IDLE = sqlalchemy.text(
    "SELECT id FROM gate WHERE state = 'open' AND opened_at > :since "
    "AND NOT EXISTS (SELECT 1 FROM signal)"
)

CLICKS = st.tuples(
    st.sampled_from([BOB, DANA, ALICE, GUEST]),
    st.sampled_from(["Approve", "Approve", "Approve", "Reject"]),
    st.sampled_from([0, 0, 0, 1, 2]),  # how many cards back
)
FAULTS = st.sampled_from([None, "lost", "unheard", 502, -32603])


class Gates(WorldMachine):
    def __init__(self, logs, taken):
        super().__init__(logs)
        self.taken = taken
        self.parked_at, self.expired = [], set()
        self.clicked = defaultdict(set)  # (card, label): people

    @initialize(gate_id=st.booleans())
    def start(self, gate_id):
        self.loop.run(self._start(gate_id))

    async def _start(self, gate_id):
        async def script(run):
            while True:
                self.parked_at.append(time.time())
                await run.gate("refund_order", {"order": 4471}, gate_id=gate_id)

        self.names_gates = gate_id
        await self.make_world()
        await self.world.start(script, approvals=POLICY)
        self.question = await self.world.mention("go")
        await self._settle()

    @rule(clicks=st.lists(CLICKS, min_size=1, max_size=4), fault=FAULTS, restart=st.booleans())
    def click_at_once(self, clicks, fault, restart):
        self.loop.run(self._click(clicks, fault, restart))

    @rule(fault=FAULTS, restart=st.booleans())
    def reach_the_quorum(self, fault, restart):
        self.loop.run(self._click([(BOB, "Approve", 0), (DANA, "Approve", 0)], fault, restart))

    @rule()
    def expire(self):
        # A third expiry in a row cancels the task, and the run would be over.
        number = len(self.parked_at)
        if not {number - 1, number - 2} <= self.expired:
            self.loop.run(self._expire())

    async def _click(self, clicks, fault, restart):
        world, cards, presses = self.world, self.cards(), []
        # A rejection that is not taken cancels the task, and the run would be over.
        rejects = any(label == "Reject" for _, label, _ in clicks)
        if fault and (fault == "lost" or not rejects):
            world.agent.fail("SendMessage", fault)
        for person, label, back in clicks:
            card = cards[max(0, len(cards) - 1 - back)]
            self.clicked[card, label].add(person)
            presses.append(world.slack.click(person, card, label, version=0))
        await asyncio.gather(*presses)
        if restart:
            await world.restart()
        await self._settle()
        world.agent.heal()

    async def _expire(self):
        await self.world.stop()
        self.expired.add(len(self.parked_at))
        age_open_gates(self.world, 73)
        await self.world.start()
        await self._settle()

    async def _settle(self):
        """Until every click is judged, and a gate that has not expired shows its buttons."""

        def waits_for_a_click():
            rows = query(self.world, OPEN_AND_IDLE.bindparams(since=time.time() - 3600))
            values = {b["value"] for card in self.cards() for _, b in buttons(card.blocks)}
            return rows and values == {rows[0].id}

        await self.world.until(waits_for_a_click, timeout=30)

    def cards(self):
        return [m for m in self.world.slack.replies(self.question) if m.versions[0].buttons]

    def cards_of(self, gate_number):
        def number(card):
            return sum(at <= card.versions[0].time for at in self.parked_at)

        return [card for card in self.cards() if number(card) == gate_number]

    @invariant()
    def no_decision_without_its_votes(self):
        for decision in self.world.agent.decisions:
            cards = self.cards_of(decision.gate_number)
            by = set(decision.metadata["slack"]["decided_by"])
            label = "Approve" if decision.approved else "Reject"
            if decision.approved:
                entitled = by == {BOB, DANA} and decision.gate_number not in self.expired
            else:
                entitled = by <= {ALICE, BOB, DANA} if by else decision.gate_number in self.expired
            has_votes = entitled and any(by <= self.clicked[card, label] for card in cards)
            assert has_votes, "a decision without its votes"

    @invariant()
    def one_decision_a_gate(self):
        rows = audit(self.world)
        decided = Counter(row.gate_id for row in rows if row.event in ("approved", "rejected"))
        assert max(decided.values(), default=1) == 1, "two decisions for one gate"
        resent = len(sent(self.world)) > len(decided)
        assert self.names_gates or not resent, "two decisions for one gate"

    def teardown(self):
        super().teardown()
        self.taken.update(decision.approved for decision in self.world.agent.decisions)


def explore(logs):
    taken = Counter()
    run_seeded(lambda: Gates(logs, taken), 4, examples=12, steps=8)
    return taken


def test_no_decision_lacks_its_votes_and_no_gate_has_two(logs):
    taken = explore(logs)
    assert taken[True] >= 5
    assert taken[False] >= 5


@pytest.mark.parametrize(
    ("owner", "guard", "finding"),
    [(Electorate, "is_met_by", "without its votes"), (sending, "names_its_gate", "two decisions")],
)
def test_the_machine_notices_a_broken_guard(logs, monkeypatch, owner, guard, finding):
    monkeypatch.setattr(owner, guard, lambda *_: True)
    with pytest.raises(AssertionError, match=finding):
        explore(logs)
