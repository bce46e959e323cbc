"""What a message is: a command, or a request for one of the agents."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from bridge.agents.registry import Agent
from bridge.slack import wording
from bridge.slack.inbound.attachments import attachments_of
from bridge.slack.inbound.message import files_of, to_markdown
from bridge.slack.inbound.own_words import own_words
from bridge.store.tables import Turn


class Command(StrEnum):
    STOP = "stop"
    RESET = "reset"
    MUTE = "mute"
    UNMUTE = "unmute"
    PENDING = "pending"
    LOGIN = "login"
    LOGOUT = "logout"
    HELP = "help"


# Either of these ends an open gate.
STOPPING = (Command.STOP, Command.RESET)

_COMMAND = re.compile(rf"[\s,:]*((?a:{'|'.join(Command)}))[.!\s]*", re.IGNORECASE)
_NAME = re.compile(r"\s*([\w-]+):(?!//)\s*")


class NoRoute(Exception):
    """Its text is for the message's author."""


class Reading(NamedTuple):
    # It has ids in place of names, and lacks the mention that addressed it to us.
    text: str
    command: Command | None


def read(event: dict[str, Any], bot_user_id: str) -> Reading:
    text = to_markdown(event, {}, bot_user_id=bot_user_id)
    # With a file or a forward, even "help" is a request about that.
    is_bare = not (files_of(event) or attachments_of(event))
    word = _COMMAND.fullmatch(own_words(event, bot_user_id)) if is_bare else None
    return Reading(text, Command(word[1].lower()) if word else None)


def read_turn(turn: Turn, bot_user_id: str) -> Reading:
    """A message that a trigger picked up was not said to the bot, so it is no command."""
    return Reading("", None) if turn.trigger else read(turn.event, bot_user_id)


def split_name(text: str, agents: Mapping[str, Agent]) -> tuple[Agent | None, str]:
    """Split off the name of an agent with which the text starts."""
    match = _NAME.match(text)
    if match and len(agents) > 1 and (agent := agents.get(match[1].lower())):
        return agent, text[match.end() :]
    return None, text


def choose_agent(
    text: str, channel: str, kept: str | None, agents: Mapping[str, Agent], default: str | None
) -> Agent:
    agent, _ = split_name(text, agents)
    if kept is not None:
        if kept not in agents:
            raise NoRoute(wording.AGENT_REMOVED)
        if agent and agent.name != kept:
            raise NoRoute(wording.THREAD_HAS_AGENT.format(name=kept))
        agent = agents[kept]
    if agent is None:
        here = [each for each in agents.values() if each.is_reachable_from(channel)]
        if not here:
            raise NoRoute(wording.NO_AGENT_HERE)
        named = [each for each in here if channel in each.policy.default_in]
        bound = [each for each in here if each.policy.channels]
        return min(named or bound or here, key=lambda each: each.name != default)
    if not agent.is_reachable_from(channel):
        raise NoRoute(wording.AGENT_NOT_HERE.format(name=agent.name))
    return agent
