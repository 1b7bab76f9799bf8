"""Plays OpenSpiel's MCTS against the hard Kalah bot of the server at URL, and prints the result."""

import json
import random
import sys
import time
from dataclasses import asdict, dataclass, field
from http.client import HTTPConnection
from statistics import fmean
from typing import Any
from urllib.parse import urlsplit

import pyspiel  # type: ignore[import-not-found]

OPENINGS = 50
OPENING_MOVES = 4
TIME_ODDS = 3
MANCALA = pyspiel.load_game("mancala")
# OpenSpiel's ring has 14 cells: seat 1's store, then row 0, seat 0's store and row 1.
FIRST_PIT = (1, 8)

Json = dict[str, Any]


@dataclass
class Record:
    """The bot's result in each game (1, 0 or -1), and the seconds that each move took."""

    results: list[float] = field(default_factory=list)
    bot: list[float] = field(default_factory=list)
    mcts: list[float] = field(default_factory=list)


def board_of(state: pyspiel.State) -> Json:
    ring = [int(stones) for stones in state.observation_tensor(0)]
    return {"pits": [ring[1:7], ring[8:14]], "stores": [ring[7], ring[0]]}


def openings(rng: random.Random) -> list[pyspiel.State]:
    found: dict[str, pyspiel.State] = {}
    while len(found) < OPENINGS:
        state = MANCALA.new_initial_state()
        for _ in range(OPENING_MOVES):
            state.apply_action(rng.choice(state.legal_actions()))
        found[str(state)] = state
    return list(found.values())


class Match:
    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(urlsplit(url).netloc)
        self.record = Record()
        self.headers: dict[str, str] = {}
        token = self.post("/v1/players", {"name": "MCTS"})["accessToken"]
        self.headers["Authorization"] = f"Bearer {token}"

    def post(self, path: str, body: Json) -> Json:
        self.connection.request("POST", path, json.dumps(body).encode(), self.headers)
        reply = self.connection.getresponse()
        content: Json = json.load(reply)
        if reply.status >= 300:
            sys.exit(f"{path}: {reply.status} {content}")
        return content

    def hand_over(self, path: str, body: Json, state: pyspiel.State, bot_seat: int) -> Json:
        """Sends a request, then times the bot's replies and copies them to `state`."""
        started = time.perf_counter()
        game = self.post(path, body)
        seconds = time.perf_counter() - started
        pits = [e["pit"] for e in game["events"] if e["type"] == "sowed" and e["seat"] == bot_seat]
        for pit in pits:
            state.apply_action(FIRST_PIT[bot_seat] + pit)
            self.record.bot.append(seconds / len(pits))
        # OpenSpiel does not sweep the last stones, so final boards differ.
        expected = None if state.is_terminal() else board_of(state)
        if expected != (game["board"] if game["turn"] else None):
            sys.exit(f"Parlour has {game['board']}, but OpenSpiel has\n{state}")
        return game

    def search(self, state: pyspiel.State) -> int:
        """The bot's mean includes quick endgames, so its latest move counts if that took longer."""
        seconds = TIME_ODDS * max(fmean(self.record.bot), self.record.bot[-1])
        seed = len(self.record.mcts)
        searcher = pyspiel.MCTSBot(
            MANCALA,
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2,
            max_simulations=10**9,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=seconds,
        )
        started = time.perf_counter()
        action: int = searcher.step(state)
        self.record.mcts.append(time.perf_counter() - started)
        return action

    def play(self, state: pyspiel.State, bot_seat: int) -> None:
        setup = {
            "kind": "kalah",
            "seats": [{"bot": "hard"} if seat == bot_seat else {"player": "MCTS"} for seat in range(2)],
            "options": {"stones": 4, "capture": "nonEmpty"},
            "position": {**board_of(state), "seat": state.current_player()},
        }
        game = self.hand_over("/v1/games", setup, state, bot_seat)
        while not state.is_terminal():
            action = self.search(state)
            state.apply_action(action)
            move = {"type": "sow", "pit": action - FIRST_PIT[1 - bot_seat]}
            game = self.hand_over(f"/v1/games/{game['id']}/moves", {"move": move}, state, bot_seat)
        self.record.results.append(state.returns()[bot_seat])


def main(url: str) -> None:
    match = Match(url)
    for opening in openings(random.Random(1)):
        # The bot moves first, so that there is a time to give to its opponent.
        mover = opening.current_player()
        match.play(opening.clone(), bot_seat=mover)
        match.play(opening.clone(), bot_seat=1 - mover)
    print(json.dumps(asdict(match.record)))


if __name__ == "__main__":
    main(sys.argv[1])
