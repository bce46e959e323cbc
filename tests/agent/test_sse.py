from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.a2a.errors import TooLarge
from bridge.a2a.sse import GAP, MAX_FRAME_BYTES, EventSplitter, data_of

STREAM = '\ufeffdata: {"a":"é\u2028"}\n\n'
STREAM += ": comment\n\nevent: x\ndata:\n\nid: 1\ndata:[1,\ndata: 2]\n\ndata: cut"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@given(cuts=st.sets(st.integers(1, len(STREAM))) | st.just(set(range(1, 200))))
def test_events_are_the_same_however_the_bytes_are_cut(line_end, cuts):
    data = STREAM.replace("\n", line_end).encode()
    edges = [0, *sorted(cut for cut in cuts if cut < len(data)), len(data)]
    splitter = EventSplitter()
    batches = [splitter.feed(data[a:b]) for a, b in pairwise(edges)]
    events = filter(None, map(data_of, GAP.join(batches).split(GAP)))
    assert [b"".join(event.split()) for event in events] == ['{"a":"é\u2028"}'.encode(), b"[1,2]"]


def test_a_frame_is_refused_while_it_is_still_arriving():
    splitter = EventSplitter()
    assert splitter.feed(b"data: " + b"x" * (MAX_FRAME_BYTES - 6)) == b""
    with pytest.raises(TooLarge):
        splitter.feed(b"x")


def test_many_small_frames_in_one_chunk_are_not_a_large_one():
    events = (b"data: " + b"x" * 2**20 + GAP) * 33
    assert EventSplitter().feed(events) + GAP == events


def test_comments_do_not_add_up_to_a_large_frame():
    splitter = EventSplitter()
    for _ in range(40):
        splitter.feed(b":" + b"x" * 2**20 + b"\n\n")
    assert splitter.feed(b"data: 1\n\n") == b"data: 1"
