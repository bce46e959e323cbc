"""The `[audit]` table."""

from typing import Annotated

from pydantic import Field

from bridge.config.section import Section


class Audit(Section):
    # It is strict, or `true` would mean one day.
    keep_days: Annotated[float, Field(gt=0, strict=True)] | None = None
