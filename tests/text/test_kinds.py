"""Every kind of block, element, attachment and file gives what a person sees of it."""

import inspect

import pytest
from slack_sdk.models import blocks as models

from bridge.slack.inbound.message import files_of
from bridge.slack.inbound.own_words import calls_the_bot
from tests.text.test_inbound import mrkdwn, part, read, rich, words

URL = "https://a.invalid/x"
ICON = {"icon_url": "https://a.invalid/icon.png"}


def plain(text):
    return {"type": "plain_text", "text": text}


def raw(text):
    return {"type": "raw_text", "text": text}


def paragraph(text):
    return rich(part("section", words(text)))


def option(text, **fields):
    return {"text": plain(text), "value": "for the app", **fields}


SECTION = {"type": "section", "text": mrkdwn("*Down*")}
IMAGE = {"type": "image", "image_url": URL, "alt_text": "CPU"}
BUTTON = {"type": "button", "text": plain("Ack"), "value": "for the app"}
CARD = {"type": "card", "title": mrkdwn("One")}
TASK = {"type": "task_card", "task_id": "t 1", "title": "Fetch", "status": "complete"}
CHOICE = {"options": [option("Red"), option("Blue")], "initial_option": option("Red")}
CHOICES = {"options": [option("Red"), option("Blue")], "initial_options": [option("Red")]}
CHOSE_RED = "Red\nBlue\n(chosen: Red)"

BLOCKS = {
    "actions": ({"elements": [BUTTON, BUTTON | {"url": URL}]}, f"[button: Ack] [Ack]({URL})"),
    "alert": ({"text": mrkdwn("Disk full"), "level": "error"}, "Disk full\nerror"),
    "auth_provider": (
        {"name": "Drive", "description": "Reads files", "auth_url": URL, **ICON},
        "Drive\nReads files",
    ),
    "call": (
        {"call_id": "R1", "call": {"v1": {"id": "R1", "name": "Standup", "join_url": URL}}},
        f"Standup\n{URL}",
    ),
    "card": (
        {key: mrkdwn(key) for key in ("subtext", "body", "subtitle", "title")}
        | {"hero_image": IMAGE, "icon": IMAGE, "actions": [BUTTON]},
        f"title\nsubtitle\nbody\nsubtext\n[image: CPU]({URL})\n[button: Ack]",
    ),
    "carousel": ({"elements": [CARD, CARD]}, "One\nOne"),
    "container": (
        {"child_blocks": [SECTION], "rich_text_title": paragraph("Hosts"), "width": "wide"},
        "Hosts\n**Down**",
    ),
    "context": ({"elements": [IMAGE, mrkdwn("now")]}, f"[image: CPU]({URL}) now"),
    "context_actions": ({"elements": [BUTTON | {"type": "icon_button"}]}, "[button: Ack]"),
    "data_table": (
        {"caption": "Sales", "rows": [[raw("n")], [{"type": "raw_number", "value": 3}]]},
        "Sales\n| n |\n| --- |\n| 3 |",
    ),
    "data_visualization": (
        {
            "title": "Sales",
            "chart": {
                "series": [{"name": "EU", "data": [{"label": "May", "value": 0}]}],
                "axis_config": {"x_label": "Month", "y_label": "Euros"},
            },
        },
        "Sales\n| Series | Month | Euros |\n| --- | --- | --- |\n| EU | May | 0 |",
    ),
    "divider": ({}, ""),
    "file": ({"external_id": "doc-7", "source": "remote"}, "[file: doc-7]"),
    "header": ({"text": plain("a &lt; b")}, "a < b"),
    "image": (IMAGE | {"title": plain("Load")}, f"Load\n[image: CPU]({URL})"),
    "input": (
        {"label": plain("Why"), "element": {"initial_value": "late"}, "hint": plain("Be brief")},
        "Why\n(chosen: late)\nBe brief",
    ),
    "layout": (
        {"label": "Hosts", "rows": [{"items": [{"block": SECTION}]}], "fallback": [CARD]},
        "Hosts\n**Down**",
    ),
    "markdown": ({"text": "*Ask* <@U1> in <#C1>, `<@U1>`"}, "*Ask* @Alice in #general, `<@U1>`"),
    "plan": ({"title": "Steps", "tasks": [TASK]}, "Steps\nFetch\ncomplete"),
    "rich_text": (paragraph("Hi"), "Hi"),
    "section": (
        SECTION | {"fields": [plain("a"), plain("a")], "accessory": BUTTON | {"url": URL}},
        f"**Down**\na\na\n[Ack]({URL})",
    ),
    "table": (
        {"rows": [[raw("n")], [{"type": "action_cell", "element": BUTTON}]]},
        "| n |\n| --- |\n| [button: Ack] |",
    ),
    "task_card": (
        TASK | {"details": paragraph("All"), "output": paragraph("3"), "sources": [{"url": URL}]},
        f"Fetch\nAll\n3\ncomplete\n{URL}",
    ),
    "video": (
        {"title": plain("Demo"), "description": plain("Short"), "author_name": "Ann"}
        | {"video_url": URL, "thumbnail_url": f"{URL}.png"},
        f"Demo\nAnn\nShort\n{URL}",
    ),
}

