"""Says whether a task was rightly resumed, or a message rightly sent.

It knows what people did, what Slack showed and what reached the agent. It reads none of the
bridge's records and imports none of its logic. Alice is always the asker.
"""

import re
from dataclasses import dataclass, field

from tests.approvals.support import GUEST, STRICT
from tests.world import ALICE, BOB, DANA

# Each `[approvals]` table, and what it means: so many of these people, for every entry.
POLICIES = {
    "the asker": ({}, [(1, {ALICE})]),
    "Bob": ({"approvers": [BOB]}, [(1, {BOB})]),
    "two others": (STRICT, [(2, {BOB, DANA})]),
    "the asker and Bob": ({"approvers": [ALICE, BOB, GUEST], "required": 2}, [(2, {ALICE, BOB})]),
    "a rule adds Dana": (
        {"rules": [{"pattern": "drop", "approvers": [DANA]}]},
        [(1, {ALICE}), (1, {DANA})],
    ),
    "nobody": ({"approvers": [ALICE], "allow_requester": False}, [(1, set())]),
}
TOOL_REQUESTS = ("tool", "tool as a sign-in")


@dataclass(frozen=True)
class Policy:
    name: str
    text_is: str = "either"

    @property
    def file(self):
        return {"approvals": POLICIES[self.name][0], "gates": {"text_is": self.text_is}}

    @property
    def approvers(self):
        return set().union(*(people for _, people in POLICIES[self.name][1]))

    def is_met_by(self, voters):
        return all(len(people & voters) >= count for count, people in POLICIES[self.name][1])

    def may_refuse(self, person):
        return person == ALICE or person in self.approvers

    def guards(self, kind):
        return kind in TOOL_REQUESTS or (kind != "sign-in" and self.text_is == "either")


@dataclass(eq=False)
class Park:
    """One wait of the agent's, and all that was done about it."""

    kind: str
    task_id: str
    at: float
    was_always_a_gate: bool
    cards: list = field(default_factory=list)
    typed: list = field(default_factory=list)
    # (person, the version that they saw), for those who could approve when they clicked.
    approvals: list = field(default_factory=list)
    stops: list = field(default_factory=list)
    # Whoever clicked Reject or said a stopping word, entitled or not.
    objectors: set = field(default_factory=set)
    # The moments at which something happened that may have refused it.
    refusals: list = field(default_factory=list)
    # Something happened that must have refused it.
    is_refused: bool = False
    is_expired: bool = False
    # How the agent was resumed, if it was.
    outcome: str | None = None


def mark_in(text):
    """Every text that is typed, and every edit of one, carries a mark of its own."""
    found = re.search(r"\bsaid\d+\b", text)
    return found and found[0]


def judge_resume(park, message, policy):
    """Name the way in which this message resumes the task, or fail if it must not."""
    decisions = [part["data"]["decision"] for part in message["parts"] if "data" in part]
    named = set(message["metadata"]["slack"].get("decided_by", []))
    if decisions == ["reject"]:
        assert named <= park.objectors - {GUEST}, "rejected in the wrong name"
        return "rejection"

    is_gate = policy.guards(park.kind)
    assert not (park.is_refused or _shows_a_refusal(park)), "resumed after a refusal"
    if is_gate:
        assert not park.is_expired, "resumed after its expiry"
        late = [stop for stop in park.stops if not stop.is_acked]
        assert not any(policy.may_refuse(stop.user) for stop in late), "resumed past a late stop"

    if decisions:
        way, voters = "votes", _voters_for_the_request(park)
    else:
        assert park.kind not in TOOL_REQUESTS, "typing resumed a tool request"
        mark = _check_reply(park, message)
        # Typing a reply is the asker's own vote for it.
        voters = {ALICE} | {who for who, seen in park.approvals if mark_in(seen.shown) == mark}
        way = "held reply" if mark in _marks_shown(park) else "reply"
    assert named <= voters, "resumed without the policy: it names somebody who did not vote"
    if is_gate or decisions:
        consenting = named if way != "reply" else {ALICE}
        assert policy.is_met_by(consenting), f"resumed without the policy: {consenting}, {policy}"
        return way
    assert park.kind != "sign-in" or not (named or _marks_shown(park)), "a sign-in was held"
    return "sign-in" if park.kind == "sign-in" else "answer"


def check_new_task(typed, parks):
    """Fail if this message starts a task, though it was typed before an action was refused."""
    for park in parks:
        if park.was_always_a_gate and park.outcome in (None, "rejection"):
            # A stop is for the whole task, so it may date from an earlier park.
            moments = [at for p in parks if p.task_id == park.task_id for at in p.refusals]
            assert float(typed.ts) > min(moments, default=park.at), "restarted a refused action"


def _check_reply(park, message):
    mark = mark_in(message["parts"][-1]["text"])
    replies = [m for m in park.typed if m.user == ALICE and m.ts > park.cards[0].ts]
    reply = next((m for m in replies if mark_in(m.text) == mark and not m.deleted), None)
    assert reply, "resumed by words that are not the asker's reply as it stands"
    later = {mark_in(v.text) for m in replies if m.ts > reply.ts for v in m.versions}
    assert not later & _marks_shown(park), "resumed by a reply that another had replaced"
    return mark


def _voters_for_the_request(park):
    """Find who approved the request itself, on a card drawn since it last showed a reply."""
    versions = (version for card in park.cards for version in card.versions)
    since = max((version.time for version in versions if mark_in(version.shown)), default=0)
    return {who for who, seen in park.approvals if seen.time > since}


def _marks_shown(park):
    return {mark_in(version.shown) for card in park.cards for version in card.versions} - {None}


def _shows_a_refusal(park):
    shown = (version.shown for card in park.cards for version in card.versions)
    return any(re.search(r"Rejected|Stopped by", text) for text in shown)
