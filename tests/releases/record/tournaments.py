"""Tournaments of both systems, in every status."""

from datetime import UTC, datetime, timedelta

from player import Player
from server import Json
from story import DAY, SHORTEST_TURN, STRANGER, Story, wait_until

SMALL_KALAH = {"kind": "kalah", "options": {"pits": 3, "stones": 2}, "turnSeconds": DAY}


def organise(organiser: Player, entrants: list[Player], **terms: Json) -> Json:
    tournament = organiser.call("POST /v1/tournaments", SMALL_KALAH | terms, terms["name"])
    for entrant in entrants:
        entrant.in_tournament(tournament, "join")
    return tournament


def running_games(story: Story, tournament: Json) -> list[Json]:
    pairings = story.server.call(f"GET /v1/tournaments/{tournament['id']}/pairings")["items"]
    return [story.server.call(f"GET /v1/games/{each['gameId']}") for each in pairings if each["points"] is None]


def every_status(story: Story) -> None:
    pippo, jose, pluto, minnie = story.pippo, story.jose, story.pluto, story.sign_up("Minnie")

    def shown(entrants: list[Player], **terms: Json) -> Json:
        tournament = organise(pippo, entrants, **terms)
        for part in ["", "/pairings", "/results.csv"]:
            story.ask(STRANGER, f"GET /v1/tournaments/{tournament['id']}{part}")
        return tournament

    next_month = (datetime.now(UTC) + timedelta(days=30)).isoformat()
    shown([jose, pluto], name="Next month", system="swiss", rounds=1, public=True, startsAt=next_month)
    pippo.in_tournament(shown([jose], name="Called off", system="roundRobin", public=True), "cancel")

    swiss = shown([pippo, jose, pluto], name="Club evening", system="swiss", public=True, dice="verifiable")
    pippo.in_tournament(swiss, "start")
    story.show(story.finish(running_games(story, swiss)[0]))
    story.show(story.step(running_games(story, swiss)[0]))
    again = SMALL_KALAH | {"name": "Club evening", "system": "swiss", "public": True, "dice": "verifiable"}
    story.ask(pippo, "POST /v1/tournaments", 201, body=again, key="Club evening")

    clock = {"turnSeconds": None, "clock": {"seconds": DAY, "increment": 5}}
    league = shown([pippo, jose, pluto, minnie], name="League", system="roundRobin", **clock)
    pippo.in_tournament(league, "start")
    by_hand = story.show(running_games(story, league)[0])
    pippo.in_tournament(league, "results", gameId=by_hand["id"], points=[0.5, 0.5])

    walkovers = shown([jose, pluto, minnie], name="Walkovers", system="roundRobin", public=True)
    pippo.in_tournament(walkovers, "start")
    story.show(running_games(story, walkovers)[0])
    pippo.in_tournament(walkovers, "remove", player=minnie.name)
    pluto.in_tournament(walkovers, "leave")

    final = shown([jose, minnie], name="Final", system="swiss", rounds=1, kind="pig", options={}, rated=True)
    pippo.in_tournament(final, "start")
    story.show(minnie.act(story.step(running_games(story, final)[0]), "resign"))

    no_show = shown([jose, pluto], name="A no-show", system="roundRobin", turnSeconds=SHORTEST_TURN)
    pippo.in_tournament(no_show, "start")
    story.show(running_games(story, no_show)[0])
    wait_until(lambda: story.server.call(f"GET /v1/tournaments/{no_show['id']}")["status"] == "finished")

    for query in ["", *(f"?status={status}" for status in ["waiting", "playing", "finished", "cancelled"])]:
        story.ask(STRANGER, f"GET /v1/tournaments{query}")
    story.ask(minnie, "GET /v1/tournaments?mine=true")
