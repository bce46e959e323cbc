"""`[gates]`: which dialect agents speak by default, and corrections to it."""

from typing import Literal

from bridge.config.section import Section


class Gates(Section):
    dialect: str = "noorle"
    requests: str | None = None
    id: str | None = None
    tool: str | None = None
    arguments: str | None = None
    approve: str | None = None
    reject: str | None = None
    bookkeeping: str | None = None
    hidden: str | None = None
    text_is: Literal["either", "question"] | None = None
