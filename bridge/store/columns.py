"""The kinds of column that the tables share."""

import time
from enum import StrEnum
from typing import Any

from sqlmodel import JSON, Double, Enum, Field


def json_column(default: Any = None) -> Any:
    return Field(default=default, sa_type=JSON, nullable=False)


def enum_column(kind: type[StrEnum], **field: Any) -> Any:
    # It is plain text in the database, so that a new member needs no migration.
    text = Enum(kind, native_enum=False, length=None, values_callable=lambda _: [*map(str, kind)])
    return Field(sa_type=text, **field)


def now_column(*, index: bool = False) -> Any:
    return Field(default_factory=time.time, sa_type=Double, index=index)


def moment_column(*, index: bool = False) -> Any:
    return Field(default=None, sa_type=Double, index=index)
