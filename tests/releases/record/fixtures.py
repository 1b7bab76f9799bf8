"""Picks from stored items the smallest example of each shape of each stored type."""

import json
from collections.abc import Iterable, Iterator

from server import Item, Json

Example = tuple[str, Json]

# By the first word of an item's partition key, or of its sort key in the partitions that hold several types.
RECORDS = {
    "game": "Entry",
    "race": "Entry",
    "goose": "TableEntry",
    "active": "Listing",
    "finished": "Listing",
    "ended": "Listing",
    "lobby": "Listing",
    "offer": "Offer",
    "refresh": "RefreshToken",
    "watchers": "Watcher",
    "quota": "Usage",
    "sign-ups": "Usage",
    "tournament": "Tournament",
    "tournaments": "tournament::Row",
    "alarms": "Alarm",
    "heartbeat": "Heartbeat",
    "erasure": "erasure::Progress",
    "tombstone": "erasure::Tombstone",
    "census": "Census",
    "ticket": "Ticket",
    "link": "Link",
    "lookalike": "Lookalike",
    "account": "Account",
    "creation": "Creation",
    "friends": "Friends",
    "blocks": "Blocks",
    "profile": "Profile",
    "standing": "PlayerStanding",
    "tries": "Tries",
    "own-tries": "Tries",
    "ended-sessions": "EndedSessions",
    "ended-shelf": "EndedShelfProgress",
    "email": "Email",
    "-": "Racer",
    "result": "tournament::GameResult",
    "inspection": "tournament::Inspection",
    "head": "tournament::Head",
    "bulletin": "tournament::Bulletin",
    "room": "Room",
    "invitations": "Invitations",
    "trace": "TraceDetails",
    "sign-up-key": "FirstSignUp",
    "expulsion": "Expulsion",
    "backfill": "Backfill",
}
MIXED_PARTITIONS = ["player", "racer", "tournament-games"]

# The enums inside a game's own events: by the kind, the event's type and the field.
EVENT_FIELDS = {
    ("ashta", "extraRoll", "reason"): "ashta::ExtraRollReason",
    ("chowka_bhara", "extraThrow", "reason"): "chowka_bhara::ExtraThrowReason",
    ("goose_traditional", "detained", "wait"): "goose_traditional::Wait",
    ("monopoly", "drew", "deck"): "monopoly::Deck",
    ("monopoly", "jailed", "reason"): "monopoly::JailedBy",
    ("monopoly", "moved", "by"): "monopoly::MovedBy",
    ("monopoly", "paid", "reason"): "monopoly::PaidFor",
    ("monopoly", "released", "by"): "monopoly::ReleasedBy",
    ("monopoly_full", "paid", "reason"): "monopoly_full::PaidFor",
    ("snail", "stayed", "reason"): "snail::StayReason",
}

# The parts that a game has only at times, by their field.
GAME_FIELDS = {"lastThrow": "LastThrow", "proposal": "Proposal", "award": "Award"}

# The crates that decode the fixtures do not have these kinds.
OUTSIDE_KINDS = ['"pig"', '"magpie"']

# Deeper differences belong to a nested type, which has examples of its own.
SHAPE_DEPTH = 2


def fixtures(items: Iterable[Item], written: str) -> dict[str, list[Json]]:
    """`written` is a file of examples, which are all kept."""
    by_type: dict[str, dict[str, Json]] = {}
    built_in = [item for item in items if not any(kind in json.dumps(item.record) for kind in OUTSIDE_KINDS)]
    examples = [example for item in built_in for example in in_item(item)]
    for type_, value in sorted(examples, key=lambda example: len(json.dumps(example[1]))):
        by_type.setdefault(type_, {}).setdefault(value if isinstance(value, str) else shape(value), value)
    picked = {type_: [shapes[key] for key in sorted(shapes)] for type_, shapes in by_type.items()}
    for type_, values in json.loads(written, object_pairs_hook=joining_repeats).items():
        known = picked.setdefault(type_, [])
        known += [value for value in values if value not in known]
    return dict(sorted(picked.items()))


def joining_repeats(fields: list[tuple[str, Json]]) -> Json:
    """A type that is named twice keeps both of its lists."""
    joined: dict[str, Json] = {}
    for key, value in fields:
        joined[key] = joined[key] + value if key in joined else value
    return joined


def shape(value: Json, depth: int = SHAPE_DEPTH) -> str:
    """The same for values that have the same tag, fields, flags and nulls."""
    if isinstance(value, dict) and depth > 0:
        return str([(key, inner if key == "type" else shape(inner, depth - 1)) for key, inner in value.items()])
    return str(value) if isinstance(value, bool) else type(value).__name__


def in_item(item: Item) -> Iterator[Example]:
    word = item.partition.split("#")[0]
    label = item.sort.split("#")[0]
    type_ = RECORDS[label if word in MIXED_PARTITIONS or label in ["head", "bulletin", "room", "invitations"] else word]
    if type_ == "Creation" and "tournament" in item.record:
        type_ = "tournament::Creation"
    if type_ == "Entry":
        yield from in_entry(item.record)
    elif type_ == "TableEntry":
        yield "TableRequest", item.record["request"]
    elif type_ == "Alarm":
        yield "Job", item.record["job"]
    # Whole entries are long, and their parts have examples of their own. Those that name a rematch are enough.
    if type_ != "Entry" or "rematch" in item.record["game"]:
        yield type_, item.record


def in_entry(entry: Json) -> Iterator[Example]:
    game, command = entry["game"], entry["command"]
    [kind] = game["terms"]["options"]
    yield "Command", command
    if isinstance(command, dict) and "move" in command:
        yield f"{kind}::Move", command["move"]
    for event in entry["events"]:
        yield from in_event(kind, event)
    for step in entry.get("steps", []):
        yield "Step", step
    yield from in_game(kind, game)
    yield from in_terms(kind, game["terms"])


def in_event(kind: str, event: Json) -> Iterator[Example]:
    yield "Event", event
    if "common" in event:
        yield "CommonEvent", event["common"][1]
    if "own" not in event:
        return
    own = event["own"][1][kind]
    yield "games::Event", {kind: own}
    yield f"{kind}::Event", own
    for field, value in own.items():
        if type_ := EVENT_FIELDS.get((kind, own["type"], field)):
            yield type_, value


def in_game(kind: str, game: Json) -> Iterator[Example]:
    yield "Phase", game["phase"]
    if isinstance(game["phase"], dict) and "finished" in game["phase"]:
        yield "EndReason", game["phase"]["finished"]["reason"]
    for occupant in game["seats"]:
        yield "Occupant", occupant
        if isinstance(occupant, dict) and "bot" in occupant:
            yield "Level", occupant["bot"]["level"]
    for field, type_ in GAME_FIELDS.items():
        if field in game:
            yield type_, game[field]
    if game["state"]:
        yield "State", game["state"]
        if kind in ("monopoly", "monopoly_full"):
            yield f"{kind}::Stage", game["state"][kind]["stage"]


def in_terms(kind: str, terms: Json) -> Iterator[Example]:
    yield "Options", terms["options"]
    yield "Order", terms["order"]
    yield "DiceSource", terms["dice"]
    if "clock" in terms:
        yield "TotalClock", terms["clock"]
    if "position" in terms:
        yield f"{kind}::Position", terms["position"]
    if kind == "kalah":
        yield "kalah::Capture", terms["options"][kind]["capture"]
        yield "kalah::Remainder", terms["options"][kind]["remainder"]
