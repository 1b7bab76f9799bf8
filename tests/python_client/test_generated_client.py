"""Uses the client that infra/scripts/check-python-client has generated."""

import os
import re
import unittest
import uuid

import httpx
from parlour_client import AuthenticatedClient, Client, models
from parlour_client.api.players import sign_up
from parlour_client.api.playing import make_move, read_game, read_history, roll
from parlour_client.api.service import list_kinds
from parlour_client.api.starting import create_game, list_games

URL = os.environ["API_URL"]


class GeneratedClient(unittest.TestCase):
    def setUp(self):
        with Client(URL) as anonymous:
            session = sign_up.sync(client=anonymous, body=models.SignUp(name=f"Guest {uuid.uuid4().hex[:8]}"))
        self.name = session.name
        self.client = self.enterContext(AuthenticatedClient(URL, token=session.access_token))

    def create(self, kind):
        seats = [models.NewSeat(player=self.name), models.NewSeat(bot=models.Level.EASY)]
        return create_game.sync(client=self.client, body=models.NewGame(kind=kind, seats=seats))

    def play(self, game):
        if game.turn.can_roll:
            return roll.sync(game.id, client=self.client, body=models.RollRequest(version=game.version))
        body = models.MoveRequest(version=game.version, move=game.turn.moves[0])
        return make_move.sync(game.id, client=self.client, body=body)

    def assert_all_known(self, parsed):
        """What the client cannot parse becomes an `Unknown…` model or stays a dictionary, and raises nothing."""
        self.assertNotRegex(repr(parsed), r"Unknown\w+\(|(?<!additional_properties)=\{")

    def test_models_have_readable_names(self):
        self.assertEqual([name for name in models.__all__ if re.search(r"Type\d", name)], [])

    def test_a_game_is_played_to_its_end_and_listed(self):
        game = self.create(models.Kind.KALAH)
        [listed] = list_games.sync(client=self.client).items
        self.assertIsInstance(listed, models.KalahListedGame)
        self.assertEqual((listed.id, listed.your_turn), (game.id, True))

        while game.turn:
            game = self.play(game)
            self.assert_all_known(game)
        self.assertIs(game.result.reason, models.EndReason.COMPLETED)
        self.assertEqual(sum(game.board.stores), 72)
        [listed] = list_games.sync(client=self.client, status=models.ListGamesStatus.FINISHED).items
        self.assertEqual(listed.result, game.result)

    def test_every_kind_parses_as_itself(self):
        self.assert_all_known(list_kinds.sync(client=self.client))
        for kind in models.Kind:
            with self.subTest(kind):
                game = self.play(self.create(kind))
                self.assertEqual(type(game).__name__, kind.value.title().replace("_", "") + "Game")
                self.assert_all_known(game)
                self.assert_all_known(read_history.sync(game.id, client=self.client))

    def test_a_snail_history_is_not_taken_for_a_goose_one(self):
        game = self.play(self.create(models.Kind.SNAIL))
        first, second = read_history.sync(game.id, client=self.client).items
        self.assertIsInstance(first.board, models.SnailBoard)
        self.assertIn(models.SnailStartedEvent, map(type, first.events))
        self.assertEqual(second.events, game.events)

    def test_an_error_has_its_code(self):
        self.assertIs(read_game.sync("nothing", client=self.client).code, models.ErrorCode.NOT_FOUND)

    def test_an_unknown_code_parses(self):
        self.assertEqual(models.Error.from_dict({"code": "muted", "message": "You are muted"}).code, "muted")

    def test_unknown_events_seats_and_values_parse(self):
        sent = self.create(models.Kind.KALAH).to_dict()
        sent["events"].append({"type": "waved", "seat": 0, "text": "Ada waves", "hand": "left"})
        sent["seats"].append({"type": "team"})
        sent["turn"]["moves"].append({"type": "swap"})
        sent["options"]["capture"] = "sometimes"
        result = {"places": [1, 1], "outcomes": ["drawn", "drawn"], "reason": "agreed"}
        sent |= {"status": "adjourned", "dice": "beacon", "result": result}

        game = models.KalahGame.from_dict(sent)
        self.assertEqual((game.events[-1].text, game.seats[-1].type_), ("Ada waves", "team"))
        self.assertEqual((game.dice, game.result.reason), ("beacon", "agreed"))
        self.assertEqual(game.to_dict(), sent)

    def test_an_unknown_kind_parses(self):
        game = self.create(models.Kind.KALAH)
        changes = {"kind": "a_later_kind", "options": {"size": 9}, "board": {"stones": []}}
        later_server = httpx.MockTransport(lambda _: httpx.Response(200, json=game.to_dict() | changes))
        with Client(URL, httpx_args={"transport": later_server}) as client:
            parsed = read_game.sync(game.id, client=client)
        self.assertIsInstance(parsed, models.UnknownGame)
        self.assertEqual((parsed.kind, parsed.version, parsed.turn.seat), ("a_later_kind", 1, 0))

        page = list_games.sync(client=self.client).to_dict()
        page["items"][0] |= changes
        self.assertEqual(models.ListListedGame.from_dict(page).items[0].kind, "a_later_kind")
