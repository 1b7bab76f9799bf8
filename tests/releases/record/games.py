"""Games of every kind, in every status and on all terms."""

import time

from scenes import NEAR_THE_END, SCENES, move
from server import Json
from story import DAY, OPEN, OPERATOR, SHORTEST_TURN, STRANGER, Story

SEALED_BID = 137


def every_status(story: Story) -> None:
    pippo, jose = story.pippo, story.jose
    story.ask(STRANGER, "GET /v1/kinds")
    for listed in story.server.call("GET /v1/kinds")["items"]:
        kind, position = listed["kind"], NEAR_THE_END[listed["kind"]]
        viewers = [pippo, jose, STRANGER] if listed["hasSecrets"] else [pippo]
        story.show(pippo.create(kind, seats=[pippo.seat, jose.seat], position=position))
        story.show(jose.act(story.begin(kind, pippo, jose, position=position), "pause"))
        running = story.show(story.step(story.step(pippo.create(kind, dice="verifiable"))), pippo, STRANGER)
        finished = story.finish(story.begin(kind, pippo, jose, position=position, dice="verifiable"))
        story.show(finished, *viewers)

        story.ask(pippo, "POST /v1/analysis", body={"gameId": running["id"], "hint": False})
        # A longer page would end after a second of work, and so differ between machines.
        story.ask(pippo, f"GET /v1/games/{finished['id']}/review?after={finished['version'] - 1}&limit=1")
        story.ask(
            pippo, "POST /v1/simulations", body={"kind": kind, "seats": ["easy", "medium"], "games": 4, "seed": 1}
        )
        story.ask(STRANGER, f"GET /v1/rankings/{kind}")
    story.ask(pippo, "POST /v1/simulations", body={"kind": "kalah", "seats": ["hard", "easy"], "games": 1, "seed": 2})


def scenes(story: Story) -> None:
    pluto = story.pluto
    seats = [{**pluto.seat, "label": "Horse"}, pluto.seat]
    for scene in SCENES:
        terms = {"seats": seats, "dice": "manual", "position": scene.position, "options": scene.options}
        game = story.show(pluto.create(scene.kind, **terms), pluto)
        for action in scene.steps:
            if isinstance(action, list):
                pluto.act(game, "rolls", dice=action)
            else:
                pluto.act(game, "moves", move=action)
        # Two people take hundreds of turns over Ashta Chamma, and every unfinished game is played on in a test.
        if scene.kind == "ashta":
            pluto.act(game, "cancel")


def auction(story: Story) -> None:
    pippo, jose, pluto = story.pippo, story.jose, story.pluto
    game = story.begin("monopoly_full", pippo, jose, pluto, dice="manual", position={"round": 100})
    pippo.act(game, "rolls", dice=[2, 4])
    pippo.act(game, "moves", move=move("pass"))
    jose.act(game, "moves", move=move("bid", amount=SEALED_BID))
    story.show(game, pippo, jose, STRANGER)
    story.pending["auction"] = {"game": game["id"], "bidder": 1, "amount": SEALED_BID}


def seating(story: Story) -> None:
    pippo, jose, pluto = story.pippo, story.jose, story.pluto
    public = {"kind": "goose", "seats": [pippo.seat, jose.seat, OPEN], "public": True}
    keyed = story.show(pippo.call("POST /v1/games", public, "a public game"))
    jose.act(keyed, "decline")
    pippo.act(keyed, "invite", player=pluto.name)
    jose.act(keyed, "join")
    jose.act(keyed, "leave")
    story.ask(pippo, "POST /v1/games", 201, body=public, key="a public game")
    story.ask(STRANGER, "GET /v1/lobby")
    story.ask(STRANGER, "GET /v1/lobby?kind=goose")

    story.show(pippo.act(pippo.create("goose", seats=[pippo.seat, OPEN]), "start", bots="easy"))
    resumed = story.show(pippo.create("goose", seats=[pippo.seat, {"bot": "hard"}, OPEN]))
    for action in ["start", "pause", "resume", "pause"]:
        pippo.act(resumed, action)
    story.operate(f"games/{story.show(story.step(story.begin('snail', pippo, jose)))['id']}/cancel")


def opened(story: Story, game: Json) -> Json:
    """Both have played, so a flag no longer calls the game off."""
    starter = game["turn"]["seat"]
    while game["turn"]["seat"] == starter:
        game = story.step(game)
    return story.step(game)


