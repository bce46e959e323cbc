"""`[gates]`: which dialect agents speak by default, and corrections to it."""

from typing import Literal

from bridge.config.section import Section


class Gates(Section):
    dialect: str = "auto"
    requests: str | None = None
    questions: str | None = None
    id: str | None = None
    tool: str | None = None
    arguments: str | None = None
    prompt: str | None = None
    approve: str | None = None
    reject: str | None = None
    reply: str | None = None
    sign_in: str | None = None
    bookkeeping: str | None = None
    hidden: str | None = None
    steps: str | None = None
    text_is: Literal["either", "question"] | None = None
