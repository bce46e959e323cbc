"""Uploading and reading files, including the two steps that are not API methods."""

import asyncio
import mimetypes

from ..directory import File
from ..message import Version
from ..sizes import check_sizes
from ..wire import Args, Json, Refused
from ..workspace import Workspace
from .chat import note_unfurls, publish
from .content import read_blocks


def info(slack: Workspace, args: Args) -> Json:
    file = _completed(slack, args.required("file"))
    hidden: Json = {} if slack.lists_private_shares else {"private": {}}
    return {"file": file.info | {"shares": file.shares | hidden}}


def delete(slack: Workspace, args: Args) -> Json:
    file = _completed(slack, args.required("file"))
    if file.info.get("user") != slack.bot_user_id:
        raise Refused("cant_delete_file")
    del slack.files[file.info["id"]]
    return {}


def start_upload(slack: Workspace, args: Args) -> Json:
    name, length = args.required("filename"), args.number("length", 0)
    if length <= 0:
        raise Refused("invalid_arguments", "length must be over 0")
    mimetype = mimetypes.guess_type(name)[0] or "application/octet-stream"
    id = slack.add_file(name, b"", mimetype, size=length, user=slack.bot_user_id)["id"]
    slack.files[id].data, slack.files[id].complete = None, False
    return {"file_id": id, "upload_url": f"{slack.url}/upload/{id}"}


def receive(slack: Workspace, id: str, data: bytes) -> None:
    file = slack.files.get(id)
    if file is None or file.complete:
        raise Refused("file_not_found")
    if len(data) != file.info["size"]:
        raise Refused("length_mismatch", f"{len(data)} bytes, not {file.info['size']}")
    file.data = data


def complete_upload(slack: Workspace, args: Args) -> Json:
    entries = args.structure("files", list)
    if not entries or not all(isinstance(entry, dict) for entry in entries):
        raise Refused("invalid_arguments", "files must be a list of objects")
    files = [_uploaded(slack, Args(entry).required("id")) for entry in entries]
    if channel := args.text("channel_id"):
        slack.writable_channel(channel)
    content = Version(args.text("initial_comment"), read_blocks(args))
    check_sizes(slack, content.blocks)
    for file, entry in zip(files, entries, strict=True):
        file.complete = True
        file.info["title"] = entry.get("title") or file.info["title"]
    infos = [file.info for file in files]

    def share() -> None:
        if all(each["id"] in slack.files for each in infos):
            note_unfurls(slack, publish(slack, args, channel, content, files=infos))

    async def share_after_scan() -> None:
        await asyncio.sleep(slack.scan_time)
        share()

    if channel and slack.scan_time:
        slack.tasks.spawn(share_after_scan())
    elif channel:
        share()
    return {"files": [{"id": each["id"], "title": each["title"]} for each in infos]}


def download(slack: Workspace, id: str, variant: str) -> tuple[bytes, str]:
    """The bytes and their type."""
    file = _completed(slack, id)
    if variant in file.thumbnails:
        return file.thumbnails[variant], "image/png"
    if variant not in ("private", "download"):
        raise Refused("file_not_found")
    mimetype = file.info["mimetype"]
    # By users' reports, only `url_private_download` gives audio and video as they were uploaded.
    if variant == "private" and mimetype.startswith(("audio/", "video/")):
        return b"a transcode", f"{mimetype.partition('/')[0]}/mp4"
    # A canvas comes as HTML: github.com/stablyai/agent-slack/pull/19
    return file.data or b"", "text/html" if mimetype == "application/vnd.slack-docs" else mimetype


def _completed(slack: Workspace, id: str) -> File:
    file = slack.files.get(id)
    if file is None or not file.complete:
        raise Refused("file_not_found")
    return file


def _uploaded(slack: Workspace, id: str) -> File:
    file = slack.files.get(id)
    if file is None or file.data is None:
        raise Refused("file_not_found")
    if file.complete:
        raise Refused("file_update_failed", "an upload can be completed only once")
    return file
