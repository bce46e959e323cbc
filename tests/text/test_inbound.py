import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.slack.inbound.message import files_of, mentioned, to_markdown

NAMES = {"U1": "Alice", "U2": "snake_case_sam", "C1": "general"}
BOT = {"type": "user", "user_id": "UBOT"}


def read(**message):
    return to_markdown(message, NAMES, bot_user_id="UBOT")


def words(text, *styles):
    return {"type": "text", "text": text, "style": dict.fromkeys(styles, True)}


def part(kind, *elements, **fields):
    return {"type": f"rich_text_{kind}", "elements": list(elements), **fields}


def rich(*parts):
    return {"type": "rich_text", "elements": list(parts)}


def mrkdwn(text):
    return {"type": "mrkdwn", "text": text}


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("<@UBOT> hello", "hello"),
        ("<@UBOT>: stop", "stop"),
        ("thanks <@UBOT>, ask <@UBOT> later <@UBOT>", "thanks, ask later"),
        ("<@U1> <@U2> <@U8|bob> <@U9>", "@Alice @snake_case_sam @bob @U9"),
        ("<#C1|> <#C8|ops> <#C9>", "#general #ops #C9"),
        ("<!here> <!subteam^S1|@ops> <!subteam^S2>", "@here @ops @S2"),
        ("<!date^0^{date}|Jan 1> <!date^60^{time}>", "Jan 1 1970-01-01 00:01 UTC"),
        ("<https://a.b/_x_?c=1&amp;copy=2|the doc>", "[the doc](https://a.b/_x_?c=1&copy=2)"),
        ("<https://evil.test|https://bank.test>", "[https://bank.test](https://evil.test)"),
        (
            "<https://a.b> <http://main.py|main.py> <mailto:a@b.c|a@b.c>",
            "https://a.b main.py a@b.c",
        ),
        ("x &lt; y &amp;&amp; &lt;@U1&gt; &amp;lt;", "x < y && <@U1> &lt;"),
        ("*bold* _italic_ ~gone~ *_both_*", "**bold** *italic* ~~gone~~ ***both***"),
        ("2*3*4 a_b_c __init__ **kept**", "2*3*4 a_b_c __init__ **kept**"),
        ("*see `_a_ &lt; *b*`*", "**see `_a_ < *b*`**"),
        (
            "run ```if *a* &gt; b:\n  <http://x.y|x.y>``` ok",
            "run\n```\nif *a* > b:\n  x.y\n```\nok",
        ),
        ("&gt; one\n&gt; two\nmine", "> one\n> two\n\nmine"),
        ("&gt;&gt;&gt; one\ntwo", "> one\n> two"),
        ("• one\n    ◦ two", "- one\n    - two"),
    ],
)
def test_mrkdwn(text, markdown):
    assert read(text=text) == markdown


def test_rich_text_is_preferred_and_takes_labels_from_the_text():
    section = part(
        "section",
        BOT,
        words(" ask "),
        {"type": "user", "user_id": "U1"},
        words(" very ", "bold"),
        words("soon ", "bold"),
        {"type": "usergroup", "usergroup_id": "S1"},
        words(" in "),
        {"type": "channel", "channel_id": "C1"},
        words(" &lt; "),
        words("a`b", "code"),
        {"type": "emoji", "name": "wave", "unicode": "1f44b-1f3fd"},
        {"type": "emoji", "name": "shipit"},
        {"type": "link", "url": "https://a.b/c_(d)", "text": "doc"},
    )
    assert read(text="other <!subteam^S1|@ops>", blocks=[rich(section)]) == (
        "ask @Alice **very soon** @ops in #general &lt; ``a`b``👋🏽:shipit:[doc](<https://a.b/c_(d)>)"
    )


def test_rich_text_lists_quotes_and_code():
    one, two, three = (part("section", words(word)) for word in ("one", "two", "three"))
    block = rich(
        part("list", one, style="ordered"),
        part("list", two, style="bullet", indent=1),
        part("list", three, style="ordered", offset=1),
        part("quote", words("said\nthis")),
        part("preformatted", words("  *a* &amp;\n```\n"), {"type": "link", "url": "http://x.y"}),
    )
    assert read(blocks=[block]) == (
        "1. one\n    - two\n2. three\n\n> said\n> this\n\n````\n  *a* &amp;\n```\nhttp://x.y\n````"
    )


TABLE = {
    "type": "table",
    "rows": [
        [rich(part("section", words("Name", "bold"))), {"type": "raw_text", "text": "Note"}],
        [None, {"type": "raw_text", "text": "a|b\nc"}],
        [{"type": "raw_number", "value": 0}],
    ],
}


@pytest.mark.parametrize(
    "where",
    [
        {"blocks": [TABLE]},
        {"attachments": [{"blocks": [TABLE], "fallback": "[no preview available]"}]},
        {"blocks": [TABLE], "attachments": [{"blocks": [TABLE]}]},
    ],
)
def test_a_pasted_table(where):
    assert read(text="<@UBOT> sum", **where) == (
        "sum\n\n| **Name** | Note |\n| --- | --- |\n|  | a\\|b<br>c |\n| 0 |  |"
    )


