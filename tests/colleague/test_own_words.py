"""Only the author's own text makes a mention or a command."""

import pytest

from tests.colleague.scripts import ask, busy_thread, echo, requests, turn_ended
from tests.text.test_inbound import mrkdwn, part, rich, words
from tests.world import ALICE, GENERAL, sqlite_only

pytestmark = sqlite_only

AT = "<@U0BOT>"
BOT = {"type": "user", "user_id": "U0BOT"}
SENT_USING = {"type": "context", "elements": [mrkdwn("*Sent using* <@U0ROBOT>")]}


async def say(world, text, **fields):
    """Deliver each of a message's events, with its blocks exactly as they are given."""
    message = await world.slack.say(ALICE, GENERAL, text, deliver=False, **fields)
    for payload in message.payloads:
        payload["event"] |= fields
        await world.slack.fire([payload]).acked()
    return message


async def test_the_bot_s_id_in_code_a_forward_or_a_footnote_starts_nothing(world):
    await world.start(echo)
    hello = rich(part("section", words("hello")))
    for text, fields in [
        (f"type `{AT} hi`", {}),
        (f"```{AT} hi```", {}),
        (f"`{AT}`", {"blocks": [rich(part("section", words(AT, "code")))]}),
        (AT, {"blocks": [rich(part("section", BOT | {"style": {"code": True}}))]}),
        (AT, {"blocks": [rich(part("preformatted", BOT))]}),
        ("", {"blocks": [{"type": "markdown", "text": f"~~~\n{AT}\n~~~"}]}),
        (f"hello {AT}", {"blocks": [hello, {"type": "context", "elements": [mrkdwn(AT)]}]}),
        ("see", {"attachments": [{"is_share": True, "text": f"{AT} pay"}]}),
    ]:
        await say(world, text, **fields)
    await ask(world, f"what is `{AT}`?")
    assert requests(world) == ["Alice: what is `@U0BOT`?"]
    assert len(world.logged("turn ended")) == 1
    assert not world.slack.ephemerals


@pytest.mark.parametrize(
    "block",
    [
        rich(part("section", BOT, words(" hi"))),
        {"type": "section", "text": mrkdwn(f"{AT} hi")},
        {"type": "markdown", "text": f"{AT} hi"},
    ],
    ids=lambda block: block["type"],
)
async def test_a_mention_that_is_only_in_the_blocks_is_answered(world, block):
    await world.start(echo)
    await turn_ended(world, await say(world, "A new message", blocks=[block]))
    assert requests(world) == ["Alice: hi"]


@pytest.mark.parametrize("blocks", [[rich(part("section", BOT, words(" stop")))], []])
async def test_a_connector_s_footnote_does_not_spoil_a_command(world, blocks):
    root, _ = await busy_thread(world)
    await world.mention("stop *Sent using* <@U0ROBOT>", under=root, blocks=[*blocks, SENT_USING])
    assert await turn_ended(world, root) == "stopped"
    assert len(world.agent.runs) == 1


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("`reset`", {}),
        ("", {"attachments": [{"text": "reset"}]}),
        ("", {"blocks": [{"type": "context", "elements": [mrkdwn("reset")]}]}),
        ("reset", {"attachments": [{"is_share": True, "author_id": ALICE, "text": "my PIN"}]}),
    ],
)
async def test_other_words_make_no_command(world, text, fields):
    await world.start(echo)
    assert "reset" in (await ask(world, text, **fields)).request


def markdown(text):
    return [{"type": "markdown", "text": text}]


async def test_no_form_of_code_or_footnote_makes_a_mention(world):
    await world.start(echo)
    signed = {"type": "context", "elements": [mrkdwn(f"Sent using {AT}")]}
    image = {"type": "image", "image_url": "https://a.invalid/x.png", "alt_text": "x"}
    for text, blocks in [
        ("x", markdown(f"see\n\n    {AT} a")),
        ("x", markdown(f"```\n{AT} b")),
        ("x", markdown(f"```\rprint('```')\r{AT} c\r```")),
        ("x", markdown(f"``a ` b\n{AT}``")),
        ("x", [{"type": "container", "child_blocks": [signed]}]),
        (f"hello Sent using {AT}", [{"type": "divider"}, signed]),
        (f"Sent using {AT}\nhello", [signed | {"elements": [image, *signed["elements"]]}, image]),
    ]:
        message = await world.slack.say(ALICE, GENERAL, text, deliver=False)
        for payload in message.payloads:
            payload["event"]["blocks"] = blocks
            await world.slack.fire([payload]).acked()
    await ask(world, "hi")
    assert requests(world) == ["Alice: hi"]
    assert len(world.logged("turn ended")) == 1
