// What the examples in the documentation share.

mod countdown {
    include!("countdown.rs");
}

pub use countdown::Countdown;
pub use jiff::Timestamp;
pub use parlour_domain::*;
pub use serde_json::json;

pub const NOW: Timestamp = Timestamp::UNIX_EPOCH;

pub fn countdown() -> Kind {
    Kind::register::<Countdown>("countdown").unwrap()
}

pub fn chance() -> Chance {
    rand::SeedableRng::seed_from_u64(1)
}

pub fn name(typed: &str) -> Name {
    Name::parse("name", typed).unwrap()
}

pub fn game_id() -> GameId {
    GameId::parse("aaaaaaaaaaaaaaaaaaaaaa").unwrap()
}

pub fn opening() -> State {
    countdown().default_options().start(2, None, &mut chance()).unwrap()
}

/// Ada against a medium bot, before her first move.
pub fn game() -> Game {
    Setup::new(countdown()).create(game_id(), &name("Ada"), NOW, chance()).unwrap().into_entry().game
}
