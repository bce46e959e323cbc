import time

import pytest

from bridge.slack.paging.pages import MAX_PAGES, Page, Pager, join_sections
from tests.text.slack_limits import assert_acceptable, nodes, tables


def shown(*sections):
    """The finished messages of an answer, each checked against Slack's limits."""
    pager = Pager()
    messages = [page.text + page.closer for page in pager.pages(sections, final=True)]
    assert not pager.overflowed
    for message in messages:
        assert_acceptable(message)
    return messages


def code_of(messages):
    return "".join(fence.content for text in messages for fence in nodes(text + "\n", "fence"))


def table_of(rows):
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *body])


@pytest.mark.parametrize("sections", [[], [""], [" \n\t", "\r\n"], ["\n" * 300_000]])
@pytest.mark.parametrize("final", [True, False])
def test_blank_text_has_no_pages(sections, final):
    assert Pager().pages(sections, final=final) == []


def test_long_prose_is_cut_between_paragraphs():
    text = "\n\n".join(f"Paragraph {n}. " + "Words go on. " * 30 + "End." for n in range(40))
    messages = shown(text)
    assert len(messages) == 2
    assert "\n\n".join(messages) == text


def test_one_long_paragraph_is_cut_at_spaces_outside_links():
    text = " ".join(f"[see part {n}](https://example.com/{n}?key=a&b=c)" for n in range(700))
    messages = shown(text)
    assert " ".join(messages) == text
    assert [message[-1] for message in messages] == [")"] * 4


def test_a_link_that_would_cross_the_limit_moves_whole():
    link = f"[label](https://example.com/{'a' * 1100})"
    assert shown("word " * 2090 + link)[1] == link


def test_an_unbroken_line_is_cut_anyway():
    messages = shown("x" * 50_000)
    assert len(messages) == 5
    assert "".join(messages) == "x" * 50_000


