from collections.abc import Callable
from copy import copy
from functools import cache, partial
from typing import Any

from sqlmodel import SQLModel


class Record(SQLModel):
    """A row that no ORM session ever sees.

    SQLModel tracks each field as it is set, for a session's sake, which makes building a row
    cost more than storing it.
    """

    def __init__(self, **values: Any) -> None:
        for name, make in _defaults(type(self)).items():
            if name not in values:
                if make is None:
                    raise TypeError(f"{type(self).__name__} needs {name}")
                values[name] = make()
        self.__dict__.update(values)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = value


@cache
def _defaults(model: type[Record]) -> dict[str, Callable[..., Any] | None]:
    return {
        name: None if field.is_required() else field.default_factory or partial(copy, field.default)
        for name, field in model.model_fields.items()
    }
