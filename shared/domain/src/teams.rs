//! Who plays with whom. A side is a team, or a seat by itself in a game without teams.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use crate::{Chance, Facts, Places, Seat};

impl Facts {
    /// `None` in a game without teams.
    pub fn team_of(&self, seat: Seat) -> Option<usize> {
        seat.index().checked_rem(self.teams)
    }

    pub(crate) fn side_of(&self, seat: Seat) -> usize {
        self.team_of(seat).unwrap_or(seat.index())
    }

    /// How many sides a table of this size has.
    pub fn sides(&self, seats: usize) -> usize {
        if self.teams == 0 { seats } else { self.teams.min(seats) }
    }

    /// The seat itself, and its partners.
    pub(crate) fn side_with(&self, seat: Seat, seats: usize) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(seats).skip(self.side_of(seat)).step_by(if self.teams == 0 {
            seats.max(1)
        } else {
            self.teams
        })
    }

    /// Partners share the best of their places.
    pub(crate) fn shared_by_partners(&self, places: Places) -> Places {
        if self.teams == 0 {
            return places;
        }
        let seats = places.seats().count();
        let best = |seat| self.side_with(seat, seats).map(|partner| Reverse(places.of(partner))).max();
        Places::by(places.seats().map(best))
    }

    /// For each seat, whose it is after a shuffle that keeps partners together.
    pub(crate) fn shuffled_seats(&self, seats: usize, chance: &mut Chance) -> Vec<Seat> {
        let mut shuffled: Vec<Seat> = Seat::all(seats).collect();
        shuffled.shuffle(chance);
        if self.teams == 0 {
            return shuffled;
        }
        let mut teams = self.in_teams(shuffled);
        // Teams of different sizes cannot change places.
        if seats.is_multiple_of(self.teams) {
            teams.shuffle(chance);
        }
        in_turn(&teams)
    }

    /// These seats at a table of their own, each still in its team. `None` if the teams' sizes do not allow that.
    pub(crate) fn closing_up(&self, seats: Vec<Seat>) -> Option<Vec<Seat>> {
        if self.teams == 0 {
            return Some(seats);
        }
        let closed = in_turn(&self.in_teams(seats));
        let keeps_teams = Seat::zip(&closed).all(|(new, &old)| self.team_of(new) == self.team_of(old));
        keeps_teams.then_some(closed)
    }

    fn in_teams(&self, seats: Vec<Seat>) -> Vec<Vec<Seat>> {
        let members = |team| seats.iter().copied().filter(|&seat| self.side_of(seat) == team).collect();
        (0..self.teams).map(members).collect()
    }
}

/// The first of each team, then the second of each, and so on.
fn in_turn(teams: &[Vec<Seat>]) -> Vec<Seat> {
    let rounds = teams.iter().map(Vec::len).max().unwrap_or(0);
    (0..rounds).flat_map(|round| teams.iter().filter_map(move |team| team.get(round).copied())).collect()
}
