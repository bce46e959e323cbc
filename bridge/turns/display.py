"""One segment of an answer in Slack: its pages, its files and its closing notice."""

from bridge.a2a.answer import Offsets, digest
from bridge.a2a.follower import Follower
from bridge.a2a.model import Part
from bridge.a2a.parts import file_bytes, file_name
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.outbound import content
from bridge.slack.outbound.uploads import upload
from bridge.slack.outbound.writer import View, Writer
from bridge.slack.paging.pages import join_sections
from bridge.store.tables import Outcome, Turn
from bridge.threads.slack_thread import SlackThread
from bridge.turns.endings import Ending


class Display:
    def __init__(
        self, in_slack: SlackThread, turn: Turn, segment: int, follower: Follower, label: str
    ) -> None:
        self._place = in_slack.place
        self._turn = turn
        self._segment = segment
        self._answer = follower.answer
        self._follower = follower
        self._label = label
        self._messages = in_slack.messages(turn)
        # What the agent says to a stop at its gate is shown only if it gets to finish.
        self._is_after_a_stop = bool(
            turn.stopped_by and segment and f"{segment}.0" not in turn.posts
        )
        self.writer = Writer(
            self._messages,
            self._place,
            in_slack.workspace.directory.recipient(turn.author),
            segment,
            in_slack.workspace.streaming,
            self._view,
            asked_at=None if turn.posts else turn.received_at,
        )

    @property
    def has_content(self) -> bool:
        return bool(self._sections() or self._answer.files())

    async def close(self, ending: Ending | None) -> None:
        """Post the files and the closing notice, once the writer has finished."""
        lines, files = [], self._answer.files()
        missing = [file_name(file) for file in files if not await self._upload(file)]
        if self.writer.is_incomplete:
            whole = join_sections(self._sections()).encode()
            tag = f"{self._segment}.md"
            if await upload(self._messages, tag, self._place, "answer.md", whole):
                lines.append(wording.IN_FILE)
            else:
                lines.append(wording.INCOMPLETE)
                missing.append("answer.md")
        if missing:
            lines.append(wording.not_uploaded(missing))
        text = "\n".join(filter(None, [*lines, ending.notice if ending else ""]))
        retry = Button.TRY_AGAIN.about(f"{self._turn.id}/{self._segment}")
        buttons = (
            [retry] if ending and ending.outcome == Outcome.DOUBTFUL and self._turn.event else []
        )
        closing = content.notice(text, *buttons) if text else None
        await self.writer.close(closing, f"{self._segment}.notice")

    def _sections(self) -> list[str]:
        if self._is_after_a_stop and not self._answer.ended:
            return []
        offsets: list[Offsets | None] = [{}, *self._turn.segment_offsets, None]
        return self._answer.sections(offsets[self._segment] or {}, offsets[self._segment + 1])

    def _view(self) -> View:
        sections = self._sections()
        if sections and self._label:
            sections = [f"**{self._label}**", *sections]
        if self._follower.is_out_of_reach:
            return View(sections, wording.AGENT_OUT_OF_REACH, is_out_of_reach=True)
        return View(sections, self._answer.progress)

    async def _upload(self, file: Part) -> bool:
        try:
            data = file_bytes(file)
        except ValueError:
            return False
        # A file is known by its content, because a later snapshot brings the same file again.
        name = file_name(file)
        tag = f"file.{digest([name, file.get('raw')])[:16]}"
        return bool(data) and await upload(self._messages, tag, self._place, name, data)
