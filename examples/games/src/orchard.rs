//! Orchard: all pick the fruit together, before the crow arrives.

use parlour_domain::prelude::*;

const CROWS_WAY: u8 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Orchard {
    trees: [u8; 4],
    crow: u8,
    seat: Seat,
    seats: usize,
    has_basket: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Move {
    Pick { tree: usize },
}

impl Rules for Orchard {
    const FACTS: Facts =
        Facts { min_seats: 1, max_seats: 4, teams: 1, dice: 1, has_moves: true, ..Facts::titled("Orchard") };

    type Options = NoOptions;
    type Position = NoPosition;
    type Move = Move;
    type Event = Move;
    type Board = Self;
    type Layout = NoLayout;

    fn start(seats: usize, _: &NoOptions, _: NoPosition, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self { trees: [4; 4], crow: 0, seat: Seat::FIRST, seats, has_basket: false })
    }

    fn turn(&self) -> Option<Turn> {
        let turn = if self.has_basket { Turn::to_move(self.seat) } else { Turn::to_roll(self.seat) };
        (self.crow < CROWS_WAY && self.trees != [0; 4]).then_some(turn)
    }

    fn roll(&mut self, dice: &[Die], _: Emit<Move>) {
        match usize::from(Die::sum(dice)) {
            5 => return self.has_basket = true,
            6 => self.crow += 1,
            face => self.trees[face - 1] = self.trees[face - 1].saturating_sub(1),
        }
        self.seat = self.seat.next(self.seats);
    }

    fn moves(&self) -> Vec<Move> {
        (0..4)
            .filter(|&tree| self.has_basket && self.trees[tree] > 0)
            .map(|tree| Move::Pick { tree })
            .collect()
    }

    fn play(&mut self, Move::Pick { tree }: Move, emit: Emit<Move>) -> Result<(), Illegal> {
        let fruit = self.trees.get_mut(tree).filter(|fruit| self.has_basket && **fruit > 0);
        *fruit.ok_or(Illegal("Picking needs the basket, and a tree with fruit"))? -= 1;
        emit(self.seat, Move::Pick { tree });
        (self.has_basket, self.seat) = (false, self.seat.next(self.seats));
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(vec![0; self.seats])
    }

    fn outcome(&self, _: Seat) -> Option<SeatOutcome> {
        Some(if self.crow < CROWS_WAY { SeatOutcome::Won } else { SeatOutcome::Lost })
    }

    fn board(&self) -> Self {
        self.clone()
    }
}

impl Bots for Orchard {}
