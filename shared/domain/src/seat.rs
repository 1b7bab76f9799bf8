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
