//! One account cannot spoil the site for the others.

use super::{over_quota, public_site};
use crate::support::*;

fn again(app: &Client, player: &Player) -> Player {
    app.signed_in(&app.refresh(&player.refresh_token).ok())
}

#[test]
fn a_player_joins_one_tournament_five_times_an_hour() {
    let app = public_site();
    let (pest, entrants) = (app.sign_up("Pest"), app.players::<4>());
    let tournament = Tournament::started(&app, json!({"system": "swiss", "turnSeconds": DAY}), &entrants);
    for _ in 0..5 {
        tournament.ask(&pest, "join").ok();
        tournament.ask(&pest, "join").ok();
        tournament.ask(&pest, "leave").ok();
    }

    over_quota(tournament.ask(&pest, "join"), HOUR).mentions("5 times an hour");

    entrants[0].organise(json!({}), std::slice::from_ref(&pest));
    app.wait(HOUR);
    tournament.ask(&again(&app, &pest), "join").ok();
}