ELEMENTS = {
    "button": (BUTTON | {"confirm": {"text": plain("Sure?")}}, "[button: Ack]"),
    "icon_button": ({"icon": "trash", "text": plain("Delete")}, "[button: Delete]"),
    "workflow_button": (
        {"text": plain("Run"), "workflow": {"trigger": {"url": URL}}},
        "[button: Run]",
    ),
    "feedback_buttons": (
        {"positive_button": option("Good"), "negative_button": option("Bad")},
        "Good\nBad",
    ),
    "image": ({"slack_file": {"id": "F1"}, "alt_text": "CPU"}, "[image: CPU]"),
    "url": ({"url": URL, "text": "Source"}, f"Source\n{URL}"),
    "overflow": ({"options": [option("Docs", url=URL)]}, f"Docs\n{URL}"),
    **dict.fromkeys(["radio_buttons", "static_select", "external_select"], (CHOICE, CHOSE_RED)),
    **dict.fromkeys(
        ["checkboxes", "multi_static_select", "multi_external_select"], (CHOICES, CHOSE_RED)
    ),
    "users_select": ({"initial_user": "U1"}, "(chosen: @Alice)"),
    "multi_users_select": ({"initial_users": ["U1"]}, "(chosen: @Alice)"),
    "channels_select": ({"initial_channel": "C1"}, "(chosen: #general)"),
    "multi_channels_select": ({"initial_channels": ["C1"]}, "(chosen: #general)"),
    "conversations_select": ({"initial_conversation": "C1"}, "(chosen: #general)"),
    "multi_conversations_select": (
        {"placeholder": plain("Where?"), "filter": {"include": ["im"]}},
        "Where?",
    ),
    "datepicker": ({"initial_date": "2026-05-01"}, "(chosen: 2026-05-01)"),
    "timepicker": ({"initial_time": "09:30"}, "(chosen: 09:30)"),
    "datetimepicker": ({"initial_date_time": 60}, "(chosen: 1970-01-01 00:01 UTC)"),
    **dict.fromkeys(
        ["plain_text_input", "email_text_input", "url_text_input", "number_input"],
        ({"initial_value": "7"}, "(chosen: 7)"),
    ),
    "rich_text_input": ({"initial_value": paragraph("Draft")}, "(chosen: Draft)"),
    "file_input": ({"max_files": 1}, ""),
}

