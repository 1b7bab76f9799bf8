//! The bytes of every key in both stores, which `key_at` reads back. They are part of the stored format, so a word in
//! them stays even where the code has another name for the thing.

mod key_at;

use jiff::Timestamp;
pub use key_at::key_at;
use parlour_app::ports::{
    GameList, Job, Key, Leaderboard, List, RankBy, Scores, Socket, Space, TournamentList, Trace,
};
use parlour_domain::tournament::{Status, TournamentId};
use parlour_domain::{GameId, Name};

pub const PARTITION: &str = "pk";
pub const SORT: &str = "sk";
/// The partition key of both indexes.
pub const LEADERBOARD: &str = "board";
pub const BY_WINS: Index = Index { name: "by-wins", sort: "wins" };
pub const BY_RATING: Index = Index { name: "by-rating", sort: "rating" };

const V1_LOG: &str = "game#";
const STANDING: &str = "standing#";
const GAME_TRACE: &str = "trace#game#";
const RESULT: &str = "result#";
/// One partition for all, so that a starting server can list them.
const ALARMS: &str = "alarms";
const ENDED_SESSIONS: &str = "ended-sessions";
/// The sort key of an item that is alone in its partition.
const ONLY: &str = "-";
/// A name's key can be longer than a sort key may be.
const TIE_BREAK_CHARS: usize = 64;

#[derive(Clone, Copy)]
pub enum Table {
    Main,
    Credentials,
}

#[derive(Clone, Copy)]
pub struct Index {
    pub name: &'static str,
    pub sort: &'static str,
}

pub struct Address {
    pub table: Table,
    pub partition: String,
    pub sort: String,
}

/// Where a list's items are. Every list is in the main table.
pub struct Range {
    pub index: Option<Index>,
    pub partition: String,
    pub prefix: Option<&'static str>,
}

pub fn address(key: &Key) -> Address {
    let main = |partition, sort: &str| Address { table: Table::Main, partition, sort: sort.into() };
    let secret = |partition, sort: &str| Address { table: Table::Credentials, partition, sort: sort.into() };
    match key {
        Key::Version(space, id, number) => main(log(*space, id), &version(*number)),
        Key::GooseTable(name, number) => main(goose_table(name), &version(*number)),
        Key::Message(id, number) => main(messages(id), &version(*number)),
        Key::Inbox(name) => main(player(name), "inbox"),
        Key::GameRow(on, created, id) => main(game_list(on), &format!("{}#{id}", instant(*created))),
        Key::Creation(name, digest) => main(player(name), &format!("creation#{digest}")),
        Key::Offer(kind) => main(format!("offer#{kind}"), ONLY),
        Key::Usage(owner, quota) => main(usage(owner), quota),
        Key::SignUps(network) => secret(format!("sign-ups#{network}"), ONLY),
        Key::Tournament(id) => main(format!("tournament#{id}"), ONLY),
        Key::TournamentHead(id) => main(format!("tournament#{id}"), "head"),
        Key::TournamentBulletin(id) => main(format!("tournament#{id}"), "bulletin"),
        Key::TournamentRow(on, created, id) => main(tournaments(on), &format!("{}#{id}", instant(*created))),
        Key::TournamentResult(id, game) => main(tournament_games(id), &format!("{RESULT}{game}")),
        Key::TournamentInspection(id) => main(tournament_games(id), "inspection"),
        Key::Alarm(Job::Clock(id)) => main(ALARMS.to_owned(), &format!("clock#{id}")),
        Key::Alarm(Job::Reminder(id)) => main(ALARMS.to_owned(), &format!("reminder#{id}")),
        Key::Alarm(Job::Tournament(id)) => main(ALARMS.to_owned(), &format!("tournament#{id}")),
        Key::Alarm(Job::Report(id, game)) => main(ALARMS.to_owned(), &format!("report#{id}#{game}")),
        Key::Alarm(Job::Erasure(digest)) => main(ALARMS.to_owned(), &format!("erasure#{digest}")),
        Key::Erasure(digest) => main(format!("erasure#{digest}"), ONLY),
        Key::Alarm(Job::Ban(digest)) => main(ALARMS.to_owned(), &format!("ban#{digest}")),
        Key::Alarm(Job::Backfill) => main(ALARMS.to_owned(), "backfill"),
        Key::Expulsion(digest) => main(format!("expulsion#{digest}"), ONLY),
        Key::Trace(name, to) => main(player(name), &trace(to)),
        Key::Backfill => main("backfill".to_owned(), ONLY),
        Key::Downtime => main("downtime".to_owned(), ONLY),
        Key::SignUpKey(digest) => main(format!("sign-up-key#{digest}"), ONLY),
        Key::SocketFrom(socket, network, since, connection) => {
            main(sockets(*socket, network), &format!("{}#{connection}", instant(*since)))
        }
        Key::Tombstone(digest) => main(format!("tombstone#{digest}"), ONLY),
        Key::Heartbeat => main("heartbeat".to_owned(), ONLY),
        Key::Profile(name) => main(player(name), "profile"),
        Key::Friends(name) => main(player(name), "friends"),
        Key::Blocks(name) => main(player(name), "blocks"),
        Key::Standing(name, kind) => main(player(name), &format!("{STANDING}{kind}")),
        Key::Histogram(kind, RankBy::Wins) => main(histogram(kind), BY_WINS.sort),
        Key::Histogram(kind, RankBy::Rating) => main(histogram(kind), BY_RATING.sort),
        Key::Racer(name) => main(racer(name), ONLY),
        Key::Watcher(id, since, connection) => {
            main(watchers(id), &format!("{}#{connection}", instant(*since)))
        }
        Key::Connection(connection) => main(format!("connection#{connection}"), ONLY),
        Key::Listener(name, since, connection) => {
            main(listeners(name), &format!("{}#{connection}", instant(*since)))
        }
        Key::FeedConnection(connection) => main(format!("connection#{connection}"), "feed"),
        Key::FeedTicket(digest) => main(format!("ticket#{digest}"), ONLY),
        Key::Account(name) => secret(player(name), "account"),
        Key::PasswordTries(name) => secret(player(name), "tries"),
        Key::RefreshToken(digest) => secret(format!("refresh#{digest}"), ONLY),
        Key::Link(digest) => secret(format!("link#{digest}"), ONLY),
        Key::Email(name) => secret(racer(name), "email"),
        Key::OwnPasswordTries(name) => secret(player(name), "own-tries"),
        Key::EndedSessions(name) => main(player(name), ENDED_SESSIONS),
        Key::Lookalike(digest) => main(format!("lookalike#{digest}"), ONLY),
        Key::EndedListProgress(name) => main(player(name), "ended-shelf"),
    }
}

