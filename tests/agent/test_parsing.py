import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.a2a.answer import Answer
from bridge.a2a.errors import Malformed
from bridge.a2a.parsing import StreamParser, parse
from bridge.a2a.sse import GAP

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
    return b"data: " + json.dumps({"result": result}, ensure_ascii=ascii_only).encode()


framings = st.sampled_from([b"", b"", b"event: message\n", b": ping\n\n", b"\n", b"id: 7\n"])


@given(st.lists(st.lists(updates, max_size=6), max_size=4), st.booleans(), framings)
def test_joining_a_run_of_chunks_changes_nothing(batches, ascii_only, framing):
    parser, answer, expected = StreamParser(), Answer(), {}
    for batch in batches:
        for frame in parser.frames(GAP.join(framing + event(*u, ascii_only) for u in batch)):
            answer.fold(frame)
        for artifact, parts, append in batch:
            expected[artifact] = (expected.get(artifact, "") if append else "") + "".join(parts)
    assert answer.sections({}) == [text for text in expected.values() if text.strip()]


def test_a_run_is_one_frame_and_text_before_a_broken_event_is_kept():
    def text(frame):
        return frame["artifactUpdate"]["artifact"]["parts"][0]["text"]

    one, two, three = (event("a", [word], True) for word in ("one ", "two ", "three"))
    parser = StreamParser()
    assert list(map(text, parser.frames(one))) == ["one "]
    assert list(map(text, parser.frames(two + GAP + three))) == ["two three"]
    frames = parser.frames(GAP.join([one, one.replace(b"one ", b"\\"), two]))
    assert text(next(frames)) == "one "
    with pytest.raises(Malformed):
        next(frames)


def test_an_odd_event_does_not_undo_the_runs_around_it():
    words = [event("a", [f"w{number} "], True) for number in range(5000)]
    other = event("b", ["aside"], False)
    frames = list(StreamParser().frames(GAP.join([*words[:3000], other, *words[3000:]])))
    answer = Answer()
    for frame in frames:
        answer.fold(frame)
    assert answer.sections({}) == ["".join(f"w{number} " for number in range(5000)), "aside"]
    assert len(frames) < 50


def test_numbered_events_make_a_run_too():
    events = [b"id: %d\n" % n + event("a", [f"id: {n}\n"], True) for n in range(100)]
    parser = StreamParser()
    assert len(list(parser.frames(events[0]))) == 1
    (run,) = parser.frames(GAP.join(events[1:]))
    text = "".join(f"id: {n}\n" for n in range(1, 100))
    assert run["artifactUpdate"]["artifact"]["parts"] == [{"text": text}]


def test_a_large_event_does_not_make_the_next_ones_large():
    small, parser = event("a", ["w "], True), StreamParser()
    large = small[:-1] + b', "sources": "%s"}' % (b"x" * 2**20)
    list(parser.frames(large))
    tracemalloc.start()
    try:
        assert list(parser.frames(GAP.join([small] * 400)))
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


def test_numbers_keep_every_digit():
    data = b'{"id": 123456789012345678901, "price": 1.5, "sum": 12345678901234567.89}'
    frame = parse(b'{"result": {"message": {"parts": [{"data": %s}]}}}' % data)
    expected = {"id": 123456789012345678901, "price": 1.5, "sum": "12345678901234567.89"}
    assert frame["message"]["parts"] == [{"data": expected}]
