"""No Markdown construct becomes a ping, by the judgement of a real parser."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bridge.slack.escaping import defuse
from bridge.slack.paging.pages import Pager

PARSER = MarkdownIt("js-default")
PARSER.normalizeLink = str.strip
LIVE = re.compile(r"<!(here|channel|everyone|group|subteam\^)", re.I | re.A)


def pings(markdown):
    """As if Slack wrote each link as <target|label>, and read the decoded text once more."""
    seen, found = [markdown], {}
    for block in PARSER.parse(markdown, found):
        for token in block.children or ():
            seen += [token.content, f"<{token.attrGet('href') or token.attrGet('src')}"]
    seen += [f"<{each['href']}" for each in found.get("references", {}).values()]
    return LIVE.findall("\n".join(seen))


@st.composite
def keywords(draw):
    word = draw(st.sampled_from(["!here", "!channel", "!EveryOne", "!group", "!subteam^S1"]))
    named = {"!": ["\\!", "&excl;"], "^": ["\\^", "&Hat;"]}
    letters = []
    for char in word:
        spellings = [f"&#{ord(char)};", f"&#X00{ord(char):X};", *named.get(char, [])]
        letters.append(draw(st.sampled_from([char] * 6 + spellings)))
    return "".join(letters)


FORMS = ["[a]({gap}{word})", "![a]({gap}<{word}> 't')", "[a]:{gap}{word}\n\n[a]", "<{word}>"]
FORMS += ["[a]\n\n[a]:{gap}<{gap}{word}>", "> [a]({gap}\n> {word})", "- [a]:\n  {word}\n\n[a][]"]
FORMS += ["|h|\n|-|\n|[a]({word})|", "[[a]b]({word})", "&lt;{word}&gt;", "[&#60;{word}](x)"]
GAPS = ["", "", " ", "\t", "\n", "\r\n", "  \n  ", "&#32;", "&nbsp;", "\u3000", " " * 300]
SCRAPS = ["[", "]", "(", ")", "<", ">", ":", "!", "\\", "&", "`", "*", " ", "\n", "\n\n", "> ", "a"]
CONSTRUCT = st.builds(
    str.format, st.sampled_from(FORMS), gap=st.sampled_from(GAPS), word=keywords()
)
MARKDOWN = st.lists(CONSTRUCT | keywords() | st.sampled_from(SCRAPS), max_size=6).map("".join)


@pytest.mark.parametrize("form", FORMS)
def test_the_judge_sees_each_construct(form):
    markdown = form.format(gap="", word="!channel")
    assert pings(markdown)
    assert not pings(defuse(markdown))


@settings(max_examples=400)
@given(MARKDOWN)
def test_nothing_defused_pings_and_only_joiners_are_added(markdown):
    defused = defuse(markdown)
    assert not pings(defused)
    assert defuse(defused) == defused
    assert defused.replace("\u2060", "") == markdown


@settings(max_examples=80)
@given(MARKDOWN.filter(lambda text: len(text) < 150))
def test_a_text_that_comes_letter_by_letter_never_pings_and_only_grows(markdown):
    pager, earlier = Pager(), ""
    for end in range(len(markdown) + 2):
        for page in pager.pages([markdown[:end]], final=end > len(markdown)):
            assert not pings(page.text + page.closer)
            assert page.text.startswith(earlier)
            earlier = page.text


def test_code_that_only_looks_similar_is_left_alone():
    code = "if (!channel || x < !group) rows[i](!ok); [a](https://b.invalid/!here)"
    assert defuse(code) == code


def test_an_agent_may_mention_one_person_however_it_writes_that():
    text = "<@U0BOB> and [Bob](@U0BOB), look!"
    assert defuse(text) == text
