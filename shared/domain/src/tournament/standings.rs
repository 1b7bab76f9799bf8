//! The standings. Points and tie-breaks are counted from the pairings each time, so that a corrected result needs no
//! undoing. Unplayed rounds follow FIDE's tie-break regulations (Handbook C.07, article 16).

use std::cmp::Reverse;

use super::{Pairing, Points, System, Tournament, Withdrawal};

/// One row of the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Equal for equal points and tie-breaks: 1, 1, 3.
    pub rank: usize,
    /// An index into [`Tournament::entrants`].
    pub entrant: usize,
    pub points: Points,
    /// Sonneborn-Berger: the points of each opponent beaten, and half of those of each opponent drawn with.
    pub tie_break: Points,
}

/// One round of one entrant's. The default is a round in which they were not paired.
#[derive(Clone, Copy, Default)]
pub(super) struct Outing {
    pub opponent: Option<usize>,
    pub earned: Points,
    pub is_paired: bool,
    pub is_running: bool,
    pub was_played: bool,
    /// `None` if no game was set up.
    pub started: Option<bool>,
}

impl Outing {
    /// Whether the entrant stayed away, as opposed to being left without an opponent.
    fn was_missed(&self) -> bool {
        !self.is_running && !self.was_played && self.earned < Points::ONE
    }
}

impl Tournament {
    /// The best first. Those who share a rank are in the order of [`entrants`](Self::entrants).
    pub fn standings(&self) -> Vec<Place> {
        let (mut records, left_early) = (self.records(), self.early_leavers());
        for record in &mut records {
            record.retain(|outing| outing.opponent.is_none_or(|opponent| !left_early[opponent]));
        }
        let points: Vec<Points> = records.iter().map(|it| it.iter().map(|it| it.earned).sum()).collect();
        let has_stand_ins = self.counts_unplayed_rounds && self.system == System::Swiss;
        let worth: Vec<Points> = if has_stand_ins {
            records.iter().map(|it| worth_as_opponent(it)).collect()
        } else {
            points.clone()
        };

        let tie_break = |(record, own): (&Vec<Outing>, &Points)| {
            let opposition = |outing: &Outing| match outing.opponent {
                _ if has_stand_ins && !outing.was_played => *own,
                Some(opponent) => worth[opponent],
                None => Points::ZERO,
            };
            record.iter().map(|outing| outing.earned.times(opposition(outing))).sum()
        };
        let tie_breaks: Vec<Points> = records.iter().zip(&points).map(tie_break).collect();

        let merit = |entrant: usize| {
            let is_removed = self.entrants[entrant].withdrawn_because() == Some(Withdrawal::Removed);
            (is_removed, left_early[entrant], Reverse((points[entrant], tie_breaks[entrant])))
        };
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&entrant| merit(entrant));
        let place = |entrant: usize| Place {
            rank: 1 + order.partition_point(|&other| merit(other) < merit(entrant)),
            entrant,
            points: points[entrant],
            tie_break: tie_breaks[entrant],
        };
        order.iter().copied().map(place).collect()
    }

    /// Whether it adds to the points of a player who goes on.
    pub fn counts(&self, pairing: &Pairing) -> bool {
        pairing
            .second
            .is_none_or(|second| !self.has_left_early(pairing.first) && !self.has_left_early(second))
    }

    fn early_leavers(&self) -> Vec<bool> {
        (0..self.entrants.len()).map(|entrant| self.has_left_early(entrant)).collect()
    }

    /// Whether they have withdrawn from a round robin before playing half of it. Those who met them would otherwise
    /// have had to earn a point that the rest are given. Points that the organiser has awarded them count as played.
    pub fn has_left_early(&self, entrant: usize) -> bool {
        let was_awarded = |it: &Pairing| {
            it.by_hand
                && it.points().is_some_and(|points| points[usize::from(it.first != entrant)] > Points::ZERO)
        };
        let own = self.rounds.iter().flatten().filter(|it| it.has(entrant) && it.second.is_some());
        let played = || own.filter(|it| it.was_played() || was_awarded(it)).count();
        self.counts_unplayed_rounds
            && self.system == System::RoundRobin
            && self.entrants[entrant].withdrawn.is_some()
            && 2 * played() + 1 < self.entrants.len()
    }

    /// For each entrant, every round that has begun.
    pub(super) fn records(&self) -> Vec<Vec<Outing>> {
        let mut records = vec![vec![Outing::default(); self.round()]; self.entrants.len()];
        for (round, pairings) in self.rounds.iter().enumerate() {
            for pairing in pairings {
                let sides = [Some(pairing.first), pairing.second];
                for (side, entrant) in sides.into_iter().flatten().enumerate() {
                    records[entrant][round] = Outing {
                        opponent: sides[1 - side],
                        earned: pairing.points().unwrap_or_default()[side],
                        is_paired: true,
                        is_running: pairing.score.is_none(),
                        was_played: pairing.was_played(),
                        started: pairing.game.is_some().then_some(side == 0),
                    };
                }
            }
        }
        records
    }
}

/// The points that an entrant brings to their opponents' tie-breaks. Each round that they sat out and never came back
/// from counts as a draw, so that nobody suffers for an opponent's withdrawal.
fn worth_as_opponent(record: &[Outing]) -> Points {
    let gone_from = record.iter().rposition(|outing| !outing.was_missed()).map_or(0, |last| last + 1);
    let worth = |(round, outing): (usize, &Outing)| {
        if round >= gone_from && outing.opponent.is_none() { Points::HALF } else { outing.earned }
    };
    record.iter().enumerate().map(worth).sum()
}
