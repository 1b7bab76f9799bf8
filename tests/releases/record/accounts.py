"""Accounts in every state, and what they keep besides games."""

from story import OPERATOR, STRANGER, Story, wait_until

ENDED_SESSION, OLD_SESSION = "a session that was signed out", "a session from before a new password"
RATED_CANCELLATIONS_ALLOWED = 3
PAUSES_ALLOWED = 2


def ways_in(story: Story) -> None:
    story.sign_up("Mira", idToken=story.provider.id_token("mira"))
    story.sign_up("Nora", "the password of Nora").link(story.provider.id_token("nora"))
    forgetful = story.sign_up("\u0412\u0435\u0440\u0430")
    forgetful.reset_code = story.operate(f"players/{forgetful.in_path}/reset")["code"]
    story.ask(STRANGER, "POST /v1/players", 409, body={"name": "Mir\u0430"})

    story.pluto.change_password("the first password of Pluto")
    old = story.server.call("POST /v1/sessions", {"name": "Pluto", "password": story.pluto.password})
    story.bearers[OLD_SESSION] = old["accessToken"]
    story.pluto.change_password("the password of Pluto")
    ended = story.server.call("POST /v1/sessions", {"name": "Pippo", "password": story.pippo.password})
    story.pippo.call("POST /v1/sessions/revoke", {"refreshToken": ended["refreshToken"]})
    story.bearers[ENDED_SESSION] = ended["accessToken"]
    story.ask(STRANGER, "POST /v1/sessions", 401, body={"refreshToken": ended["refreshToken"]})
    for session in [OLD_SESSION, ENDED_SESSION]:
        story.ask(session, "GET /v1/me", 401)

    story.server.attempt("POST /v1/sessions", {"name": "Pippo", "password": "a wrong guess"})
    story.pippo.attempt("DELETE /v1/me", {"currentPassword": "a wrong guess"})
    story.pippo.call("POST /v1/me/feed", {"tag": "k3Xq9z"})


def friends_and_blocks(story: Story) -> None:
    pippo, mira, nora = story.pippo, story.players["Mira"], story.players["Nora"]
    for friend in [story.jose, story.pluto, mira]:
        pippo.call(f"PUT /v1/friends/{friend.in_path}")
    mira.call("PUT /v1/blocks/Nora")
    story.ask(nora, "POST /v1/games", 403, body={"kind": "goose", "seats": [nora.seat, mira.seat]})
    story.ask(pippo, "GET /v1/friends")
    story.ask(mira, "GET /v1/blocks")
    # The block keeps them apart, so two games of one kind are on offer.
    for player in [mira, nora]:
        story.show(player.call("POST /v1/matchmaking", {"kind": "snail", "autoClaim": player is mira}), player)


def departures(story: Story) -> None:
    pippo = story.pippo
    deleted, banned, erased = (
        story.sign_up(name, f"the password of {name}") for name in ["Paperino", "Gambadilegno", "Clarabella"]
    )
    for player in [deleted, banned, erased]:
        pippo.call(f"PUT /v1/friends/{player.in_path}")
        story.show(player.act(story.step(story.begin("kalah", pippo, player)), "resign"))
    deleted.delete()

    story.show(story.step(story.begin("snail", pippo, banned)))
    story.operate(f"players/{banned.in_path}/ban", reason="Flooding others with invitations")
    banned.is_banned = True
    story.ask(STRANGER, "POST /v1/sessions", 403, body={"name": banned.name, "password": banned.password})

    # A game that goes on gets a version of its own for the erasure.
    going_on = story.show(erased.act(story.step(story.begin("goose", pippo, erased, story.jose)), "resign"))
    story.show(pippo.create("snail", seats=[pippo.seat, erased.seat]))
    erased.delete("?erase=true")
    wait_until(lambda: erased.name not in str(story.server.call(f"GET /v1/games/{going_on['id']}/history")))
    story.ask(STRANGER, "POST /v1/players", 409, body={"name": erased.name})


def profiles(story: Story) -> None:
    for player in story.players.values():
        story.ask(STRANGER, f"GET /v1/players/{player.in_path}", 404 if player.is_deleted else 200)
        if not player.is_deleted and not player.is_banned:
            story.ask(player, "GET /v1/me")
    for name in ["Mira", "Paperino", "Gambadilegno"]:
        story.ask(OPERATOR, f"GET /v1/admin/players/{name}")


def quotas(story: Story) -> None:
    """For a public site."""
    host, guest = story.sign_up("Orazio"), story.sign_up("Paperina")
    for _ in range(RATED_CANCELLATIONS_ALLOWED):
        host.act(story.begin("snail", host, guest, rated=True, order="random"), "cancel")
    game = story.show(story.step(story.step(story.begin("kalah", host, guest))), host)
    for action in ["pause", "resume"] * PAUSES_ALLOWED:
        host.act(game, action)
    rated = story.show(story.begin("snail", host, guest, rated=True, order="random"), host)
    story.show(guest.act(story.step(story.begin("snail", host, guest)), "resign"), host)
    story.server.call("POST /new_game", {"player": "Pippo"})
    story.pending["overQuota"] = [
        story.answer({"by": host.name, "line": f"POST /v1/games/{path}", "status": 429})
        for path in [f"{game['id']}/pause", f"{rated['id']}/cancel"]
    ]


CHAPTERS = [ways_in, friends_and_blocks, departures, profiles]
