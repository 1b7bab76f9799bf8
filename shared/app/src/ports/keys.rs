//! Everything that is stored, by meaning. The store chooses the bytes.

use std::net::IpAddr;

use jiff::Timestamp;
use parlour_domain::tournament::{self, TournamentId};
use parlour_domain::{GameId, Name};
use serde::{Deserialize, Serialize};

/// Text, and not a `Kind`, because a scan also finds the keys of kinds that the site no longer offers.
pub type KindName = String;

/// The classic routes have no sign-in, so their games are kept apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    V1,
    Classic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Version(Space, GameId, u32),
    GooseTable(Name, u32),
    Message(GameId, u32),
    Inbox(Name),
    /// By the time that the list is sorted by.
    GameRow(GameList, Timestamp, GameId),
    /// By the digest of an idempotency key.
    Creation(Name, String),
    Offer(KindName),
    /// What has been used of a quota, by its owner and its name.
    Usage(String, String),
    /// What an address has used of its quota of sign-ups.
    SignUps(IpAddr),
    Tournament(TournamentId),
    /// By the time of the tournament's creation.
    TournamentRow(TournamentList, Timestamp, TournamentId),
    /// A game's result that its tournament has yet to collect.
    TournamentResult(TournamentId, GameId),
    TournamentInspection(TournamentId),
    TournamentHead(TournamentId),
    TournamentBulletin(TournamentId),
    Alarm(Job),
    Heartbeat,
    /// An erasure that is under way, by the digest of the player's name.
    Erasure(String),
    /// A ban whose player may still be in games, by the digest of their name.
    Expulsion(String),
    Trace(Name, Trace),
    /// How far the traces of older data have been filled in.
    Backfill,
    /// The time that a restore took.
    Downtime,
    /// By the digest of the idempotency key of a sign-up.
    SignUpKey(String),
    /// By a digest of what it keeps from being taken.
    Tombstone(String),
    Profile(Name),
    Friends(Name),
    Blocks(Name),
    Standing(Name, KindName),
    /// How many players of a ranking have each score.
    Histogram(KindName, RankBy),
    Racer(Name),
    /// By the time of connecting, and the connection.
    Watcher(GameId, Timestamp, String),
    Connection(String),
    /// By the time of connecting, and the connection.
    Listener(Name, Timestamp, String),
    FeedConnection(String),
    /// By the digest of a network address, the time of connecting, and the connection.
    SocketFrom(Socket, String, Timestamp, String),
    /// By the ticket's digest.
    FeedTicket(String),
    Account(Name),
    /// By the token's digest.
    RefreshToken(String),
    /// By the digest of an outside identity.
    Link(String),
    PasswordTries(Name),
    Email(Name),
    /// Wrong passwords from a caller who is signed in to the account.
    OwnPasswordTries(Name),
    EndedSessions(Name),
    /// By the digest of one of a name's skeletons.
    Lookalike(String),
    /// How far a player's older games have been copied to [`GameList::Ended`].
    EndedListProgress(Name),
}

/// Leads from a player to something that names them and is on none of their lists.
#[derive(Clone, Debug, PartialEq)]
pub enum Trace {
    /// A game that was cancelled or went on without them, by the time of its creation.
    Game(Timestamp, GameId),
    /// A tournament from which they were removed before its start.
    Tournament(TournamentId),
    /// Somebody whom they have befriended or blocked, or the other way round, by the digest of that name.
    Contact(String),
    RefreshToken(String),
    Link(String),
    FeedTicket(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Socket {
    Watcher,
    Feed,
}

/// Items that can be read in order.
#[derive(Clone, Debug)]
pub enum List {
    Versions(Space, GameId),
    GooseTable(Name),
    Messages(GameId),
    Games(GameList),
    Tournaments(TournamentList),
    TournamentResults(TournamentId),
    Alarms,
    Standings(Name),
    /// The best first. It may lag behind the standings.
    Ranking(Leaderboard, RankBy),
    Watchers(GameId),
    Listeners(Name),
    SocketsFrom(Socket, String),
    /// A player's profile, and all else in the main table that is theirs alone and on no other list.
    Belongings(Name),
    GameTraces(Name),
    Usage(String),
}

/// A list of games, by the time of their creation unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum GameList {
    Active(Space, Name),
    Finished(Space, Name),
    /// Of one kind, or of all.
    Lobby(Option<KindName>),
    /// A player's finished /v1 games, by the time when they ended.
    Ended(Name),
}

/// A list of tournaments, by the time of their creation.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentList {
    /// Of one status, or of all.
    Public(Option<tournament::Status>),
    /// Those that a player organises or has entered.
    Of(Name),
}

#[derive(Clone, Debug)]
pub enum Leaderboard {
    Of(KindName),
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RankBy {
    Wins,
    Rating,
}

/// Brings one thing up to date. Doing so twice, or too early, does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Job {
    /// Claims against the players whose time has run out.
    Clock(GameId),
    /// Alerts the players whose time has become short.
    Reminder(GameId),
    Tournament(TournamentId),
    /// Sets the tournament's alarm for a game that has ended, so that no two games' last moves write the same item.
    Report(TournamentId, GameId),
    /// By the digest of the player's name.
    Erasure(String),
    /// Takes a banned player out of their games and tournaments, by the digest of their name.
    Ban(String),
    Backfill,
}