FORWARD = {
    "is_share": True,
    "is_msg_unfurl": True,
    "from_url": "https://team.slack.com/archives/C1/p1",
    "author_id": "U1",
    "author_name": "alice.a",
    "text": "Plan for <#C7>\nis *ready*",
    "fallback": "[today] alice.a: Plan",
    "footer": "Slack conversation",
    "files": [{"id": "F1", "name": "plan.pdf"}],
}


def test_a_forward_is_quoted_with_its_author_and_files():
    snippet = {"id": "F2", "mode": "snippet"}
    message = {"text": "<@UBOT> sum up", "files": [snippet], "attachments": [FORWARD, FORWARD]}
    assert read(**message) == (
        "sum up\n\nForwarded message from Alice:\n> Plan for #C7\n> is **ready**"
    )
    assert files_of(message) == [snippet, *FORWARD["files"]]
    assert mentioned(message) == ({"UBOT", "U1"}, {"C7"})


def test_a_link_to_a_message_brings_its_text_and_files():
    message = {"text": f"<{FORWARD['from_url']}>", "attachments": [FORWARD | {"is_share": False}]}
    assert read(**message) == (
        f"{FORWARD['from_url']}\n\nLinked message from Alice:\n> Plan for #C7\n> is **ready**"
    )
    assert files_of(message) == FORWARD["files"]


def test_a_forward_prefers_the_original_blocks():
    original = {"message": {"blocks": [rich(part("section", words("Full plan")))]}}
    forward = FORWARD | {"author_id": "U9", "message_blocks": [original]}
    assert read(attachments=[forward]) == "Forwarded message from alice.a:\n> Full plan"


@pytest.mark.parametrize(
    "preview",
    [
        {"original_url": "https://a.b", "title": "A", "text": "<@U1>"},
        {"from_url": "https://a.b", "image_url": "https://a.b/c.png", "files": [{"id": "F1"}]},
        {"is_app_unfurl": True, "blocks": [{"type": "section", "text": mrkdwn("A ticket")}]},
    ],
)
def test_a_preview_adds_nothing(preview):
    message = {"text": "<https://a.b>", "attachments": [preview]}
    assert read(**message) == "https://a.b"
    assert files_of(message) == []
    assert mentioned(message) == (set(), set())


@pytest.mark.parametrize(
    "alert",
    [
        {"attachments": [{"fallback": "disk full"}]},
        {"attachments": [{"pretext": "disk full", "text": "disk full", "fallback": "alert"}]},
        {"attachments": [{"blocks": [{"type": "section", "text": mrkdwn("disk full")}]}]},
        {"text": "disk full", "attachments": [{"title": "disk full"}]},
        {"text": "disk full", "blocks": [{"type": "section", "text": mrkdwn("disk full")}]},
        {"text": "disk full", "blocks": [{"type": "hologram"}, {"type": "divider"}]},
        {"blocks": [{"type": "header", "text": {"type": "plain_text", "text": "disk full"}}]},
        {"blocks": [{"type": "context", "elements": [{"type": "image"}, mrkdwn("disk full")]}]},
        {"blocks": [{"type": "section", "fields": [mrkdwn("disk full")]}]},
        {"blocks": [{"type": "markdown", "text": "disk full"}]},
    ],
)
def test_an_alert_is_read_once_wherever_its_text_is(alert):
    assert read(**alert) == "disk full"


def test_two_alerts_keep_the_fields_that_they_share():
    fields = [{"title": "Level", "value": "*high*"}]
    alerts = [{"title": host, "title_link": "https://m.on", "fields": fields} for host in "ab"]
    assert read(attachments=alerts) == (
        "[a](https://m.on)\n\nLevel: **high**\n\n[b](https://m.on)\n\nLevel: **high**"
    )


KINDS = ["rich_text", "rich_text_list", "rich_text_preformatted", "table", "section", "context"]
KINDS += ["emoji", "date", "user", "mrkdwn", "markdown", "image", "button", "data_visualization"]
KEYS = ["text", "blocks", "elements", "attachments", "rows", "fields", "files", "message_blocks"]
KEYS += ["message", "is_share", "style", "indent", "unicode", "timestamp", "id", "user_id"]
KEYS += ["chart", "series", "data", "value", "fallback", "slack_file", "initial_user", "actions"]
ODD = st.recursive(
    st.none() | st.integers() | st.text("<>@#!|^`*_\n\ufffcf1", max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.builds(
            lambda kind, fields: {"type": kind, **fields},
            st.sampled_from(KINDS) | inner,
            st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
        )
    ),
    max_leaves=12,
)


@given(ODD)
def test_odd_shapes_do_not_hide_the_rest(odd):
    blocks = [rich(part("section", words("kept")), odd, part("section", odd)), odd]
    message = {"text": odd, "blocks": blocks, "attachments": [odd], "files": [{"id": "F1"}, odd]}
    assert read(**message).startswith("kept")
    assert files_of(message)[0] == {"id": "F1"}
    assert all(isinstance(name, str) for ids in mentioned(message) for name in ids)