def clocks(story: Story) -> None:
    pippo, jose = story.pippo, story.jose
    story.show(story.pluto.act(story.step(story.begin("goose", pippo, jose, story.pluto)), "resign"))

    position, total = NEAR_THE_END["kalah"], {"seconds": DAY, "increment": 2}
    story.show(opened(story, story.begin("kalah", pippo, jose, turnSeconds=DAY, autoClaim=True)))
    story.show(opened(story, story.begin("kalah", pippo, jose, clock=total, autoClaim=True)))
    story.show(jose.act(story.step(story.begin("kalah", pippo, jose, position=position, clock=total)), "pause"))

    unplayed = story.show(story.begin("snail", pippo, jose, turnSeconds=SHORTEST_TURN))
    played = story.show(opened(story, story.begin("snail", pippo, jose, turnSeconds=SHORTEST_TURN)))
    story.show(opened(story, story.begin("snail", pippo, jose, turnSeconds=SHORTEST_TURN, autoClaim=True)))
    time.sleep(SHORTEST_TURN + 0.5)
    jose.act(unplayed, "claim")
    pippo.act(played, "claim")


def proposals(story: Story) -> None:
    pippo, jose = story.pippo, story.jose
    small = {"pits": 3, "stones": 2}
    game = story.show(story.step(story.begin("kalah", pippo, jose, options=small)))
    pippo.act(game, "proposals", type="takeback")
    game = story.step(jose.act(game, "proposals/accept"))
    pippo.act(game, "proposals", type="draw")
    jose.act(game, "proposals/decline")
    jose.act(game, "proposals", type="draw")

    drawn = story.show(story.step(story.begin("kalah", pippo, jose, options=small)))
    pippo.act(drawn, "proposals", type="takeback")
    pippo.act(drawn, "proposals/decline")
    jose.act(drawn, "proposals", type="draw")
    pippo.act(drawn, "proposals/accept")


def rated_games(story: Story) -> None:
    pippo, jose = story.pippo, story.jose
    kalah = {"kind": "kalah", "dice": "verifiable"}
    rated = story.show(pippo.call("POST /v1/matchmaking", kalah))
    story.step(jose.call("POST /v1/matchmaking", kalah))
    jose.act(rated, "resign")
    story.show(jose.act(rated, "rematch"))
    story.show(
        story.pluto.act(story.step(story.begin("pig", pippo, story.pluto, rated=True, order="random")), "resign")
    )

    program = story.sign_up("Robby", "the password of Robby", bot=True)
    story.show(pippo.act(story.step(story.begin("kalah", pippo, program)), "resign"), program)
    for query in ["by=rating", "limit=1", "friends=true", f"around={jose.in_path}&limit=2"]:
        story.ask(pippo, f"GET /v1/rankings/kalah?{query}")
    story.ask(STRANGER, "GET /v1/rankings/pig?by=rating")


def lists(story: Story) -> None:
    for player in [story.pippo, story.jose, story.pluto]:
        story.ask(player, "GET /v1/games?limit=200")
        story.ask(player, "GET /v1/games?status=finished&limit=200")
    story.ask(story.jose, "GET /v1/games?yourTurn=true&kind=magpie")
    story.ask(story.pippo, "GET /v1/games?status=finished&sort=finished&limit=5")
    story.ask(OPERATOR, "GET /v1/admin/players/Robby")


def classic(story: Story) -> None:
    call = story.server.call
    for table in ["main", "side"]:
        call("POST /players", {"name": "Pippo", "table": table})
        call("POST /rolls", {"playerName": "Pippo", "table": table})
    call("DELETE /players?table=side")

    call("POST /signin", {"username": "Pippo", "email": "pippo@example.com"})
    races = [call("POST /new_game", {"player": "Pippo"}) for _ in range(4)]
    running, saved, cancelled, finished = races
    call("PUT /set_first_player", {**running, "player": "computer"})
    call("PUT /make_a_move", {**running, "player": "computer", "dice": 3})
    call("PUT /save_game", saved)
    call("DELETE /cancel_game", cancelled)
    # Pippo reaches 100 with the last of these.
    for turn, die in enumerate([5, 5, 5, 5, 5, 5, 5, 5, 5, 3, 6, 3]):
        if turn > 0:
            call("PUT /make_a_move", {**finished, "player": "computer", "dice": 1})
        call("PUT /make_a_move", {**finished, "dice": die})

    for path in ["/players", "/players?table=side", "/get_user_games?username=Pippo", "/get_user_rankings"]:
        story.ask(STRANGER, f"GET {path}")
    for race in [running, saved, finished]:
        story.ask(STRANGER, f"GET /get_game_history?urlsafekey={race['urlsafekey']}")


CHAPTERS = [every_status, scenes, auction, seating, clocks, proposals, rated_games, lists, classic]
