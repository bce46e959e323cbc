"""Whether a file of ours shows in the thread, and comes back as the same bytes."""

import time

from bridge.a2a.parts import file_bytes
from bridge.doctor.findings import Finding
from bridge.doctor.live.thread import TrialThread
from bridge.slack.api import Refused
from bridge.slack.inbound.downloads import Attached, Downloads
from bridge.slack.outbound.uploads import upload

# One empty page. Slack treats a PDF unlike other files.
_PDF = (
    b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]>>endobj\n"
    b"trailer<</Root 1 0 R>>\n%%EOF\n"
)
_LOST = "The agent's files are then reported missing, and an action that has one is rejected."


async def check_upload(thread: TrialThread) -> Finding:
    began, limit = time.monotonic(), thread.policy.timing.upload
    is_shared = await upload(thread.messages, "file", thread.place, "doctor.pdf", _PDF)
    seconds = time.monotonic() - began
    if is_shared:
        again = "" if await _is_private(thread) else " Run this in a private channel too."
        return Finding("ok", "upload", f"A file showed after {seconds:.1f} s.{again}")
    if thread.file_ids and seconds >= limit:
        detail = f"A file did not show within {limit:g} s. {_LOST}"
        return Finding("fail", "upload", f"{detail} {await _remedy_for_no_show(thread)}")
    fix = "Check the files:write and files:read scopes, and that the workspace allows uploads."
    return Finding("fail", "upload", f"Slack did not take a file. {_LOST} {fix}")


async def check_download(thread: TrialThread) -> Finding:
    if not thread.file_ids:
        return Finding("warn", "download", "Not tried, because there was no upload.")
    files = [{"id": file_id, "file_access": "check_file_info"} for file_id in thread.file_ids]
    attached = Attached()
    await Downloads(thread.slack).fetch(files, attached)
    if [file_bytes(part) for part in attached.parts] == [_PDF]:
        return Finding("ok", "download", "The PDF came back as it was sent.")
    cause = attached.short[0].cause if attached.short else "other bytes came"
    detail = (
        f"The PDF did not come back ({cause}), so the agent may not get people's files. Check "
        "the files:read scope, and that files.slack.com and slack-files.com can be reached."
    )
    return Finding("fail", "download", detail)


async def _remedy_for_no_show(thread: TrialThread) -> str:
    try:
        await thread.read()
    except Refused as error:
        if await _is_private(thread):
            return (
                f"It may be there: Slack lists no share in this private channel, and the thread "
                f"cannot be read ({error}). Mend what `history` names, or use a public channel."
            )
    return "Raise timing.upload in bridge.toml."


async def _is_private(thread: TrialThread) -> bool:
    try:
        reply = await thread.slack.call("conversations.info", channel=thread.place.channel)
    except Refused as error:
        # The manifest asks only for the scope that describes public channels.
        return error.code == "missing_scope"
    return bool(reply["channel"].get("is_private"))
