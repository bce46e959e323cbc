"""Whether an agent answers, and how far its credential goes. No run starts."""

import time
import uuid

from bridge.a2a.client import Credential
from bridge.a2a.errors import (
    AgentError,
    HttpError,
    NoCredential,
    Unavailable,
    is_task_gone,
)
from bridge.agents.credentials import FixedToken, NoorleCredential, StoredLogin
from bridge.agents.registry import Agent, Agents, claims_of
from bridge.doctor.findings import Finding

_LOG_IN = "Run `noorle-bridge login`."


async def check_agent(agents: Agents, agent: Agent) -> list[Finding]:
    credential, check = agents.credential_for(agent, ""), f"credential {agent.name}"
    try:
        await credential.headers()
    except NoCredential as error:
        return [Finding("fail", check, str(error))]
    except Unavailable as error:
        detail = f"Noorle gives no token ({error}). Check NOORLE_API_URL and the network."
        return [Finding("fail", check, detail)]
    reach = await _reach(agents, agent)
    return [reach, _judge(check, credential, agent)]


async def _reach(agents: Agents, agent: Agent) -> Finding:
    check, address = f"agent {agent.name}", agent.policy.address
    try:
        await agents.follower(agent, "", str(uuid.uuid4())).probe()
    except AgentError as error:
        if not is_task_gone(error):
            return Finding("fail", check, f"{address} {_remedy(error, agent)}")
    return Finding("ok", check, f"{address} answers, and lets the bridge in.")


def _remedy(error: AgentError, agent: Agent) -> str:
    match error:
        case NoCredential():
            return f"refuses the credential. {error}"
        case HttpError(status=401 | 403):
            fix = agent.policy.token_variable or "NOORLE_TOKEN, or run `noorle-bridge login`"
            if not agent.takes_noorle_credential and not agent.policy.token_variable:
                fix = f"agents.{agent.name}.credential in bridge.toml"
            return f"refuses the credential ({error}). Set {fix}."
        case HttpError(status=status) if 300 <= status < 400:
            return f"redirects ({error}), and tokens follow no redirect. Give its final address."
        case _ if error.retryable:
            return f"cannot be reached ({error}). Check the address and the network."
        case _:
            return f"does not answer GetTask as an A2A 1.0 agent does ({error}). Check the address."


def _judge(check: str, credential: Credential, agent: Agent) -> Finding:
    used = credential.current if isinstance(credential, NoorleCredential) else credential
    if isinstance(used, StoredLogin):
        if used.can_refresh:
            return Finding("ok", check, "The stored login, which the bridge keeps fresh.")
        return Finding("warn", check, f"The stored login cannot be refreshed. {_LOG_IN}")
    if not isinstance(used, FixedToken) or used.is_api_key:
        kind = "An API key" if isinstance(used, FixedToken) else "A service account"
        fix = _LOG_IN if agent.takes_noorle_credential else "Give it a user's token."
        return Finding("warn", check, f"{kind} can chat, but only a user can approve. {fix}")
    if not used.token:
        return Finding("ok", check, "None is sent.")
    variable = agent.policy.token_variable or "NOORLE_TOKEN"
    fix = _LOG_IN if agent.takes_noorle_credential else "Replace it."
    expiry = claims_of(used.token).get("exp")
    if not isinstance(expiry, int | float):
        if not agent.takes_noorle_credential:
            return Finding("ok", check, f"The token in {variable}.")
        return Finding("warn", check, f"{variable} may expire, and is never renewed. {fix}")
    if (left := expiry - time.time()) <= 0:
        return Finding("fail", check, f"{variable} has expired. {fix}")
    span = f"{left / 60:.0f} minutes" if left < 2 * 86400 else f"{left / 86400:.0f} days"
    return Finding("warn", check, f"{variable} expires in {span}, and is never renewed. {fix}")
