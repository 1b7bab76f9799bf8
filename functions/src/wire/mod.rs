//! What the functions share: reading requests, the game's view, and the one map from errors to statuses.

mod body;
mod caller;
pub(crate) mod classic;
mod command;
mod error;
mod feed;
mod game;
mod game_json;
mod observe;
mod origin;
mod player;
mod seat;
mod url;

use axum::Json;

pub use body::LARGEST_BODY;
pub(crate) use body::{Body, IDEMPOTENCY_KEY, KeyedBody, Nothing};
pub use caller::Operator;
pub(crate) use caller::{Caller, MaybeCaller, Onlooker, Owner, PRIVATE, VersionsQuery, is_current};
pub(crate) use command::{About, RolledDice, Seen};
pub use error::{ApiError, NO_SUCH_ROUTE};
pub(crate) use error::{Code, ErrorBody, error_chain};
pub use feed::feed_message;
pub(crate) use feed::{FeedTag, TableMessage, host_in, live_url};
pub(crate) use game::{Event, Game, GameSummary, Move, Options, OptionsInput, Outcome, Position, events};
pub(crate) use game_json::{GameJson, game_json};
#[cfg(feature = "lambda")]
pub(crate) use observe::RequestId;
pub(crate) use observe::{REQUEST_ID, millis_since, note_game, note_player, observe};
pub(crate) use origin::AppState;
pub use origin::{is_local, origin_in};
pub(crate) use player::{Session, Standing};
pub(crate) use url::{
    GamePath, KindPath, List, NamePath, NoFilter, PageQuery, Paged, Query, TournamentPath, game_id, parsed,
};

pub(crate) type Reply<T> = Result<Json<T>, ApiError>;
