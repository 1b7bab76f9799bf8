//! Swiss pairing by FIDE's basic rules (Handbook C.04.1), as the cheapest matching of the whole field.
//!
//! Two who have played each other share no edge, and neither does the bye with somebody who has had one, or a point
//! without playing. Everything else is a cost.

use super::rounds::Meeting;
use super::schedule::{Edge, Graph};
use super::standings::Outing;
use super::{Points, Tournament};

// Each is more than the sum of all lesser costs in the largest round. The least is that of not being half a score
// group apart.
const COST_OF_WRONG_SEAT: i128 = 1 << 24;
const COST_OF_POINTS: i128 = 1 << 38;
const COST_OF_HIGHER_BYE: i128 = 1 << 60;
const COST_OF_SECOND_PAIRING: i128 = 1 << 70;
const COST_OF_THREE_MORE_OF_A_SEAT: i128 = 1 << 80;
const COST_OF_A_SEAT_THRICE_RUNNING: i128 = 1 << 90;

/// ⌈log₂ entrants⌉ + 1.
pub(super) fn usual_round_count(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize + 1
}

/// What pairing needs to know of an entrant.
struct Contender {
    entrant: usize,
    /// From 0, among those who are not withdrawn.
    place: usize,
    points: Points,
    /// How many have those points.
    group_size: usize,
    record: Vec<Outing>,
    /// The games that they started, less those that they did not.
    extra_starts: i32,
    /// 1 if they started their last game, and 2 if their last two. Negative if they did not.
    run: i32,
}

impl Contender {
    fn may_have_bye(&self) -> bool {
        let was_given = |it: &Outing| !it.was_played && (it.opponent.is_none() || it.earned == Points::ONE);
        !self.record.iter().any(|outing| outing.is_paired && was_given(outing))
    }

    /// `None` if they may not meet.
    fn cost_of_meeting(&self, other: &Self) -> Option<i128> {
        let mut pairings = self.record.iter().filter(|outing| outing.opponent == Some(other.entrant));
        let were_paired = pairings.clone().next().is_some();
        if pairings.any(|outing| outing.was_played) {
            return None;
        }
        let gap = i128::from(self.points.quarters_from(other.points));
        let from_half_a_group = self.place.abs_diff(other.place).abs_diff(self.group_size / 2) as i128;
        let [starter, second] = self.seats_with(other);
        Some(
            i128::from(were_paired) * COST_OF_SECOND_PAIRING
                + starter.cost_of_seat(1)
                + second.cost_of_seat(-1)
                + gap * gap * COST_OF_POINTS
                + if gap == 0 { from_half_a_group.pow(2) } else { 0 },
        )
    }

    /// `step` is 1 for starting, and -1 for not.
    fn cost_of_seat(&self, step: i32) -> i128 {
        let (run, surplus) = (self.run * step, self.extra_starts * step);
        i128::from(run >= 2) * COST_OF_A_SEAT_THRICE_RUNNING
            + i128::from(surplus >= 2) * COST_OF_THREE_MORE_OF_A_SEAT
            + i128::from(2 * surplus.max(0) + run.max(0)) * COST_OF_WRONG_SEAT
    }

    /// The starter first. Where nothing else decides, the boards alternate.
    fn seats_with<'a>(&'a self, other: &'a Self) -> [&'a Self; 2] {
        let [higher, lower] = if self.place < other.place { [self, other] } else { [other, self] };
        let [usual, swapped] = [[higher, lower], [lower, higher]];
        let cost = |[starter, second]: [&Self; 2]| starter.cost_of_seat(1) + second.cost_of_seat(-1);
        if (cost(usual), higher.place % 2) <= (cost(swapped), 0) { usual } else { swapped }
    }
}

/// The next round with the leaders first, or `None` if not everybody can be paired.
pub(super) fn pair(tournament: &Tournament) -> Option<Vec<Meeting>> {
    let field = field(tournament);
    if field.len() < 2 {
        return None;
    }
    // By Dirac's theorem, a field can be paired for as long as everybody may still meet half of it.
    let round = if field.len() >= 2 * tournament.round_count() + 2 {
        graph(&field).cheapest_round()
    } else {
        graph(&field).cheapest_first_of(tournament.round_count() - tournament.round())
    };
    let mut boards: Vec<_> =
        round?.iter().map(|edge| (&field[edge.ends.0], field.get(edge.ends.1))).collect();
    boards.sort_by_key(|(one, other)| other.map_or(usize::MAX, |other| other.place.min(one.place)));
    let meeting = |(one, other): (&Contender, Option<&Contender>)| match other.map(|it| one.seats_with(it)) {
        Some([starter, second]) => (starter.entrant, Some(second.entrant)),
        None => (one.entrant, None),
    };
    Some(boards.into_iter().map(meeting).collect())
}

/// Those who are not withdrawn, in an order that is the same for every round.
fn field(tournament: &Tournament) -> Vec<Contender> {
    let (mut records, mut present) = (tournament.records(), tournament.standings());
    present.retain(|place| tournament.entrants[place.entrant].withdrawn.is_none());
    let mut field = Vec::new();
    for (place, standing) in present.iter().enumerate() {
        let record = std::mem::take(&mut records[standing.entrant]);
        let seats: Vec<i32> = record.iter().filter_map(|it| Some(if it.started? { 1 } else { -1 })).collect();
        field.push(Contender {
            entrant: standing.entrant,
            place,
            points: standing.points,
            group_size: present.iter().filter(|other| other.points == standing.points).count(),
            record,
            extra_starts: seats.iter().sum(),
            run: seats.iter().rev().take(2).take_while(|seat| Some(*seat) == seats.last()).sum(),
        });
    }
    field.sort_by_key(|contender| contender.entrant);
    field
}

/// The vertices are indexes into `field`. In an odd field, the one just past its end is the bye.
fn graph(field: &[Contender]) -> Graph {
    let (bye, mut edges) = (field.len(), Vec::new());
    for (one, contender) in field.iter().enumerate() {
        for (other, rival) in field.iter().enumerate().skip(one + 1) {
            edges.extend(contender.cost_of_meeting(rival).map(|cost| Edge { ends: (one, other), cost }));
        }
        if !bye.is_multiple_of(2) && contender.may_have_bye() {
            edges.push(Edge { ends: (one, bye), cost: (bye - contender.place) as i128 * COST_OF_HIGHER_BYE });
        }
    }
    Graph { vertices: field.len().next_multiple_of(2), edges }
}
