"""Any answer arrives whole, once and in order, and Slack refuses none of our calls."""

import asyncio
import re

import pytest

from tests.scripts import Stepped, in_chunks, says
from tests.world import DM, GENERAL, sqlite_only

pytestmark = sqlite_only
both_ways = pytest.mark.parametrize("channel", [GENERAL, DM], ids=["edits", "stream"])


def table(rows, columns):
    lines = [["head"] * columns, ["---"] * columns]
    lines += [[f"w{row}x{column}" for column in range(columns)] for row in range(rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


CODE = "\n".join(f"    w{n} = f(**a, **b)  # x < y & z" for n in range(2000))
ANSWERS = {
    "prose": "\n\n".join(" ".join(f"w{p}x{n}" for n in range(90)) for p in range(60)),
    "code": f"```python\n{CODE}\n```",
    "cjk": "".join(f"w{n}日本語の文章です👩‍👩‍👧" for n in range(1500)),
    "headings": "\n\n".join(f"# w{n}\n\nw{n}x1 text" for n in range(100)),
    "long table": table(350, 4),
    "wide table": table(30, 25),
    "two tables": f"{table(2, 2)}\n\nBetween them.\n\n{table(3, 3)}",
    "nested lists": "\n".join(f"{'  ' * (n % 5)}- w{n} an item of a list" for n in range(900)),
}


def words(text):
    return re.findall(r"w\d+(?:x\d+)?", text)


def pages(world, question):
    return [message.markdown for message in world.slack.replies(question)]


@both_ways
@pytest.mark.parametrize("kind", ANSWERS)
async def test_every_word_arrives_once_and_in_order(world, kind, channel):
    text = ANSWERS[kind]
    await world.start(in_chunks(text, len(text) // 23, pause=0.03))
    question = await world.mention("go", channel=channel)
    assert await world.ended() == ["completed"]
    shown = pages(world, question)
    assert words("".join(shown) if kind == "cjk" else "\n".join(shown)) == words(text)
    assert not any(message.streaming for message in world.slack.replies(question))
    if kind == "code":
        inner = [re.fullmatch(r"```python\n(.*)\n```", page, re.DOTALL)[1] for page in shown]
        assert "\n".join(inner) == CODE
    if kind in ("cjk", "two tables"):
        assert "".join(shown) == text


@both_ways
async def test_one_unbroken_line(world, channel):
    text = "".join(f"{n:05}" for n in range(10_000))
    await world.start(in_chunks(text, 3001, pause=0.02))
    question = await world.mention("go", channel=channel)
    await world.ended()
    # A page that starts in mid-line is kept from reading as a numbered list.
    assert "".join(page.removeprefix("\u2060") for page in pages(world, question)) == text


async def test_past_ten_pages_the_whole_answer_is_a_file(world):
    text = "\n\n".join(f"w{n} <!here> " + "long " * 200 for n in range(1000))
    await world.start(in_chunks(text, 5000))
    question = await world.mention("go")
    assert await world.ended() == ["completed"]
    *shown, shared, notice = world.slack.replies(question)
    assert len(shown) == 10
    assert shared.files[0]["name"] == "answer.md"
    assert world.slack.file_bytes(shared.files[0]).decode() == text
    assert "answer.md" in notice.shown


@both_ways
async def test_a_shorter_replacement_removes_the_pages_that_it_does_not_need(world, channel):
    agent = Stepped().then(ANSWERS["prose"] + " END")
    await world.start(agent)
    question = await world.mention("go", channel=channel)
    await world.shows(question, "END")
    agent.end(lambda run: run.say("Final", append=False))
    await world.ended()
    assert world.texts(question) == ["Final"]


@both_ways
async def test_no_version_pings_or_unfurls(world, channel):
    link = "[report](https://example.com/r?token=a&b=2)"
    chunks = ["<!chan", "nel> and <", "!here|here> `<!every", "one>` <!subteam^S1> @here ", link]
    chunks.append(" [all](!channel)")
    await world.start(says(*chunks, pause=0.1))
    question = await world.mention("go", channel=channel)
    await world.ended()
    (answer,) = world.slack.replies(question)
    assert answer.markdown.replace("\u2060", "") == "".join(chunks)
    assert len(answer.versions) > 1
    assert not any("](!channel" in version.markdown for version in answer.versions)
    assert not world.slack.pings
    assert not world.slack.unfurls


async def test_half_written_markdown_is_closed_in_every_edit(world):
    agent = Stepped().then("Run:\n\n```sh\nls\n")
    await world.start(agent)
    question = await world.mention("go")
    answer = await world.shows(question, "ls")
    assert answer.markdown == "Run:\n\n```sh\nls\n```"
    agent.end("```\n\nDone.")
    await world.ended()
    assert answer.markdown == "Run:\n\n```sh\nls\n```\n\nDone."


@both_ways
async def test_off_posts_once_when_the_answer_is_complete(world, channel):
    async def script(run):
        await run.say("One ")
        await asyncio.sleep(1.2)
        await run.say("two.")

    await world.start(script, streaming="off")
    question = await world.mention("go", channel=channel)
    await world.ended()
    (answer,) = world.slack.replies(question)
    assert [version.shown for version in answer.versions] == ["One two."]


async def test_edits_never_starts_a_native_stream(world):
    await world.start(says("One ", "two.", pause=0.1), streaming="edits")
    question = await world.say("go", channel=DM)
    await world.ended()
    assert world.texts(question) == ["One two."]
    assert not world.slack.call_counts["chat.startStream"]
