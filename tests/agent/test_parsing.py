import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.a2a.answer import Answer
from bridge.a2a.errors import Malformed
from bridge.a2a.parsing import StreamParser, parse

TRICKY = ['"', "\\", '"}],"append":false', '"text":"', "\n", "é", "😀", "w ", '"},{"text":"']
texts = st.lists(st.sampled_from(TRICKY), max_size=3).map("".join)
updates = st.tuples(
    st.sampled_from("aaab"),
    st.lists(texts, min_size=1, max_size=2),
    st.sampled_from([True, True, True, False]),
)


def event(artifact, parts, append, ascii_only=True):
    body = {"artifactId": artifact, "parts": [{"text": text} for text in parts]}
    result = {"artifactUpdate": {"taskId": "t", "artifact": body, "append": append}}
    return json.dumps({"result": result}, ensure_ascii=ascii_only).encode()


@given(st.lists(st.lists(updates, max_size=6), max_size=4), st.booleans())
def test_joining_a_run_of_chunks_changes_nothing(batches, ascii_only):
    parser, answer, expected = StreamParser(), Answer(), {}
    for batch in batches:
        for frame in parser.frames([event(*update, ascii_only) for update in batch]):
            answer.fold(frame)
        for artifact, parts, append in batch:
            expected[artifact] = (expected.get(artifact, "") if append else "") + "".join(parts)
    assert answer.sections({}) == [text for text in expected.values() if text.strip()]


def test_a_run_is_one_frame_and_text_before_a_broken_event_is_kept():
    def text(frame):
        return frame["artifactUpdate"]["artifact"]["parts"][0]["text"]

    one, two, three = (event("a", [word], True) for word in ("one ", "two ", "three"))
    parser = StreamParser()
    assert list(map(text, parser.frames([one]))) == ["one "]
    assert list(map(text, parser.frames([two, three]))) == ["two three"]
    frames = parser.frames([one, one.replace(b"one ", b"\\"), two])
    assert text(next(frames)) == "one "
    with pytest.raises(Malformed):
        next(frames)


def test_numbers_keep_every_digit():
    data = b'{"id": 123456789012345678901, "price": 1.5, "sum": 12345678901234567.89}'
    frame = parse(b'{"result": {"message": {"parts": [{"data": %s}]}}}' % data)
    expected = {"id": 123456789012345678901, "price": 1.5, "sum": "12345678901234567.89"}
    assert frame["message"]["parts"] == [{"data": expected}]
