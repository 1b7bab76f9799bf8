//! Who sits where, which of them are programs, and whose view of the game a caller gets.

use serde::{Deserialize, Serialize};

use super::{Command, Draft, Game, distinct};
use crate::{Level, Name, Refusal, Seat};

/// Who has a seat. `name` is what the game calls it, and `player` whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Occupant {
    Player {
        name: Name,
        player: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        left: Option<Departure>,
        /// Whether the server takes the seat's forced steps.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        auto: bool,
    },
    Bot {
        name: Name,
        level: Level,
    },
    Invited {
        name: Name,
        player: Name,
    },
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// The version at which the player left. Later leavers are placed higher.
    pub version: u32,
    pub resigned: bool,
}

impl Occupant {
    pub(super) fn seated(name: Name, player: Name) -> Self {
        Self::Player { name, player, left: None, auto: false }
    }

    /// A bot with the first bot's name that `others` do not use.
    pub(super) fn bot(level: Level, others: &[Self]) -> Self {
        Self::Bot { name: Self::free_name(Name::computer(), others), level }
    }

    pub(super) fn free_name(wanted: Name, others: &[Self]) -> Name {
        let is_free = |name: &Name| others.iter().all(|other| other.name() != Some(name));
        wanted.clone().variants().find(is_free).unwrap_or(wanted)
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Player { name, .. } | Self::Bot { name, .. } | Self::Invited { name, .. } => Some(name),
            Self::Open => None,
        }
    }

    /// Who sat down here, even if they have left.
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Player { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Who plays here still, or is invited to.
    pub fn expected(&self) -> Option<&Name> {
        match self {
            Self::Player { player, left: None, .. } | Self::Invited { player, .. } => Some(player),
            _ => None,
        }
    }

    pub fn departure(&self) -> Option<Departure> {
        match self {
            Self::Player { left, .. } => *left,
            _ => None,
        }
    }

    pub fn is_auto(&self) -> bool {
        matches!(self, Self::Player { auto: true, left: None, .. })
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Invited { .. } | Self::Open)
    }

    /// A medium bot plays the pieces that a leaver left behind.
    pub(super) fn bot_level(&self) -> Option<Level> {
        match self {
            Self::Bot { level, .. } => Some(*level),
            _ => self.departure().map(|_| Level::Medium),
        }
    }
}

impl Game {
    /// The seat whose view `caller` gets: the one that they name, or else their first that is asked, or else their
    /// first. `None` is the public view.
    pub fn viewer(&self, caller: Option<&Name>, named: Option<Seat>) -> Result<Option<Seat>, Refusal> {
        match named {
            Some(seat) => self.check_own(caller, seat).map(Some),
            None => Ok(caller.and_then(|caller| self.seat_of(caller).ok())),
        }
    }

    /// Whom each version concerns, leavers too. A player comes once for each of their seats.
    pub fn seated_or_invited(&self) -> impl Iterator<Item = &Name> {
        self.seats.iter().filter_map(|seat| seat.player().or(seat.expected()))
    }

    /// Whether callers may get different replies for this version.
    pub fn differs_by_viewer(&self) -> bool {
        self.kind().facts().has_secrets || self.turns().len() > 1
    }

    pub(super) fn check_own(&self, caller: Option<&Name>, seat: Seat) -> Result<Seat, Refusal> {
        Refusal::within("seat", seat.index(), 0..=self.seats.len().saturating_sub(1))?;
        if caller.is_none() || self.player_in(seat) != caller {
            return Err(Refusal::Forbidden("That seat is not yours"));
        }
        Ok(seat)
    }

    pub fn is_program(&self, player: &Name) -> bool {
        self.programs.contains(player)
    }

    /// A program's author can make it lose at will, so a game with one changes nobody's rating.
    pub fn changes_ratings(&self) -> bool {
        self.terms.rated && !self.players().into_iter().any(|player| self.is_program(player))
    }
}

impl Command {
    /// Whether somebody who was seated or invited before it may be in no seat afterwards.
    pub fn may_unseat(&self) -> bool {
        matches!(self, Self::Leave | Self::Decline | Self::Uninvite(_) | Self::Start { .. })
    }
}

impl Draft {
    /// Those whom this version seats or invites, and who were neither seated nor invited `before` it.
    pub fn newcomers(&self, before: Option<&Game>) -> Vec<Name> {
        let earlier_seats = before.map(|game| game.seats.as_slice()).unwrap_or_default();
        let is_new = |player: &&Name| earlier_seats.iter().all(|seat| seat.expected() != Some(*player));
        let newcomers = self.game.seats.iter().filter_map(Occupant::expected).filter(is_new);
        distinct(newcomers).into_iter().cloned().collect()
    }

    pub fn mark_as_program(&mut self, player: Name) {
        if !self.game.is_program(&player) {
            self.game.programs.push(player);
        }
    }
}
