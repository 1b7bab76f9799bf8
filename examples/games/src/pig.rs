//! Pig: roll as often as you dare.

use parlour_domain::prelude::*;

const GOAL: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pig {
    scores: Vec<u32>,
    pot: u32,
    seat: Seat,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    scores: Vec<u32>,
    pot: u32,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    scores: Option<Vec<u32>>,
    pot: Option<u32>,
    seat: Option<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Hold {},
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Gathered { pot: u32 },
    Busted,
    Held { score: u32 },
}

impl Pig {
    fn pass_turn(&mut self) {
        self.pot = 0;
        self.seat = self.seat.next(self.scores.len());
    }
}

impl Rules for Pig {
    const FACTS: Facts = Facts { max_seats: 4, dice: 1, has_moves: true, ..Facts::titled("Pig") };

    type Options = NoOptions;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = NoLayout;

    fn start(seats: usize, _: &NoOptions, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        let scores = BadSetup::per_seat("scores", from.scores, seats, 0)?;
        BadSetup::unless(scores.iter().all(|&score| score < GOAL), "scores", "the game is already over")?;
        let pot = BadSetup::within("pot", from.pot.unwrap_or(0), 0..=10 * GOAL)?;
        Ok(Self { scores, pot, seat: from.seat.unwrap_or_default().among(seats, "seat")? })
    }

    fn turn(&self) -> Option<Turn> {
        self.scores.iter().all(|&score| score < GOAL).then(|| Turn::to_roll(self.seat))
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        if Die::sum(dice) == 1 {
            emit(self.seat, Event::Busted);
            self.pass_turn();
        } else {
            self.pot += u32::from(Die::sum(dice));
            emit(self.seat, Event::Gathered { pot: self.pot });
        }
    }

    fn moves(&self) -> Vec<Move> {
        if self.pot > 0 { vec![Move::Hold {}] } else { Vec::new() }
    }

    fn play(&mut self, _: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        Illegal::unless(self.pot > 0, "A turn starts with a roll")?;
        self.scores[self.seat] += self.pot;
        emit(self.seat, Event::Held { score: self.scores[self.seat] });
        self.pass_turn();
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(&self.scores)
    }

    fn board(&self) -> Board {
        Board { scores: self.scores.clone(), pot: self.pot }
    }

    fn describe(&self, event: &Event, who: &Name, _: &[Name]) -> String {
        match event {
            Event::Gathered { pot } => format!("{who} has {pot} at stake"),
            Event::Busted => format!("{who} loses the stake"),
            Event::Held { score } => format!("{who} holds, and has {score}"),
        }
    }
}

impl Bots for Pig {
    fn habit(&self) -> Option<Move> {
        (self.pot >= 20 || self.scores[self.seat] + self.pot >= GOAL).then_some(Move::Hold {})
    }
}
