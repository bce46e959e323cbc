import os
import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.demo.chat import open_chat
from tests.demo.running import running_demo

# Chromium itself must contact nobody either.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        if os.environ.get("CI"):
            pytest.fail("chromium is not on PATH, and CI never skips it")
        pytest.skip("chromium is not on PATH")
    async with async_playwright() as playwright:
        launching = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        async with await launching as launched:
            yield launched


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def demo(tmp_path_factory):
    async with running_demo(tmp_path_factory.mktemp("demo")) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def chat(browser, demo):
    async with open_chat(browser, demo.url) as opened:
        yield opened
