//! What an alert says. It tells nothing of the board, so it can give no secret away.

use parlour_domain::{Command, CommonEvent, Entry, Event, Game, Name};

use crate::messages::TableMessage;
use crate::ports::{Alert, AlertType};

pub(super) fn is_act_of(entry: &Entry, player: &Name) -> bool {
    !entry.automatic && entry.by == *player
}

pub(super) fn of_version(entry: &Entry, to: &Name) -> Option<Alert> {
    let game = &entry.game;
    let is_ending = |event: &&Event| {
        matches!(event, Event::Common(_, CommonEvent::Finished { .. } | CommonEvent::Cancelled))
    };
    if is_act_of(entry, to) {
        return None;
    }
    if let Some(ending) = entry.events.iter().find(is_ending) {
        return Some(about(game, to, AlertType::Finished, &ending.describe(None, &game.names())));
    }
    let (what, title) = match &entry.command {
        Command::Create if game.terms.tournament.is_some() => {
            (AlertType::Round, "Your tournament game has begun")
        }
        Command::Create if game.is_invited(to) => (AlertType::Invited, "You are invited to play"),
        Command::Invite { players, .. } if players.contains(to) && game.is_invited(to) => {
            (AlertType::Invited, "You are invited to play")
        }
        Command::Resign | Command::Claim | Command::Forfeit { .. } if entry.steps.is_empty() => return None,
        // A version that leaves a request in time asks nobody anything new.
        _ if game.is_turn_of(to) && !entry.may_leave_in_time() => (AlertType::YourTurn, "Your turn"),
        _ => return None,
    };
    Some(about(game, to, what, title))
}

pub(super) fn about(game: &Game, to: &Name, what: AlertType, title: &str) -> Alert {
    let others: Vec<_> = game.players().into_iter().filter(|it| *it != to).map(Name::as_str).collect();
    let kind = game.kind().facts().title;
    let body = if others.is_empty() { kind.into() } else { format!("{kind} with {}", others.join(", ")) };
    Alert { what, title: title.into(), body, url: url_of(game) }
}

/// A phone may show the title and the body on one line, so the text loses the marks that could turn its neighbours.
pub(super) fn of_message(game: &Game, message: &TableMessage) -> Alert {
    let body = message.text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    Alert { what: AlertType::Message, title: format!("Message from {}", message.by), body, url: url_of(game) }
}

fn url_of(game: &Game) -> String {
    format!("#/game/{}", game.id)
}
