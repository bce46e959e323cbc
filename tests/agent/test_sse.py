import tracemalloc
from itertools import pairwise
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.a2a import sse, v1
from bridge.a2a.errors import TooLarge
from bridge.a2a.sse import MAX_FRAME_BYTES, MAX_SNAPSHOT_BYTES, event_data

STREAM = '\ufeffdata: {"a":"é\u2028"}\n\n'
STREAM += ": comment\n\nevent: x\ndata:\n\nid: 1\ndata:[1,\ndata: 2]\n\ndata: cut"


async def events_in(*chunks):
    async def arriving():
        for chunk in chunks:
            yield chunk

    return [data async for data in event_data(arriving())]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@given(cuts=st.sets(st.integers(1, len(STREAM))) | st.just(set(range(1, 200))))
async def test_events_are_the_same_however_the_bytes_are_cut(line_end, cuts):
    data = STREAM.replace("\n", line_end).encode()
    edges = [0, *sorted(cut for cut in cuts if cut < len(data)), len(data)]
    events = await events_in(*(data[a:b] for a, b in pairwise(edges)))
    assert [event.replace("\n", "") for event in events] == ['{"a":"é\u2028"}', "[1,2]"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [1, 2, 7, 16])
async def test_a_large_event_is_the_same_for_being_cut_up(line_end, size):
    text = "a: é 使用 👋  data: " * 3
    lines = [f"\ufeffdata: {text}", f": {text}", f"id: {text}", f"data:{text}", "data:", ""]
    lines += ["event: other", f"data: {text}", "", f"data: {text}", "event: other", ""]
    lines += ["event: error", f"data:  {text}", "", "data:" + " " * 40, "", f'data: {{"{text}":1}}']
    data = line_end.join(lines).encode()
    with patch.object(sse, "_PIECE_BYTES", 0):
        events = await events_in(*(data[at : at + size] for at in range(0, len(data), size)))
    assert events == [f"{text}\n{text}\n", f" {text}", f'{{"{text}":1}}']


async def test_a_large_event_is_copied_once_and_not_kept():
    size, held = 2**23, []

    async def arriving():
        yield b"data: "
        for _ in range(size // 2**14):
            yield b"x" * 2**14
        yield b"\n\n"
        held.extend(tracemalloc.get_traced_memory())

    tracemalloc.start()
    try:
        async for data in event_data(arriving()):
            assert len(data) == size
            del data
    finally:
        tracemalloc.stop()
    afterwards, at_most = held
    assert afterwards < 0.2 * size and at_most < 2.2 * size


async def test_a_frame_is_refused_while_it_is_still_arriving():
    largest = b"data: " + b"x" * (MAX_FRAME_BYTES - 6)
    assert await events_in(largest) == []
    with pytest.raises(TooLarge):
        await events_in(largest, b"x")


@pytest.mark.parametrize("end", [b"", b"\n", b"\r", b"\r\n"])
async def test_a_last_event_needs_no_blank_line_but_must_be_whole(end):
    assert await events_in(b'data: {"a":1}\n\ndata: {"b":2}' + end) == ['{"a":1}', '{"b":2}']
    assert await events_in(b'data: {"a":1}\n\ndata: {"b":' + end) == ['{"a":1}']


@pytest.mark.parametrize("opening", [b'{"task": {', b'{"kind":"task",', b'{"artifacts":['])
async def test_only_a_snapshot_may_be_larger(opening):
    start, filling = b'data: {"result": ' + opening, b"x" * MAX_FRAME_BYTES
    assert await events_in(start[:20], start[20:], filling) == []
    with pytest.raises(TooLarge, match="48 MiB"):
        await events_in(start, b"x" * MAX_SNAPSHOT_BYTES)
    with pytest.raises(TooLarge, match="32 MiB"):
        await events_in(start + b"\n\n", b"data: " + filling)


async def test_the_lines_of_one_frame_add_up():
    with pytest.raises(TooLarge):
        await events_in(*[b"data: " + b"x" * 2**20 + b"\r", b"\n"] * 33)


async def test_many_small_frames_in_one_chunk_are_not_a_large_one():
    assert await events_in((b"data: " + b"x" * 2**20 + b"\n\n") * 33) == ["x" * 2**20] * 33


async def test_comments_do_not_add_up_to_a_large_frame():
    assert await events_in(*[b":" + b"x" * 2**20 + b"\n"] * 40, b"data: 1\n\n") == ["1"]


def test_numbers_keep_every_digit():
    data = '{"id": 123456789012345678901, "price": 1.5, "sum": 12345678901234567.89}'
    frame = v1.decode('{"result": {"message": {"parts": [{"data": ' + data + "}]}}}")
    expected = {"id": 123456789012345678901, "price": 1.5, "sum": "12345678901234567.89"}
    assert frame["message"]["parts"] == [{"data": expected}]
