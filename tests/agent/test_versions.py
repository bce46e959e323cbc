"""Each version and binding, against a2a-sdk's own server, from the agent's address alone."""

import contextlib

import pytest

from tests.peers.sdk_agent import BARE, CHUNKS, sdk_agent
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

REST = "HTTP+JSON"
PICTURE = b"\x89PNG" + bytes(range(256))
KINDS = {
    "0.3": {"version": "0.3"},
    "HTTP+JSON under a path": {"binding": REST, "path": "/rest", "has_card": True},
    "0.3 over HTTP+JSON": {"version": "0.3", "binding": REST, "has_card": True},
    "no streams": {"streaming": False, "has_card": True},
}


@contextlib.asynccontextmanager
async def talking_to(world, **kind):
    async with sdk_agent(**kind) as peer:
        world.settings["NOORLE_AGENT"] = peer.url
        await world.start()
        try:
            yield peer
        finally:
            await world.stop()


@pytest.mark.parametrize("kind", KINDS)
async def test_files_a_gate_a_restart_and_a_stop(world, kind):
    async with talking_to(world, **KINDS[kind]) as peer:
        picture = world.slack.add_file("a.png", PICTURE, "image/png")
        echo = await world.mention("echo", files=[picture])
        gate, count, slow = [await world.mention(text) for text in ("gate", "count", "slow")]
        await world.ended()
        (file,) = [file for message in world.slack.replies(echo) for file in message.files]
        assert (file["name"], world.slack.file_bytes(file)) == ("a.png", PICTURE)
        card = await world.card(gate)
        await world.shows(count, "One")
        await world.shows(slow, "tick1")

        await world.stop()
        peer.steps.release()
        await world.start()
        await world.shows(count, "One two")
        peer.steps.release()
        await world.slack.click(ALICE, card, "Approve")
        await world.mention("stop", under=slow)
        assert sorted(await world.ended(5)) == ["command", *["completed"] * 3, "stopped"]
        assert world.texts(count) == ["One two three."]
        assert world.texts(gate)[-1] == "Refunded."
        assert (len(peer.messages), len(peer.replies), len(peer.cancelled)) == (4, 1, 1)


@pytest.mark.parametrize(
    "kind",
    [
        {"path": "/a2a/jsonrpc", "has_card": True},
        {"version": "0.3", "path": "/rpc", "has_card": True},
        {"version": "0.3", "streaming": False},
        {"binding": REST},
        {"binding": REST, "streaming": False},
        {"binding": REST, "version": "0.3"},
    ],
    ids=str,
)
async def test_an_agent_is_found_and_gets_each_message_once(world, kind):
    async with talking_to(world, **kind) as peer:
        plain, bare = [await world.mention(text) for text in ("hi", "bare")]
        assert await world.ended(2) == ["completed"] * 2
        assert (world.texts(plain), world.texts(bare)) == (["".join(CHUNKS)], [BARE])
        assert len(peer.messages) == 2


@pytest.mark.parametrize(("has_card", "wrong_calls"), [(True, 0), (False, 1)])
async def test_the_version_comes_from_the_card_or_is_learnt_once(world, has_card, wrong_calls):
    async with talking_to(world, version="0.3", has_card=has_card) as peer:
        for count in (1, 2):
            await world.mention("bare")
            await world.ended(count)
        methods = [call["method"] for call in peer.requests]
        assert methods == ["SendStreamingMessage"] * wrong_calls + ["message/stream"] * 2
