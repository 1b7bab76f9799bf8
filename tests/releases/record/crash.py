"""The story ends in a crash, which alone leaves the worker's jobs half done.

No recorded reply shows these players, since a server that opens the data goes on with the jobs at once.
"""

import json
from itertools import cycle, islice
from subprocess import Popen

from scenes import NEAR_THE_END
from server import Item
from story import Story
from tournaments import organise, running_games

MOST_READS = 5_000


class Crash:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.leaver = leaver = story.sign_up("Archimede", "the password of Archimede")
        self.partner, third = story.sign_up("Edi"), story.sign_up("Gastone")
        self.partner.call(f"PUT /v1/friends/{leaver.in_path}")
        third.call(f"PUT /v1/blocks/{leaver.in_path}")
        leaver.link(story.provider.id_token("archimede"))

        position = NEAR_THE_END["kalah"]
        games = [story.finish(story.begin("kalah", leaver, self.partner, position=position)) for _ in range(3)]
        games.append(story.step(story.begin("goose", self.partner, leaver, story.sign_up("Ciccio"))))
        games.append(self.partner.create("snail", seats=[self.partner.seat, leaver.seat]))
        organise(leaver, [self.partner, third], name="Archimede's cup", system="roundRobin")
        self.games = [game["id"] for game in games]
        story.pending["erasure"] = {"name": leaver.name, "games": self.games}

        match = organise(self.partner, [self.partner, third], name="A match", system="roundRobin")
        self.partner.in_tournament(match, "start")
        self.deciding_game = story.step(running_games(story, match)[0])

    def happen(self, process: Popen[str]) -> None:
        story, name = self.story, self.leaver.name
        story.operate(f"players/{self.leaver.in_path}/erase")
        self.leaver.is_deleted = True
        self.partner.act(self.deciding_game, "resign")
        # With no pause, since the whole erasure takes a few milliseconds.
        for id_ in islice(cycle(self.games), MOST_READS):
            if name not in str(story.server.call(f"GET /v1/games/{id_}")):
                break
        process.kill()

    def was_in_time(self, items: list[Item]) -> bool:
        """Whether the worker had yet to finish the erasure, and to collect the tournament's result."""
        named = [item for item in items if self.leaver.name in json.dumps(item.record)]
        is_half_erased = any(item.partition.startswith("game#") for item in named)
        return is_half_erased and any(item.sort == f"result#{self.deciding_game['id']}" for item in items)
