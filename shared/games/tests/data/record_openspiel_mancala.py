"""Writes openspiel-mancala.json: random games of OpenSpiel's mancala.

Run it after `pip install -r tests/bench/requirements.txt`.
"""

import json
import random
from importlib.metadata import version
from pathlib import Path

import pyspiel  # type: ignore[import-not-found]

GAMES = 100
SEED = 1
# OpenSpiel's ring has 14 cells: seat 1's store, then row 0, seat 0's store and row 1.
FIRST_PIT = (1, 8)


def board(state: pyspiel.State) -> list[int]:
    """Row 0, its store, row 1 and its store."""
    ring = [int(stones) for stones in state.observation_tensor(0)[:14]]
    return ring[1:] + ring[:1]


def random_game(rng: random.Random) -> dict[str, object]:
    state = pyspiel.load_game("mancala").new_initial_state()
    steps = []
    while not state.is_terminal():
        seat = state.current_player()
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        steps.append([seat, action - FIRST_PIT[seat], *board(state)])
    return {"steps": steps, "returns": [int(points) for points in state.returns()]}


def main() -> None:
    rng = random.Random(SEED)
    source = (
        f"OpenSpiel {version('open-spiel')} (the OpenSpiel authors, Apache-2.0), mancala. "
        "A step is seat, pit, then the board after it: row 0, store 0, row 1, store 1."
    )
    games = ",\n".join(
        json.dumps(random_game(rng), separators=(",", ":")) for _ in range(GAMES)
    )
    text = f'{{"source":{json.dumps(source)},"games":[\n{games}\n]}}\n'
    Path(__file__).with_name("openspiel-mancala.json").write_text(text)


if __name__ == "__main__":
    main()
