"""Tries, in one thread of a real channel, what the bridge assumes and Slack does not document."""

import asyncio
from collections.abc import Awaitable, Callable

from bridge import SetupError
from bridge.config import Config
from bridge.doctor.findings import Finding, Findings
from bridge.doctor.live import files, messages, streams
from bridge.doctor.live.clean_up import clean_up
from bridge.doctor.live.thread import TrialThread
from bridge.doctor.slack import workspace_of
from bridge.slack.api import SlackError

Check = Callable[[TrialThread], Awaitable[Finding]]

_CHECKS: dict[str, Check] = {
    "history": messages.check_history,
    "metadata": messages.check_metadata,
    "edit": messages.check_edit,
    "page size": messages.check_page_size,
    "two tables": messages.check_two_tables,
    "native stream": streams.check_stream,
    "stream size": streams.check_stream_size,
    "edit after a stream": streams.check_edit_after_stream,
    "upload": files.check_upload,
    "download": files.check_download,
}


async def examine_live(load: Callable[[], Config], channel: str) -> Findings:
    try:
        config = load()
        if not config.env.slack_bot_token:
            raise SetupError(next(config.env.missing_for_slack()))
        async with workspace_of(config) as workspace:
            thread = TrialThread(workspace.slack, workspace.bot, config.policy, channel)
            interrupt = None
            try:
                async for finding in _try_all(thread):
                    yield finding
            except asyncio.CancelledError as error:
                # The operator who interrupts still has to hear what is left.
                interrupt = error
            finally:
                cleaned = await clean_up(thread)
            yield cleaned
            if interrupt:
                raise interrupt
    except SetupError as error:
        yield Finding("fail", "settings", str(error))


async def _try_all(thread: TrialThread) -> Findings:
    yield (opened := await _run("post", TrialThread.open, thread))
    for name, check in _CHECKS.items() if opened.status == "ok" else ():
        yield await _run(name, check, thread)


async def _run(name: str, check: Check, thread: TrialThread) -> Finding:
    """Run a check, for a limited time: the service's own code would wait out any outage."""
    timing = thread.policy.timing
    try:
        async with asyncio.timeout(2 * timing.minute + timing.upload):
            return await check(thread)
    except (SlackError, TimeoutError) as error:
        cause = str(error) or thread.slack.token.problem or "Slack did not answer in time"
        detail = f"It could not be finished ({cause}). Run doctor without --live, then try again."
        return Finding("fail", name, detail)
