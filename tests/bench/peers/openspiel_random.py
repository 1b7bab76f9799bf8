"""Prints how many random games of mancala OpenSpiel plays in a second, driven in two ways."""

import json
import random
import time
from collections.abc import Callable

import pyspiel  # type: ignore[import-not-found]

GAMES = 30_000
MANCALA = pyspiel.load_game("mancala")
BOTS = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]


def play_from_python() -> None:
    state = MANCALA.new_initial_state()
    while actions := state.legal_actions():
        state.apply_action(random.choice(actions))


def play_in_cpp() -> None:
    pyspiel.evaluate_bots(MANCALA.new_initial_state(), BOTS, 1)


def games_a_second(play: Callable[[], None]) -> float:
    started = time.perf_counter()
    for _ in range(GAMES):
        play()
    return GAMES / (time.perf_counter() - started)


if __name__ == "__main__":
    random.seed(1)
    print(json.dumps({"Python": games_a_second(play_from_python), "C++": games_a_second(play_in_cpp)}))
