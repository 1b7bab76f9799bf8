"""What to play of each kind. A new kind needs a position near its end, and scenes for its rare events."""

from dataclasses import dataclass, field

from server import Json

NO_COINS = [None] * 4

NEAR_THE_END: dict[str, Json] = {
    "goose": {"positions": [55, 56]},
    "goose_traditional": {"positions": [55, 56]},
    "snail": {"positions": [99, 98], "scores": [900, 800]},
    "ashta": {"coins": [[24, 24, 24, 22], [24, 24, 24, 23]], "captured": [True, True]},
    "chowka_bhara": {"coins": [[24, 24, 24, 22], [24, 24, 24, 22]], "captured": [True, True]},
    "monopoly": {"round": 20, "properties": [{"square": 5, "owner": 1, "mortgaged": True}]},
    "monopoly_full": {"round": 100, "properties": [{"square": 5, "owner": 1, "mortgaged": True}]},
    "kalah": {"pits": [[0, 0, 0, 1, 0, 2], [0, 0, 0, 0, 3, 1]], "stores": [30, 35]},
    "pig": {"scores": [98, 98]},
    "magpie": {"round": 7, "scores": [20, 25]},
}


@dataclass
class Scene:
    """One player in both seats, with manual dice. A step is a list of dice, or a move."""

    kind: str
    position: Json
    steps: list[Json]
    options: Json = field(default_factory=dict)


def move(type_: str, **fields: Json) -> Json:
    return {"type": type_, **fields}


OFFER = move("offer", seat=1, price=30)
TRADE = move("trade", seat=1, give={"cash": 300}, take={"squares": [5]})
BROWNS = [{"square": 1, "owner": 0}, {"square": 3, "owner": 0}]

SCENES = [
    # The Bridge, and a goose.
    Scene("goose", {"positions": [1, 2]}, [[2, 3], [1, 2]], {"bridgeFromStart": False}),
    # A prank, and a bounce.
    Scene("goose", {"positions": [58, 61]}, [[1, 2], [5, 6]]),
    # Stuck, and past the end.
    Scene("snail", {"positions": [7, 99]}, [[1], [3]]),
    # A bump.
    Scene("snail", {"positions": [1, 3]}, [[2]]),
    # A lost roll, and entering on a 6.
    Scene("ashta", {}, [[1], [6], move("move", coin=0)]),
    # A capture.
    Scene("ashta", {"coins": [[1, *NO_COINS[1:]], [10, *NO_COINS[1:]]]}, [[1], move("move", coin=0)]),
    # An extra turn, and a capture.
    Scene(
        "kalah",
        {"pits": [[1, 0, 1], [2, 2, 2]]},
        [move("sow", pit=2), move("sow", pit=0)],
        {"pits": 3, "capture": "nonEmpty", "remainder": "opponent"},
    ),
    Scene("kalah", {}, [move("sow", pit=1)], {"pits": 2, "stones": 1, "capture": "never"}),
    # Buying, mortgaging, rent, a card that leads to Go, Income Tax, and a third doubles.
    Scene(
        "monopoly",
        {"round": 17, "decks": {"chance": [0]}},
        [
            *[[1, 2], move("mortgage", square=3), move("redeem", square=3), move("endTurn")],
            *[[1, 2], [2, 2], [2, 2], [3, 3]],
        ],
    ),
    # Luxury Tax, jail by its square and by a card, and out again by doubles and by the fine.
    Scene(
        "monopoly",
        {"round": 16, "players": [{"square": 35}, {"square": 27}], "decks": {"chance": [8], "chest": [1]}},
        [[1, 2], [1, 2], [1, 3], [1, 2], [2, 3], [1, 1], move("endTurn"), move("payFine")],
    ),
    # A jail card is refused, sold and used, and leaves too little to buy with.
    Scene(
        "monopoly",
        {"round": 18, "players": [{"jailTurns": 0, "cash": 60}, {"jailCards": 2}]},
        [OFFER, move("decline"), [1, 2], [4, 6], OFFER, move("accept"), move("useCard"), [1, 2]],
    ),
    # An offer that is still open.
    Scene("monopoly", {"round": 19, "players": [{"jailTurns": 1}, {"jailCards": 1}]}, [OFFER]),
    # A leap from Start, the Inn, the Well, and a rescue from it.
    Scene("goose_traditional", {"positions": [0, 16]}, [[3, 6], [1, 2], [2, 3], [6, 6]]),
    # Shells, whose faces are not 1 to 6: an eight, a four, and a capture.
    Scene(
        "chowka_bhara",
        {"coins": [[1, 24, 24, 24], [10, 24, 24, 24]], "captured": [True, True]},
        [[0, 0, 0, 0], [1, 1, 1, 1], [0, 1, 0, 0], move("move", coin=0, steps=1)],
    ),
    # Building, selling, a trade that is declined and then accepted, and a purchase.
    Scene(
        "monopoly_full",
        {"round": 99, "properties": [*BROWNS, {"square": 5, "owner": 1}]},
        [
            *[move("build", square=1), move("sell", square=1), TRADE, move("decline"), TRADE, move("accept")],
            *[[2, 4], move("buy")],
        ],
        {"parkingPot": True, "doubleGo": True},
    ),
    # A debt that is still open.
    Scene("monopoly_full", {"round": 100, "players": [{"square": 35, "cash": 40}, {}], "properties": BROWNS}, [[1, 2]]),
    # Bankruptcy.
    Scene("monopoly_full", {"players": [{"square": 35, "cash": 0}, {}]}, [[1, 2]]),
    # A die of a kind from another crate.
    Scene("pig", {"scores": [80, 90]}, [[4], [1], [5], move("hold")]),
]