@pytest.mark.parametrize("grapheme", ["語", "👩‍👩‍👧‍👦", "🇳🇴", "👍🏽", "e\u0301", "1\ufe0f\u20e3"])
def test_no_character_is_cut_in_two(grapheme):
    messages = shown("a" + grapheme * (24_000 // len(grapheme)))
    assert len(messages) > 2
    assert "".join(message.replace(grapheme, "") for message in messages).strip("\u2060") == "a"


def test_the_rest_of_a_broken_line_does_not_become_a_heading():
    first, second = shown("word " * 2100 + "# of items")
    assert (first[-4:], second) == ("word", "\u2060# of items")


@pytest.mark.parametrize(
    ("intro", "prefix", "marker"),
    [
        ("", "", "```"),
        ("", "", "~~~"),
        ("", "", "`````"),
        ("1. Run:\n", "   ", "```"),
        ("- a\n  - b\n    - c\n", "      ", "```"),
        ("", "> ", "```"),
    ],
)
def test_a_long_code_block_is_closed_and_reopened(intro, prefix, marker):
    inner = "~~~" if marker == "```" else "```"
    code = [f"{'    ' * (n % 4)}# line {n}" if n % 50 else inner for n in range(2000)]
    fenced = "\n".join(prefix + line for line in [marker + "python", *code, marker])
    messages = shown(intro + fenced + "\n\nAfter.")
    assert len(messages) > 3
    assert code_of(messages).splitlines() == code
    assert all([fence.info for fence in nodes(text, "fence")] == ["python"] for text in messages)
    assert messages[-1].endswith(marker + "\n\nAfter.")


def test_a_long_line_of_code_moves_whole():
    line = "x = 1; " * 250 + "end"
    assert line in shown("```\n" + "short\n" * 1600 + line + "\n```")[1]


def test_code_reads_as_written():
    text = "```python\n# total\nf(**a, **b)\nx < y & z\n```"
    assert shown(text) == [text]


def test_a_hundred_headings_stay_with_their_text():
    text = "\n\n".join(f"## Part {n}\n\nText {n}." for n in range(100))
    messages = shown(text)
    assert "\n\n".join(messages) == text
    assert [message[:2] for message in messages] == ["##"] * 5


def test_a_nested_list_does_not_turn_into_code():
    items = [f"item {n} with some more words" for n in range(900)]
    messages = shown("- top\n  - middle\n" + "\n".join(f"    - {item}" for item in items))
    found = [node.content for text in messages for node in nodes(text, "inline")]
    assert len(messages) > 2
    assert found == ["top", "middle", *items]


def test_two_tables_stay_native():
    first, second = [["a", "b"], ["1", "2"]], [["c"], [r"3 \| 4"]]
    [message] = shown(f"{table_of(first)}\n\nAnd then:\n\n{table_of(second)}")
    assert tables(message) == [first, [["c"], ["3 | 4"]]]


def test_tables_are_separated_once_and_only_where_a_page_has_two():
    pager, table = Pager(), table_of([["a"], ["1"]])
    pager.pages([table], final=True)
    assert not pager.separate_tables()
    answer = [f"{table}\n\nAnd:\n\n{table}\n\nDone."]
    pager.pages(answer, final=True)
    assert pager.separate_tables()
    pages = [page.text for page in pager.pages(answer, final=True)]
    assert pages == [f"{table}\n\nAnd:", f"{table}\n\nDone."]
    assert not pager.separate_tables()


@pytest.mark.parametrize("cell", ["short", "long " * 60 + "cell"])
def test_a_long_table_repeats_its_header(cell):
    rows = [[str(n), cell] for n in range(250)]
    parts = [table for text in shown(table_of([["n", "text"], *rows])) for table in tables(text)]
    assert len(parts) > 2
    assert all(part[0] == ["n", "text"] for part in parts)
    assert [row for part in parts for row in part[1:]] == rows


def test_a_wide_table_is_shown_as_code():
    table = table_of([[f"r{row}c{column}" for column in range(25)] for row in range(3)])
    assert shown(f"Before\n\n{table}\n\nAfter") == [f"Before\n\n```\n{table}\n```\n\nAfter"]


@pytest.mark.parametrize("row", [["giant" * 5000, "end"], ["one", "too", "many"]])
def test_a_row_that_cannot_be_native_keeps_its_cells(row):
    messages = shown(table_of([["a", "b"], ["1", "2"], row, ["3", "4"]]))
    assert tables(messages[0]) == [[["a", "b"], ["1", "2"]]]
    code = code_of(messages).replace("| a | b |\n| --- | --- |\n", "").replace("\n", "")
    assert code == f"| {' | '.join(row)} || 3 | 4 |"


def test_crlf_gives_the_same_pages():
    text = "# Title\n\n```\n" + "  line\n" * 2000 + "```\n"
    assert shown(text.replace("\n", "\r\n")) == shown(text)


@pytest.mark.parametrize(
    ("received", "text", "closer"),
    [
        ("Hello wor", "Hello wor", ""),
        ("42", "42", ""),
        ("Very **bold wo", "Very **bold wo", "**"),
        ("Very **bold*", "Very **bold*", "*"),
        ("Very **bold**", "Very **bold**", ""),
        ("Very **", "Very", ""),
        ("**Run `ls *", "**Run `ls", "`**"),
        ("2*3 in *.py", "2*3 in *.py", ""),
        ("- a **stray\n- b", "- a **stray\n- b", ""),
        ("See [the docs](https://exa", "See", ""),
        ("See [1] and", "See [1] and", ""),
        ("Hi <!chan", "Hi", ""),
        ("Hi <!channel", "Hi <\u2060!channel", ""),
        ("If x < y", "If x < y", ""),
        ("Code:\n```pyt", "Code:", ""),
        ("```py\nf(**a", "```py\nf(**a", "\n```"),
        ("```py\nx\n``", "```py\nx", "\n```"),
        ("Items\n-", "Items", ""),
        ("Table:\n| a | b |\n|--", "Table:", ""),
        ("| a |\n|---|\n| 1 |\n| 2", "| a |\n|---|\n| 1 |", ""),
    ],
)
def test_half_written_markdown(received, text, closer):
    assert Pager().pages([received], final=False) == [Page(text, closer, sealed=False)]


def test_a_stray_bracket_does_not_freeze_the_text():
    text = "An open [ and " + "more " * 30 + "words"
    assert Pager().pages([text], final=False)[0].text == text


def test_the_end_releases_what_was_withheld():
    assert shown("**See [this") == ["**See [this"]


def test_an_open_fence_does_not_swallow_the_next_section():
    sections = ["~~~~sh\nls\n", " ", "Done."]
    assert join_sections(sections) == "~~~~sh\nls\n~~~~\n\nDone."
    assert shown(*sections) == [join_sections(sections)]


def test_a_replaced_answer_is_paged_afresh():
    pager = Pager()
    pager.pages(["draft " * 30_000], final=False)
    assert pager.overflowed
    assert pager.pages(["Final"], final=False) == [Page("Final", "", sealed=False)]
    assert not pager.overflowed


def test_an_answer_can_grow_after_it_was_final():
    pager = Pager()
    pager.pages(["Intro\n\n| a |"], final=True)
    text = "Intro\n\n| a |\n|---|\n| 1 |"
    assert pager.pages([text], final=True) == [Page(text, "", sealed=True)]


def test_exactly_ten_pages_is_no_overflow():
    assert len(shown("\n\n".join(["word " * 1900] * MAX_PAGES) + "\n\n")) == MAX_PAGES


def test_white_space_takes_no_pages():
    assert shown("a" + "\n" * 1_000_000 + "b") == ["a", "b"]


SPARSE_TABLE = pytest.param("|a" * 900 + "\n" + "|-" * 900 + "\n" + "a\n" * 3000, id="sparse table")


@pytest.mark.parametrize("unit", ["word ", "[", "*", "`", "|", ">", "[a](", "**a ", SPARSE_TABLE])
def test_five_megabytes_stop_at_ten_pages(unit):
    pager, text = Pager(), unit * (5_000_000 // len(unit))
    started = time.process_time()
    pages = pager.pages([text], final=False)
    assert time.process_time() - started < 2  # generous, but not for quadratic work
    assert pager.overflowed
    assert [page.sealed for page in pages] == [True] * MAX_PAGES
    for page in pages:
        assert_acceptable(page.text + page.closer)
