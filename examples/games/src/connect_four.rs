//! Connect Four: the least that a game needs.

use parlour_domain::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ConnectFour {
    grid: [[Option<Seat>; 7]; 6],
    seat: Seat,
    winner: Option<Seat>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Move {
    Drop { column: usize },
}

impl Rules for ConnectFour {
    const FACTS: Facts = Facts { has_moves: true, ..Facts::titled("Connect Four") };

    type Options = NoOptions;
    type Position = NoPosition;
    type Move = Move;
    type Event = Move;
    type Board = Self;
    type Layout = NoLayout;

    fn start(_: usize, _: &NoOptions, _: NoPosition, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self::default())
    }

    fn turn(&self) -> Option<Turn> {
        (self.winner.is_none() && self.grid[0].contains(&None)).then(|| Turn::to_move(self.seat))
    }

    fn moves(&self) -> Vec<Move> {
        (0..7).filter(|&column| self.grid[0][column].is_none()).map(|column| Move::Drop { column }).collect()
    }

    fn play(&mut self, Move::Drop { column }: Move, emit: Emit<Move>) -> Result<(), Illegal> {
        let lowest = self.grid.iter().rposition(|row| row.get(column) == Some(&None));
        let row = lowest.ok_or(Illegal("That column has no room"))?;
        self.grid[row][column] = Some(self.seat);
        emit(self.seat, Move::Drop { column });
        let at = |y, x| *self.grid.get(row.checked_add_signed(y)?)?.get(column.checked_add_signed(x)?)?;
        let run = |y, x| (1..).take_while(|n: &isize| at(n * y, n * x) == Some(self.seat)).count();
        let has_four = [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|&(y, x)| run(y, x) + run(-y, -x) >= 3);
        (self.winner, self.seat) = (has_four.then_some(self.seat), self.seat.next(2));
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(Seat::all(2).map(|seat| self.winner == Some(seat)))
    }

    fn board(&self) -> Self {
        self.clone()
    }
}

impl Bots for ConnectFour {}
