"""Checks the two stacks that `rehearse` deploys: a private one, and an empty one with the template's defaults."""

import contextlib
import http.client
import itertools
import json
import re
import shlex
import subprocess
import sys
import time
import unittest
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import boto3

sys.path.insert(0, str(Path(__file__).parents[2] / "infra/scripts"))

import restore
from rehearsal import messages_of, on_emulator, output_of, physical_ids, read_template

# Long enough to set a few games going on a busy machine.
CLOCK_SECONDS = 25
KALAH = {"kind": "kalah", "order": "given"}
RESTORED = ["restored", "restored-credentials"]
numbers = itertools.count()


class Site:
    def __init__(self, stack):
        self.stack = stack
        self.url = on_emulator(output_of(stack, "ApiUrl"))
        self.ids = physical_ids(stack)
        self.tokens = {}

    def send(self, path, body=None, by=None):
        url = urlsplit(self.url)
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.tokens[by]}"} if by else {})
        with contextlib.closing(http.client.HTTPConnection(url.netloc, timeout=60)) as connection:
            method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, url.path + path, text, headers)
            reply = connection.getresponse()
            return reply, json.loads(reply.read())

    def ok(self, path, body=None, by=None):
        reply, answer = self.send(path, body, by)
        assert reply.status < 300, f"{path} answered {reply.status}: {answer}"
        return answer

    def players(self, count):
        names = [f"Rehearser {next(numbers)}" for _ in range(count)]
        for name in names:
            self.enter("/v1/players", name)
        return names

    def enter(self, path, name):
        self.tokens[name] = self.ok(path, {"name": name, "password": "a rehearsed password"})["accessToken"]

    def read(self, game):
        return self.ok(f"/v1/games/{game['id']}")

    def act(self, game, action, by, body=None):
        return self.ok(f"/v1/games/{game['id']}/{action}", body or {}, by)

    def start(self, terms, players):
        game = self.ok("/v1/games", terms | {"seats": [{"player": name} for name in players]}, players[0])
        return self.act(game, "join", players[1])

    def play(self, game, moves=2):
        for _ in range(moves):
            game = self.act(game, "moves", to_move(game), {"move": game["turn"]["moves"][-1]})
        return game

    def once(self, game, has_happened, seconds):
        give_up = time.monotonic() + seconds
        while not has_happened(game := self.read(game)):
            assert time.monotonic() < give_up, f"after {seconds} s the game is still {game}"
            time.sleep(0.5)
        return game

    def standings(self, players):
        return {name: self.ok(f"/v1/players/{name.replace(' ', '%20')}")["standings"] for name in players}


def to_move(game):
    return game["seats"][game["turn"]["seat"]]["name"]


def waiting(game):
    return game["seats"][1 - game["turn"]["seat"]]["name"]


def deadline(game):
    return datetime.fromisoformat(game["turn"]["deadline"])


def updated(game):
    return datetime.fromisoformat(game["updatedAt"])


def is_finished(game):
    return game["status"] == "finished"


def sleep_until(moment):
    time.sleep(max(0, (moment - datetime.now(UTC)).total_seconds()))


def setUpModule():
    global old, new, unheard
    old, new = Site("parlour"), Site("parlour-2")
    # Now, so that the wait for the sweep passes during the other checks.
    unheard = game_whose_message_is_dropped()


def game_whose_message_is_dropped():
    sqs, queue = boto3.client("sqs"), {"QueueUrl": old.ids["ClockQueue"]}
    game = old.start(KALAH | {"autoClaim": True, "turnSeconds": 15}, old.players(2))
    game = old.play(game)

    def is_queued(_):
        counts = sqs.get_queue_attributes(**queue, AttributeNames=["All"])["Attributes"]
        return counts["ApproximateNumberOfMessagesDelayed"] == "1"

    old.once(game, is_queued, 10)
    sqs.purge_queue(**queue)
    return game


