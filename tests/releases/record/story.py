"""What the chapters share: the server, its players, and the requests whose replies are to be recorded."""

import secrets
import time
from collections.abc import Callable

from player import Player, bearing
from provider import Provider
from server import Json, Server

OPEN = {"open": True}
SHORTEST_TURN = 5
DAY = 86_400
# A turn can go on for ever without one of these moves.
ENDINGS = ["endTurn", "hold"]
MOST_STEPS = 200
# Who can ask, besides the players.
STRANGER, OPERATOR = "a stranger", "an operator"


def wait_until(is_true: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not is_true():
        if time.monotonic() > deadline:
            raise RuntimeError("the server's worker did not do its job")
        time.sleep(0.01)


class Story:
    """Make it while the server runs."""

    def __init__(self, server: Server, provider: Provider) -> None:
        self.server, self.provider = server, provider
        self.players: dict[str, Player] = {}
        self.bearers = {STRANGER: "", OPERATOR: server.settings["ADMIN_TOKEN"]}
        self.requests: list[Json] = []
        # What is left open, for the tests to follow up.
        self.pending: dict[str, Json] = {}
        self.pippo = self.sign_up("Pippo", "the password of Pippo")
        self.jose = self.sign_up("José Li")
        self.pluto = self.sign_up("Pluto")

    def sign_up(self, name: str, password: str | None = None, **more: Json) -> Player:
        self.players[name] = Player(self.server, name, password, **more)
        return self.players[name]

    def operate(self, path: str, **body: Json) -> Json:
        return self.server.call(f"POST /v1/admin/{path}", body or None, bearing(self.bearers[OPERATOR]))

    def ask(self, by: Player | str, line: str, status: int = 200, **more: Json) -> None:
        """The request is made at the end, and must change nothing that another shows. It may have a `body`, and an
        idempotency `key`."""
        self.requests.append({"by": by if isinstance(by, str) else by.name, "line": line, **more, "status": status})

    def answer(self, request: Json) -> Json:
        by = request["by"]
        headers = bearing(self.bearers[by] if by in self.bearers else self.players[by].token, request.get("key"))
        status, reply = self.server.attempt(request["line"], request.get("body"), headers)
        if status != request["status"]:
            raise RuntimeError(f"{request} gave {status} {reply}")
        return request | {"reply": reply}

    def show(self, game: Json, *viewers: Player | str) -> Json:
        for viewer in viewers or [self.pippo]:
            self.ask(viewer, f"GET /v1/games/{game['id']}")
            self.ask(viewer, f"GET /v1/games/{game['id']}/history?limit=200")
        return game

    def begin(self, kind: str, host: Player, *guests: Player, **terms: Json) -> Json:
        game = host.create(kind, seats=[player.seat for player in [host, *guests]], **{"order": "given"} | terms)
        for guest in guests:
            game = guest.act(game, "join")
        return game

    def step(self, game: Json) -> Json:
        """Whoever is asked ends the turn if they can, or else rolls, or else makes the first listed move."""
        player = self.players[game["seats"][game["turn"]["seat"]]["player"]]
        turn = player.call(f"GET /v1/games/{game['id']}")["turn"]
        nonce = {"nonce": secrets.token_hex(4)} if game["dice"] == "verifiable" else {}
        endings = [move for move in turn["moves"] if move["type"] in ENDINGS]
        if turn["canRoll"] and not endings:
            return player.act(game, "rolls", **nonce)
        return player.act(game, "moves", move=(endings or turn["moves"])[0], **nonce)

    def finish(self, game: Json) -> Json:
        for _ in range(MOST_STEPS):
            if game["status"] != "playing":
                return game
            game = self.step(game)
        raise RuntimeError(f"this game does not end: {game}")
