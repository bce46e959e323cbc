"""Pages a long answer in a thread, since ten pages of dense Markdown can take a second."""

import asyncio
from collections.abc import Sequence

from bridge.slack.paging.pages import Page, Pager

# No text of this length takes more than a moment.
_QUICK = 4_000


async def pages_of(pager: Pager, sections: Sequence[str], *, final: bool) -> list[Page]:
    """Nothing else may use the pager until this returns."""
    if sum(map(len, sections)) <= _QUICK:
        return pager.pages(sections, final=final)
    return await asyncio.to_thread(pager.pages, sections, final=final)
