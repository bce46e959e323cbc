"""Modals and the Home tab."""

import time

from ..blocks import check_shapes, check_text, require
from ..reading import render
from ..records import Modal
from ..wire import Args, Json, Refused, units
from ..workspace import Workspace


def open_modal(slack: Workspace, args: Args) -> Json:
    trigger = slack.triggers.get(args.required("trigger_id"))
    if trigger is None:
        raise Refused("invalid_trigger_id")
    if trigger.used:
        raise Refused("exchanged_trigger_id")
    if time.monotonic() - trigger.issued > slack.trigger_lifetime:
        raise Refused("expired_trigger_id")
    view = Args(args.structure("view", dict) or {})
    try:
        blocks = _checked_blocks(view)
    except Refused as refusal:
        # views.open has this one error for everything that is wrong with a view.
        raise Refused("invalid_arguments", refusal.detail) from refusal
    trigger.used = True
    stored = {
        "callback_id": "",
        "private_metadata": "",
        **view,
        "id": slack.new_id("V"),
        "team_id": slack.team_id,
        "app_id": slack.app_id,
        "app_installed_team_id": slack.team_id,
        "bot_id": slack.bot_id,
        "blocks": [{"block_id": f"auto{index}", **block} for index, block in enumerate(blocks)],
        "state": {"values": {}},
    }
    slack.modals.append(Modal(trigger.user, stored))
    return {"view": stored}


def publish_home(slack: Workspace, args: Args) -> Json:
    """See https://docs.slack.dev/reference/methods/views.publish."""
    if not slack.has_home_tab:
        raise Refused("not_enabled")
    user, view = args.required("user_id"), Args(args.structure("view", dict) or {})
    try:
        require(user in slack.users, "there is no such user")
        require(view.get("type") == "home", "the view's type must be home")
        blocks = view.structure("blocks", list) or []
        require(len(blocks) <= 100, "a Home tab takes up to 100 blocks")
        check_shapes(blocks, modal=True)
    except Refused as refusal:
        raise Refused("invalid_arguments", refusal.detail) from refusal
    slack.homes[user] = render(blocks)
    return {"view": {**view, "id": slack.new_id("V")}}


def _checked_blocks(view: Args) -> list[Json]:
    require(view.get("type") == "modal", "the view's type must be modal")
    blocks = view.structure("blocks", list) or []
    require(1 <= len(blocks) <= 100, "a modal takes 1 to 100 blocks")
    check_shapes(blocks, modal=True)
    has_input = any(block["type"] == "input" for block in blocks)
    require("submit" in view or not has_input, "a modal with an input needs a submit button")
    for name in ("title", *view.keys() & {"submit", "close"}):
        check_text(view.get(name), 24, plain=True)
    for name, limit in (("private_metadata", 3000), ("callback_id", 255)):
        require(units(view.text(name)) <= limit, f"{name} is over {limit}")
    return blocks
