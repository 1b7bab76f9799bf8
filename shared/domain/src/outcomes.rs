//! Who has won, drawn and lost.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Facts, Places, Rules, Seat};

/// How a game has ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum SeatOutcome {
    Lost,
    Drawn,
    Won,
}

/// One for each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcomes(Vec<SeatOutcome>);

impl Outcomes {
    /// A side wins if it is first alone, and draws if it shares that place with another.
    pub(crate) fn by_sides(places: &Places, facts: &Facts) -> Self {
        let leader = places.first().next().map(|seat| facts.side_of(seat));
        let is_shared = places.first().any(|seat| Some(facts.side_of(seat)) != leader);
        let outcome = |seat| match places.of(seat) {
            1 if is_shared => SeatOutcome::Drawn,
            1 => SeatOutcome::Won,
            _ => SeatOutcome::Lost,
        };
        Self(places.seats().map(outcome).collect())
    }

    /// Those of a game without teams.
    pub fn following(places: &Places) -> Self {
        Self::by_sides(places, &Facts::titled(""))
    }

    /// `said` is asked only if the rules have ended the game. A lone side that has not got that far has lost.
    pub(crate) fn judged(
        places: &Places,
        facts: &Facts,
        is_over: bool,
        said: impl Fn(Seat) -> Option<SeatOutcome>,
    ) -> Self {
        let mut outcomes = Self::by_sides(places, facts);
        let is_alone = facts.sides(outcomes.0.len()) == 1;
        for (seat, outcome) in places.seats().zip(&mut outcomes.0) {
            *outcome =
                if is_over { said(seat) } else { is_alone.then_some(SeatOutcome::Lost) }.unwrap_or(*outcome);
        }
        outcomes
    }

    /// Those of a game as it stands.
    pub(crate) fn in_game<R: Rules>(state: &R) -> Self {
        let places = R::FACTS.shared_by_partners(state.places());
        Self::judged(&places, &R::FACTS, state.turn().is_none(), |seat| state.outcome(seat))
    }

    /// `None` where they follow from the places, and so need not be stored.
    pub(crate) fn unless_following(self, places: &Places) -> Option<Self> {
        (self != Self::following(places)).then_some(self)
    }

    /// The reverse of [`unless_following`](Self::unless_following).
    pub(crate) fn from_stored(stored: Option<&Self>, places: &Places) -> Self {
        stored.map_or_else(|| Self::following(places), Self::clone)
    }

    pub fn of(&self, seat: Seat) -> SeatOutcome {
        self.0.get(seat.index()).copied().unwrap_or(SeatOutcome::Lost)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.len())
    }

    pub fn those_who(&self, have: SeatOutcome) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| self.of(seat) == have)
    }

    /// The seat that has won, if only one has.
    pub fn winner(&self) -> Option<Seat> {
        let mut winners = self.those_who(SeatOutcome::Won);
        winners.next().filter(|_| winners.next().is_none())
    }
}