LINK = ({"url": URL, "text": "Plan", "file_id": "F1", **ICON}, f"[Plan]({URL})")
INLINE = {
    "text": ({"text": "Hi", "style": {"underline": True}}, "Hi"),
    "tag": ({"text": "Urgent", "color": "red"}, "Urgent"),
    "user": ({"user_id": "U1"}, "@Alice"),
    "canvas_user_mention": ({"user_id": "U1"}, "@Alice"),
    "channel": ({"channel_id": "C1"}, "#general"),
    "usergroup": ({"usergroup_id": "S1"}, "@S1"),
    "team": ({"team_id": "T1"}, "@T1"),
    "broadcast": ({"range": "here"}, "@here"),
    "emoji": ({"name": "shipit"}, ":shipit:"),
    "color": ({"value": "#ff0000"}, "#ff0000"),
    "date": ({"timestamp": 60, "fallback": "then", "url": URL}, f"[then]({URL})"),
    "canvas": ({"file_id": "F1", "label": "Plan", "url": URL}, f"[Plan]({URL})"),
    "canvas_message_unfurl": (
        {"root_message_channel": "C1", "root_message_ts": "1.2"},
        "[canvas_message_unfurl: C1 1.2]",
    ),
    "salesforce_data_field": ({"salesforce_field_label": "Stage"}, "Stage"),
    **dict.fromkeys(["link", "file", "list_record", "citation", "message_mention"], LINK),
    **dict.fromkeys(["attachment_mention", "work_object_mention", "workflow_mention"], LINK),
}
# `test_inbound.py` has these.
RICH_TEXT_PARTS = {f"rich_text_{kind}" for kind in ("section", "list", "quote", "preformatted")}


@pytest.mark.parametrize("kind", BLOCKS)
def test_a_block(kind):
    fields, markdown = BLOCKS[kind]
    block = fields | {"type": kind, "block_id": "an id"}
    assert read(blocks=[block]) == read(attachments=[{"blocks": [block]}]) == markdown


@pytest.mark.parametrize("kind", ELEMENTS)
def test_an_element(kind):
    fields, markdown = ELEMENTS[kind]
    element = fields | {"type": kind, "action_id": "an id"}
    assert read(blocks=[{"type": "section", "accessory": element}]) == markdown


@pytest.mark.parametrize("kind", INLINE)
def test_an_element_of_rich_text(kind):
    fields, markdown = INLINE[kind]
    assert read(blocks=[rich(part("section", fields | {"type": kind}))]) == markdown


def test_no_kind_that_the_sdk_knows_is_missing_here():
    def kinds(owner, base):
        classes = (each for _, each in inspect.getmembers(owner, inspect.isclass))
        return {getattr(each, "type", None) for each in classes if issubclass(each, base)} - {None}

    assert kinds(models.blocks, models.Block) == BLOCKS.keys()
    assert kinds(models.block_elements, models.BlockElement) == ELEMENTS.keys() | RICH_TEXT_PARTS
    assert kinds(models.RichTextElementParts, models.RichTextElement) == INLINE.keys()


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"text": "word"}, "word"),
        ({"headline": "two words"}, "two words"),
        ({"headline": "障害"}, "障害"),
        ({"label": "CPU", "value": "97%"}, "97%"),
        ({"href": URL}, URL),
        ({"panes": [{"inner": {"type": "mrkdwn", "text": "deep"}}]}, "deep"),
        ({"elements": [words("inside")]}, "inside"),
    ],
)
def test_a_kind_that_we_do_not_know(fields, shown):
    new = {"type": "hologram", "layout": "wide", "hologram_id": "an id", **fields}
    for block in (new, rich(new), rich(part("section", new)), SECTION | {"accessory": new}):
        markdown = read(blocks=[block])
        assert shown in markdown
        assert "wide" not in markdown
        assert "an id" not in markdown


@pytest.mark.parametrize("before", ["it`s broken\n\n", "- it`s\n- ", "# it`s\n", "\\` "])
def test_a_stray_backtick_hides_no_mention(before):
    assert calls_the_bot({"blocks": [{"type": "markdown", "text": f"{before}<@U1> `x`"}]}, "U1")


def test_a_pie_chart():
    chart = {"type": "pie", "segments": [{"label": "EU", "value": 4}]}
    assert read(blocks=[{"type": "data_visualization", "chart": chart}]).endswith("| EU | 4 |")


