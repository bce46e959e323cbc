"""Slack tells of one message in several events, and each may lack something that another has."""

from typing import Any


def merged(stored: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """Add what a later event has and the stored one lacks. An edit is newer than either."""
    if stored.get("edited"):
        return stored
    message = stored | {key: later[key] for key in later if later[key] and not stored.get(key)}
    if len(later.get("attachments") or ()) > len(stored.get("attachments") or ()):
        message["attachments"] = later["attachments"]
    files = stored.get("files") or []
    known = {file.get("id") for file in files}
    if new := [file for file in later.get("files") or () if file.get("id") not in known]:
        message["files"] = files + new
    return message
