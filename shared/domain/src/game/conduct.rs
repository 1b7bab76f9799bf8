//! What a public site holds against a player: walking out on strangers, and conceding again and again.

use super::ending::FEWEST_STEPS;
use super::{Command, Draft, Entry, Game, Status};
use crate::{CommonEvent, Event, Name};

impl Draft {
    /// For the first version of a game that matchmaking puts on offer.
    pub fn mark_as_matched(&mut self) {
        self.game.terms.matched = true;
    }
}

impl Game {
    /// Whether its players come from the lobby or from matchmaking.
    pub fn is_for_strangers(&self) -> bool {
        self.terms.public || self.terms.matched
    }

    /// Whether the player has rolled or moved twice. Only a game that counts strictly knows.
    pub fn is_under_way_for(&self, player: &Name) -> bool {
        self.seats_of(player).any(|seat| self.first_steps_of(seat) >= FEWEST_STEPS)
    }

    /// Each pair of players of whom at least one has resigned or timed out.
    pub fn concessions(&self) -> Vec<[&Name; 2]> {
        let has_left =
            |player: &Name| self.seats_of(player).any(|seat| self.seats[seat].departure().is_some());
        let players = self.players();
        let with_later = |(index, &one)| players[index + 1..].iter().map(move |&other| [one, other]);
        let pairs = players.iter().enumerate().flat_map(with_later);
        pairs.filter(|pair: &[&Name; 2]| pair.iter().any(|player| has_left(player))).collect()
    }
}

impl Entry {
    /// Those who have just cancelled, resigned or timed out of a game with strangers before their second step.
    pub fn walkouts(&self, before: &Game) -> Vec<&Name> {
        let was_playable = before.status() != Status::Waiting && before.unreadable().is_none();
        if !before.is_for_strangers() || !was_playable || before.players().len() < 2 {
            return Vec::new();
        }
        let leaver = |event: &Event| match event {
            Event::Common(seat, CommonEvent::TimedOut) => *seat,
            Event::Common(seat, CommonEvent::Resigned | CommonEvent::Cancelled) if !self.automatic => *seat,
            _ => None,
        };
        let mut players = self.game.players_in(&self.events.iter().filter_map(leaver).collect::<Vec<_>>());
        players.retain(|player| !self.game.is_under_way_for(player));
        self.game.players().into_iter().filter(|player| players.contains(player)).collect()
    }

    /// Those whose invitation has just been turned down.
    pub fn refused_hosts<'a>(&self, before: &'a Game) -> Vec<&'a Name> {
        let is_refusal = matches!(self.command, Command::Decline | Command::Leave)
            && !self.automatic
            && before.is_invited(&self.by);
        before.players().into_iter().filter(|player| is_refusal && before.may_invite(player)).collect()
    }
}
