//! What the engine does for games that are not built in. They are registered in this process, so the server runs here.

mod bots;
mod changed_rules;
mod dice;
mod faulty_rules;
mod history;
mod missing_kind;
mod own_site;
mod riddle;
mod seats_out;
mod secrets;
mod several_seats;
mod teams;
mod toy;
mod untrusted;
mod views;

use parlour_domain::Kind;

use self::{riddle::Riddle, toy::Toy};
use crate::support::*;

fn register_games() {
    // Naming their types here would compile their bots into this crate, which is not optimised.
    parlour_examples::games().register().unwrap();
    Kind::register::<Riddle>("riddle").unwrap();
    Kind::register::<Toy<{ toy::LOOPING_BOT }>>("looping").unwrap();
    Kind::register::<Toy<{ toy::CHEATING_BOT }>>("cheating").unwrap();
    Kind::register::<Toy<{ toy::ENDLESS }>>("endless").unwrap();
    Kind::register::<Toy<{ toy::SHELLS }>>("shells").unwrap();
    Kind::register::<Toy<{ toy::EIGHT_SIDED }>>("octahedron").unwrap();
    Kind::register::<Toy<{ toy::QUITTING }>>("quitting").unwrap();
    Kind::register::<Toy<{ toy::QUITTING_PAIRS }>>("quitting_pairs").unwrap();
    Kind::register::<Toy<{ toy::MISCOUNTING }>>("miscounting").unwrap();
}

fn app() -> ClockedApp {
    register_games();
    ClockedApp::start()
}

fn app_with_store() -> (ClockedApp, Store) {
    register_games();
    let store = Store::start();
    (store.clocked_app(), store)
}

fn app_with_dice() -> (ClockedApp, DiceServer) {
    register_games();
    let dice = DiceServer::start();
    (ClockedApp::with(&[("ROLL_DICE_SERVER_URL", dice.url())]), dice)
}

/// A game of Magpie with a minute for each card.
#[track_caller]
fn magpie(players: &[&Player]) -> Value {
    start_game(json!({"kind": "magpie", "turnSeconds": MINUTE}), players)
}

fn take(count: i64) -> Value {
    json!({"type": "take", "count": count})
}

fn card(card: i64) -> Value {
    json!({"type": "play", "card": card})
}

/// The first move that the player's own view lists.
#[track_caller]
fn first_move(player: &Player, game: &Value) -> Value {
    player.read(game)["turn"]["moves"].list()[0].clone()
}

/// Returns the player's view afterwards.
#[track_caller]
fn play_first_move(player: &Player, game: &Value) -> Value {
    player.play(game, first_move(player, game)).ok()
}

#[track_caller]
fn newest_history_item(viewer: &Client, game: &Value) -> Value {
    viewer.history(game).list().iter().max_by_key(|item| item.version()).unwrap().clone()
}
