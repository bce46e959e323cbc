"""What the listeners call: store it, then wake its thread."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from bridge.config.policy import Policy
from bridge.slack.app import Click, Payload
from bridge.slack.inbound.message import bot_name_of
from bridge.slack.people import Bot
from bridge.store import firings, inbox
from bridge.store.database import Database
from bridge.store.tables import Origin, Signal, SignalKind, Thread, Turn, turn_id_of
from bridge.store.trigger_tables import Effect
from bridge.triggers.matching import incident_of, trigger_for
from bridge.turns.routing import STOPPING, read

_KEPT = ("text", "blocks", "attachments", "files", "edited")
# An `app_mention` can lack the files that its `message` twin has. After this many seconds without
# the twin, the scheduler's next sweep starts the turn.
_WAIT_FOR_TWIN = 0.5


def _kept(message: Payload) -> Payload:
    name = {"username": bot_name_of(message)} if message.get("bot_id") else {}
    return {key: message[key] for key in _KEPT if key in message} | name


class StoringInbox:
    def __init__(
        self,
        database: Database,
        policy: Policy,
        bot: Bot,
        wake: Callable[[str], Awaitable[None]],
    ) -> None:
        self._database = database
        self._policy = policy
        self._bot = bot
        self._wake = wake
        # A person's message then never waits for the database behind a storm of alerts.
        self._one_alert_at_a_time = asyncio.Lock()

    async def message(self, event: Payload, *, addressed: bool, to_somebody: bool = False) -> None:
        follow = "off" if to_somebody else self._policy.follow

        def follows(stored: Thread) -> bool:
            # A thread has an agent only once somebody who may use the bot has started it.
            anyone = follow == "everyone" and (stored.agent or stored.seen_ts)
            is_heard = follow != "off" and not stored.muted
            return is_heard and bool(anyone or event["user"] in stored.participants)

        await self._store_turn(event, follows, addressed=addressed)

    async def triggered(self, event: Payload) -> bool:
        if event["type"] == "app_mention":
            # Its twin holds all of a bot's message, and may match.
            senders = {(each.channel, each.sender) for each in self._policy.triggers}
            return (event["channel"], event.get("bot_id")) in senders
        trigger = trigger_for(event, event["channel"], self._policy.triggers, self._bot)
        if trigger is None:
            return False
        thread = self._thread(event["channel"], event["ts"])
        turn = Turn(
            id=turn_id_of(thread.channel, thread.ts),
            thread_id=thread.id,
            ts=thread.ts,
            author=event.get("bot_id") or event["user"],
            origin=Origin.PERSON if trigger.is_for_people else Origin.AUTOMATION,
            trigger=trigger.name,
            addressed=True,
            event=_kept(event),
        )
        if not trigger.is_for_people:
            # Most alerts of a storm end here, for the price of one transaction.
            incident = incident_of(event, trigger)
            async with self._one_alert_at_a_time:
                firing = await self._database.attempt(firings.judge, trigger, turn.id, incident)
            if firing.effect == Effect.NOTHING:
                return True
        minute = self._policy.timing.minute
        await self._store(inbox.store_message, thread, turn, lambda _: True, minute)
        return True

    async def edit(self, channel: str, message: Payload) -> None:
        target = turn_id_of(channel, message["ts"])
        signal = Signal(thread_id="", kind=SignalKind.EDIT, target=target, detail=_kept(message))
        await self._store(inbox.store_change, signal)

    async def addition(self, channel: str, message: Payload) -> None:
        turn_id = turn_id_of(channel, message["ts"])
        await self._store(inbox.store_addition, turn_id, _kept(message))

    async def deletion(self, channel: str, ts: str) -> None:
        signal = Signal(thread_id="", kind=SignalKind.DELETE, target=turn_id_of(channel, ts))
        await self._store(inbox.store_change, signal)

    async def stop(self, event: Payload) -> None:
        """Store the stop button as the word, so that a redelivery cannot stop the next turn."""
        word = event | {"ts": event["event_ts"], "text": "stop"}
        await self._store_turn(word, lambda _: True, addressed=False)

    async def click(self, click: Click) -> None:
        thread = self._thread(click.place.channel, click.place.thread_ts or "")
        signal = Signal(
            thread_id=thread.id,
            kind=click.button.value,
            author=click.person,
            target=click.target,
            detail={"channel": click.place.channel, "reason": click.reason},
        )
        await self._store(inbox.store_click, signal, thread)

    async def _store_turn(
        self, event: Payload, follows: Callable[[Thread], bool], *, addressed: bool
    ) -> None:
        thread = self._thread(event["channel"], event.get("thread_ts") or event["ts"])
        turn = Turn(
            id=turn_id_of(thread.channel, event["ts"]),
            thread_id=thread.id,
            ts=event["ts"],
            author=event["user"],
            addressed=addressed,
            event=_kept(event),
            due_at=time.time() + _WAIT_FOR_TWIN if event["type"] == "app_mention" else None,
        )
        is_stop = read(event, self._bot.user_id).command in STOPPING
        minute = self._policy.timing.minute
        await self._store(inbox.store_message, thread, turn, follows, minute, is_stop)

    def _thread(self, channel: str, ts: str) -> Thread:
        return Thread(id=f"{self._bot.team_id}:{channel}:{ts}", channel=channel, ts=ts)

    async def _store(self, store: Callable[..., str | None], *arguments: Any) -> None:
        # If the database is down, Slack must get no acknowledgement, so that it retries.
        if thread_id := await self._database.attempt(store, *arguments):
            await self._wake(thread_id)
