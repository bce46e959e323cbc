import asyncio

from bridge.a2a import lane


async def test_large_replies_take_turns_but_wait_for_no_slow_one(monkeypatch):
    first, second, small, late = (lane.Lane() for _ in range(4))
    await first.enter_if_large(2**30)
    waiting = asyncio.create_task(second.enter_if_large(2**30))
    await small.enter_if_large(100)
    await asyncio.sleep(0.01)
    assert not waiting.done()
    first.close()
    await waiting
    monkeypatch.setattr(lane, "_LONGEST_WAIT", 0.01)
    await late.enter_if_large(2**30)
