"""What alerting tools post, and a trigger for them.

Alertmanager's and Grafana's fields are those of their Slack notifiers' sources. PagerDuty's and
Datadog's apps are closed, so theirs follow other projects' examples.
"""

from tests.world import OPS

ALERTS = {"name": "alerts", "channel": OPS, "from": "B0ALERTS", "prompt": "Investigate this."}
DESK = {"name": "desk", "channel": OPS, "from": "people"}
APP = {"subtype": None, "username": None, "bot_profile": {"id": "B0ALERTS", "name": "Pager"}}
LINK = "https://alerts.invalid/1"


def _section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


SHAPES = {
    "Alertmanager": {
        "attachments": [
            {"title": "[FIRING:1] disk_full db1", "title_link": LINK, "fallback": "[FIRING:1]"}
        ]
    },
    "Grafana": {
        "attachments": [
            {
                "title": "[FIRING:1] Storage",
                "title_link": LINK,
                "text": "**Firing**\n\nLabels:\n - alertname = disk_full\n - instance = db1",
                "footer": "Grafana v11.1.0",
            }
        ]
    },
    "PagerDuty": APP
    | {"attachments": [{"color": "a6001a", "blocks": [_section(f"*<{LINK}|disk_full db1>*")]}]},
    "Datadog": APP
    | {
        "attachments": [
            {"title": "Triggered: storage", "fields": [{"title": "Tags", "value": "disk_full"}]}
        ]
    },
    "webhook": {"text": "disk_full on db1 &gt; 99%"},
    "workflow": {
        "text": "A workflow ran",
        "workflow_id": "Wf01",
        "blocks": [_section("disk_full")],
    },
}


async def alert(world, text="[FIRING] alertname=disk", channel=OPS, under=None, **fields):
    return await world.say(text, None, channel, under, **fields)
