"""Reading and writing whole rows with statements built once: a session costs several times more."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Insert, Select, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel

Row = TypeVar("Row", bound=SQLModel)


def table(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


@cache
def _by_id(model: type[SQLModel]) -> Select[Any]:
    return table(model).select().where(table(model).c.id == bindparam("key"))


@cache
def _update(model: type[SQLModel]) -> Update:
    return table(model).update().where(table(model).c.id == bindparam("key"))


def insert(model: type[SQLModel], dialect: str) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table(model)) if dialect == "sqlite" else postgresql.insert(table(model))


@cache
def _insert_once(model: type[SQLModel], dialect: str) -> Insert:
    return insert(model, dialect).on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def fetch(
    connection: Connection, model: type[Row], query: Executable, **parameters: Any
) -> list[Row]:
    found = connection.execute(query, parameters).all()
    return [model(**dict(zip(row._fields, row, strict=True))) for row in found]


def get(connection: Connection, model: type[Row], key: str) -> Row | None:
    return next(iter(fetch(connection, model, _by_id(model), key=key)), None)


def insert_once(connection: Connection, model: type[SQLModel], values: Mapping[str, Any]) -> bool:
    """Whether the row is new."""
    return connection.execute(_insert_once(model, connection.dialect.name), values).rowcount > 0


def update(connection: Connection, model: type[SQLModel], key: str, **values: Any) -> bool:
    return connection.execute(_update(model), {"key": key, **values}).rowcount > 0


def put(
    connection: Connection,
    model: type[SQLModel],
    values: Mapping[str, Any],
    stored: Mapping[str, Any],
) -> None:
    """If `stored` is this row as the database has it, only the difference is written."""
    known = stored if stored.get("id") == values["id"] else {"id": values["id"]}
    changes = changed(values, known)
    if changes and not update(connection, model, values["id"], **changes):
        insert_once(connection, model, values)


def changed(values: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if stored.get(name, ...) != value}
