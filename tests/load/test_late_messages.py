"""A person's pace is judged by when they typed, however late Slack delivers it."""

import time
from unittest import mock

import pytest

from tests.world import ALICE, DM, sqlite_only


async def typed_earlier(slack, count, apart, text="number"):
    """DMs that Slack has not delivered yet. They must be the workspace's first messages."""
    messages, began = [], time.time() - 3600 - count * apart
    for number in range(count):
        with mock.patch("time.time_ns", return_value=int((began + number * apart) * 1e9)):
            messages.append(await slack.say(ALICE, DM, text, deliver=False))
    return messages


@sqlite_only
@pytest.mark.parametrize(("apart", "refused"), [(120, 0), (0.1, 2)])
async def test_a_backlog_is_too_fast_only_if_it_was_typed_so(world, apart, refused):
    world.slack.rate_limits = False
    messages = await typed_earlier(world.slack, 62, apart, "help")
    await world.start(timing={"minute": 60}, limits={"chat.postEphemeral": 1000})
    for message in messages:
        await (await world.slack.redeliver(message)).acked()
    assert (await world.ended(62)).count("declined") == refused
