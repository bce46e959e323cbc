import typer

from bridge import SetupError
from bridge.cli.common import ConfigPath, current_config, run_command

_SHARED = """\
{who} will act under this login, with all of its rights.
Sign in as a Noorle user made for the purpose, not as yourself.
"""
_WHO = {"shared": "Everyone who may use the bot", "personal": "Each turn that a bot starts"}


def login(config: ConfigPath = None) -> None:
    """Sign in to Noorle, so that approvals keep working."""
    run_command(lambda: _sign_in(config))


async def _sign_in(path: str | None) -> None:
    config = current_config(path)
    env = config.env
    if not env.bridge_secret_key:
        raise SetupError(
            "BRIDGE_SECRET_KEY is not set, and the login is encrypted with it. "
            "Make one with: openssl rand -hex 32"
        )

    from bridge.a2a.errors import Unavailable
    from bridge.agents.credentials import StoredLogin
    from bridge.agents.oauth import Denied, OAuth
    from bridge.network import http_client
    from bridge.slack.outbound.literal import visible
    from bridge.store.connect import database_of
    from bridge.store.logins import LoginStore

    async with database_of(config) as database, http_client() as http:
        await database.open()
        oauth = OAuth.of(env, http)
        try:
            code = await oauth.device_code()
        except (Denied, Unavailable) as error:
            raise SetupError(
                f"NOORLE_API_URL: no sign-in starts at {env.noorle_api_url} ({error}). "
                "Check the address, the network, NOORLE_CLIENT_ID and NOORLE_SCOPE."
            ) from None
        typer.echo(_SHARED.format(who=_WHO[config.policy.logins]))
        typer.echo(visible(f"Open {code.verification_uri} and enter the code {code.user_code}"))
        try:
            tokens = await oauth.wait_for_device(code)
        except Denied as denial:
            raise SetupError(
                f"The sign-in did not finish ({denial}). Run `noorle-bridge login` again."
            ) from None
        await StoredLogin(oauth, LoginStore(database), env.bridge_secret_key).store(tokens)
    typer.echo("Signed in. A running bridge takes up the login within a minute.")
    if tokens.refresh_token is None:
        minutes = round(tokens.expires_in / 60)
        typer.echo(f"Noorle gave no refresh token, so this login ends in {minutes} minutes.")
        typer.echo("It may give one if NOORLE_SCOPE also holds offline_access.")
