//! Parlour's use cases. Each is a method of [`App`], which reaches the world only through its [`ports`].
//!
//! The modules are listed from the bottom up, and none uses one of a later group.

mod error;
mod failed_writes;
mod idempotency;
pub mod ports;
mod secrets;
mod settings;
mod threads;
mod to_the_end;
mod work;

mod alarms;
mod connections;
mod known_tournaments;
mod paging;
mod read_cache;
mod recent;
mod records;
mod traces;
mod upgrades;

mod app;
mod transact;

mod backfill;
mod limits;
mod log;
mod metering;
mod open_games;
mod outages;
mod profiles;
mod quotas;
mod standings;
mod tombstones;

mod analysis;
mod classic;
mod games;
mod live;
mod players;
mod rankings;
mod review;
mod tournaments;

mod messages;

mod alerts;

mod bans;
mod erasure;
mod feed;
mod operators;
mod worker;

pub use alarms::Alarm;
pub use analysis::{Outlook, OutlookRequest, PositionRequest, Simulated};
pub use app::App;
pub use classic::snail::{Race, RaceMove};
pub use connections::{Connections, LONGEST_WATCH, Listener, Subscriber, Watcher};
pub use erasure::request::Deletion;
pub use error::{Error, Result};
pub use feed::{Message, News};
pub use games::act::Action;
pub use games::create::NewGame;
pub use games::matchmaking::MatchRequest;
pub use games::read::{GameFilter, PlayerGames};
pub use idempotency::Idempotency;
pub use messages::inbox::Inbox;
pub use messages::{Conversation, PHRASES, TableMessage, Words};
pub use operators::PlayerRecord;
pub use outages::{HEARTBEAT, SLOW_HEARTBEAT, SOON};
pub use paging::{Page, PageRequest};
pub use players::account::{Me, Player};
pub use players::contacts::NameList;
pub use players::sessions::Session;
pub use players::sign_up::NewAccount;
pub use players::subscriptions::NewSubscription;
pub use profiles::Ban;
pub use rankings::pages::{Ranked, RankingRequest};
pub use records::Records;
pub use review::ReviewRequest;
pub use settings::{HAS_CLASSIC_API, LiveUrl, Origin, Provider, SignUpWay, SiteSettings, is_own_machine};
pub use standings::Racer;
pub use threads::panicked;
pub use tournaments::lists::PairingsPage;
pub use transact::{DEADLINE, backoff};
pub use worker::{DelayQueue, WakeUp};

#[cfg(test)]
mod fixtures;
