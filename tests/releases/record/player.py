"""An account, and what it does in a game."""

from urllib.parse import quote

from server import Json, Server


def bearing(token: str, key: str | None = None) -> dict[str, str]:
    return ({"authorization": f"Bearer {token}"} if token else {}) | ({"idempotency-key": key} if key else {})


class Player:
    def __init__(self, server: Server, name: str, password: str | None = None, **more: Json) -> None:
        """`more` goes into the request that signs up. With an `idToken`, that is a first visit."""
        self.server, self.name, self.password = server, name, password
        self.is_deleted = self.is_banned = False
        self.id_token: str | None = more.get("idToken")
        self.reset_code: str | None = None
        body = {"name": name, **({"password": password} if password else {}), **more}
        line = "POST /v1/sessions" if self.id_token else "POST /v1/players"
        self.session = server.call(line, body, bearing("", f"signing up as {quote(name)}"))

    @property
    def seat(self) -> Json:
        return {"player": self.name}

    @property
    def in_path(self) -> str:
        return quote(self.name)

    @property
    def token(self) -> str:
        return str(self.session["accessToken"])

    def call(self, line: str, body: Json = None, key: str | None = None) -> Json:
        return self.server.call(line, body, bearing(self.token, key))

    def attempt(self, line: str, body: Json) -> None:
        self.server.attempt(line, body, bearing(self.token))

    def create(self, kind: str, **terms: Json) -> Json:
        return self.call("POST /v1/games", {"kind": kind, **terms})

    def act(self, game: Json, action: str, **body: Json) -> Json:
        return self.call(f"POST /v1/games/{game['id']}/{action}", body)

    def in_tournament(self, tournament: Json, action: str, **body: Json) -> Json:
        return self.call(f"POST /v1/tournaments/{tournament['id']}/{action}", body)

    def change_password(self, password: str) -> None:
        self.session = self.call("PATCH /v1/me", {"password": password, "currentPassword": self.password})
        self.password = password

    def link(self, id_token: str) -> None:
        self.call("POST /v1/me/identity", {"idToken": id_token, "currentPassword": self.password})
        self.id_token = id_token

    def delete(self, query: str = "") -> None:
        self.call(f"DELETE /v1/me{query}")
        self.is_deleted = True

    def credentials(self) -> Json:
        state = {"name": self.name, "deleted": self.is_deleted, "banned": self.is_banned}
        ways_in = {"password": self.password, "idToken": self.id_token, "resetCode": self.reset_code}
        return state | ways_in | {key: self.session[key] for key in ["accessToken", "refreshToken"]}
