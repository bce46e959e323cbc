"""One segment of an answer in Slack: its pages, its files and its closing notice."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

import structlog

from bridge.a2a.answer import Offsets, Step, StepState
from bridge.a2a.follower import Follower
from bridge.a2a.model import State
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Footer
from bridge.slack.outbound.literal import visible
from bridge.slack.outbound.uploads import upload
from bridge.slack.outbound.writer import View, Writer
from bridge.slack.paging.pages import join_sections
from bridge.slack.wording_failures import files_stopped
from bridge.store.tables import Outcome, Turn
from bridge.threads.slack_thread import SlackThread
from bridge.turns.endings import Ending
from bridge.turns.files import Posted, post_files

log = structlog.get_logger()

_STEPS_ON_CARD, _NAME_ON_CARD = 3, 36


class Display:
    def __init__(
        self,
        in_slack: SlackThread,
        turn: Turn,
        segment: int,
        follower: Follower,
        label: str,
        steps: str,
    ) -> None:
        self._place = in_slack.place
        self._turn = turn
        self._segment = segment
        self._answer = follower.answer
        self._follower = follower
        self._label = label
        self._shows_steps = steps != "off"
        offsets: list[Offsets | None] = [{}, *turn.segment_offsets, None]
        self.since, self._until = offsets[segment] or {}, offsets[segment + 1]
        self._began = (None if segment else turn.first_try_at) or time.time()
        self._took: float | None = None
        self._activity, self._active_at = self._answer.activity, time.time()
        self._logged_silence_at = 0.0
        first_page = turn.posts.get(f"{segment}.0")
        # It was begun before a restart.
        self._is_resumed = first_page is not None
        self._had_text = first_page is not None and not first_page.get("placeholder")
        self._messages = in_slack.messages(turn)
        self._thumbs = in_slack.workspace.feedback.thumbs(turn.run_id)
        # What the agent says to a stop at its gate is shown only if it gets to finish.
        self._is_after_a_stop = bool(
            turn.stopped_by and segment and f"{segment}.0" not in turn.posts
        )
        self.writer = Writer(
            self._messages,
            self._place,
            in_slack.workspace.directory.recipient(turn.asker),
            segment,
            in_slack.workspace.streaming,
            self._view,
            on_first_text=None if turn.posts else lambda: in_slack.note_first_text(turn),
        )

    @property
    def has_content(self) -> bool:
        return bool(self._sections() or self._answer.files())

    @property
    def has_gaps(self) -> bool:
        """Whether text may be missing that came while we were not listening."""
        answer = self._answer
        if answer.may_have_gaps and answer.has_artifacts and answer.text_bytes:
            return True
        if answer.rests_on_working_text(self.since):
            return answer.working_has_gaps and (self._had_text or not answer.progress(self.since))
        return answer.working_has_gaps and self._is_resumed and not self.has_content

    def changed(self) -> None:
        if (activity := self._answer.activity) != self._activity:
            self._activity, self._active_at = activity, time.time()
        self.writer.changed()

    def finish(self, *, cut_short: bool = False) -> None:
        self._took = (self._turn.ended_at or time.time()) - self._began
        self.writer.finish(cut_short=cut_short)

    async def post_files(self, until_stopped: Callable[[], Awaitable[None]]) -> Posted:
        return await post_files(self._messages, self._place, self._answer.files(), until_stopped)

    async def close(self, ending: Ending | None, files: Posted) -> None:
        """Post the closing notice, once the writer has finished and the files are posted."""
        lines, missing = [files_stopped(files.left)] if files.left else [], files.missing
        if self.writer.is_incomplete:
            whole = (await asyncio.to_thread(join_sections, self._sections())).encode()
            tag = f"{self._segment}.md"
            if await upload(self._messages, tag, self._place, "answer.md", whole):
                lines.append(wording.IN_FILE)
            else:
                lines.append(wording.INCOMPLETE)
                missing.append("answer.md")
        if not self.writer.has_text and self._steps():
            lines.append(self._footer().text)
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
        answer, sections = self._answer, self._answer.sections(self.since, self._until)
        if self._had_text and answer.working_has_gaps and answer.rests_on_working_text(self.since):
            # The last few tokens must not replace the beginning, which only Slack still has.
            return sections[:-1]
        return sections

    def _steps(self) -> list[Step]:
        steps = self._answer.steps(self.since, self._until) if self._shows_steps else []
        # A tool that waits at a gate has not run, and is counted in the segment in which it does.
        is_parked = self._answer.gate_fingerprint is not None and self._took is not None
        return [step for step in steps if not (is_parked and step.state == StepState.RUNNING)]

    def _view(self) -> View:
        sections = self._sections()
        if sections and self._label:
            sections = [f"**{self._label}**", *sections]
        footer = self._footer()
        if self._is_a_finished_answer:
            footer = replace(footer, thumbs=self._thumbs)
        return View(
            sections,
            footer,
            changes_in=self._silent_at - time.time(),
            is_provisional=self._answer.rests_on_working_text(self.since),
        )

    @property
    def _is_a_finished_answer(self) -> bool:
        if self._took is None or self._until is not None:
            return False
        ended_on_a_message = self._answer.last_message is not None and not self._turn.stopped_by
        return self._answer.state == State.COMPLETED or ended_on_a_message

    @property
    def _silent_at(self) -> float:
        return self._active_at + 2 * self._follower.timing.silence

    def _footer(self) -> Footer:
        steps = self._steps()
        if self._took is not None:
            return (
                Footer(wording.steps_summary(steps, self._took), is_needed=True)
                if steps
                else Footer()
            )
        if self._follower.is_out_of_reach:
            return Footer(wording.AGENT_OUT_OF_REACH, is_urgent=True)
        progress = content.preview(self._answer.progress(self.since))
        lines = [wording.steps_so_far(steps), progress or wording.WORKING]
        if is_silent := time.time() >= self._silent_at:
            lines.append(wording.silent_since(self._active_at))
            if self._logged_silence_at != self._active_at:
                self._logged_silence_at = self._active_at
                log.warning("the agent is silent", seconds=round(time.time() - self._active_at))
        text = "\n".join(filter(None, lines))
        return Footer(
            text,
            is_needed=bool(steps) or is_silent,
            is_urgent=is_silent,
            card="" if is_silent else _card_title(steps),
            steps=len(steps),
        )


def _card_title(steps: list[Step]) -> str:
    """Name the latest steps, newest first, in plain text that fits even if it is all emoji."""
    return " · ".join(
        f"{content.preview(visible(step.name[:_NAME_ON_CARD]))[:_NAME_ON_CARD]} {step.state}"
        for step in reversed(steps[-_STEPS_ON_CARD:])
    )
