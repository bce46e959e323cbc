"""The page in Chromium, with the installed command behind it."""

import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_mention_approve_restart_and_go_on_in_the_same_context(chat, demo):
    await expect(chat.page.locator("body")).to_contain_text("Slack and the agent are simulated")
    await chat.say("@noorle refund order 4471")
    await expect(chat.thread.locator(".mention").first).to_have_text("@Noorle")
    await expect(chat.card).to_contain_text("refund_order")
    await expect(chat.card).to_contain_text("Still needed: @Alice.")
    await expect(chat.card.locator("time")).not_to_contain_text("UTC")

    await chat.become("Bob")
    await chat.press("Approve")
    await expect(chat.thread.locator(".private")).to_contain_text("You cannot decide this")
    await chat.become("Alice")
    await chat.press("Approve")
    await chat.shows("within three working days.")
    await expect(chat.card).to_contain_text("Approved by @Alice")
    await expect(chat.card.get_by_role("button")).to_have_count(0)
    await expect(chat.page.locator(".private")).to_have_count(0)

    killed = demo.bridge
    await chat.say("and now?", chat.thread)
    await chat.shows("a task that goes wrong")
    await chat.press("Kill -9 and restart")
    await restarted(chat, demo, killed)
    await chat.say("and after that?", chat.thread)
    await expect(chat.answers.last).to_contain_text(re.compile(r"message 3 of .*and now\?", re.S))


async def test_an_answer_grows_and_survives_a_kill_whole(chat, demo):
    killed = demo.bridge
    await chat.press("Kill -9 in mid-answer")
    first_seen = await chat.answers.inner_text()
    await chat.say("wait for me", chat.thread)
    await expect(chat.thread.get_by_role("img", name="hourglass")).to_be_visible()
    await restarted(chat, demo, killed)

    await chat.shows("This is message 2")
    await expect(chat.answers).to_have_count(2)
    answer = chat.answers.first
    assert "every step" not in first_seen
    await expect(answer).to_contain_text("That is every step, once each.")
    await expect(answer.get_by_role("listitem")).to_have_count(14)


async def restarted(chat, demo, killed):
    await expect(chat.page.get_by_role("status")).to_have_text(
        re.compile(rf"Bridge running, pid (?!{killed.pid}$)")
    )
    assert not killed.is_running()
    await expect(chat.page.get_by_role("status")).to_contain_text(str(demo.bridge.pid))


async def test_deleting_a_cluster_takes_two_of_ops_and_waits_on_the_home_tab(chat):
    await chat.press("Two-person approval")
    await expect(chat.card).to_contain_text("2 of @ops")
    await chat.press("Approve")
    await expect(chat.card).to_contain_text("so far: @Bob")
    await expect(chat.thread).not_to_contain_text("Deleted")
    await chat.become("Dana")
    await chat.press("Home")
    await expect(chat.channel).to_contain_text(re.compile("Waiting for you.*delete_cluster"))
    await chat.channel.get_by_role("link", name="Open the card").click()
    await chat.press("Approve")
    await chat.shows("Deleted staging-eu")


async def test_a_reason_is_given_in_the_modal_by_keyboard(chat):
    keyboard, modal = chat.page.keyboard, chat.page.get_by_role("dialog")
    await keyboard.type("@noorle refund it\n")
    button = chat.card.get_by_role("button", name="Reject with reason…")
    await button.press("Enter")
    await expect(modal.get_by_role("textbox")).to_be_focused()
    await keyboard.press("Escape")
    await expect(button).to_be_focused()

    await keyboard.press("Enter")
    await expect(modal.get_by_role("textbox")).to_be_focused()
    await keyboard.type("<b>paid</b> already")
    for key in ("Tab", "Tab", "Enter"):
        await keyboard.press(key)
    await chat.shows("The reason given: <b>paid</b> already")
    await expect(modal).to_be_hidden()
    await expect(chat.card).to_contain_text(re.compile("Rejected by @Alice.*<b>paid</b>", re.S))


async def test_files_go_both_ways_in_a_dm_that_nobody_else_sees(chat):
    await chat.press("Noorle")
    upload = {"name": "plan <i>.html", "mimeType": "text/html", "buffer": b"<h1>plan</h1>"}
    async with chat.page.expect_file_chooser() as choosing:
        await chat.press("Attach", chat.channel)
    await (await choosing.value).set_files(upload)
    await chat.say("read this")
    await chat.shows("(13 bytes)")
    await expect(chat.channel.get_by_role("link")).to_contain_text("plan <i>.html")

    await chat.say("now as csv", chat.thread)
    async with chat.page.expect_download() as downloading:
        await chat.thread.get_by_role("link", name="orders.csv").click()
    download = await downloading.value
    assert download.suggested_filename == "orders.csv"
    assert (await download.path()).read_text().startswith("order,customer,total\n")

    await chat.become("Bob")
    await chat.say("help")
    await expect(chat.channel).to_contain_text("help")
    await expect(chat.channel).not_to_contain_text("read this")


async def test_a_question_is_answered_in_the_thread(chat):
    await chat.press("A question")
    await expect(chat.card).to_contain_text("Which one do you mean?")
    await chat.say("the German one", chat.thread)
    await expect(chat.answers.last).to_contain_text("the German one")


async def test_a_failure_keeps_the_text_and_says_what_happened(chat):
    await chat.press("A failure")
    await chat.shows("The warehouse system did not respond.")
    await chat.shows("Let me look that up")


async def test_an_alert_is_looked_into_with_tools_and_the_answer_is_rated(chat):
    await chat.press("An alert")
    await expect(chat.thread.locator(".message").first).to_contain_text(
        re.compile(r"Alerts.*\[FIRING\] checkout", re.S)
    )
    await chat.shows(re.compile(r"(query_metrics|search_logs|list_releases) (running|done)"))
    await chat.shows("3 steps")

    chosen, modal = chat.thread.get_by_role("button", pressed=True), chat.page.get_by_role("dialog")
    await chat.press("Helpful")
    await expect(chosen).to_have_text("Helpful")
    await chat.press("Not helpful")
    await expect(modal).to_contain_text("Your vote is counted")
    await modal.get_by_role("textbox").fill("It was DNS.")
    await chat.press("Send", modal)
    await expect(modal).to_be_hidden()
    await expect(chosen).to_have_text("Not helpful")
    await chat.become("Dana")
    await expect(chosen).to_have_count(0)
