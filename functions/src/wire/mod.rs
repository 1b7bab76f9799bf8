//! What the functions share: reading requests, the game's view, and the one map from errors to statuses.

mod body;
mod caller;
pub(crate) mod classic;
mod command;
mod error;
mod feed;
mod game;
mod observe;
mod player;
mod seat;
mod url;

use std::sync::Arc;

use axum::Json;
pub use body::LARGEST_BODY;
pub(crate) use body::{Body, Nothing};
pub(crate) use caller::{
    Caller, CheckedCaller, IDEMPOTENCY_KEY, IdempotencyKey, MaybeCaller, Onlooker, PRIVATE, VersionsQuery,
    is_current,
};
pub use caller::{CallerAddress, Operator};
pub(crate) use command::{RolledDice, Seen, act};
pub use error::{ApiError, NO_SUCH_ROUTE};
pub(crate) use error::{Code, ErrorBody, error_chain};
pub use feed::feed_message;
pub(crate) use feed::{FeedTag, live_url};
pub(crate) use game::{Event, Game, GameSummary, Move, Options, OptionsInput, Position, events};
pub(crate) use observe::{REQUEST_ID, RequestId, millis_since, note_game, note_player, observe};
pub(crate) use player::{Session, Standing};
pub(crate) use url::{
    GamePath, KindPath, List, NamePath, NoFilter, PageQuery, Paged, Query, TournamentPath, game_id, parsed,
};

pub(crate) type AppState = axum::extract::State<Arc<parlour_app::App>>;
pub(crate) type Reply<T> = Result<Json<T>, ApiError>;
