//! The record of finished games of each player and each classic racer, and adding a game to it.

use futures::future::try_join_all;
use parlour_domain::{Game, Kind, Name, Outcomes, Places, Rating, Seat, Standing};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::ports::{Key, RankBy, Scores, Write};
use crate::profiles::Profile;
use crate::records::{KeyOf, Record, Records, Versioned};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayerStanding {
    pub name: Name,
    pub kind: Kind,
    pub standing: Standing,
    /// A program has standings, but is in no ranking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    program: bool,
    /// While its player is banned, it is kept up, but is in no ranking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Record for PlayerStanding {
    fn scores(&self) -> Option<Scores> {
        if self.program || self.hidden {
            return None;
        }
        Some(Scores { wins: self.standing.won, rating: self.standing.rating.map(Rating::hundredths) })
    }
}

impl PlayerStanding {
    pub fn key(player: &Name, kind: Kind) -> KeyOf<Self> {
        Key::Standing(player.clone(), kind.to_string()).into()
    }

    /// `None` if the player is not in that ranking.
    pub fn score(&self, by: RankBy) -> Option<i64> {
        let scores = self.scores()?;
        match by {
            RankBy::Wins => Some(scores.wins.into()),
            RankBy::Rating => scores.rating,
        }
    }
}

impl Versioned<PlayerStanding> {
    fn standing(&self) -> Standing {
        self.value.as_ref().map(|stored| stored.standing.clone()).unwrap_or_default()
    }
}

pub(crate) async fn count_game(store: &Records, game: &Game, outcomes: &Outcomes) -> Result<Vec<Write>> {
    if !game.counts() {
        return Ok(Vec::new());
    }
    let kind = game.kind();
    let players: Vec<(Seat, &Name)> =
        Seat::zip(&game.seats).filter_map(|(seat, occupant)| Some((seat, occupant.player()?))).collect();
    let reads = players.iter().map(|(_, name)| store.versioned(PlayerStanding::key(name, kind)));
    let standings: Vec<Versioned<PlayerStanding>> = try_join_all(reads).await?;

    // A rated game has a player in every seat.
    let before: Vec<_> =
        standings.iter().map(|stored| stored.standing().rating.unwrap_or_default()).collect();
    let ratings = game.ratings_after(&before);

    let mut writes = Vec::new();
    for ((seat, name), stored) in players.into_iter().zip(standings) {
        let mut hidden = stored.value.as_ref().is_some_and(|stored| stored.hidden);
        // Deleting an account removes its standings, so only a new one could bring a deleted player back.
        if stored.value.is_none() {
            let profile = store.versioned(Profile::key(name)).await?;
            if !profile.value.as_ref().is_some_and(Profile::exists) {
                continue;
            }
            hidden = profile.value.as_ref().is_some_and(|profile| profile.ban.is_some());
            writes.push(profile.hold());
        }
        let mut standing = stored.standing();
        standing.count(outcomes.of(seat));
        standing.rating = ratings.as_ref().map(|ratings| ratings[seat]).or(standing.rating);
        let program = game.is_program(name);
        writes.push(stored.put(&PlayerStanding { name: name.clone(), kind, standing, program, hidden })?);
    }
    Ok(writes)
}

/// A player of the classic Snail Race. The figures are sums over finished races.
#[derive(Clone, Serialize, Deserialize)]
pub struct Racer {
    pub name: Name,
    pub games: u32,
    pub won: u32,
    pub score: u64,
}

impl Racer {
    pub(crate) fn key(name: &Name) -> KeyOf<Self> {
        Key::Racer(name.clone()).into()
    }

    pub(crate) fn new(name: &Name) -> Self {
        Self { name: name.clone(), games: 0, won: 0, score: 0 }
    }
}

impl Record for Racer {
    fn scores(&self) -> Option<Scores> {
        Some(Scores { wins: self.won, rating: None })
    }
}

pub(crate) async fn count_race(store: &Records, game: &Game, places: &Places) -> Result<Vec<Write>> {
    let board = race_board(game)?;
    let mut writes = Vec::new();
    for (seat, name) in Seat::all(game.seats.len()).zip(game.names()) {
        let stored = store.versioned(Racer::key(&name)).await?;
        let mut racer = stored.value.clone().unwrap_or_else(|| Racer::new(&name));
        racer.games += 1;
        racer.won += u32::from(places.winner() == Some(seat));
        racer.score += board.scores[seat];
        writes.push(stored.put(&racer)?);
    }
    Ok(writes)
}

#[derive(Deserialize)]
pub(crate) struct RaceBoard {
    pub positions: Vec<u8>,
    pub scores: Vec<u64>,
}

pub(crate) fn race_board(game: &Game) -> Result<RaceBoard> {
    let board = game.state.as_ref().map(|state| state.board().0);
    serde_json::from_value(board.unwrap_or_default()).map_err(Error::internal)
}
