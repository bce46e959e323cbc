"""Whether an agent answers, and how far its credential goes. No run starts."""

import time
import uuid

from bridge.a2a.client import Credential
from bridge.a2a.errors import (
    UNSUPPORTED,
    AgentError,
    HttpError,
    Malformed,
    NoCredential,
    RpcError,
    Unavailable,
    is_task_gone,
    is_wrong_version,
)
from bridge.agents.credentials import FixedToken, NoorleCredential, StoredLogin
from bridge.agents.oauth import claims_of
from bridge.agents.registry import Agent, Agents
from bridge.config.checks import is_in_the_clear
from bridge.doctor.findings import Finding

_LOG_IN = "Run `noorle-bridge login`."
_TRY_A_TURN = "Try a turn with `noorle-bridge doctor --ask`."


async def check_agent(agents: Agents, agent: Agent, *, needs_shared: bool) -> list[Finding]:
    """Check an agent. Unless it needs the shared credential, a refusal of that is no fault."""
    credential, check = agents.credential_for(agent), f"credential {agent.name}"
    try:
        if needs_shared:
            await credential.headers()
    except NoCredential as error:
        return [Finding("fail", check, str(error))]
    except Unavailable as error:
        detail = f"Noorle gives no token ({error}). Check NOORLE_API_URL and the network."
        return [Finding("fail", check, detail)]
    await agents.cards[agent.name].read()
    reach = await _reach(agents, agent, may_refuse=not needs_shared)
    card = [] if reach.status == "fail" else [_card(agents, agent)]
    shared = [_judge(check, credential, agent)] if needs_shared else []
    return [reach, *card, *shared, *_plain_http(agents, agent)]


async def _reach(agents: Agents, agent: Agent, *, may_refuse: bool) -> Finding:
    check, address = f"agent {agent.name}", agent.policy.address
    try:
        await agents.follower(agent, "", str(uuid.uuid4())).probe()
    except AgentError as failure:
        if may_refuse and isinstance(failure, HttpError) and failure.status in (401, 403):
            return Finding("ok", check, f"{address} asks for a login, which each person gives.")
        # Some servers send each JSON-RPC error with HTTP 500.
        error = failure.rpc if isinstance(failure, HttpError) else failure
        if not isinstance(error, RpcError):
            return Finding("fail", check, f"{address} {_remedy(failure, agent)}")
        if is_wrong_version(error) or error.code in UNSUPPORTED:
            detail = f"cannot look a task up ({error}), which approvals and resuming need"
            return Finding("warn", check, f"{address} {detail}. {_TRY_A_TURN}")
        if not is_task_gone(failure):
            given = error if error is failure else f"{error} with {failure}"
            detail = f"gives {given} for an unknown task, where -32001 with HTTP 200 is usual"
            return Finding("ok", check, f"{_answers(agent)}, and {detail}. {_TRY_A_TURN}")
    return Finding("ok", check, f"{_answers(agent)}, and lets the bridge in.")


def _answers(agent: Agent) -> str:
    return f"{agent.endpoint.route.url} answers in {agent.endpoint.route}"


def _card(agents: Agents, agent: Agent) -> Finding:
    check = f"card {agent.name}"
    if agent.endpoint.card is None:
        return Finding("ok", check, f"None ({agents.cards[agent.name].problem}). None is needed.")
    how = "streams" if agent.endpoint.streams else "does not stream, so its tasks are polled"
    return Finding("ok", check, f"The agent {how}. Example prompts: {len(agent.examples)}.")


def _plain_http(agents: Agents, agent: Agent) -> list[Finding]:
    policy, check = agent.policy, f"plain HTTP {agent.name}"
    if policy.exposes_a_secret:
        return [Finding("warn", check, "Its secrets can be read on the network. Use https://.")]
    if not is_in_the_clear(policy.address):
        return []
    login = ", not even the stored login" if agents.noorle.login.exists else ""
    return [Finding("ok", check, f"No secret goes to it{login}. Messages go unencrypted.")]


def _remedy(error: AgentError, agent: Agent) -> str:
    match error:
        case NoCredential():
            return f"refuses the credential. {error}"
        case HttpError(status=401 | 403):
            fix = agent.policy.token_variable or "NOORLE_TOKEN, or run `noorle-bridge login`"
            if not agent.policy.takes_noorle_credential and not agent.policy.token_variable:
                fix = f"agents.{agent.name}.credential in bridge.toml"
            return f"refuses the credential ({error}). Set {fix}."
        case HttpError(status=status) if 300 <= status < 400:
            return f"redirects ({error}), and tokens follow no redirect. Give its final address."
        case Malformed():
            return f"does not answer as an A2A agent does: {error}. Check the address."
        case _ if error.retryable:
            return f"cannot be reached ({error}). Check the address and the network."
        case _:
            return f"does not answer as an A2A agent does ({error}). Check the address."


def _judge(check: str, credential: Credential, agent: Agent) -> Finding:
    used = credential.current if isinstance(credential, NoorleCredential) else credential
    if isinstance(used, StoredLogin):
        if used.can_refresh:
            return Finding("ok", check, "The stored login, which the bridge keeps fresh.")
        return Finding("warn", check, f"The stored login cannot be refreshed. {_LOG_IN}")
    if not isinstance(used, FixedToken) or used.is_api_key:
        kind = "An API key" if isinstance(used, FixedToken) else "A service account"
        fix = _LOG_IN if agent.policy.takes_noorle_credential else "Give it a user's token."
        return Finding("warn", check, f"{kind} can chat, but only a user can approve. {fix}")
    if not used.token:
        return Finding("ok", check, "None is sent.")
    variable = agent.policy.token_variable or "NOORLE_TOKEN"
    fix = _LOG_IN if agent.policy.takes_noorle_credential else "Replace it."
    expiry = claims_of(used.token).get("exp")
    if not isinstance(expiry, int | float):
        if not agent.policy.takes_noorle_credential:
            return Finding("ok", check, f"The token in {variable}.")
        return Finding("warn", check, f"{variable} may expire, and is never renewed. {fix}")
    if (left := expiry - time.time()) <= 0:
        return Finding("fail", check, f"{variable} has expired. {fix}")
    span = f"{left / 60:.0f} minutes" if left < 2 * 86400 else f"{left / 86400:.0f} days"
    return Finding("warn", check, f"{variable} expires in {span}, and is never renewed. {fix}")
