"""A large frame's parts are sorted before it is folded, which must change nothing."""

import copy
import hashlib

import pytest

from bridge.a2a import content
from bridge.a2a.answer import Answer
from bridge.a2a.content import sort_ahead
from bridge.agents.dialects import load_dialects
from bridge.config.gates import Gates
from tests.answers.frames import call, result, thought

READER = load_dialects(None, Gates())
PARTS = [
    thought("Hmm."),
    {"text": "Hello."},
    call("look", "1"),
    result("look", "1"),
    {"data": {"id": "shown unless it is an interrupt"}},
    {"raw": "eA==", "filename": "x"},
]
ARTIFACT = {"artifactId": "a", "parts": PARTS}
MESSAGE = {"messageId": "m", "role": "ROLE_AGENT", "parts": PARTS}
DONE = {"id": "t", "status": {"state": "TASK_STATE_COMPLETED"}}
FRAMES = {
    "snapshot": {"task": DONE | {"artifacts": [ARTIFACT]}},
    "history": {"task": DONE | {"history": [MESSAGE]}},
    "update": {"artifactUpdate": {"artifact": ARTIFACT, "append": True}},
    "named": {"artifactUpdate": {"artifact": ARTIFACT | {"name": "Interrupt"}}},
    "message": {"message": MESSAGE},
}


def ahead(name):
    frame = copy.deepcopy(FRAMES[name])
    sort_ahead(frame, READER)
    return frame


def folded(*frames):
    answer = Answer(READER)
    for frame in frames:
        answer.fold(frame)
    files = [str(file["raw"]) for file in answer.files()]
    return answer.sections({}), answer.steps({}), answer.offsets(), answer.new_data({}), files


@pytest.mark.parametrize("first", FRAMES)
def test_the_answer_is_the_same(first):
    for second in FRAMES:
        assert folded(ahead(first), ahead(second)) == folded(FRAMES[first], FRAMES[second])


def test_a_stored_message_can_be_folded_into_a_second_answer():
    frame, answer = ahead("message"), Answer(READER)
    answer.fold(frame)
    answer.drop_files()
    assert folded(frame) == folded(FRAMES["message"])


@pytest.mark.parametrize("name", FRAMES)
def test_no_part_is_tested_again(name, monkeypatch):
    frame, expected = ahead(name), folded(FRAMES[name])
    monkeypatch.setattr(READER, "is_hidden", None)
    monkeypatch.setattr(READER, "steps_in", None)
    assert folded(frame) == expected


def test_data_keeps_its_released_key_and_is_hashed_once(monkeypatch):
    answer = Answer()
    for _ in range(2):
        artifact = {"artifactId": "a", "parts": [{"data": {"b": 1, "a": 2}}]}
        answer.fold({"artifactUpdate": {"artifact": artifact, "append": True}})
    monkeypatch.setattr(content, "digest", None)
    second = hashlib.sha256(b'["a", 1, {"data": {"a": 2, "b": 1}}]').hexdigest()
    assert f"data:{second[:16]}" in answer.offsets()
    assert len(answer.new_data({})) == 2
    assert not answer.new_data(answer.offsets())
