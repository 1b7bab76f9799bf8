//! A version as JSON. On one server a request sends it as a reply and as pushes, which are mostly the same text.

use std::cell::Cell;

use parlour_domain::{Entry, GameId, Name};
use serde_json::value::{RawValue, to_raw_value};

use super::Game;

/// A [`Game`], written out.
pub type GameJson = Box<RawValue>;

tokio::task_local! {
    static LATEST: Cell<Option<(GameId, u32, GameJson)>>;
}

/// Within `request`, a version that looks the same to everybody is written out once.
pub async fn sharing_game_json<T>(request: impl Future<Output = T>) -> T {
    LATEST.scope(Cell::default(), request).await
}

/// The view of the player's seat, or the public one if they have none.
pub fn game_json(entry: &Entry, player: Option<&Name>) -> GameJson {
    let game = &entry.game;
    let write = || {
        to_raw_value(&Game::seen_from(entry, game.viewer(player, None).ok().flatten())).unwrap_or_default()
    };
    if game.differs_by_viewer() {
        return write();
    }
    let shared = LATEST.try_with(|latest| {
        let known = latest.take().filter(|(id, version, _)| (id, *version) == (&game.id, game.version));
        let known = known.unwrap_or_else(|| (game.id.clone(), game.version, write()));
        let json = known.2.clone();
        latest.set(Some(known));
        json
    });
    shared.unwrap_or_else(|_| write())
}
