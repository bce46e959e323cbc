"""Whatever an agent sends has a limit, past which its turn ends with the reason."""

import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.a2a import sizes
from bridge.a2a.answer import Answer
from bridge.a2a.errors import TooLarge
from bridge.a2a.frames import has_more_values
from bridge.agents.dialects import Dialects
from tests.approvals.support import parks_with
from tests.world import sqlite_only

FILE = {"raw": "eA==", "filename": "x"}


def request(number=0, **arguments):
    return {"data": {"gate_id": f"g{number}", "tool": "run", "arguments": arguments}}


async def too_many_files(run):
    for _ in range(301):
        await run.send_parts([FILE])


async def too_many_artifacts(run):
    artifacts = [{"artifactId": str(number), "parts": []} for number in range(5001)]
    await run.frame({"task": run.task.snapshot() | {"artifacts": artifacts}})


@sqlite_only
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (too_many_files, "over 300 files"),
        (lambda run: run.send_parts([{"data": [0] * 200_000}]), "over 200,000 values"),
        (too_many_artifacts, "over 5,000 artifacts"),
        (parks_with(*map(request, range(5000))), "over 200 parts"),
        (parks_with(*map(request, range(51))), "over 50 things at once"),
        (parks_with(request(rows=[0] * 10_000)), "over 10,000 values"),
        (parks_with(request(), {"raw": "eHh4" * 1_250_000}), "request is over 5 MB"),
        (parks_with(request(), *[FILE] * 11), "over 10 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_past_a_limit_the_turn_ends_with_the_reason(world, script, reason):
    await world.start(script)
    question = await world.mention("go")
    assert await world.ended() == ["failed"]
    (notice,) = world.texts(question)
    assert reason in notice
    assert world.agent.calls("CancelTask")


@sqlite_only
async def test_punctuation_in_text_is_no_value_and_long_data_is_not_indented(world):
    text, rows = '"a", [{' * 80_000, [0.5] * 30_000
    await world.start(lambda run: run.send_parts([{"text": text}, {"data": rows}]))
    question = await world.mention("go")
    await world.until(lambda: world.logged("turn ended"), 30)
    (file,) = [file for message in world.slack.replies(question) for file in message.files]
    whole = f"{text}\n\n```json\n{json.dumps(rows)}\n```\n\n"
    assert world.slack.file_bytes(file) == whole.encode()


@sqlite_only
async def test_a_snapshot_s_many_parts_are_tested_off_the_event_loop(world, monkeypatch):
    threads, is_hidden = set(), Dialects.is_hidden

    def noting_its_thread(*arguments):
        threads.add(threading.current_thread())
        return is_hidden(*arguments)

    async def script(run):
        parts = [{"text": "Hmm.", "metadata": {"thought": True}}] * 1000 + [{"text": "Yes."}]
        await run.frame({"task": run.task.snapshot() | {"artifacts": [{"parts": parts}]}})

    monkeypatch.setattr(Dialects, "is_hidden", noting_its_thread)
    await world.start(script)
    question = await world.mention("go")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["Yes."]
    assert threads and threading.current_thread() not in threads


@given(st.lists(st.text('",[{\\a'), min_size=1))
def test_values_are_counted_whatever_the_strings_hold(strings):
    assert has_more_values(json.dumps(strings), len(strings) - 1)
    assert not has_more_values(json.dumps(strings), len(strings))


def test_hidden_data_adds_up_unless_it_is_replaced(monkeypatch):
    monkeypatch.setattr(sizes, "MAX_HIDDEN_BYTES", 1000)
    answer, artifact = Answer(), {"parts": [{"data": "x" * 600}]}
    answer.reader.is_hidden = lambda *_: True
    for _ in range(2):
        answer.fold({"artifactUpdate": {"artifact": artifact}})
    with pytest.raises(TooLarge, match="tool calls"):
        answer.fold({"artifactUpdate": {"artifact": artifact, "append": True}})
