"""The content of audited actions, which is kept while somebody who asked for it is on record."""

from collections.abc import Collection

from sqlmodel import Session, col, delete, select, update

from bridge.store.audit_tables import AuditedAction, AuditEntry
from bridge.store.database import add_if_new

# How the name that replaces a forgotten person's ID begins. No Slack ID is in lower case.
ANONYMOUS = "anon-"
ERASED_ACTION = [{"erased": True}]


def store_action(session: Session, action: AuditedAction) -> None:
    """Store an action whole, also if it was erased. Its row is locked until the commit."""
    whole = update(AuditedAction).filter_by(id=action.id).values(parts=action.parts)
    # Another thread may be storing the same action at this moment, or pruning it.
    while not (add_if_new(session, action) or session.exec(whole).rowcount):
        pass


def askers_of(session: Session, hashes: Collection[str]) -> dict[str, set[str]]:
    """Find who asked for each of these actions, as far as the audit still says."""
    askers: dict[str, set[str]] = {each: set() for each in hashes}
    pairs = select(AuditEntry.action_hash, AuditEntry.asker).distinct()
    for action, asker in session.exec(pairs.where(col(AuditEntry.action_hash).in_(hashes))):
        askers[action].add(asker)
    return askers


def are_all_forgotten(askers: Collection[str]) -> bool:
    return all(asker.startswith(ANONYMOUS) for asker in askers)


def release_actions(session: Session, hashes: Collection[str]) -> None:
    """Delete those that no entry names, and erase those that only the forgotten asked for."""
    action_id = col(AuditedAction.id)
    # A gate that is opening holds this lock, so its entry is seen below, or it stores them anew.
    these = select(action_id).where(action_id.in_(hashes)).order_by(action_id)
    askers = askers_of(session, session.exec(these.with_for_update()).all())
    unnamed = [action for action, who in askers.items() if not who]
    unowned = [action for action, who in askers.items() if are_all_forgotten(who)]
    session.exec(delete(AuditedAction).where(action_id.in_(unnamed)))
    session.exec(update(AuditedAction).where(action_id.in_(unowned)).values(parts=ERASED_ACTION))
