"""Tries, in one thread of a real channel, what the bridge assumes and Slack does not document."""

import asyncio
from collections.abc import Awaitable, Callable

from bridge import SetupError
from bridge.config import Config
from bridge.doctor.findings import Finding, Findings
from bridge.doctor.live import files, messages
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
    "native stream": messages.check_stream,
    "edit after a stream": messages.check_edit_after_stream,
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
            try:
                async for finding in _try_all(thread):
                    yield finding
            finally:
                # This also runs when the operator interrupts.
                cleaned = await _run("clean-up", TrialThread.clean_up, thread)
            yield cleaned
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
