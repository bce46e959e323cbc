"""Runs one turn as the service would, and prints its raw frames and what Slack would show."""

from bridge.a2a.follower import Follower
from bridge.a2a.parts import file_name
from bridge.agents.registry import Agent, Agents
from bridge.approvals.action import fields_of
from bridge.approvals.parks import Park, park_in
from bridge.config.policy import Policy
from bridge.doctor.findings import Finding, Findings
from bridge.doctor.gate import can_reject, reject, run_prompt
from bridge.slack import wording
from bridge.slack.inbound.transcript import request_text
from bridge.slack.paging.pages import Pager
from bridge.store.tables import Outcome
from bridge.turns.endings import of_task

_MOST_FRAMES = 200
_LONGEST_FRAME = 4000


async def ask(agents: Agents, agent: Agent, prompt: str, policy: Policy) -> Findings:
    frames: list[str] = []
    follower = agents.follower(agent, "", on_raw=lambda raw: frames.append(raw[:_LONGEST_FRAME]))

    async def judge() -> Findings:
        park = park_in(follower.answer, agent.dialect, {})
        yield _what_slack_shows(follower, agent, park, policy)
        if park and can_reject(park, agent.dialect):
            async for finding in reject(follower, agent.dialect, park):
                yield finding

    async for finding in run_prompt(follower, "answer", request_text("doctor", prompt), judge):
        if frames:
            yield Finding("ok", "frames", f"The agent sent {len(frames)}:", _ends_of(frames))
            frames.clear()
        yield finding


def _ends_of(frames: list[str]) -> list[str]:
    half, more = _MOST_FRAMES // 2, len(frames) - _MOST_FRAMES
    return [*frames[:half], f"({more} more)", *frames[-half:]] if more > 0 else frames[:]


def _what_slack_shows(
    follower: Follower, agent: Agent, park: Park | None, policy: Policy
) -> Finding:
    answer = follower.answer
    pages = Pager(policy.page_size).pages(answer.sections({}), final=True)
    steps = answer.steps({}) if policy.steps != "off" else []
    shown = {
        "steps": wording.steps_so_far(steps),
        "messages": [page.text + page.closer for page in pages],
        "files": [file_name(file) for file in answer.files()],
    }
    if park:
        fields = fields_of(park.parts, agent.dialect.for_park(park.parts))
        shown[f"card ({park.kind})"] = [": ".join(filter(None, field)) for field in fields]
    has_content = bool(pages or answer.files() or park)
    ending = of_task(answer, has_content=has_content, has_gaps=False)
    data = {key: value for key, value in (shown | {"notice": ending.notice}).items() if value}
    if ending.outcome == Outcome.COMPLETED:
        return Finding("ok", "answer", "Slack would show:", data)
    return Finding(
        "fail", "answer", "There is none. Read the frames above. Slack would show:", data
    )
