//! A game's seats, and their places at its end.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::BadSetup;

/// A seat's number, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SeatNumber)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// Pairs each of a list's entries with its seat.
    pub fn zip<T>(by_seat: &[T]) -> impl Iterator<Item = (Self, &T)> {
        Self::all(by_seat.len()).zip(by_seat)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat after this one, at a table of `count`.
    ///
    /// ```
    /// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
    /// let (scores, second) = (vec![10, 20], Seat::FIRST.next(2));
    /// assert_eq!((scores[second], second.next(2)), (20, Seat::FIRST));
    /// ```
    pub fn next(self, count: usize) -> Self {
        if self.index() + 1 < count { Self(self.0 + 1) } else { Self::FIRST }
    }

    /// Checks a seat that came from a request.
    pub fn among(self, count: usize, field: &str) -> Result<Self, BadSetup> {
        BadSetup::within(field, self.index(), 0..=count.saturating_sub(1)).map(|_| self)
    }
}

impl<T> Index<Seat> for [T] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A place for each seat, equal for a tie: 1, 1, 3.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Places(Vec<usize>);

impl Places {
    /// Places the seats by a score each, highest first.
    ///
    /// ```
    /// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
    /// let places = Places::by([7, 9, 9]);
    /// assert_eq!((places.of(Seat::FIRST), places.winner()), (3, None));
    /// ```
    pub fn by<S: Ord>(scores: impl IntoIterator<Item = S>) -> Self {
        let scores: Vec<S> = scores.into_iter().collect();
        Self(scores.iter().map(|own| 1 + scores.iter().filter(|other| *other > own).count()).collect())
    }

    /// A seat that was given no score comes last.
    pub fn of(&self, seat: Seat) -> usize {
        self.0.get(seat.index()).copied().unwrap_or(self.0.len() + 1)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.0.len())
    }

    pub fn first(&self) -> impl Iterator<Item = Seat> {
        Seat::zip(&self.0).filter(|(_, place)| **place == 1).map(|(seat, _)| seat)
    }

    /// Nobody wins a shared first place.
    pub fn winner(&self) -> Option<Seat> {
        let mut first = self.first();
        first.next().filter(|_| first.next().is_none())
    }
}
