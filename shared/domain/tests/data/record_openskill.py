"""Writes openskill.json: chains of results, rated by the openskill package.

Run it after `pip install -r tests/bench/requirements.txt`.
"""

import json
import random
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from openskill.models import BradleyTerryFull  # type: ignore[import-not-found]

# Seats and teams. Seat `i` is in team `i % teams`, and 0 means that there are none.
TABLES = ((2, 0), (4, 0), (8, 0), (4, 2), (6, 3))
GAMES_IN_A_CHAIN = 30
SEED = 1


def random_places(seats: int, rng: random.Random) -> list[int]:
    """Places such as 1, 1, 3, 4. Scores are few, so that ties are common."""
    scores = [rng.randrange(2 * seats) for _ in range(seats)]
    return [1 + sum(other > score for other in scores) for score in scores]


def chain(seats: int, teams: int, rng: random.Random) -> Iterator[dict[str, object]]:
    """Games among twice as many players as seats, so that newcomers meet veterans."""
    model = BradleyTerryFull(tau=0)
    pool = [(model.mu, model.sigma)] * (2 * seats)
    sides = teams or seats
    for _ in range(GAMES_IN_A_CHAIN):
        players = rng.sample(range(len(pool)), seats)
        before = [pool[player] for player in players]
        places = random_places(sides, rng)
        rated = model.rate(
            [[model.rating(*it) for it in before[side::sides]] for side in range(sides)],
            ranks=list(places),
        )
        for seat, player in enumerate(players):
            rating = rated[seat % sides][seat // sides]
            pool[player] = (rating.mu, rating.sigma)
        size = seats // sides
        yield {
            "teams": teams,
            "before": before,
            "places": [1 + (place - 1) * size for place in places] * size,
            "after": [pool[player] for player in players],
        }


def main() -> None:
    rng = random.Random(SEED)
    source = (
        f"openskill {version('openskill')} (Vivek Joshy, MIT), BradleyTerryFull with tau 0. A rating is mu and sigma."
    )
    games = ",\n".join(
        json.dumps(game, separators=(",", ":")) for seats, teams in TABLES for game in chain(seats, teams, rng)
    )
    text = f'{{"source":{json.dumps(source)},"games":[\n{games}\n]}}\n'
    Path(__file__).with_name("openskill.json").write_text(text)


if __name__ == "__main__":
    main()
