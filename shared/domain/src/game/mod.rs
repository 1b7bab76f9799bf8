//! A game being played: seats, status, clock and bots, the same for every kind.

mod autoplay;
mod clocks;
mod command;
mod conduct;
mod draft;
mod ending;
mod entry;
mod erasing;
mod in_tournament;
mod proposals;
mod seats;
mod setup;
mod waiting;

use std::fmt;

use jiff::{SignedDuration, Timestamp};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::Score;
use crate::{Die, Face, Kind, Name, Outcomes, Places, Seat, Seed, State};

pub use clocks::TotalClock;
pub use command::Command;
pub use draft::{Draft, Fairness, Progress};
pub use ending::NotCounted;
pub use entry::{Entry, FeedTag, Step};
pub(crate) use in_tournament::Award;
pub use proposals::{Proposal, ProposalType};
pub use seats::{Departure, Occupant};
pub use setup::{DiceSource, Order, RematchOf, SeatRequest, Setup, Terms};

/// Enough for 128 bits.
const ID_LENGTH: usize = 22;

/// One playing of a kind, at one version. It changes only through a [`Draft`].
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let resigned = game().apply(&name("Ada"), None, &Command::Resign, NOW, chance()).unwrap().unwrap();
/// let game = resigned.into_entry().game;
/// assert_eq!((game.version, game.outcome().unwrap().reason), (2, EndReason::Resigned));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub id: GameId,
    pub version: u32,
    pub creator: Name,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    pub terms: Terms,
    /// Only for verifiable dice. It is secret until the game ends, so it is read through [`Game::fairness`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    pub seats: Vec<Occupant>,
    /// The programs among all who have been seated or invited.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<Name>,
    pub phase: Phase,
    /// `None` until the game starts.
    pub state: Option<State>,
    pub last_roll: Option<Roll>,
    /// The seats that the rules have put out. Lists have no state to ask.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<Seat>,
    /// How much later than the phase's deadline a seat's own is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extra_time: Vec<(Seat, SignedDuration)>,
    /// With a total clock, what each seat had left at `updated_at`, once the game has started.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    time_left: Vec<SignedDuration>,
    /// The version since which several seats have only been answering one question, which is still open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answers: Option<u32>,
    /// Whether a player has rolled or moved.
    pub played: bool,
    /// Under strict counting, the seat of each player's first few rolls and moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    first_steps: Vec<Seat>,
    /// In a game for two with a clock, the players' seats that have not rolled or moved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    yet_to_play: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    award: Option<Award>,
    /// The score that a tournament's organiser gave it after its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corrected: Option<Score>,
    /// Whether it was conceded by players who had conceded too many games to each other that day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Proposal>,
    /// A seat of each player who has made a proposal and not played since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proposers: Vec<Seat>,
    /// In a game with takebacks, a version for each seat: no move of its player's that still stands is in a later one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    latest_moves: Vec<u32>,
    /// The version whose board the latest takeback brought back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_back_to: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<RematchOf>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Waiting,
    Playing { deadline: Option<Timestamp> },
    Paused { left: Option<SignedDuration> },
    Finished(Outcome),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Waiting,
    Playing,
    Paused,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub places: Places,
    pub reason: EndReason,
    /// Only where they do not follow from the places.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outcomes: Option<Outcomes>,
}

impl Outcome {
    pub fn new(places: Places, outcomes: Outcomes, reason: EndReason) -> Self {
        Self { outcomes: outcomes.unless_following(&places), places, reason }
    }

    pub fn outcomes(&self) -> Outcomes {
        Outcomes::from_stored(self.outcomes.as_ref(), &self.places)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum EndReason {
    Completed,
    Resigned,
    Timeout,
    Agreed,
    Adjudicated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Roll {
    pub seat: Seat,
    #[schema(value_type = Vec<Die>)]
    pub dice: Vec<Face>,
}

impl Game {
    pub fn kind(&self) -> Kind {
        self.terms.options.kind()
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Playing { .. } => Status::Playing,
            Phase::Paused { .. } => Status::Paused,
            Phase::Finished(_) => Status::Finished,
            Phase::Cancelled => Status::Cancelled,
        }
    }

    /// Why the rules cannot read it, if they cannot. It then has no state, and can only be left or cancelled.
    pub fn unreadable(&self) -> Option<&str> {
        self.terms.options.unreadable()
    }

    /// Whether it is a solitaire, or all its seats play together.
    pub fn has_one_side(&self) -> bool {
        self.kind().facts().sides(self.seats.len()) == 1
    }

    pub fn is_active(&self) -> bool {
        !matches!(self.status(), Status::Finished | Status::Cancelled)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.phase {
            Phase::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What each seat is called.
    pub fn names(&self) -> Vec<Name> {
        self.seats.iter().map(|seat| seat.name().cloned().unwrap_or_else(Name::computer)).collect()
    }

    pub fn seats_of<'a>(&'a self, player: &'a Name) -> impl Iterator<Item = Seat> + 'a {
        Seat::zip(&self.seats).filter(move |(_, seat)| seat.player() == Some(player)).map(|(seat, _)| seat)
    }

    /// Everybody who has sat down, leavers too, once each.
    pub fn players(&self) -> Vec<&Name> {
        distinct(self.seats.iter().filter_map(Occupant::player))
    }

    /// Those who are still playing or invited, once each.
    pub fn expected(&self) -> Vec<&Name> {
        let staying = Seat::zip(&self.seats).filter(|(seat, _)| self.stays(*seat));
        distinct(staying.filter_map(|(_, occupant)| occupant.expected()))
    }

    /// Whether `player` has a seat that stays.
    pub fn is_played_by(&self, player: &Name) -> bool {
        self.seats_of(player).any(|seat| self.stays(seat))
    }

    /// Who sat down in a seat, even if they have left.
    pub fn player_in(&self, seat: Seat) -> Option<&Name> {
        self.seats.get(seat.index())?.player()
    }

    /// Neither left by its player, nor put out by the rules.
    fn stays(&self, seat: Seat) -> bool {
        self.seats[seat].departure().is_none() && !self.out.contains(&seat)
    }

    pub fn is_in_lobby(&self) -> bool {
        self.terms.public && self.status() == Status::Waiting && self.seats.contains(&Occupant::Open)
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a Name>) -> Vec<&'a Name> {
    names.fold(Vec::new(), |mut seen, name| {
        if !seen.contains(&name) {
            seen.push(name);
        }
        seen
    })
}

/// Unguessable and URL-safe. Whoever has it may watch the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct GameId(String);

impl GameId {
    pub fn random(rng: &mut impl rand::CryptoRng) -> Self {
        Self(Alphanumeric.sample_string(rng, ID_LENGTH))
    }

    /// `None` for text that cannot be a game's id.
    pub fn parse(text: &str) -> Option<Self> {
        let id = text.trim();
        (id.len() == ID_LENGTH && id.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            .then(|| Self(id.into()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
