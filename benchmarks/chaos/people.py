"""People who ask, vote and press Try again, going only by what Slack shows, and a bot's alerts."""

import asyncio
import contextlib
import time

from sqlalchemy import exc, text

from benchmarks.chaos.checks import is_pointer, leftovers
from benchmarks.chaos.logins import Logins
from tests.world import ALICE, BOB, DANA, DM


class People:
    def __init__(self, stage, faults, breaks_dedupe):
        self._stage, self._slack = stage, stage.slack
        self._faults = faults
        self._breaks_dedupe = breaks_dedupe
        self._openings = {"person": self._ask, "alert": self._raise_alert, "newcomer": self._ask}
        self._logins = Logins(stage)

    async def converse(self, conversation):
        await asyncio.sleep(conversation.delay)
        waiting = []
        for job in conversation.jobs:
            await (self._ask if waiting else self._openings[conversation.origin])(conversation, job)
            waiting.append(job)
            # What is typed at an open gate is declined, so nobody hurries past one.
            if job.voters or not job.hurried:
                await self._see_through(conversation, waiting)
        await self._see_through(conversation, waiting)
        for job in waiting:
            await self._fire(conversation, job, job.repeats.late)
            if job.redelivered:
                await self._redeliver(job)
        if (opening := conversation.jobs[0]).has_own_login:
            await self._log_out(conversation, opening.asker)

    async def _log_out(self, conversation, person):
        # An answer that still says that it is running would be stopped.
        while any(leftovers(self._slack.replies(conversation.root), conversation.jobs)):
            await asyncio.sleep(0.2)
        await self._slack.say(person, conversation.channel, "logout", conversation.root.ts)
        while not self._logins.is_logged_out(person):
            await asyncio.sleep(0.2)

    async def _ask(self, conversation, job):
        slack, root = self._slack, conversation.root
        has_joined = any(each.message and each.asker == job.asker for each in conversation.jobs)
        mention = "" if has_joined or conversation.channel == DM else f"{slack.mention} "
        job.message = await slack.say(
            job.asker, conversation.channel, f"{mention}job {job.number}", root and root.ts
        )
        await job.message.acked()

    async def _raise_alert(self, conversation, job):
        slack = self._slack
        await self._fire(conversation, job, 1 + job.repeats.racing)
        await self._fire(conversation, job, job.repeats.early)
        # Of alerts that race, any one may be the one that runs.
        while True:
            for alert in job.alerts[: 1 + job.repeats.racing]:
                if not all(map(is_pointer, slack.replies(alert))):
                    job.message = alert
                    return
            await asyncio.sleep(0.2)

    async def _fire(self, conversation, job, times):
        text = f"[FIRING] job {job.number}"
        alerts = [await self._slack.say(None, conversation.channel, text) for _ in range(times)]
        job.alerts += alerts
        job.message = job.message or alerts[0]
        for alert in alerts:
            await alert.acked()

    async def _see_through(self, conversation, jobs):
        slack, root = self._slack, conversation.root
        while jobs:
            replies = slack.replies(root)
            shown = {word for message in replies for word in message.markdown.split()[-1:]}
            if all(job.expected[-1] in shown for job in jobs):
                return
            await self._log_in(conversation, [job for job in jobs if job.has_own_login])
            for message in replies:
                if "Try again" in message.buttons:
                    await self._try_again(jobs, message)
                elif "Approve" in message.buttons:
                    await self._vote(jobs, message)
            await asyncio.sleep(0.2)

    async def _log_in(self, conversation, jobs):
        for person in {job.asker for job in jobs}:
            self._logins.enter_codes(person)
            if self._logins.has_failed(person):
                self._faults["login lost"] += 1
                conversation.opening = conversation.root
                for job in [job for job in jobs if job.asker == person and not job.runs]:
                    await self._ask(conversation, job)
                while self._logins.has_failed(person):
                    await asyncio.sleep(0.2)

    async def _try_again(self, jobs, notice):
        turn = notice.metadata["event_payload"]["turn"]
        for job in jobs:
            if turn.endswith(job.message.ts):
                job.retries.add(notice.ts)
                await self._slack.click(job.minder, notice, "Try again")
                await asyncio.sleep(1)

    async def _vote(self, jobs, card):
        (job,) = [job for job in jobs if f"job-{job.number}-action" in card.shown]
        # Somebody who cannot settle it goes first, and Bob clicks twice.
        votes = [(ALICE if job.kind == "two votes" else DANA, "Approve")]
        if job.kind == "two votes":
            votes += [(voter, "Approve") for voter in [*job.voters[:-1], BOB]]
        for person, label in [*votes, (job.voters[-1], job.verdict)]:
            if label in card.buttons:
                job.clicks.append((person, label, time.time()))
                await self._slack.click(person, card, label)
                await asyncio.sleep(0.3)
        await asyncio.sleep(1)

    async def _redeliver(self, job):
        if self._breaks_dedupe:
            while not await asyncio.to_thread(self._forget, job.message):
                await asyncio.sleep(0.2)
        for message in job.alerts or [job.message]:
            self._faults["event redelivered"] += 1
            await self._slack.redeliver(message)

    def _forget(self, message):
        """The finished turn's row is the dedupe: without it, a retry looks new."""
        finished = text("DELETE FROM turn WHERE ts = :ts AND state = 'done'")
        # The database may be down, and the caller tries again.
        with contextlib.suppress(exc.OperationalError), self._stage.engine.begin() as connection:
            return connection.execute(finished, {"ts": message.ts}).rowcount