class Restore(unittest.TestCase):
    def run_script(self, command, moment, change=("", "")):
        """Runs that line of the documentation."""
        text = Path("docs/deployment.md").read_text().replace("\\\n", "")
        [line] = re.findall(rf"^ *(\S+ infra/scripts/restore\.py {command} .*)$", text, re.MULTILINE)
        line = re.sub(" +", " ", line).replace("$MOMENT", moment.isoformat()).replace(*change)
        return subprocess.run(shlex.split(line), capture_output=True, text=True)

    def assert_runs(self, *args):
        done = self.run_script(*args)
        self.assertEqual(done.returncode, 0, done.stderr)

    def assert_refused(self, message, *args):
        done = self.run_script(*args)
        self.assertEqual((done.returncode, message in done.stderr), (1, True), done.stderr)

    def back_up(self):
        """The emulator restores a table as it is now, whatever time is asked for."""
        moment = datetime.now(UTC).replace(microsecond=0)
        for source, target in zip(restore.tables_of(old.stack), RESTORED, strict=True):
            boto3.client("dynamodb").restore_table_to_point_in_time(
                SourceTableName=source, TargetTableName=target, RestoreDateTime=moment
            )
        return moment

    def interrupt_a_copy(self, moment):
        every_item = restore.items

        def some_items(operation, table):
            yield from itertools.islice(every_item(operation, table), 30)
            if table in RESTORED:
                raise KeyboardInterrupt

        with mock.patch.object(restore, "items", some_items), self.assertRaises(KeyboardInterrupt):
            restore.copy(new.stack, RESTORED, moment)

    def test_nobody_loses_a_game_or_the_time_that_it_takes(self):
        players = old.players(4)
        pair, rated, turns = players[:2], {"kind": "kalah", "rated": True}, {"turnSeconds": CLOCK_SECONDS}
        total = {"clock": {"seconds": CLOCK_SECONDS, "increment": 0}}
        for loser in pair:
            old.act(old.play(old.start(rated, pair), 4), "resign", loser)
        event = old.ok("/v1/tournaments", {"name": "Cup", "kind": "kalah", "system": "roundRobin"} | turns, pair[0])
        event = f"/v1/tournaments/{event['id']}"
        for player in players:
            old.ok(f"{event}/join", {}, player)
        old.ok(f"{event}/start", {}, pair[0])
        decided, paired = (old.play(old.read({"id": it["gameId"]})) for it in old.ok(f"{event}/pairings")["items"])
        old.act(decided, "resign", to_move(decided))
        claiming = [paired] + [old.play(old.start(rated | {"autoClaim": True} | it, pair)) for it in (turns, total)]
        by_hand = [old.play(old.start(rated | it, pair)) for it in (turns, total)]
        games, table, standings = claiming + by_hand, old.ok(event)["standings"], old.standings(players)
        self.assertEqual(sum(it["kalah"]["played"] for it in standings.values() if it), 6)
        # So that the moment, which is a whole second, follows every move.
        time.sleep(1)
        moment = self.back_up()
        self.assertLess(moment + timedelta(seconds=5), min(map(deadline, games)), "the machine is too slow")

        # Neither a monitor's probe nor a refused command spoils the new stack.
        new.ok("/health")
        self.assert_refused("has other data", "copy", moment, (new.stack, old.stack))
        self.assert_refused("the right table", "copy", moment, (" ".join(RESTORED), " ".join(RESTORED[::-1])))
        self.interrupt_a_copy(moment)
        self.assert_refused("run `copy` first", "resume", moment)
        self.assert_refused("has other data", "copy", moment - timedelta(seconds=1))
        sleep_until(max(map(deadline, games)) + timedelta(seconds=1))
        self.assert_runs("copy", moment)

        def assert_nothing_is_decided():
            for game in [*by_hand, claiming[1]]:
                reply, answer = new.send(f"/v1/games/{game['id']}/claim", {}, waiting(game))
                self.assertEqual((reply.status, answer.get("code")), (409, "too_early"))
            self.assertEqual(new.ok(event)["standings"], table)
            for game in games:
                now = new.read(game)
                self.assertEqual((now["status"], now["board"]), ("playing", game["board"]))
            self.assertEqual(new.standings(players), standings)

        # Players come back before the clocks run, and copying again undoes nothing that they do.
        for player in players:
            new.enter("/v1/sessions", player)
        assert_nothing_is_decided()
        new.act(new.play(new.start({"kind": "kalah", "rated": True}, pair), 4), "resign", pair[0])
        standings, before = new.standings(players), standings
        self.assertNotEqual(standings, before)
        self.assert_runs("copy", moment)

        # A function that has looked in the last 5 s would still take the clocks for stopped, and give a little more.
        time.sleep(5)
        self.assert_runs("resume", moment)
        span = restore.opened(boto3.resource("dynamodb").Table(new.ids["Table"]).get_item(Key=restore.DOWNTIME)["Item"])
        lost = datetime.fromisoformat(span["to"]) - moment
        self.assertGreater(lost.total_seconds(), CLOCK_SECONDS - 5)

        def has_its_time(game):
            return lambda now: is_finished(now) or abs(deadline(now) - deadline(game) - lost).total_seconds() < 0.1

        for game in claiming:
            self.assertEqual(new.once(game, has_its_time(game), 15)["status"], "playing")
        assert_nothing_is_decided()
        self.assert_runs("resume", moment)

        for game in claiming:
            ended = new.once(game, is_finished, CLOCK_SECONDS + 15)
            self.assertEqual(ended["result"]["reason"], "timeout")
            self.assertTrue(-0.1 < (updated(ended) - deadline(game) - lost).total_seconds() < 5, (game, lost, ended))
        for game in by_hand:
            self.assertAlmostEqual(deadline(new.read(game)), deadline(game) + lost, delta=timedelta(seconds=0.1))
            sleep_until(deadline(game) + lost + timedelta(seconds=0.1))
            self.assertTrue(is_finished(new.act(game, "claim", waiting(game))))

        # Each game that was running has now counted, once.
        played = [sum(it["kalah"]["played"] for it in at.values() if it) for at in (standings, new.standings(players))]
        self.assertEqual(played[1] - played[0], 2 * len(games))
        self.assertEqual(new.ok(event)["round"], 2)


