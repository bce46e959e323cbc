from typing import Any

from sqlmodel import SQLModel


class Record(SQLModel):
    """A row that no ORM session ever sees.

    SQLModel tracks each field as it is set, for a session's sake, which makes building a row
    cost more than storing it.
    """

    def __init__(self, **values: Any) -> None:
        for name, field in type(self).model_fields.items():
            if name not in values:
                if field.is_required():
                    raise TypeError(f"{type(self).__name__} needs {name}")
                values[name] = field.get_default(call_default_factory=True)
        self.__dict__.update(values)
