use parlour_domain::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Each seat takes one or two from five, and whoever takes the last wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Countdown {
    pub left: u8,
    seat: Seat,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Take {
    Take { count: u8 },
}

impl Rules for Countdown {
    const FACTS: Facts = Facts { has_moves: true, ..Facts::titled("Countdown") };

    type Options = NoOptions;
    type Position = NoOptions;
    type Move = Take;
    type Event = Take;
    type Board = Self;
    type Layout = NoOptions;

    fn start(_: usize, _: &NoOptions, _: NoOptions, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self { left: 5, seat: Seat::FIRST })
    }

    fn turn(&self) -> Option<Turn> {
        (self.left > 0).then(|| Turn::to_move(self.seat))
    }

    fn moves(&self) -> Vec<Take> {
        (1..=self.left.min(2)).map(|count| Take::Take { count }).collect()
    }

    fn play(&mut self, chosen @ Take::Take { count }: Take, emit: Emit<Take>) -> Result<(), Illegal> {
        Illegal::unless((1..=self.left.min(2)).contains(&count), "Take one or two of those left")?;
        emit(self.seat, chosen);
        (self.left, self.seat) = (self.left - count, self.seat.next(2));
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(Seat::all(2).map(|seat| seat != self.seat))
    }

    fn board(&self) -> Self {
        self.clone()
    }

    fn describe(&self, Take::Take { count }: &Take, who: &Name, _: &[Name]) -> String {
        format!("{who} takes {count}")
    }
}

impl Bots for Countdown {
    /// Leaves a multiple of three, if it can.
    fn habit(&self) -> Option<Take> {
        Some(Take::Take { count: (self.left % 3).max(1) })
    }
}
