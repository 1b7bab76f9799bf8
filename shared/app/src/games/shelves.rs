//! Which lists a game is on.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Game, Status};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::ports::{Guard, Key, Shelf, Space, Write};
use crate::records::Record;

const TIME_IN_LOBBY: SignedDuration = SignedDuration::from_hours(24);

/// A game without its board, as it was when its status or seats last changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Listing {
    pub game: Game,
    pub expires: Option<Timestamp>,
}

impl Record for Listing {
    fn expires(&self) -> Option<Timestamp> {
        self.expires
    }
}

pub(super) fn changes(space: Space, before: Option<&Game>, after: &Game) -> Result<Vec<Write>> {
    if before.is_some_and(|before| before.status() == after.status() && before.seats == after.seats) {
        return Ok(Vec::new());
    }
    let (old, new) = (before.map(|before| shelves(space, before)).unwrap_or_default(), shelves(space, after));
    let key = |shelf: &Shelf| Key::Listing(shelf.clone(), after.created_at, after.id.clone());
    // A player's active games are read afresh when listed, for whose turn it is.
    let is_fresh_enough = |shelf: &Shelf| matches!(shelf, Shelf::Active(Space::V1, _)) && old.contains(shelf);

    let removed = old.iter().filter(|shelf| !new.contains(shelf)).map(|shelf| Ok(Write::delete(key(shelf))));
    let listed = new.iter().filter(|shelf| !is_fresh_enough(shelf));
    removed.chain(listed.map(|shelf| Write::put(key(shelf), Guard::None, &listing(shelf, after)))).collect()
}

fn shelves(space: Space, game: &Game) -> Vec<Shelf> {
    match game.status() {
        Status::Cancelled => Vec::new(),
        Status::Finished => {
            game.players().into_iter().map(|name| Shelf::Finished(space, name.clone())).collect()
        }
        Status::Waiting | Status::Playing | Status::Paused => {
            let own = game.expected().into_iter().map(|name| Shelf::Active(space, name.clone()));
            let lobbies = [Shelf::Lobby(None), Shelf::Lobby(Some(game.kind()))];
            own.chain(lobbies.into_iter().filter(|_| game.is_in_lobby())).collect()
        }
    }
}

fn listing(shelf: &Shelf, game: &Game) -> Listing {
    let mut game = game.clone();
    game.state = None;
    let expires =
        game.created_at.checked_add(TIME_IN_LOBBY).ok().filter(|_| matches!(shelf, Shelf::Lobby(_)));
    Listing { game, expires }
}
