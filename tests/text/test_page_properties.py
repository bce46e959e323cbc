"""What holds for the pages of any answer, however it arrives."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.slack.paging.pages import MAX_PAGES, Pager, join_sections
from tests.text.slack_limits import assert_acceptable, nodes, utf16

WORDS = st.sampled_from(
    [
        "plain words ",
        "**bold text** and `some code` ",
        "[a label](https://example.com/a?b=1&c=2) ",
        "<!channel> <!subteam^S1|@ops>",
        "日本語のテキスト",
        "👩‍👩‍👧🇳🇴e\u0301",
        "x",
        "a [stray bracket ",
    ]
)
COUNT = st.sampled_from([1, 2, 5, 30, 120, 400])
PARAGRAPH = st.builds(lambda words, n: "Say " + words * n, WORDS, COUNT)
LIST = st.builds(
    lambda n, depth: "\n".join(f"{'  ' * (i % depth)}- item {i} of the list" for i in range(n)),
    COUNT,
    st.integers(1, 5),
)
HEADINGS = st.builds(
    lambda pattern, n: pattern * n,
    st.sampled_from(["## Title\n", "# Title\ntext\n", "Title\n===\n", "text\n\n---\n\n"]),
    st.integers(1, 50),
)


@st.composite
def code_blocks(draw):
    intro, prefix = draw(
        st.sampled_from([("", ""), ("1. Run\n", "   "), ("- a\n  - b\n", "    "), ("", "> ")])
    )
    marker = draw(st.sampled_from(["```", "~~~", "`````"]))
    line = draw(st.sampled_from(["# total", "f(**a, **b) | x[", "``", "<!here>", "y = 1; " * 9]))
    code = [f"{'    ' * (i % 3)}{line} {i}" for i in range(draw(COUNT))]
    return intro + "\n".join(prefix + line for line in [marker + "py", *code, marker])


@st.composite
def tables(draw):
    columns = draw(st.sampled_from([2, 2, 5, 21]))
    edge = draw(st.sampled_from(["|", "|", ""]))
    cell = draw(st.sampled_from(["c", "ünï 😀", "long cell " * 8]))
    rows = [[f"{cell}{i}"] * columns for i in range(min(draw(COUNT), 6000 // len(cell) // columns))]
    if draw(st.integers(0, 5)) == 5:
        rows.insert(len(rows) // 2, ["giant " * 2200, "end"])
    rows = [["HEAD"] * columns, ["---"] * columns, *rows]
    return "\n".join(edge + " | ".join(row) + edge for row in rows)


# Nearly a page, so that what follows meets a limit.
FILLER = st.one_of(
    st.integers(1550, 2300).map(lambda n: "word " * n),
    st.integers(19, 23).map(lambda n: "# h\nt\n" * n),
)
BLOCK = st.one_of(PARAGRAPH, LIST, HEADINGS, code_blocks(), tables(), FILLER)
DOCUMENT = st.lists(BLOCK, min_size=1, max_size=4).map("\n\n".join)

SCRAPS = ["\n", "\n", "\n\n", "\r\n", " ", "    ", "\t", "a", "b c", "😀", "\u3000", "1", "1. "]
SCRAPS += ["# ", "- ", "> ", "---", "=", "*", "**", "`", "```", "~~~", "|", "|a|b|\n", "|-|-|\n"]
SCRAPS += ["[", "]", "(", ")", "[a b](c)", "<", "<!", "here", ">", "\\"]
NOISE = st.lists(
    st.builds(str.__mul__, st.sampled_from(SCRAPS), st.sampled_from([1] * 12 + [3, 25])),
    max_size=25,
).map("".join)
SECTION = st.one_of(DOCUMENT, st.builds(str.__add__, FILLER, NOISE), NOISE)
SECTIONS = st.lists(SECTION, min_size=1, max_size=2)


@st.composite
def growing_answers(draw):
    """Successive states of one answer, in steps both of one character and of thousands."""
    sections = draw(SECTIONS)
    states = []
    for index, section in enumerate(sections):
        size = len(section)
        anchors = draw(st.lists(st.integers(0, size), max_size=3))
        anchors += [size - draw(st.integers(0, 40))]
        ends = sorted({min(max(anchor + step, 0), size) for anchor in anchors for step in range(3)})
        states += [[*sections[:index], section[:end]] for end in ends]
    return [*states, sections]


def versions(states, pager=None):
    pager = pager or Pager()
    growing = [pager.pages(state, final=False) for state in states]
    return [*growing, pager.pages(states[-1], final=True)]


@settings(max_examples=100)
@given(growing_answers())
def test_pages_depend_on_the_text_alone(states):
    *growing, final = versions(states)
    assert final == Pager().pages(states[-1], final=True)
    assert all(page.sealed for page in final)
    middle = len(states) // 2
    assert growing[middle] == Pager().pages(states[middle], final=False)


@settings(max_examples=300)
@given(growing_answers())
def test_a_page_only_grows_at_its_end_and_never_once_sealed(states):
    earlier = []
    for pages in versions(states):
        assert len(earlier) <= len(pages) <= MAX_PAGES
        assert all(page.sealed for page in pages[:-1])
        for old, new in zip(earlier, pages, strict=False):
            assert new == old if old.sealed else new.text.startswith(old.text)
        earlier = pages


@settings(max_examples=100)
@given(growing_answers())
def test_slack_accepts_every_version_of_every_page(states):
    for page in {page for pages in versions(states) for page in pages}:
        assert_acceptable(page.text + page.closer)


@settings(max_examples=60)
@given(growing_answers(), st.sampled_from([4000, 6000, 11_500]))
def test_smaller_pages_with_one_table_each_keep_the_same_promises(states, size):
    def pager():
        made = Pager(size)
        made.pages(["|a|\n|-|\n\n" * 2], final=True)
        assert made.separate_tables()
        return made

    earlier = []
    for pages in versions(states, pager()):
        for old, new in zip(earlier, pages, strict=False):
            assert new == old if old.sealed else new.text.startswith(old.text)
        earlier = pages
    assert earlier == pager().pages(states[-1], final=True)
    for page in earlier:
        assert_acceptable(page.text + page.closer)
        assert utf16(page.text + page.closer) <= size
        assert len(nodes(page.text + "\n", "table")) <= 1


def substance(markdown):
    """The text without anything that paging may add, repeat or drop."""
    markdown = re.sub(r"(?m)^[ >]*(`{3,}|~{3,})(py)?$|^\|?(HEAD|---) \|.*$", "", markdown)
    return re.sub(r"(?m)^>|[\s\u2060]", "", markdown)


def code_lines(markdown):
    fences = [node.content for node in nodes(markdown + "\n", "fence") if node.info == "py"]
    return "".join(fences).replace("\u2060", "").split("\n")


@settings(max_examples=100)
@given(st.lists(DOCUMENT, min_size=1, max_size=2))
def test_pages_join_up_to_the_answer(sections):
    pager = Pager()
    shown = [page.text + page.closer for page in pager.pages(sections, final=True)]
    answer = join_sections(sections)
    joined = "".join(map(substance, shown))
    code = [line for page in shown for line in code_lines(page)[:-1]]
    if pager.overflowed:
        assert substance(answer).startswith(joined)
    else:
        assert joined == substance(answer)
        assert code == code_lines(answer)[:-1]


@settings(max_examples=60)
@given(
    st.sampled_from(["<!here>", "<!channel|all>", "<!everyone>", "<!subteam^S1>"]),
    st.sampled_from(["", "```\n"]),
    st.one_of(st.integers(0, 3), st.integers(11_330, 11_355)),
)
def test_neither_a_chunk_nor_a_cut_makes_a_broadcast_live(mention, opener, lead):
    text = opener + "x" * lead + mention + "y"
    states = [[text[:end]] for end in range(len(text) - len(mention) - 1, len(text) + 1)]
    for pages in versions(states):
        # Not even its first letters, which a native stream could not take back.
        assert "<!" not in "".join(page.text for page in pages)
    assert mention in "".join(substance(page.text) for page in pages)


@given(st.text("abc XYZ,.'?é日😀12", min_size=1).map("So ".__add__))
def test_plain_prose_shows_at_once(text):
    assert [page.text for page in Pager().pages([text], final=False)] == [text.rstrip()]
