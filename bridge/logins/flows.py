"""Takes a person through RFC 8628's device flow, one stored step at a time."""

import asyncio
import time
from dataclasses import dataclass

import structlog
from cryptography.fernet import InvalidToken

from bridge.a2a.errors import NoCredential, Unavailable
from bridge.agents.oauth import (
    LAST_WAIT_SECONDS,
    TIMEOUT_SECONDS,
    Account,
    Denied,
    DeviceCode,
    Tokens,
)
from bridge.agents.registry import Agents
from bridge.agents.sealing import cipher_of
from bridge.config import Config
from bridge.store import device_flows
from bridge.store.database import Database
from bridge.store.login_tables import DeviceFlow, FlowEnd

log = structlog.get_logger()

_ENDS = {"expired_token": FlowEnd.EXPIRED, "access_denied": FlowEnd.DENIED}


@dataclass(frozen=True)
class Linked:
    account: Account
    # They have yet to be told which account it is.
    is_new: bool


@dataclass(frozen=True)
class Pending:
    look_again_in: float
    # It is None while there is none to show.
    code: DeviceCode | None = None
    expires_at: float = 0
    is_out_of_reach: bool = False


@dataclass(frozen=True)
class Ended:
    how: FlowEnd


class DeviceFlows:
    def __init__(self, config: Config, database: Database, agents: Agents) -> None:
        self._database, self._oauth, self._logins = database, agents.oauth, agents.personal
        self._timing = config.policy.timing
        self._cipher = cipher_of(config.env.bridge_secret_key, config.env.bridge_old_secret_key)
        self._polls: set[asyncio.Task[None]] = set()

    async def state_of(self, person: str) -> Linked | Pending | None:
        """Say how a person's login stands, and change nothing."""
        stored = await self._database.run(device_flows.read, person)
        if stored.is_logging_out:
            return None
        # With no turn waiting for it, nobody would notice that its code was entered.
        pending = self._pending(stored.flow) if stored.flow and stored.is_logging_in else None
        return await self._linked(stored, person) or pending

    async def is_stored(self, person: str) -> bool:
        return (await self._database.run(device_flows.read, person)).login is not None

    async def advance(self, person: str, waits_since: float) -> Linked | Pending | Ended:
        """Take the steps that are due, for somebody whose oldest message came at that moment."""
        while True:
            stored = await self._database.run(device_flows.read, person)
            flow = stored.flow
            if stored.is_logging_out:
                return Pending(self._timing.retry)
            if linked := await self._linked(stored, person):
                return linked
            if flow and not flow.end:
                if flow.poll_at > time.time():
                    return self._pending(flow)
                await self._poll_once(flow)
            elif flow and (failure := _failure_after(waits_since, flow)):
                return failure
            elif no_code := await self._begin(person, flow, waits_since):
                return no_code

    async def drop_if_revoked(self, person: str) -> None:
        """Refresh a login that they know of, which is the only way to learn that it has ended."""
        state, login = await self.state_of(person), self._logins[person]
        if isinstance(state, Linked) and not state.is_new and login.can_refresh:
            try:
                await login.renew(await login.headers())
            except (NoCredential, Unavailable) as error:
                log.info("a person's login was not refreshed", cause=str(error))

    async def mark_told(self, person: str) -> None:
        await self._database.run(device_flows.mark_told, person)

    async def finish_polls(self) -> None:
        """Before the process ends: a device code gives its tokens only once."""
        if self._polls:
            await asyncio.wait(self._polls, timeout=LAST_WAIT_SECONDS)

    async def _linked(self, stored: device_flows.Stored, person: str) -> Linked | None:
        if stored.login and (account := await self._logins[person].account()):
            return Linked(account, is_new=bool(stored.flow and stored.flow.end == FlowEnd.LINKED))
        return None

    def _pending(self, flow: DeviceFlow) -> Pending:
        wait = flow.poll_at - time.time()
        code = self._code_of(flow) if flow.expires_at > time.time() else None
        # A longer wait is the claim of a poll that is under way.
        return Pending(wait if wait <= flow.interval else self._timing.retry, code, flow.expires_at)

    async def _begin(
        self, person: str, over: DeviceFlow | None, waits_since: float
    ) -> Pending | Ended | None:
        try:
            code = await self._oauth.device_code()
        except (Unavailable, Denied) as error:
            log.error("Noorle gives no code for a person's login", cause=str(error))
            if isinstance(error, Denied) or time.time() > waits_since + self._timing.patience:
                return Ended(FlowEnd.FAILED)
            return Pending(10 * self._timing.retry, is_out_of_reach=True)
        flow = DeviceFlow(
            person=person,
            sealed=self._cipher.encrypt(code.model_dump_json().encode()).decode(),
            interval=code.interval,
            poll_at=time.time() + code.interval,
            expires_at=time.time() + code.expires_in,
        )
        await self._database.run(device_flows.begin, flow, over)
        return None

    async def _poll_once(self, flow: DeviceFlow) -> None:
        # A caller that gives up must not lose the tokens.
        polling = asyncio.create_task(self._poll(flow))
        self._polls.add(polling)
        polling.add_done_callback(self._polls.discard)
        await asyncio.shield(polling)

    async def _poll(self, flow: DeviceFlow) -> None:
        run = self._database.run
        if not await run(device_flows.claim_poll, flow, TIMEOUT_SECONDS + 5):
            return
        if (code := self._code_of(flow)) is None:
            await run(device_flows.finish, flow, FlowEnd.FAILED)
            return
        try:
            result = await self._oauth.poll(code, flow.interval)
        except Denied as denial:
            log.info("a person's login did not finish", cause=str(denial))
            usual = FlowEnd.EXPIRED if time.time() >= flow.expires_at else FlowEnd.FAILED
            await run(device_flows.finish, flow, _ENDS.get(str(denial), usual))
            return
        if isinstance(result, Tokens):
            sealed = self._logins[flow.person].sealed_with_account(result)
            await run(device_flows.finish, flow, FlowEnd.LINKED, sealed)
            log.info("a person logged in", person=flow.person)
        elif time.time() >= flow.expires_at:
            await run(device_flows.finish, flow, FlowEnd.EXPIRED)
        else:
            await run(device_flows.poll_later, flow, result)

    def _code_of(self, flow: DeviceFlow) -> DeviceCode | None:
        try:
            return DeviceCode.model_validate_json(self._cipher.decrypt(flow.sealed))
        except InvalidToken:
            return None


def _failure_after(moment: float, flow: DeviceFlow) -> Ended | None:
    """Say how the flow failed, if it did so after a message had begun to wait."""
    has_failed = flow.end != FlowEnd.LINKED and (flow.ended_at or 0) > moment
    return Ended(flow.end) if flow.end and has_failed else None
