"""Forgetting a person, in one transaction that is safe beside a running bridge."""

import secrets
import string

from sqlmodel import Session, col, select

from bridge.store.actions import ANONYMOUS, release_actions
from bridge.store.audit_tables import AuditEntry
from bridge.store.tables import Gate, GateState, Reply, Thread, Turn, Verdict
from bridge.store.traces import (
    QUOTING,
    TYPED,
    Traces,
    batches,
    count_traces,
    find_traces,
    gates_typed_at,
    rename,
    why_in_use,
)

ERASED_TEXT = "[erased]"


def survey(session: Session, person: str) -> tuple[dict[str, int], list[str]]:
    """Count what `forget` would change, and list why it would refuse."""
    _allow_long_pauses(session)
    traces = find_traces(session, person)
    return count_traces(session, traces), why_in_use(session, traces)


def forget(session: Session, person: str) -> tuple[dict[str, int], list[str]]:
    """Erase a person, unless there is a reason to refuse. Returns what `survey` does."""
    _allow_long_pauses(session)
    traces = _locked_traces(session, person)
    counts, reasons = count_traces(session, traces), why_in_use(session, traces)
    if not reasons:
        _erase(session, traces)
    return counts, reasons


def rewrite_file(session: Session) -> None:
    """Rebuild a SQLite file, whose pages can hold stale copies even with `secure_delete`."""
    session.connection().exec_driver_sql("VACUUM")


def empty_log(session: Session) -> bool:
    """Empty SQLite's write-ahead log. Says whether it could, which a reader can prevent."""
    return not session.connection().exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]


def _allow_long_pauses(session: Session) -> None:
    if session.get_bind().dialect.name == "postgresql":
        # Going through years of rows can take longer than a replica is allowed to pause.
        session.connection().exec_driver_sql(
            "SET LOCAL idle_in_transaction_session_timeout = 60000"
        )


def _locked_traces(session: Session, person: str) -> Traces:
    """Read the traces while nobody else can write to them, or to any of their threads."""
    if session.get_bind().dialect.name == "sqlite":
        session.connection().exec_driver_sql("BEGIN IMMEDIATE")
        return find_traces(session, person)
    # Two erasures at once could each hold a thread that the other needs.
    session.connection().exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('forget'))")
    locked: set[str] = set()
    more = find_traces(session, person).thread_ids
    while True:
        for some in batches(sorted(more)):
            threads = select(Thread.id).where(col(Thread.id).in_(some)).order_by(Thread.id)
            session.exec(threads.with_for_update())
        locked |= more
        session.expunge_all()
        traces = find_traces(session, person, lock=True)
        if not (more := traces.thread_ids - locked):
            return traces


def _erase(session: Session, traces: Traces) -> None:
    person, actions = traces.person, traces.actions
    typed_at = gates_typed_at(traces.entries, person)
    # A hash would give the ID away to whoever has the workspace's list of members.
    name = ANONYMOUS + "".join(secrets.choice(string.ascii_lowercase) for _ in range(6))
    for thread in traces.threads:
        thread.participants = [each for each in thread.participants if each != person]
    for turn in traces.turns:
        _erase_turn(turn, person)
        rename(turn, person, name)
    for gate in traces.gates:
        if gate.asker == person:
            session.delete(gate)
        elif gate.state == GateState.CLOSED:
            _erase_words(gate, person)
            rename(gate, person, name)
    for entry in traces.entries:
        _erase_detail(entry, person, typed_at)
        rename(entry, person, name)
    for rating in traces.ratings:
        if rating.person == person:
            rating.comment = ""
        rename(rating, person, name)
    for run in traces.usage:
        rename(run, person, name)
    for row in (*traces.logins, *traces.flows, *traces.conversations):
        session.delete(row)
    for some in batches(actions):
        release_actions(session, some)


def _erase_turn(turn: Turn, person: str) -> None:
    # It has been given. One that lists what is pending also names the person's tools.
    turn.notice = ""
    if turn.author == person:
        # The row stays, because its id is what recognises a redelivery.
        turn.event, turn.bare_messages, turn.task_id = {}, [], None
        turn.segment_offsets = [{} for _ in turn.segment_offsets]


def _erase_words(gate: Gate, person: str) -> None:
    """Remove what they typed at a gate that somebody else asked for, or that nobody did."""
    has_replied = gate.replier == person
    if has_replied:
        gate.reply, gate.files, gate.remark = Reply(number=gate.reply["number"]), [], ""
    if person in gate.decided_by if gate.verdict == Verdict.REJECT else has_replied:
        # The remark can quote the agent's complaint about those words.
        gate.words, gate.remark = "", "" if gate.words else gate.remark


def _erase_detail(entry: AuditEntry, person: str, typed_at: set[str]) -> None:
    is_typed = entry.person == person and entry.event in TYPED
    may_quote = entry.event in QUOTING and (entry.asker == person or entry.gate_id in typed_at)
    if entry.detail and (is_typed or may_quote):
        entry.detail = ERASED_TEXT