pub fn range(list: &List) -> Range {
    let whole = |partition| Range { index: None, partition, prefix: None };
    match list {
        List::Versions(space, id) => whole(log(*space, id)),
        List::GooseTable(name) => whole(goose_table(name)),
        List::Messages(id) => whole(messages(id)),
        List::Games(on) => whole(game_list(on)),
        List::Tournaments(on) => whole(tournaments(on)),
        List::TournamentResults(id) => Range { prefix: Some(RESULT), ..whole(tournament_games(id)) },
        List::Alarms => whole(ALARMS.to_owned()),
        List::Standings(name) => Range { prefix: Some(STANDING), ..whole(player(name)) },
        List::Ranking(on, RankBy::Wins) => Range { index: Some(BY_WINS), ..whole(board(on)) },
        List::Ranking(on, RankBy::Rating) => Range { index: Some(BY_RATING), ..whole(board(on)) },
        List::Watchers(id) => whole(watchers(id)),
        List::Listeners(name) => whole(listeners(name)),
        List::SocketsFrom(socket, network) => whole(sockets(*socket, network)),
        List::Belongings(name) => whole(player(name)),
        List::GameTraces(name) => Range { prefix: Some(GAME_TRACE), ..whole(player(name)) },
        List::Usage(owner) => whole(usage(owner)),
    }
}

/// A standing's places on its leaderboard.
pub struct Ranks {
    pub board: String,
    pub by_wins: String,
    pub by_rating: Option<String>,
}

impl Ranks {
    pub fn of(key: &Key, scores: Scores) -> Option<Self> {
        let (board, name) = ranked(key)?;
        let by_rating = scores.rating.map(|rating| rank(rating, name));
        Some(Self { board, by_wins: rank(scores.wins.into(), name), by_rating })
    }
}

/// The board that a standing is ranked on, and whose it is.
pub fn ranked(key: &Key) -> Option<(String, &Name)> {
    match key {
        Key::Standing(name, kind) => Some((board(&Leaderboard::Of(kind.clone())), name)),
        Key::Racer(name) => Some((board(&Leaderboard::Classic), name)),
        _ => None,
    }
}

