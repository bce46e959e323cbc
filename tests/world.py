"""The sandbox Slack, the sandbox agent and the real bridge between them."""

import asyncio
import contextlib

import pytest
import tomli_w

from bridge.app import bridge
from bridge.config import load_config
from bridge.sandbox.process import COMMAND, BridgeProcess, child_environment, settings_for

ALICE, BOB, DANA = "U0ALICE", "U0BOB", "U0DANA"
GENERAL, OPS, APPROVALS, DM = "C0GENERAL", "C0OPS", "C0APPROVALS", "D0ALICE"

# Slack's limits hold in every test, ten times as fast.
MINUTE = 6
TIMING = {"minute": MINUTE, "retry": 0.05, "takeover": 2, "upload": 1}


# For tests that the choice of database cannot affect.
sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class World:
    def __init__(self, slack, agent, folder, database_url, logs):
        self.slack, self.agent, self.folder, self.logs = slack, agent, folder, logs
        self.settings = settings_for(slack, agent)
        if database_url:
            self.settings["DATABASE_URL"] = database_url
        self.port = None
        self.expects_refusals = self.expects_bugs = False
        self._running = contextlib.AsyncExitStack()
        self._processes = []
        self.configure()

    def configure(self, **policy):
        """Write bridge.toml."""
        policy["timing"] = TIMING | policy.get("timing", {})
        (self.folder / "bridge.toml").write_text(tomli_w.dumps(policy))

    def use_http(self):
        del self.settings["SLACK_APP_TOKEN"]
        self.settings |= settings_for(self.slack, self.agent, http=True)

    async def start(self, script=None, **policy):
        """Run the bridge inside the test's own event loop, which is quick."""
        if script:
            self.agent.script = script
        if policy:
            self.configure(**policy)
        running = bridge(load_config(self.folder, self.settings))
        self.port = (await self._running.enter_async_context(running)).port

    async def stop(self):
        await self._running.aclose()

    async def restart(self, **policy):
        await self.stop()
        await self.start(**policy)

    async def spawn(self):
        """Run the installed command as a process, for tests that kill or freeze it."""
        process = BridgeProcess(self.folder, dict(self.settings))
        self._processes.append(process)
        await process.start()
        return process

    async def command(self, *arguments):
        """Run a subcommand to its end: (exit code, output, error output)."""
        process = await asyncio.create_subprocess_exec(
            COMMAND,
            *arguments,
            cwd=self.folder,
            env=child_environment(self.settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), err.decode()

    async def mention(self, text, by=ALICE, channel=GENERAL, under=None, **fields):
        return await self.say(f"{self.slack.mention} {text}", by, channel, under, **fields)

    async def say(self, text, by=ALICE, channel=GENERAL, under=None, **fields):
        """Returns once the bridge has acknowledged it."""
        thread = (under.channel, text, under.thread_ts or under.ts) if under else (channel, text)
        message = await self.slack.say(by, *thread, **fields)
        async with asyncio.timeout(20):
            await message.acked()
        return message

    async def until(self, predicate, timeout=10):
        return await self.slack.until(predicate, timeout)

    async def shows(self, root, text):
        """The bot's message in the thread that holds the text, once there is one."""
        replies = self.slack.replies
        return await self.until(lambda: next((m for m in replies(root) if text in m.shown), None))

    async def card(self, root, label="Approve"):
        replies = self.slack.replies
        return await self.until(
            lambda: next((m for m in replies(root) if label in m.buttons), None)
        )

    async def told(self, person, text):
        """The private notice, which must be one that they can see."""

        def notice():
            return next(
                (e for e in self.slack.ephemerals if e.user == person and text in e.text), None
            )

        found = await self.until(notice)
        assert found.visible
        return found

    async def ended(self, count=1):
        """The outcomes of the turns so far, once this many have ended."""
        await self.until(lambda: len(self.logged("turn ended")) >= count)
        return [entry["outcome"] for entry in self.logged("turn ended")]

    def texts(self, root):
        return [message.shown for message in self.slack.replies(root)]

    def logged(self, event):
        return [entry for entry in self.all_logs() if event in entry["event"]]

    def all_logs(self):
        return self.logs + [entry for process in self._processes for entry in process.logs]

    async def close(self):
        await self.stop()
        for process in self._processes:
            await process.kill()
            print(*process.logs, sep="\n")

    def check(self):
        """What holds in every test."""
        crashes = [entry for entry in self.all_logs() if entry.keys() & {"exc_info", "exception"}]
        assert self.expects_bugs or not crashes
        assert self.expects_refusals or not self.slack.refusals
        assert not self.slack.unfurls
        # A card calls on the approver group; nothing else may call on anybody.
        assert all("S0OPS" in ping.text for ping in self.slack.pings)
