from typing import Any

from sqlalchemy import Connection, inspect, select, tuple_

from bridge.store import rows
from bridge.store.tables import AuditedAction, AuditEntry

_audit, _actions = rows.table(AuditEntry), rows.table(AuditedAction)


def has_audit(connection: Connection) -> bool:
    return inspect(connection).has_table(_audit.name)


def audit_page(
    connection: Connection,
    after: tuple[float, str],
    until: float | None,
    person: str | None,
    channel: str | None,
) -> list[dict[str, Any]]:
    """The next entries after an (at, id), oldest first, each with its action."""
    query = (
        select(_audit, _actions.c.parts.label("action"))
        .join(_actions, _actions.c.id == _audit.c.action_hash)
        .where(tuple_(_audit.c.at, _audit.c.id) > after)
    )
    if until is not None:
        query = query.where(_audit.c.at < until)
    if person:
        query = query.where((_audit.c.person == person) | (_audit.c.asker == person))
    if channel:
        query = query.where(_audit.c.channel == channel)
    page = query.order_by(_audit.c.at, _audit.c.id).limit(1000)
    return [dict(row) for row in connection.execute(page).mappings()]
