"""One segment of an answer in Slack: its pages, its files and its closing notice."""

from bridge.a2a.answer import Marks, digest
from bridge.a2a.parts import file_bytes, file_name
from bridge.a2a.wire import Part
from bridge.slack import cards, content, wording
from bridge.slack.pages import join_sections
from bridge.slack.uploads import upload
from bridge.slack.writer import View, Writer
from bridge.store.tables import Turn
from bridge.turns.follower import Follower
from bridge.turns.held import Held


class Display:
    def __init__(
        self,
        held: Held,
        turn: Turn,
        segment: int,
        follower: Follower,
    ) -> None:
        self._held = held
        self._turn = turn
        self._segment = segment
        self._answer = follower.answer
        self._follower = follower
        self._board = held.board(turn)
        self.writer = Writer(
            self._board,
            held.place,
            held.services.directory.recipient(turn.author),
            segment,
            held.services.streaming,
            self._view,
            follower.client.doze,
            asked_at=None if turn.posts else turn.received_at,
        )

    @property
    def has_content(self) -> bool:
        return bool(self._sections() or self._answer.files())

    async def close(self, notice: str = "", *, try_again: bool = False) -> None:
        """Call once the writer has finished."""
        lines, files = [], self._answer.files()
        missing = [file_name(file) for file in files if not await self._upload(file)]
        if self.writer.is_incomplete:
            whole = join_sections(self._sections()).encode()
            tag = f"{self._segment}.md"
            if await upload(self._board, tag, self._held.place, "answer.md", whole):
                lines.append(wording.IN_FILE)
            else:
                lines.append(wording.INCOMPLETE)
                missing.append("answer.md")
        if missing:
            lines.append(wording.not_uploaded(missing))
        text = "\n".join(filter(None, [*lines, notice]))
        retry = f"{self._turn.id}/{self._segment}"
        buttons = [cards.action_button("try_again", retry)] if try_again else []
        closing = content.notice(text, *buttons) if text else None
        await self.writer.close(closing, f"{self._segment}.notice")

    def _sections(self) -> list[str]:
        marks: list[Marks | None] = [{}, *self._turn.marks, None]
        return self._answer.sections(marks[self._segment] or {}, marks[self._segment + 1])

    def _view(self) -> View:
        sections = self._sections()
        if sections and len(self._held.services.agents.by_name) > 1:
            sections = [f"**{self._held.thread.agent}**", *sections]
        if self._follower.held_up:
            return View(sections, wording.AGENT_OUT_OF_REACH, held_up=True)
        return View(sections, self._answer.progress)

    async def _upload(self, file: Part) -> bool:
        try:
            data = file_bytes(file)
        except ValueError:
            return False
        # Known by its content, because a later snapshot brings the same file again.
        name = file_name(file)
        tag = f"file.{digest([name, file.get('raw')])[:16]}"
        return bool(data) and await upload(self._board, tag, self._held.place, name, data)