def test_blocks_that_repeat_are_all_kept_and_text_stays_beside_blocks_without_prose():
    blocks = [{"type": "header", "text": plain("a")}, SECTION]
    assert read(text="summary", blocks=blocks * 2) == "a\n\n**Down**\n\na\n\n**Down**"
    assert read(text="look", blocks=[IMAGE]) == f"look\n\n[image: CPU]({URL})"


def test_every_field_of_an_attachment():
    attachment = {
        **{key: key for key in ("pretext", "author_name", "title", "text", "footer", "fallback")},
        **{key: f"{URL}/{key[0]}" for key in ("author_link", "title_link", "image_url")},
        "author_icon": URL,
        "fields": [{"title": "Level", "value": "high"}],
        "actions": [
            {"type": "button", "name": "a", "text": "Ack", "value": "for the app"},
            {"type": "button", "text": "Open", "url": URL},
            {
                "type": "select",
                "name": "b",
                "text": "Snooze",
                "options": [{"text": "1h", "value": "3600"}],
            },
        ],
    }
    assert read(attachments=[attachment]).split("\n\n") == [
        "pretext",
        f"[author_name]({URL}/a)",
        f"[title]({URL}/t)",
        "text",
        "Level: high",
        f"[image]({URL}/i)",
        f"[button: Ack] [Open]({URL}) Snooze\n1h",
        "footer",
    ]


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        ({"title": "a"}, ""),
        ({"title": "Q3 chart", "alt_txt": "It falls"}, "[about a.png: Q3 chart; It falls]"),
        ({"transcription": {"preview": {"content": "Call me"}}}, "[about a.png: Call me]"),
        ({"is_external": True, "url_private": URL}, f"[about a.png: {URL}]"),
    ],
)
def test_what_is_shown_beside_a_file(fields, note):
    assert read(files=[{"name": "a.png", "url_private": "https://b.invalid", **fields}]) == note


def test_an_image_that_slack_holds_is_a_file():
    image = {"type": "image", "slack_file": {"id": "F1"}}
    message = {"blocks": [SECTION | {"accessory": image}], "attachments": [{"blocks": [image]}]}
    assert [file["id"] for file in files_of(message)] == ["F1"]


@pytest.mark.parametrize(
    "fields",
    [
        {"headline": "Outage", "severity": "SEV1", "email": "a@b.invalid", "to": "mailto:c@d.e"},
        {"title": "Freeze", "text": "Wait", "url": URL, "elements": [words("body")]},
    ],
)
def test_every_word_and_address_in_a_kind_that_we_do_not_know(fields):
    new = {"type": "hologram", **fields}
    for block in (new, rich(new), rich(part("section", new))):
        for value in fields.values():
            assert (value if isinstance(value, str) else "body") in read(blocks=[block])


def test_the_other_fields_of_an_attachment_are_read_and_its_settings_are_not():
    settings = {"id": 1, "color": "danger", "mrkdwn_in": ["text"], "callback_id": "a", "ts": "1.2"}
    settings |= {"attachment_type": "default", "footer_icon": URL, "video_html": "<iframe a>"}
    shown = {"text": "Down", "service_name": "Pager", "video_url": URL, "runbook": "RB-7"}
    assert read(attachments=[settings | shown]) == f"Down\n\nPager\n{URL}\nRB-7"


def test_a_forward_keeps_what_it_shows_beside_the_original():
    forward = {
        "is_share": True,
        "text": "Full pl…",
        "image_url": URL,
        "channel_team": "T1",
        "blocks": [paragraph("Full plan"), SECTION],
        "attachments": [{"title": "Disk full"}],
        "message_blocks": [{"message": {"blocks": [paragraph("Full plan")]}}],
    }
    lines = [line.strip("> ") for line in read(attachments=[forward]).split("\n")[1::2]]
    assert lines == ["Full plan", "**Down**", f"[image]({URL})", "Disk full"]
