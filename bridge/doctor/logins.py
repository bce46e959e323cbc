"""Personal logins: whether people can get one, and what it lets an asker do at Noorle."""

from bridge.a2a.errors import Unavailable
from bridge.agents.oauth import Denied
from bridge.agents.registry import Agents
from bridge.config.policy import Policy
from bridge.doctor.findings import Finding, Findings

_CHECK = "personal logins"


async def check_personal_logins(policy: Policy, agents: Agents) -> Findings:
    if policy.logins != "personal":
        return
    names = agents.with_personal_logins
    if not names:
        yield Finding("warn", _CHECK, "No agent takes the Noorle credential, so none is used.")
        return
    try:
        await agents.oauth.device_code()
    except (Denied, Unavailable) as error:
        fix = "Check NOORLE_API_URL, the network, NOORLE_CLIENT_ID and NOORLE_SCOPE."
        yield Finding("fail", _CHECK, f"Noorle gives no code ({error}). {fix}")
    else:
        yield Finding(
            "ok", _CHECK, f"Noorle gives codes. Each person logs in for: {', '.join(names)}."
        )
    for name in names:
        if policy.approvals_for(name).needs_others:
            detail = (
                "Its policy needs people besides the asker, but the task is the asker's at Noorle, "
                'so they may be able to decide there alone. Set logins = "shared".'
            )
            yield Finding("warn", f"{_CHECK} {name}", detail)