/// Sorts the highest score first, and equal scores by name.
pub fn rank(score: i64, name: &Name) -> String {
    let tie_break: String = name.key().chars().take(TIE_BREAK_CHARS).collect();
    format!("{:016x}#{tie_break}", i64::MAX.abs_diff(score))
}

fn version(number: u32) -> String {
    format!("v#{number:010}")
}

fn instant(at: Timestamp) -> String {
    format!("{:015}", at.as_millisecond())
}

fn log(space: Space, id: &GameId) -> String {
    format!("{}{id}", if space == Space::V1 { V1_LOG } else { "race#" })
}

fn player(name: &Name) -> String {
    format!("player#{}", name.key())
}

fn histogram(kind: &str) -> String {
    format!("census#{kind}")
}

fn racer(name: &Name) -> String {
    format!("racer#{}", name.key())
}

fn goose_table(name: &Name) -> String {
    format!("goose#{}", name.key())
}

fn messages(id: &GameId) -> String {
    format!("messages#{id}")
}

fn watchers(id: &GameId) -> String {
    format!("watchers#{id}")
}

fn listeners(name: &Name) -> String {
    format!("listeners#{}", name.key())
}

fn sockets(socket: Socket, network: &str) -> String {
    format!("sockets#{}#{network}", if socket == Socket::Feed { "feed" } else { "watcher" })
}

fn usage(owner: &str) -> String {
    format!("quota#{owner}")
}

fn trace(trace: &Trace) -> String {
    match trace {
        Trace::Game(created, id) => format!("{GAME_TRACE}{}#{id}", instant(*created)),
        Trace::Tournament(id) => format!("trace#tournament#{id}"),
        Trace::Contact(digest) => format!("trace#contact#{digest}"),
        Trace::RefreshToken(digest) => format!("trace#refresh#{digest}"),
        Trace::Link(digest) => format!("trace#link#{digest}"),
        Trace::FeedTicket(digest) => format!("trace#ticket#{digest}"),
    }
}

fn game_list(list: &GameList) -> String {
    let owner = |space: &Space, name| if *space == Space::V1 { player(name) } else { racer(name) };
    match list {
        GameList::Active(space, name) => format!("active#{}", owner(space, name)),
        GameList::Finished(space, name) => format!("finished#{}", owner(space, name)),
        GameList::Lobby(kind) => format!("lobby#{}", kind.as_deref().unwrap_or("*")),
        GameList::Ended(name) => format!("ended#{}", player(name)),
    }
}

fn tournaments(list: &TournamentList) -> String {
    let which = match list {
        TournamentList::Of(name) => return format!("tournaments#{}", player(name)),
        TournamentList::Public(None) => "*",
        TournamentList::Public(Some(Status::Waiting)) => "waiting",
        TournamentList::Public(Some(Status::Playing)) => "playing",
        TournamentList::Public(Some(Status::Finished)) => "finished",
        TournamentList::Public(Some(Status::Cancelled)) => "cancelled",
    };
    format!("tournaments#{which}")
}

fn tournament_games(id: &TournamentId) -> String {
    format!("tournament-games#{id}")
}

fn board(board: &Leaderboard) -> String {
    match board {
        Leaderboard::Of(kind) => format!("kind#{kind}"),
        Leaderboard::Classic => "racers".into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn name(text: &str) -> Name {
        Name::parse("name", text).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn versions_sort_as_their_numbers(a: u32, b: u32, shift in 0..32_u32) {
            prop_assert_eq!(version(a).cmp(&version(b >> shift)), a.cmp(&(b >> shift)));
        }

        #[test]
        fn instants_sort_as_time(a in 0..250_000_000_000_000_i64, b in 0..2_000_000_000_000_i64) {
            let key = |millis| instant(Timestamp::from_millisecond(millis).unwrap());
            prop_assert_eq!(key(a).cmp(&key(b)), a.cmp(&b));
        }

        #[test]
        fn ranks_sort_by_falling_score_then_name(a in -20..20_i64, b in -20..20_i64, x in "[a-c]{1,3}", y in "[a-c]{1,3}") {
            prop_assert_eq!(rank(a, &name(&x)).cmp(&rank(b, &name(&y))), b.cmp(&a).then(x.cmp(&y)));
        }
    }

    #[test]
    fn the_name_that_expands_most_fits_every_key() {
        let longest = name(&"\u{fdfa}".repeat(32));
        assert!(longest.key().len() > 1024);
        assert!(rank(0, &longest).len() <= 1024);
        assert!(game_list(&GameList::Finished(Space::V1, longest)).len() <= 2048);
    }
}
