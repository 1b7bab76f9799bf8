"""An OpenID Connect provider that signs whatever it is told to."""

import json
import subprocess
import time
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

from server import Json

# A link holds the issuer, so the tests must serve this same address. The port is below those that a system hands out.
HOST, PORT = "127.0.0.1", 28417
ISSUER = f"http://{HOST}:{PORT}"
CLIENT_ID = "parlour-web"
TOKEN_SECONDS = 3_600


def encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def openssl(*arguments: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(["openssl", *arguments], input=stdin, capture_output=True, check=True).stdout


class Provider:
    def __init__(self, key: Path) -> None:
        self.key = key
        openssl("genrsa", "-out", key, "2048")
        modulus = openssl("rsa", "-in", key, "-noout", "-modulus").decode().removeprefix("Modulus=")
        public = {"kty": "RSA", "alg": "RS256", "use": "sig", "e": "AQAB", "n": encoded(bytes.fromhex(modulus))}
        self.settings = {"OIDC_ISSUER": ISSUER, "OIDC_CLIENT_ID": CLIENT_ID}
        self.documents: dict[str, Json] = {
            "/.well-known/openid-configuration": {"issuer": ISSUER, "jwks_uri": f"{ISSUER}/keys"},
            "/keys": {"keys": [public]},
        }

    def id_token(self, subject: str) -> str:
        claims = {"iss": ISSUER, "aud": CLIENT_ID, "sub": subject, "exp": int(time.time()) + TOKEN_SECONDS}
        signed = ".".join(encoded(json.dumps(part).encode()) for part in [{"alg": "RS256", "typ": "JWT"}, claims])
        return f"{signed}.{encoded(openssl('dgst', '-sha256', '-sign', self.key, stdin=signed.encode()))}"

    @contextmanager
    def serving(self) -> Iterator[None]:
        documents = self.documents

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.send_response_only(200 if self.path in documents else 404)
                self.end_headers()
                self.wfile.write(json.dumps(documents.get(self.path)).encode())

        with HTTPServer((HOST, PORT), Handler) as server:
            Thread(target=server.serve_forever).start()
            try:
                yield
            finally:
                server.shutdown()
