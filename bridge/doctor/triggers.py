"""Each trigger: its channel, whom it binds, and which recent messages it would have matched."""

from collections.abc import Iterator
from typing import Any

from bridge.agents.registry import Agent, Agents
from bridge.config.policy import Policy
from bridge.config.triggers import Trigger
from bridge.doctor.findings import Finding, Findings
from bridge.slack.api import SlackError
from bridge.slack.inbound.message import bot_name_of, to_markdown
from bridge.slack.people import Bot
from bridge.slack.workspace import Workspace
from bridge.triggers.matching import key_of, may_trigger, sender_of, trigger_for
from bridge.turns.routing import choose_agent

_RECENT = 30
_PREVIEW = 80


async def check_trigger_channels(workspace: Workspace, policy: Policy) -> Findings:
    for trigger in policy.triggers:
        check = f"trigger {trigger.name}"
        if trigger.sender == workspace.bot.bot_id:
            yield Finding("fail", check, "`from` is this bot, whose messages start nothing.")
            continue
        try:
            page = await workspace.slack.call(
                "conversations.history",
                channel=trigger.channel,
                limit=_RECENT,
                include_all_metadata=True,
                tries=3,
            )
        except SlackError as error:
            fix = "Invite the bot there, or correct `channel`."
            yield Finding("fail", check, f"{trigger.channel} cannot be read ({error}). {fix}")
            continue
        yield _recent_matches(check, trigger, page["messages"], policy, workspace.bot)


def bot_triggers(policy: Policy) -> list[Trigger]:
    return [trigger for trigger in policy.triggers if not trigger.is_for_people]


def agent_of(trigger: Trigger, policy: Policy, agents: Agents) -> Agent:
    return choose_agent("", trigger.channel, trigger.agent, agents.by_name, policy.default_agent)


def explain_bot_triggers(policy: Policy, agents: Agents) -> Iterator[Finding]:
    for trigger in bot_triggers(policy):
        agent = agent_of(trigger, policy, agents)
        rights = (
            f"It runs {agent.name} under the shared credential. access.users does not bind whoever "
            f"can make {trigger.sender} post, such as anybody who has its webhook's address."
        )
        yield Finding("ok", f"trigger {trigger.name} rights", rights)
        if not policy.approvals_for(agent.name).approvers:
            detail = "None are listed, so its gates and questions are rejected. List approvers."
            yield Finding("warn", f"trigger {trigger.name} approvers", detail)


def _recent_matches(
    check: str, trigger: Trigger, messages: list[dict[str, Any]], policy: Policy, bot: Bot
) -> Finding:
    rows, matched, keyless = [], 0, 0
    for message in (each for each in messages if may_trigger(each, bot)):
        winner = trigger_for(message, trigger.channel, policy.triggers, bot)
        key = key_of(message, trigger) if winner is trigger else ()
        matched += winner is trigger
        keyless += bool(winner is trigger and trigger.key and not key)
        row = {
            "matches": winner is trigger,
            "from": sender_of(message),
            "name": bot_name_of(message),
            "key": " ".join(key),
            "taken by": winner.name if winner and winner is not trigger else "",
            "text": " ".join(to_markdown(message, {}, bot_user_id="").split())[:_PREVIEW],
        }
        rows.append({name: value for name, value in row.items() if value not in (None, "")})
    detail = f"It matches {matched} of the {len(rows)} recent messages in {trigger.channel}."
    if rows and not matched:
        return Finding("warn", check, f"{detail} Compare `from` and `pattern` with them:", rows)
    if keyless:
        detail += f" `key` is not found in {keyless}, which get no cooldown. Compare it with them:"
    return Finding("warn" if keyless else "ok", check, detail, rows or None)
