"""What one person can see, as the changes since their page was last told."""

from collections.abc import Iterator
from dataclasses import asdict

from bridge.sandbox.demo import cast
from bridge.sandbox.demo.blocks import content_html, home_html
from bridge.sandbox.demo.mrkdwn import notice_html
from bridge.sandbox.demo.stage import Stage
from bridge.sandbox.slack import Message, Modal, SlackSandbox, Version
from bridge.sandbox.slack.wire import Json


def workspace(stage: Stage) -> Json:
    """What does not change while the demo runs."""
    slack = stage.slack
    return {
        "bot": slack.bot_user_id,
        "names": {user_id: user["real_name"] for user_id, user in slack.users.items()},
        "people": [
            {"id": person, "role": role, "dm": cast.dm_of(person)}
            for person, role in cast.PEOPLE.items()
        ],
        "channels": [{"id": each, "name": slack.channels[each].name} for each in cast.CHANNELS],
        "agent": stage.own.url if stage.own else None,
        "prompts": list(map(asdict, cast.OPEN_PROMPTS if stage.own else cast.SCRIPTED_PROMPTS)),
    }


def open_modals(slack: SlackSandbox, person: str) -> list[Modal]:
    return [modal for modal in slack.modals if modal.user == person and modal.open]


class Views:
    """Messages and notices as the page takes them, each rendered once for all who look."""

    def __init__(self, slack: SlackSandbox) -> None:
        self._slack = slack
        self._html: dict[str, tuple[Version, str]] = {}
        self._notices: list[tuple[str, Json]] = []

    def seen_by(self, person: str) -> Iterator[Json]:
        channels = cast.channels_of(person)
        yield from (self._view(m) for m in self._slack.messages.values() if m.channel in channels)
        self._take_notices()
        yield from (notice for reader, notice in self._notices if reader == person)

    def _take_notices(self) -> None:
        """The sandbox keeps no time for a notice, so it gets one when first seen here."""
        for notice in self._slack.ephemerals[len(self._notices) :]:
            view = {
                "ts": self._slack.new_ts(),
                "channel": notice.channel,
                "thread": notice.thread_ts,
                "user": self._slack.bot_user_id,
                "html": notice_html(notice.text, self._slack),
                "private": True,
            }
            # As in Slack, nobody sees one sent to a thread that has no replies.
            self._notices.append((notice.user if notice.visible else "", view))

    def _view(self, message: Message) -> Json:
        content = message.versions[-1]
        if message.ts not in self._html or self._html[message.ts][0] is not content:
            self._html[message.ts] = content, content_html(content, self._slack)
        return {
            "ts": message.ts,
            "channel": message.channel,
            "thread": message.thread_ts,
            "user": message.user,
            "botName": message.fields.get("username"),
            "html": self._html[message.ts][1],
            "files": [{key: file[key] for key in ("id", "name", "size")} for file in message.files],
            "reactions": list(message.reactions),
            "streaming": message.streaming,
            "isAnswer": bool(message.markdown),
            "hasButtons": bool(message.buttons),
        }


class Feed:
    def __init__(self, stage: Stage, views: Views, person: str) -> None:
        self._stage, self._views, self._person = stage, views, person
        self._told: dict[str, Json] = {}
        self._status: Json = {}

    def news(self) -> Json | None:
        slack, votes = self._stage.slack, self._stage.votes
        now = {
            view["ts"]: view | {"vote": votes.get((self._person, view["ts"]))}
            for view in self._views.seen_by(self._person)
        }
        changed = [view for ts, view in now.items() if view != self._told.get(ts)]
        removed = list(self._told.keys() - now.keys())
        modals = open_modals(slack, self._person)
        status = {
            "bridge": {"state": self._stage.state, "pid": self._stage.process.pid},
            "modal": _form(modals[-1].view) if modals else None,
            "home": home_html(slack.homes.get(self._person, ""), slack),
        }
        if not (changed or removed or status != self._status):
            return None
        self._told, self._status = now, status
        return {"changed": changed, "removed": removed, **status}


def _form(view: Json) -> Json:
    field = next(block for block in view["blocks"] if block["type"] == "input")
    return {
        "id": view["id"],
        "title": view["title"]["text"],
        "submit": view["submit"]["text"],
        "close": view.get("close", {}).get("text", "Cancel"),
        "label": field["label"]["text"],
        "hint": field.get("hint", {}).get("text", ""),
        "required": not field.get("optional"),
        "maxLength": field["element"].get("max_length", 3000),
    }
