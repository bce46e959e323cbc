"""The page, as a person uses it."""

import contextlib

from playwright.async_api import expect

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


class Chat:
    def __init__(self, page):
        self.page = page
        self.channel = page.get_by_role("main")
        self.thread = page.get_by_role("complementary", name="Thread")
        self.answers = self.thread.locator(".bot .markdown")
        self.card = self.thread.locator(".card")

    async def press(self, label, within=None):
        await (within or self.page).get_by_role("button", name=label, exact=True).click()

    async def become(self, name):
        await self.page.get_by_role("group", name="You are").get_by_text(name).click()

    async def say(self, text, within=None):
        box = (within or self.channel).get_by_role("textbox")
        await box.fill(text)
        await box.press("Enter")
        await expect(box).to_have_value("")

    async def shows(self, text):
        await expect(self.thread).to_contain_text(text)


@contextlib.asynccontextmanager
async def open_chat(browser, url):
    """Also holds that the page asks no other origin for anything, and raises no error."""
    requests, problems = [], []
    async with await browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: requests.append(request.url))
        page = await context.new_page()
        page.on("websocket", lambda socket: requests.append(socket.url.replace("ws", "http", 1)))
        page.on("pageerror", problems.append)
        # What the content security policy blocks is reported here.
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        await page.goto(url)
        await expect(page.get_by_role("status")).to_contain_text("Bridge running")
        yield Chat(page)
    assert requests
    assert [each for each in requests if not each.startswith(url)] == []
    assert problems == []
