//! Erasure finds an item only if its address reads back as its key. A new `Key` does not compile until it has a row
//! here.

use parlour_domain::tournament::Status;

use super::*;
use crate::keys::address;

macro_rules! every_key {
    ($($variant:ident $(($($field:expr),+))?,)+) => {{
        #[allow(unreachable_patterns)]
        let _is_listed = |key: &Key| match key {
            $(Key::$variant { .. } => (),)+
        };
        [$(Key::$variant $(($($field),+))?),+]
    }};
}

#[test]
fn every_key_reads_back_from_its_address() {
    // A word of the keys themselves, and names that expand or change when their case is folded.
    for typed in ["Player", "STRAẞE", "İpek", "ΟΔΟΣ", &"\u{fdfa}".repeat(32)] {
        for key in keys_of(&Name::parse("name", typed).unwrap()) {
            let written = address(&key);
            let read = key_at(&written.partition, &written.sort);
            assert_eq!(read.as_ref(), Some(&key));
            let again = address(&read.unwrap());
            assert_eq!((again.partition, again.sort), (written.partition, written.sort));
        }
    }
}

fn keys_of(player: &Name) -> Vec<Key> {
    let name = || player.clone();
    let game = || GameId::random(&mut rand::rng());
    let tournament = || TournamentId::random(&mut rand::rng());
    let text = || "text".to_owned();
    let at = Timestamp::from_millisecond(1_800_000_000_123).unwrap();
    let keys = every_key! {
        Version(Space::V1, game(), 1),
        Version(Space::Classic, game(), 1),
        GooseTable(name(), 1),
        GameRow(GameList::Active(Space::V1, name()), at, game()),
        GameRow(GameList::Finished(Space::V1, name()), at, game()),
        GameRow(GameList::Ended(name()), at, game()),
        GameRow(GameList::Lobby(None), at, game()),
        GameRow(GameList::Active(Space::Classic, name()), at, game()),
        Creation(name(), text()),
        Offer(text()),
        Tournament(tournament()),
        TournamentRow(TournamentList::Of(name()), at, tournament()),
        TournamentRow(TournamentList::Public(None), at, tournament()),
        TournamentResult(tournament(), game()),
        TournamentInspection(tournament()),
        TournamentHead(tournament()),
        TournamentBulletin(tournament()),
        Alarm(Job::Erasure(text())),
        Heartbeat,
        Message(game(), 1),
        Inbox(name()),
        Alarm(Job::Reminder(game())),
        Profile(name()),
        Friends(name()),
        Blocks(name()),
        Standing(name(), text()),
        Histogram(text(), RankBy::Wins),
        Racer(name()),
        Watcher(game(), at, text()),
        Connection(text()),
        Listener(name(), at, text()),
        FeedConnection(text()),
        FeedTicket(text()),
        Account(name()),
        RefreshToken(text()),
        PasswordTries(name()),
        Email(name()),
        OwnPasswordTries(name()),
        EndedSessions(name()),
        Lookalike(text()),
        EndedListProgress(name()),
        Usage("player#player".into(), text()),
        Usage("address#::1".into(), text()),
        SignUps([127, 0, 0, 1].into()),
        Link(text()),
        Erasure(text()),
        Tombstone(text()),
        Expulsion(text()),
        Backfill,
        Downtime,
        SignUpKey(text()),
        Alarm(Job::Ban(text())),
        Alarm(Job::Backfill),
        SocketFrom(Socket::Feed, text(), at, text()),
        SocketFrom(Socket::Watcher, text(), at, text()),
        Trace(name(), Trace::Game(at, game())),
        Trace(name(), Trace::Tournament(tournament())),
        Trace(name(), Trace::Contact(text())),
        Trace(name(), Trace::RefreshToken(text())),
        Trace(name(), Trace::Link(text())),
        Trace(name(), Trace::FeedTicket(text())),
        Creation(name(), "match#text".into()),
        Usage("player#text".into(), "pauses#text".into()),
        GameRow(GameList::Lobby(Some(text())), at, game()),
        GameRow(GameList::Finished(Space::Classic, name()), at, game()),
        TournamentRow(TournamentList::Public(Some(Status::Playing)), at, tournament()),
        Alarm(Job::Clock(game())),
        Alarm(Job::Tournament(tournament())),
        Alarm(Job::Report(tournament(), game())),
        Histogram(text(), RankBy::Rating),
    };
    keys.into()
}
