"""Secrets that come from files. These are only loaded, so no address is ever called."""

import pytest

from bridge import SetupError
from bridge.config import load_config

POLICY = "[agents.a]\naddress = 'a'\ncredential = 'env:OPS'\nheaders = { X-Key = 'env:GATE' }"
VALUES = {
    "SLACK_BOT_TOKEN": "xoxb-1",
    "SLACK_APP_TOKEN": "xapp-1",
    "SLACK_SIGNING_SECRET": "signing",
    "NOORLE_TOKEN": "a.b.c",
    "NOORLE_CLIENT_SECRET": "client",
    "DATABASE_URL": "postgres://bridge:pass@127.0.0.1/bridge",
    "BRIDGE_SECRET_KEY": "n" * 32,
    "BRIDGE_OLD_SECRET_KEY": "o" * 32,
    "BRIDGE_METRICS_TOKEN": "metrics",
    "OPS": "ops",
    "GATE": "two words",
}


@pytest.mark.parametrize("saved", ["{}", "{}\n", "\ufeff{}\r\n", ' "{}" \n\n'])
def test_every_secret_can_come_from_a_file_as_people_save_it(tmp_path, saved):
    (tmp_path / "bridge.toml").write_text(POLICY)
    expected = load_config(tmp_path, VALUES)
    for name, value in VALUES.items():
        (tmp_path / name).write_bytes(saved.format(value).encode())
    assert load_config(tmp_path, {f"{n}_FILE": str(tmp_path / n) for n in VALUES}) == expected
    (tmp_path / ".env").write_text("".join(f"{n}=\n{n}_FILE={n}\n" for n in VALUES))
    assert load_config(tmp_path, {}) == expected


def test_either_form_in_the_process_wins_over_dotenv(tmp_path):
    (tmp_path / "token").write_text("from-file")
    (tmp_path / ".env").write_text("NOORLE_TOKEN=dotenv\nSLACK_BOT_TOKEN_FILE=missing\n")
    env = load_config(tmp_path, {"NOORLE_TOKEN_FILE": "token", "SLACK_BOT_TOKEN": "xoxb-1"}).env
    assert (env.noorle_token, env.slack_bot_token) == ("from-file", "xoxb-1")


@pytest.mark.parametrize(
    ("content", "variables", "said"),
    [
        (b"", {"DATABASE_URL_FILE": "hush"}, "DATABASE_URL_FILE: the file cannot be read"),
        (b"", {"DATABASE_URL_FILE": "."}, "cannot be read"),
        (b"\n", {"DATABASE_URL_FILE": "file"}, "must hold the value alone"),
        (b"hush\nhush\n", {"SLACK_SIGNING_SECRET_FILE": "file"}, "on one line"),
        (b"BRIDGE_SECRET_KEY=" + b"hush" * 8, {"BRIDGE_SECRET_KEY_FILE": "file"}, "value alone"),
        (b"export NOORLE_TOKEN='hush'", {"NOORLE_TOKEN_FILE": "file"}, "value alone"),
        ("hush".encode("utf-16"), {"NOORLE_TOKEN_FILE": "file"}, "Save it as UTF-8"),
        (b"hush", {"SLACK_BOT_TOKEN_FILE": "file"}, "starts with xoxb-"),
        (b"hush", {"NOORLE_TOKEN_FILE": "file", "NOORLE_TOKEN": "hush"}, "both set"),
        (b"hush" * 8, {"BRIDGE_OLD_SECRET_KEY_FILE": "file"}, "Set BRIDGE_SECRET_KEY"),
    ],
)
def test_a_wrong_file_is_one_line_that_quotes_no_secret(tmp_path, content, variables, said):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(SetupError, match=said) as caught:
        load_config(tmp_path, variables)
    assert "hush" not in str(caught.value)
