"""Runs examples/verify_dice.py on games of every kind that the server at API_URL has."""

import io
import json
import os
import secrets
import unittest
from unittest.mock import patch
from urllib.request import Request, urlopen

import verify_dice

SITE = os.environ["API_URL"]
MOST_STEPS = 60


def call(path, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{SITE}/v1/{path}", data, headers), timeout=60) as reply:
        return json.load(reply)


def play(kind, bots=1):
    """Returns a game that has ended, and how many rolls its replies told of. A bot starts, so version 1 has some."""
    me = call("players", {"name": f"Ada{secrets.token_hex(6)}"})
    seats = [{"bot": "medium"}] * bots + [{"player": me["name"]}]
    setup = {"kind": kind, "dice": "verifiable", "seats": seats, "order": "given", "nonce": secrets.token_hex(32)}
    replies = [call("games", setup, me["accessToken"])]
    while (game := replies[-1])["status"] == "playing":
        moves = game["turn"]["moves"]
        # Every third request has no nonce.
        body = {"nonce": secrets.token_hex(8)} if len(replies) % 3 else {}
        if len(replies) > MOST_STEPS:
            route = "resign"
        elif game["turn"]["canRoll"]:
            route = "rolls"
        else:
            route, body["move"] = "moves", next((move for move in moves if move["type"] == "endTurn"), moves[0])
        replies.append(call(f"games/{game['id']}/{route}", body, me["accessToken"]))
    return game, sum(event["type"] == "rolled" for reply in replies for event in reply["events"])


class Verifier(unittest.TestCase):
    def test_it_agrees_on_games_of_every_kind(self):
        kinds = call("kinds")["items"]
        self.assertLessEqual({"goose", "chowka_bhara", "monopoly_full", "pig"}, {kind["kind"] for kind in kinds})
        for kind in kinds:
            with self.subTest(kind["kind"]):
                game, rolls = play(kind["kind"], bots=max(1, kind["minSeats"] - 1))
                self.assertEqual(verify_dice.verify(SITE, game["id"]), rolls)
                self.assertEqual(rolls > 0, kind["diceCount"] > 0)

    def test_it_refuses_a_history_with_other_nonces(self):
        def tampered(url, timeout):
            with urlopen(url, timeout=timeout) as reply:
                return io.BytesIO(reply.read().replace(b'"nonce"', b'"ignored"'))

        game, _ = play("ashta")
        with patch("verify_dice.urlopen", tampered), self.assertRaisesRegex(SystemExit, "do not match"):
            verify_dice.verify(SITE, game["id"])

    def test_it_gives_the_example_in_the_docs(self):
        def throw(faces, count):
            stream = verify_dice.dice(bytes(range(32)), "ffvc2A0EKcLRpyeOufmeKf", 2, "r4nd0m")
            return [verify_dice.face(stream, list(faces)) for _ in range(count)]

        self.assertEqual("".join(map(str, throw(range(1, 7), 40))), "3645656566444313411642143544425141512454")
        self.assertEqual(throw([0, 1], 4), [1, 0, 0, 1])
        self.assertEqual(throw(range(1, 21), 4), [19, 6, 6, 1])
