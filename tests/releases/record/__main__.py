"""Records what a release stores, answers and writes, for the tests that hold every later release to it."""

import argparse
import json
import secrets
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path

import accounts
import census
import games
import project
import tournaments
from crash import Crash
from fixtures import fixtures
from provider import Provider
from server import Item, Json, Server
from story import Story

RELEASES = Path(__file__).resolve().parents[1]
ROOT = RELEASES.parents[1]
NEXT_FIXTURES = RELEASES / "next/fixtures.json"
# Only AWS stores a watcher: `parlour` keeps its own in memory.
WATCHER_SAMPLE = ROOT / "tests/contract/samples/format-1.json"

MOST_CRASHES = 10
# The tests rely on both: that the tokens have 55 minutes left, and that no clock is owed time.
LONGEST_STORY = timedelta(minutes=5)
SHORTEST_OUTAGE = timedelta(seconds=2)


def record(binaries: Path, scratch: Path, release: Path) -> None:
    provider = Provider(scratch / "provider.pem")
    settings = {"ADMIN_TOKEN": secrets.token_hex(32), **provider.settings}
    server = Server(binaries / "parlour-examples", scratch / "told", settings)
    began = datetime.now(UTC)
    with provider.serving():
        story, crash = tell(server, provider)
    replies, at, items = end(story, crash, scratch)
    if at - began > LONGEST_STORY:
        raise RuntimeError(f"the story took over {LONGEST_STORY}")

    parlour = Server(binaries / "parlour", server.data, {})
    source = project.write(parlour, release / "project")
    shutil.copyfile(source / "functions/client/openapi.json", release / "openapi.json")
    parlour.command("backup", release / "backup.db", "--data-dir", server.data)
    copy_compacted(server.data, release / "data")
    recording = {
        "at": at.isoformat(),
        "settings": settings,
        "provider": provider.documents,
        "bearers": story.bearers,
        "pending": story.pending,
        "accounts": [player.credentials() for player in story.players.values()],
        "replies": replies,
    }
    write_by_line(release / "recording.json", recording)
    write_by_line(release / "fixtures.json", fixtures(items + watchers(), NEXT_FIXTURES.read_text()))


def tell(server: Server, provider: Provider) -> tuple[Story, Crash]:
    with server.running():
        story = Story(server, provider)
        for chapter in [*games.CHAPTERS, tournaments.every_status, *accounts.CHAPTERS]:
            chapter(story)
        crash = Crash(story)
    # The clocks that claim by themselves get this time back.
    time.sleep(SHORTEST_OUTAGE.total_seconds())
    with server.running(PUBLIC_SITE="on"):
        accounts.quotas(story)
    census.have_one_taken(server)
    return story, crash


def end(story: Story, crash: Crash, scratch: Path) -> tuple[list[Json], datetime, list[Item]]:
    """Gives the replies, the time of the crash and what it left. The crash races the worker, so it may take tries."""
    server, told = story.server, story.server.data
    for attempt in range(MOST_CRASHES):
        server.data = shutil.copytree(told, scratch / f"crashed-{attempt}")
        with server.running() as process:
            replies = [story.answer(request) for request in story.requests]
            crash.happen(process)
            at = datetime.now(UTC)
        items = server.items()
        [heartbeat] = [datetime.fromisoformat(item.record["at"]) for item in items if item.partition == "heartbeat"]
        if crash.was_in_time(items) and at - heartbeat < SHORTEST_OUTAGE:
            return replies, at, items
    raise RuntimeError("the worker was always faster than the crash")


def watchers() -> list[Item]:
    items = map(Item.inflated, json.loads(WATCHER_SAMPLE.read_bytes())["tables"]["parlour"])
    return [item for item in items if item.partition.startswith("watchers#")]


def copy_compacted(data: Path, copy: Path) -> None:
    with closing(sqlite3.connect(data / "parlour.db")) as database:
        database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
    shutil.copytree(data, copy, ignore=shutil.ignore_patterns("*.lock"))


def write_by_line(file: Path, document: dict[str, Json]) -> None:
    """Gives each element of a list a line of its own."""

    def compact(value: Json) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def lines(value: Json) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join(f"    {compact(element)}" for element in value) + "\n  ]"
        return compact(value)

    fields = ",\n".join(f"  {compact(key)}: {lines(value)}" for key, value in document.items())
    file.write_text(f"{{\n{fields}\n}}\n", encoding="utf-8")


def freeze(folder: Path) -> None:
    with (RELEASES / "SHA256SUMS").open("a") as sums:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            print(f"{sha256(file.read_bytes()).hexdigest()}  {file.relative_to(ROOT)}", file=sums)
    NEXT_FIXTURES.write_text("{}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="record", description=__doc__)
    parser.add_argument("binaries", type=Path, help="the folder with the release's `parlour` and `parlour-examples`")
    parser.add_argument("name", help="of the new folder in tests/releases")
    arguments = parser.parse_args()
    folder = RELEASES / arguments.name
    if folder.exists():
        parser.error(f"{folder} exists, and a recording is never replaced")
    with tempfile.TemporaryDirectory() as temporary:
        draft = Path(temporary, "release")
        draft.mkdir()
        record(arguments.binaries.resolve(), Path(temporary), draft)
        shutil.copytree(draft, folder)
    freeze(folder)
