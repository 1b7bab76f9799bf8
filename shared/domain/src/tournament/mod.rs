//! A tournament: who has entered, who meets whom, and how they stand. Its games are ordinary logs of their own.

mod announcement;
mod entries;
mod results;
mod round_robin;
mod rounds;
mod schedule;
mod score;
mod standings;
mod swiss;

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{GameId, Name, Refusal, Terms};

pub use announcement::{Announcement, MOST_ROUNDS};
pub use entries::{Entrant, Withdrawal};
pub use results::{GameResult, WhichPairing};
pub use rounds::{Pairing, RunningGame};
pub use score::{Points, Score};
pub use standings::Place;

/// Entrants, and the pairings of each round so far.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// use tournament::{Announcement, System, TournamentId};
///
/// let (ada, id) = (name("Ada"), TournamentId::random(&mut rand::rng()));
/// let (system, games) = (System::RoundRobin, Setup::new(countdown()));
/// let announced = Announcement { name: "Friday".into(), system, rounds: None, public: false, starts_at: None, games };
/// let mut friday = announced.create(id, &ada, NOW, chance()).unwrap();
/// for player in ["Ada", "Ben", "Cy"] {
///     friday.join(&name(player)).unwrap();
/// }
/// friday.start(&ada).unwrap();
/// friday.advance(NOW, game_id);
///
/// assert_eq!((friday.round(), friday.round_count(), friday.running_games().len()), (1, 3, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub organiser: Name,
    pub created_at: Timestamp,
    pub starts_at: Option<Timestamp>,
    pub public: bool,
    pub system: System,
    /// Those of every game.
    pub terms: Terms,
    pub status: Status,
    /// Grows whenever a game may have to be created or ended, so that the games are looked at only then.
    pub games_revision: u32,
    /// The organiser's choice, or else settled at the start.
    planned_rounds: Option<usize>,
    /// While a break lets those who missed a start come back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_round_at: Option<Timestamp>,
    /// Whether unplayed rounds count by FIDE's rules. One that began in format 2 keeps the standings that it has shown.
    #[serde(default)]
    counts_unplayed_rounds: bool,
    /// In the order of entry, until a Swiss is seeded. Pairings refer to them by index, so nobody is taken out after the start.
    entrants: Vec<Entrant>,
    /// Those who were removed before the start.
    barred: Vec<Name>,
    rounds: Vec<Vec<Pairing>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentSystem)]
pub enum System {
    RoundRobin,
    Swiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Cancelled,
}

impl System {
    pub fn capacity(self) -> usize {
        match self {
            Self::RoundRobin => 16,
            Self::Swiss => 256,
        }
    }
}

impl Tournament {
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Those who were removed before the start.
    pub fn barred(&self) -> &[Name] {
        &self.barred
    }

    /// The organiser and the entrants, once each.
    pub fn followers(&self) -> Vec<&Name> {
        let entrants = self.entrants.iter().map(|entrant| &entrant.name);
        entrants.filter(|name| **name != self.organiser).chain([&self.organiser]).collect()
    }

    /// Who is told of a change. Until the start that includes those who were removed, or they would never hear of it.
    pub fn audience(&self) -> Vec<&Name> {
        let mut audience = self.followers();
        if self.status == Status::Waiting {
            audience.extend(&self.barred);
        }
        audience
    }

    pub fn is_active(&self) -> bool {
        matches!(self.status, Status::Waiting | Status::Playing)
    }

    pub fn cancel(&mut self, by: &Name) -> Result<(), Refusal> {
        self.require_organiser(by)?;
        self.call_off()
    }

    /// Cancels it, whoever asks.
    pub fn call_off(&mut self) -> Result<(), Refusal> {
        if self.status != Status::Cancelled {
            self.require_active()?;
            self.status = Status::Cancelled;
            self.games_revision += 1;
        }
        Ok(())
    }

    fn require_organiser(&self, by: &Name) -> Result<(), Refusal> {
        if *by == self.organiser { Ok(()) } else { Err(Refusal::Forbidden("Only the organiser can do that")) }
    }

    fn require_active(&self) -> Result<(), Refusal> {
        if self.is_active() { Ok(()) } else { Err(self.wrong_status()) }
    }

    fn wrong_status(&self) -> Refusal {
        let reason = match self.status {
            Status::Waiting => "The tournament has not started",
            Status::Playing => "The tournament has started",
            Status::Finished => "The tournament is finished",
            Status::Cancelled => "The tournament is cancelled",
        };
        Refusal::WrongStatus(reason.into())
    }
}

/// Unguessable and URL-safe, as a game's is. Whoever has it may follow and join the tournament.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct TournamentId(String);

impl TournamentId {
    pub fn random(rng: &mut impl rand::CryptoRng) -> Self {
        Self(GameId::random(rng).to_string())
    }

    /// `None` for text that cannot be a tournament's id.
    pub fn parse(text: &str) -> Option<Self> {
        GameId::parse(text).map(|id| Self(id.to_string()))
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
