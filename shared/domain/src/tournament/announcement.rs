//! A request for a tournament, and how it becomes one.

use jiff::{SignedDuration, Timestamp};

use super::{Status, System, Tournament, TournamentId};
use crate::{Chance, Name, Refusal, Setup};

/// It bounds the size of the stored tournament, which holds every pairing.
pub const MOST_ROUNDS: usize = 30;
const LONGEST_NAME: usize = 60;
const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(366 * 24);

/// What the organiser asks for.
#[derive(Clone, Debug)]
pub struct Announcement {
    pub name: String,
    pub system: System,
    pub rounds: Option<usize>,
    pub public: bool,
    pub starts_at: Option<Timestamp>,
    /// The kind, options, dice, clock and rating of every game.
    pub games: Setup,
}

impl Announcement {
    pub fn create(
        &self,
        id: TournamentId,
        organiser: &Name,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Tournament, Refusal> {
        let name = Refusal::unless_one_line("name", &self.name, LONGEST_NAME)?;
        self.check(now)?;
        Ok(Tournament {
            terms: self.games.terms_in_tournament(&id, chance)?,
            id,
            name,
            organiser: organiser.clone(),
            created_at: now,
            starts_at: self.starts_at,
            public: self.public,
            system: self.system,
            status: Status::Waiting,
            games_revision: 0,
            planned_rounds: self.rounds,
            next_round_at: None,
            counts_unplayed_rounds: false,
            entrants: Vec::new(),
            barred: Vec::new(),
            rounds: Vec::new(),
        })
    }

    fn check(&self, now: Timestamp) -> Result<(), Refusal> {
        if let Some(rounds) = self.rounds {
            if self.system == System::RoundRobin {
                return Err(Refusal::invalid("rounds", "a round robin has as many as its players need"));
            }
            Refusal::within("rounds", rounds, 1..=MOST_ROUNDS)?;
        }
        if self.starts_at.is_some_and(|start| start <= now || start.duration_since(now) > LONGEST_WAIT) {
            return Err(Refusal::invalid("startsAt", "must be in the future, and within a year"));
        }
        Ok(())
    }
}
