use super::{over_quota, post_with_key, public_site};
use crate::support::*;

#[test]
fn a_player_creates_60_games_in_ten_minutes_in_whichever_way() {
    let app = public_site();
    let [pippo, pluto] = app.players();
    let goose = json!({"kind": "goose"});
    for _ in 0..2 {
        post_with_key(&pippo, "/v1/games", "first", &goose).is(201);
        pippo.try_create(json!({"kind": "goose", "turnSeconds": 1})).invalid();
    }
    let [first, second] = [(); 2].map(|()| pippo.beats(&pluto, goose.clone()));
    pippo.act(&first, "rematch").ok();
    let offer = pippo.find_match("kalah").ok();
    pippo.try_organise(json!({})).is(201);
    for _ in 6..60 {
        pippo.create(goose.clone());
    }

    app.wait(MINUTE);
    for refused in [
        pippo.try_create(goose.clone()),
        pippo.act(&second, "rematch"),
        pippo.find_match("snail"),
        pippo.try_organise(json!({})),
    ] {
        over_quota(refused, 9 * MINUTE).mentions("60 games in 10 minutes");
    }
    post_with_key(&pippo, "/v1/games", "first", &goose).is(201);
    assert_eq!(pippo.find_match("kalah").ok().id(), offer.id());
    pluto.act(&second, "rematch").ok();
    assert_eq!(pippo.act(&second, "rematch").ok()["status"], "playing");

    app.wait(9 * MINUTE);
    pippo.create(goose);
}

#[test]
fn a_player_has_sixty_messages_in_ten_minutes() {
    let app = public_site();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);
    for _ in 0..60 {
        pippo.say(&game, "Hello").is(201);
    }

    pippo.say(&game, "Hello").error(429, "too_many_requests").mentions("10 minutes");
    pluto.say(&game, "Enough").is(201);
    app.wait(10 * MINUTE);
    pippo.say(&game, "Sorry").is(201);
}

#[test]
fn roll_for_me_can_be_turned_on_ten_times_an_hour_and_always_off() {
    let app = public_site();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);
    for on in [true, false].repeat(10) {
        pluto.set_auto(&game, on).ok();
    }

    pluto.set_auto(&game, true).error(429, "too_many_requests");
    pippo.step(&game).ok();
}
