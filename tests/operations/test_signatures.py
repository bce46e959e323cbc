import json
import time

from slack_sdk.signature import SignatureVerifier

from tests.operations.helpers import fetch
from tests.world import sqlite_only

BODY = json.dumps({"type": "url_verification", "challenge": "echo-me"})


def signed(secret, age=0):
    stamp = str(int(time.time() - age))
    signature = SignatureVerifier(secret).generate_signature(timestamp=stamp, body=BODY)
    return {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": signature}


@sqlite_only
async def test_only_a_fresh_true_signature_gets_in(world):
    world.use_http()
    await world.start()
    secret = world.slack.signing_secret
    good = signed(secret)

    async def post(headers, body=BODY):
        headers = {"Content-Type": "application/json", **headers}
        return await fetch(world.port, "/slack/events", "POST", headers=headers, data=body)

    status, text = await post(good)
    assert (status, json.loads(text)) == (200, {"challenge": "echo-me"})
    wrong = {
        "another secret": await post(signed("another")),
        "stale": await post(signed(secret, age=400)),
        "from the future": await post(signed(secret, age=-400)),
        "missing": await post({}),
        "changed body": await post(good, BODY + " "),
        "body not text": await post(good, b"\xff\xfe"),
        "time in words": await post(good | {"X-Slack-Request-Timestamp": "noon"}),
        "endless time": await post(good | {"X-Slack-Request-Timestamp": "9" * 400}),
        "signature not ASCII": await post(good | {"X-Slack-Signature": "v0=é"}),
    }
    assert {case: status for case, (status, _) in wrong.items()} == dict.fromkeys(wrong, 401)


@sqlite_only
async def test_socket_mode_takes_no_events_over_http(world):
    await world.start()
    status, _ = await fetch(world.port, "/slack/events", "POST", headers=signed("any"), data=BODY)
    assert status == 404
