"""The page under what people do without thinking: typing on, double clicks, reloads, phones."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="module")

PHONE = {"width": 375, "height": 553}


async def attach(chat, name, content, within):
    upload = {"name": name, "mimeType": "text/plain", "buffer": content}
    await within.locator("[type=file]").set_input_files(upload)


@pytest.mark.parametrize("size", [{"width": 1280, "height": 800}, PHONE], ids=["desk", "phone"])
async def test_typing_goes_on_in_the_thread_that_opens(chat, size):
    async def type_on(route):
        await chat.page.keyboard.type("and ")
        await route.continue_()

    await chat.page.set_viewport_size(size)
    await chat.page.route("**/say?*", type_on)
    await chat.page.keyboard.type("@noorle help\n")
    await expect(chat.thread).to_be_visible()
    await chat.page.keyboard.type("more")
    await expect(chat.thread.get_by_role("textbox")).to_have_value("and more")
    await expect(chat.page.locator("main textarea")).to_have_value("")


async def test_a_phone_has_room_for_messages_and_shows_each_notice(chat):
    await chat.page.set_viewport_size(PHONE)
    assert (await chat.channel.get_by_label("Messages").bounding_box())["height"] > 300
    assert await chat.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    await chat.page.keyboard.type("@noorle help\n")
    await expect(chat.thread.locator(".private")).to_be_in_viewport()
    await chat.page.set_viewport_size({"width": 1280, "height": 800})
    await expect(chat.thread.locator(".private")).to_be_hidden()
    await expect(chat.channel.locator(".private").last).to_be_in_viewport()


async def test_a_refusal_below_a_long_thread_is_brought_into_sight(chat):
    await chat.press("One-click approval")
    await expect(chat.card).to_be_visible()
    await chat.become("Bob")
    await chat.say("\n".join(["@Alice"] * 80), chat.thread)
    await expect(chat.thread.locator(".message").last).to_contain_text("Bob")
    await chat.press("Approve")
    await expect(chat.thread.get_by_text("You cannot decide this")).to_be_in_viewport()


async def test_a_draft_stays_with_its_person_and_place(chat):
    await chat.press("Noorle")
    await chat.say("help")
    box, chip = chat.thread.get_by_role("textbox"), chat.page.get_by_label("Remove pay.txt")
    await box.fill("my salary")
    await attach(chat, "pay.txt", b"1", chat.thread)
    await chat.press("# general")
    await chat.say("@noorle help")
    await expect(box).to_have_value("")
    await expect(chip).to_have_count(0)

    await box.fill("Alice's words")
    await chat.become("Bob")
    await expect(box).to_have_value("")
    for _ in range(4):
        await chat.page.go_back()
    await expect(chat.thread).to_be_hidden()
    await chat.page.go_forward()
    await expect(box).to_have_value("my salary")
    await expect(chip).to_be_visible()


async def test_files_add_up_and_the_agent_reads_them_whatever_their_names(chat):
    for name in ("sales.csv", "wrong.txt", "long.txt"):
        await attach(chat, name, f"top of {name}".encode(), chat.channel)
    await chat.press("Remove wrong.txt")
    await chat.say("@noorle what is in sales.csv?")
    await expect(chat.answers.locator("pre")).to_have_text(["top of sales.csv", "top of long.txt"])


async def test_a_double_click_is_one_click(chat):
    posts = []
    chat.page.on("request", lambda each: each.method == "POST" and posts.append(each.url))
    prompt = chat.page.get_by_role("button", name="One-click approval")
    place = await prompt.bounding_box()
    await prompt.dblclick(delay=100)
    await chat.card.get_by_role("button", name="Reject with reason…").dblclick(delay=1)
    await expect(chat.page.get_by_role("dialog")).to_be_visible()
    assert [url.split("/")[-1].split("?")[0] for url in posts] == ["say", "click"]
    assert await chat.page.get_by_text("One-click approval").bounding_box() == place
    async with chat.page.expect_response("**/dismiss?*"):
        await chat.press("Cancel")


async def test_a_reload_keeps_the_person_the_channel_and_the_thread(chat, demo):
    await chat.become("Dana")
    await chat.press("# ops")
    await chat.say("@noorle help me remember")
    await chat.page.reload()
    await chat.shows("help me remember")
    await expect(chat.page.get_by_label("Message #ops as Dana")).to_be_visible()

    await chat.page.goto("about:blank")
    await chat.page.goto(f"{demo.url}#U0BOB/C0OPS/1.5")
    await expect(chat.page.get_by_role("status")).to_contain_text("Bridge running")
    await expect(chat.thread).to_be_hidden()


async def test_a_growing_answer_keeps_a_selection_and_its_code_s_scroll(chat):
    await chat.page.set_viewport_size(PHONE)
    await chat.press("A long answer")
    answer = chat.answers.first
    await expect(answer).to_contain_text("2. Search")
    code = answer.locator("pre").first
    await code.evaluate("node => node.scrollLeft = 40")
    await answer.get_by_role("heading").first.select_text()
    length = len(await answer.text_content())
    await chat.page.wait_for_function(
        "([node, length]) => node.textContent.length > length",
        arg=[await answer.element_handle(), length],
    )
    assert await chat.page.evaluate("getSelection().toString()") == "Capacity review"
    assert await code.evaluate("node => node.scrollLeft") == 40
