"""Authlib's RFC 8628 server, at Noorle's paths. Its tokens are opaque, and it reads only forms."""

import contextlib
import threading
import time
from dataclasses import dataclass, field

from authlib.integrations.flask_oauth2 import AuthorizationServer
from authlib.oauth2 import rfc6749, rfc8628
from flask import Flask
from werkzeug.serving import make_server

CLIENT_ID = "noorle-cli"


class PublicClient(rfc6749.ClientMixin):
    def get_client_id(self):
        return CLIENT_ID

    def get_allowed_scope(self, scope):
        return scope

    def check_endpoint_auth_method(self, method, endpoint):
        return method == "none"

    def check_grant_type(self, grant_type):
        return grant_type in (rfc8628.DEVICE_CODE_GRANT_TYPE, "refresh_token")


@dataclass
class Token(rfc6749.TokenMixin):
    user: str
    fields: dict
    is_spent: bool = False

    def check_client(self, client):
        return True

    def get_scope(self):
        return self.fields["scope"]


@dataclass
class Issuer:
    url: str = ""
    code_seconds: int = 60
    token_seconds: int = 3600
    devices: dict = field(default_factory=dict)
    # By user code: who entered it, and whether they allowed it.
    verdicts: dict = field(default_factory=dict)
    tokens: list = field(default_factory=list)

    def user_of(self, authorization):
        [user] = [
            t.user for t in self.tokens if authorization == f"Bearer {t.fields['access_token']}"
        ]
        return user


def app_for(issuer):
    class Devices(rfc8628.DeviceAuthorizationEndpoint):
        INTERVAL = 1
        EXPIRES_IN = property(lambda _: issuer.code_seconds)

        def get_verification_uri(self):
            return f"{issuer.url}/device?tenant=a&lang=en"

        def save_device_credential(self, client_id, scope, data):
            issuer.devices[data["device_code"]] = rfc8628.DeviceCredentialDict(
                data, client_id=client_id, scope=scope, expires_at=time.time() + data["expires_in"]
            )

    class DeviceGrant(rfc8628.DeviceCodeGrant):
        def query_device_credential(self, device_code):
            return issuer.devices.get(device_code)

        def delete_device_credential(self, credential):
            del issuer.devices[credential["device_code"]]

        def query_user_grant(self, user_code):
            return issuer.verdicts.get(user_code)

        def should_slow_down(self, credential):
            return False

    class RefreshGrant(rfc6749.RefreshTokenGrant):
        TOKEN_ENDPOINT_AUTH_METHODS = ("none",)
        INCLUDE_NEW_REFRESH_TOKEN = True

        def authenticate_refresh_token(self, refresh_token):
            live = (t for t in issuer.tokens if not t.is_spent)
            return next((t for t in live if t.fields["refresh_token"] == refresh_token), None)

        def authenticate_user(self, refresh_token):
            return refresh_token.user

        def revoke_old_credential(self, refresh_token):
            refresh_token.is_spent = True

    def save_token(fields, request):
        fields["expires_in"] = issuer.token_seconds
        issuer.tokens.append(Token(request.user, fields))

    app = Flask(__name__)
    app.config["OAUTH2_REFRESH_TOKEN_GENERATOR"] = True
    server = AuthorizationServer(
        app, lambda client_id: PublicClient() if client_id == CLIENT_ID else None, save_token
    )
    server.register_endpoint(Devices)
    server.register_grant(DeviceGrant)
    server.register_grant(RefreshGrant)

    @app.post("/oauth/device/authorize")
    def authorize():
        return server.create_endpoint_response(Devices.ENDPOINT_NAME)

    @app.post("/oauth/token")
    def token():
        return server.create_token_response()

    return app


@contextlib.contextmanager
def authlib_server():
    issuer = Issuer()
    server = make_server("127.0.0.1", 0, app_for(issuer))
    issuer.url = f"http://127.0.0.1:{server.port}"
    serving = threading.Thread(target=server.serve_forever, args=[0.02])
    serving.start()
    try:
        yield issuer
    finally:
        server.shutdown()
        serving.join()
