//! From an item's address back to its key, for a scan and for the table's stream.

use jiff::Timestamp;
use parlour_app::ports::{GameList, Job, Key, RankBy, Socket, Space, TournamentList, Trace};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{GameId, Name, json};

/// `None` for an address at which Parlour stores nothing.
pub fn key_at(partition: &str, sort: &str) -> Option<Key> {
    let (family, id) = partition.split_once('#').unwrap_or((partition, ""));
    let (label, detail) = sort.split_once('#').unwrap_or((sort, ""));
    let (name, game, tournament) = (|| Name::with_key(id), || GameId::parse(id), || TournamentId::parse(id));
    let time = || instant(label);
    Some(match (family, label) {
        ("game", _) => Key::Version(Space::V1, game()?, detail.parse().ok()?),
        ("race", _) => Key::Version(Space::Classic, game()?, detail.parse().ok()?),
        ("goose", _) => Key::GooseTable(name(), detail.parse().ok()?),
        ("messages", _) => Key::Message(game()?, detail.parse().ok()?),
        ("active" | "finished" | "ended" | "lobby", _) => {
            Key::GameRow(game_list(family, id)?, time()?, GameId::parse(detail)?)
        }
        ("offer", _) => Key::Offer(id.into()),
        ("quota", _) => Key::Usage(id.into(), sort.into()),
        ("sign-ups", _) => Key::SignUps(id.parse().ok()?),
        ("tournament", "-") => Key::Tournament(tournament()?),
        ("tournament", "head") => Key::TournamentHead(tournament()?),
        ("tournament", "bulletin") => Key::TournamentBulletin(tournament()?),
        ("tournaments", _) => Key::TournamentRow(tournament_list(id)?, time()?, TournamentId::parse(detail)?),
        ("tournament-games", "result") => Key::TournamentResult(tournament()?, GameId::parse(detail)?),
        ("tournament-games", "inspection") => Key::TournamentInspection(tournament()?),
        ("alarms", "clock") => Key::Alarm(Job::Clock(GameId::parse(detail)?)),
        ("alarms", "reminder") => Key::Alarm(Job::Reminder(GameId::parse(detail)?)),
        ("alarms", "tournament") => Key::Alarm(Job::Tournament(TournamentId::parse(detail)?)),
        ("alarms", "report") => {
            let (tournament, game) = detail.split_once('#')?;
            Key::Alarm(Job::Report(TournamentId::parse(tournament)?, GameId::parse(game)?))
        }
        ("alarms", "erasure") => Key::Alarm(Job::Erasure(detail.into())),
        ("alarms", "ban") => Key::Alarm(Job::Ban(detail.into())),
        ("alarms", "backfill") => Key::Alarm(Job::Backfill),
        ("expulsion", _) => Key::Expulsion(id.into()),
        ("backfill", _) => Key::Backfill,
        ("downtime", _) => Key::Downtime,
        ("sign-up-key", _) => Key::SignUpKey(id.into()),
        ("sockets", _) => {
            let (socket, network) = id.split_once('#')?;
            let socket = if socket == "feed" { Socket::Feed } else { Socket::Watcher };
            Key::SocketFrom(socket, network.into(), time()?, detail.into())
        }
        ("player", "trace") => Key::Trace(name(), trace(detail)?),
        ("erasure", _) => Key::Erasure(id.into()),
        ("tombstone", _) => Key::Tombstone(id.into()),
        ("heartbeat", _) => Key::Heartbeat,
        ("player", "creation") => Key::Creation(name(), detail.into()),
        ("player", "inbox") => Key::Inbox(name()),
        ("player", "profile") => Key::Profile(name()),
        ("player", "friends") => Key::Friends(name()),
        ("player", "blocks") => Key::Blocks(name()),
        ("player", "standing") => Key::Standing(name(), detail.into()),
        ("player", "account") => Key::Account(name()),
        ("player", "tries") => Key::PasswordTries(name()),
        ("player", "own-tries") => Key::OwnPasswordTries(name()),
        ("player", "ended-sessions") => Key::EndedSessions(name()),
        ("player", "ended-shelf") => Key::EndedListProgress(name()),
        ("census", "wins") => Key::Histogram(id.into(), RankBy::Wins),
        ("census", "rating") => Key::Histogram(id.into(), RankBy::Rating),
        ("racer", "-") => Key::Racer(name()),
        ("racer", "email") => Key::Email(name()),
        ("watchers", _) => Key::Watcher(game()?, time()?, detail.into()),
        ("listeners", _) => Key::Listener(name(), time()?, detail.into()),
        ("connection", "-") => Key::Connection(id.into()),
        ("connection", "feed") => Key::FeedConnection(id.into()),
        ("ticket", _) => Key::FeedTicket(id.into()),
        ("refresh", _) => Key::RefreshToken(id.into()),
        ("link", _) => Key::Link(id.into()),
        ("lookalike", _) => Key::Lookalike(id.into()),
        _ => return None,
    })
}

fn trace(text: &str) -> Option<Trace> {
    Some(match text.split_once('#')? {
        ("game", rest) => {
            let (created, id) = rest.split_once('#')?;
            Trace::Game(instant(created)?, GameId::parse(id)?)
        }
        ("tournament", id) => Trace::Tournament(TournamentId::parse(id)?),
        ("contact", digest) => Trace::Contact(digest.into()),
        ("refresh", digest) => Trace::RefreshToken(digest.into()),
        ("link", digest) => Trace::Link(digest.into()),
        ("ticket", digest) => Trace::FeedTicket(digest.into()),
        _ => return None,
    })
}

fn instant(millis: &str) -> Option<Timestamp> {
    Timestamp::from_millisecond(millis.parse().ok()?).ok()
}

fn game_list(family: &str, id: &str) -> Option<GameList> {
    if family == "lobby" {
        return Some(GameList::Lobby((id != "*").then(|| id.into())));
    }
    let (role, name) = id.split_once('#')?;
    let (space, name) = (if role == "player" { Space::V1 } else { Space::Classic }, Name::with_key(name));
    Some(match family {
        "active" => GameList::Active(space, name),
        "finished" => GameList::Finished(space, name),
        _ => GameList::Ended(name),
    })
}

fn tournament_list(id: &str) -> Option<TournamentList> {
    Some(match id.strip_prefix("player#") {
        Some(name) => TournamentList::Of(Name::with_key(name)),
        None if id == "*" => TournamentList::Public(None),
        None => TournamentList::Public(Some(json::parse("", &id.into()).ok()?)),
    })
}

#[cfg(test)]
mod tests;
