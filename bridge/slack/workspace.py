"""Everything that belongs to one Slack workspace, and how it is opened."""

from dataclasses import dataclass

from slack_sdk.web.async_client import AsyncWebClient

from bridge import SetupError
from bridge.slack.api import BadToken, Retryable, Slack, SlackError, request, retrying
from bridge.slack.inbound.downloads import Downloads
from bridge.slack.outbound.page_message import Streaming
from bridge.slack.outbound.thumbs import Feedback
from bridge.slack.people import Bot, Directory
from bridge.slack.repeats import Repeats

_STARTING_TRIES = 4


@dataclass(frozen=True)
class Workspace:
    bot: Bot
    # The Web API, within the workspace's budget.
    slack: Slack
    directory: Directory
    downloads: Downloads
    streaming: Streaming
    feedback: Feedback
    refusals: Repeats

    @classmethod
    def of(cls, bot: Bot, slack: Slack, streaming: str, *, feedback: bool = False) -> "Workspace":
        directory, refusals = Directory(slack, bot), Repeats(slack.pacer.minute)
        writing = Streaming(streaming), Feedback(feedback)
        return cls(bot, slack, directory, Downloads(slack), *writing, refusals)


async def identify(client: AsyncWebClient, retry: float) -> Bot:
    """Ask Slack who the bot is, which also tests its token."""
    try:
        reply = await retrying(lambda: request(client, "auth.test"), retry, _STARTING_TRIES)
    except SlackError as error:
        if isinstance(error, Retryable) and not isinstance(error, BadToken):
            raise SetupError(
                f"SLACK_API_URL: cannot reach Slack at {client.base_url} ({error}). "
                "Check the address and the network."
            ) from None
        raise SetupError(
            f"SLACK_BOT_TOKEN: Slack refuses it ({error}). Install the app in the "
            "workspace, and copy its Bot User OAuth Token again."
        ) from None
    return Bot.from_auth_test(reply)