class Defaults(unittest.TestCase):
    def assert_over_quota(self, path, body, by):
        reply, answer = new.send(path, body, by)
        self.assertEqual((reply.status, answer.get("code")), (429, "too_many_requests"), answer)
        self.assertGreater(int(reply.headers["Retry-After"]), 0)

    def test_the_site_is_public(self):
        self.assertEqual([site.ok("/v1/config")["publicSite"] for site in (new, old)], [True, False])

    def test_a_fourth_invitation_is_refused(self):
        host, guest = new.players(2)
        invitation = KALAH | {"seats": [{"player": host}, {"player": guest}]}
        for _ in range(3):
            new.ok("/v1/games", invitation, host)
        self.assert_over_quota("/v1/games", invitation, host)

    def test_three_walk_outs_close_the_lobby(self):
        host, spoiler = new.players(2)
        offer = KALAH | {"public": True, "seats": [{"player": host}, {"open": True}]}
        *spoiled, last = (new.ok("/v1/games", offer, host) for _ in range(4))
        for game in spoiled:
            new.act(game, "join", spoiler)
            new.act(game, "cancel", spoiler)
        self.assert_over_quota(f"/v1/games/{last['id']}/join", {}, spoiler)

    def test_an_address_has_twenty_sockets_on_a_game(self):
        [host] = new.players(1)
        crowded, other = (new.ok("/v1/games", KALAH, host) for _ in range(2))
        url = urlsplit(new.ok("/v1/config")["liveUrl"])

        def watch(game):
            connection = http.client.HTTPConnection(url.netloc, timeout=60)
            self.addCleanup(connection.close)
            upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
            upgrade["Sec-WebSocket-Key"] = "A" * 22 + "=="
            connection.request("GET", f"{url.path}?game={game['id']}", headers=upgrade)
            return connection.getresponse().status == 101

        self.assertEqual([watch(crowded) for _ in range(21)], [True] * 20 + [False])
        self.assertTrue(watch(other))


class Sweep(unittest.TestCase):
    def test_an_alarm_whose_message_was_dropped_rings(self):
        # The emulator runs the template's own schedule: 30 s overdue, then a minute, then its tick.
        latest = deadline(unheard) + timedelta(seconds=30 + 60 + 20)
        ended = old.once(unheard, is_finished, (latest - datetime.now(UTC)).total_seconds())

        self.assertEqual(ended["result"]["reason"], "timeout")
        self.assertGreater(updated(ended) - deadline(unheard), timedelta(seconds=20), "the message was not dropped")
        pattern = read_template()["Resources"]["LoggedOverdueJobs"]["Properties"]["FilterPattern"]
        field, value = re.fullmatch(r'\{ \$\.(\w+) = (".*") \}', pattern).groups()
        self.assertIn(f'"{field}":{value}', "".join(messages_of(old.ids["WorkerLogs"])))


class Logs(unittest.TestCase):
    def test_a_long_log_is_read_to_its_end(self):
        logs, stream = boto3.client("logs"), {"logGroupName": "long", "logStreamName": "only"}
        logs.create_log_group(logGroupName="long")
        logs.create_log_stream(**stream)
        now = int(time.time() * 1000)
        events = [{"timestamp": now + line // 7, "message": str(line)} for line in range(12_000)]
        for half in (events[:6_000], events[6_000:]):
            logs.put_log_events(**stream, logEvents=half)

        self.assertTrue(list(messages_of("long")) == [event["message"] for event in events])


if __name__ == "__main__":
    # The restore needs the second stack empty.
    unittest.main(defaultTest=["Restore", "Defaults", "Sweep", "Logs"], verbosity=2)
