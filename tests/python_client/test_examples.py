"""Sends each example body in the document, as the explorer would, from the state in which it makes sense."""

import json
import os
import time
import unittest
from pathlib import Path

import httpx

DOCUMENT = json.loads(Path(os.environ["DOCUMENT"]).read_bytes())
BODIES = {
    operation["operationId"]: (method, path, operation["requestBody"]["content"]["application/json"])
    for path, operations in DOCUMENT["paths"].items()
    for method, operation in operations.items()
    if "requestBody" in operation
}
# These need one another's results. The others follow in the document's order, and then the account is deleted.
FIRST = ["sign_up", "sign_in", "join_goose_table"]
MADE_UP = {
    "link_identity": "idToken: this site has no sign-in provider",
    "redeem_code": "code: this site has no sign-in provider",
    "subscribe": "endpoint: must be at a browser's push service",
}


class Examples(unittest.TestCase):
    def setUp(self):
        self.http = self.enterContext(httpx.Client(base_url=os.environ["API_URL"], timeout=30))
        self.tokens = {"operator": os.environ["ADMIN_TOKEN"]}

    def send(self, player, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.tokens[player]}"} if player in self.tokens else {}
        reply = self.http.request(method, path, json=body, headers=headers)
        self.assertTrue(reply.is_success, f"{method} {path} {body}: {reply.status_code} {reply.text}")
        answer = reply.json() if reply.content else {}
        if "accessToken" in answer:
            self.tokens[answer["name"]] = answer["accessToken"]
        return answer

    def game_for(self, operation):
        """A new game in which Ada may do this. Unless it needs another, it is the document's own example."""
        ada, grace, vacant = {"player": "Ada"}, {"player": "Grace"}, {"open": True}
        creator, changes = {
            "roll": ("Ada", {"kind": "goose"}),
            "start": ("Ada", {"kind": "goose", "seats": [ada, {"bot": "easy"}, vacant]}),
            "invite": ("Ada", {"seats": [ada, vacant]}),
            "join": ("Grace", {"seats": [grace, vacant]}),
            "leave": ("Grace", {"kind": "goose", "seats": [grace, ada, vacant]}),
            "decline": ("Grace", {"seats": [grace, ada]}),
            "propose": ("Grace", {"seats": [grace, ada]}),
            "accept_proposal": ("Grace", {"seats": [grace, ada]}),
            "decline_proposal": ("Grace", {"seats": [grace, ada]}),
            "claim": ("Grace", {"seats": [grace, ada], "turnSeconds": 5}),
        }.get(operation, ("Ada", {}))
        game = self.send(creator, "post", "/v1/games", BODIES["create_game"][2]["example"] | changes)["id"]
        if operation in ("leave", "claim", "propose", "accept_proposal", "decline_proposal"):
            self.send("Ada", "post", f"/v1/games/{game}/join")
        if operation in ("accept_proposal", "decline_proposal"):
            self.send("Grace", "post", f"/v1/games/{game}/proposals", {"type": "draw"})
        if operation == "resume":
            self.send("Ada", "post", f"/v1/games/{game}/pause")
        if operation == "rematch":
            self.send("Ada", "post", f"/v1/games/{game}/resign")
        if operation == "claim":
            time.sleep(changes["turnSeconds"] + 1)
        return game

    def send_to_tournament(self, operation):
        """Ada organises the document's own example, which has begun if the operation needs a game."""
        method, path, content = BODIES[operation]
        tournament = self.send("Ada", "post", "/v1/tournaments", BODIES["create_tournament"][2]["example"])["id"]
        base, body = f"/v1/tournaments/{tournament}", content["example"]
        for player in ("Ada", "Grace"):
            self.send(player, "post", f"{base}/join")
        if operation == "set_result":
            self.send("Ada", "post", f"{base}/start")
            body = body | {"gameId": self.send("Ada", "get", f"{base}/pairings")["items"][0]["gameId"]}
        self.send("Ada", method, path.format(id=tournament), body)

    def send_made_up(self, method, path, body, refusal):
        """No example can be a real token, code or subscription. The refusal comes only once the body is understood."""
        reply = self.http.request(method, path, json=body, headers={"Authorization": f"Bearer {self.tokens['Ada']}"})
        self.assertEqual(reply.json()["message"], refusal)

    def end_games(self):
        for game in self.send("Ada", "get", "/v1/games")["items"]:
            creator, path = game["creator"], f"/v1/games/{game['id']}"
            if game["status"] == "waiting":
                self.send(creator, "post", f"{path}/cancel")
            else:
                self.send("Ada", "post", f"{path}/resign")

    def test_every_body_has_an_example(self):
        self.assertEqual([name for name, (_, _, content) in BODIES.items() if "example" not in content], [])

    def test_every_example_is_accepted(self):
        self.send(None, "post", "/v1/players", {"name": "Grace"})
        for operation in sorted(BODIES, key=turn_of):
            method, path, content = BODIES[operation]
            with self.subTest(operation):
                if path.startswith("/v1/tournaments/"):
                    self.send_to_tournament(operation)
                    continue
                if path.startswith("/v1/admin/"):
                    name = self.send(None, "post", "/v1/players", {"name": operation})["name"]
                    self.send("operator", method, path.format(name=name), content["example"])
                    continue
                if refusal := MADE_UP.get(operation):
                    self.send_made_up(method, path, content["example"], refusal)
                    continue
                if "{id}" in path:
                    path = path.format(id=self.game_for(operation))
                if operation == "delete_me":
                    self.end_games()
                self.send("Ada", method, path, content["example"])


def turn_of(operation):
    if operation in FIRST:
        return FIRST.index(operation)
    return len(FIRST) + (operation == "delete_me")
