//! The rules that Ashta Chamma has whether it is played with a die or with shells.

pub mod path;

use parlour_domain::{BadSetup, Illegal, Name, Places, Seat};
use path::{CENTRE_STEP, Cell, HOME_STEP, INNER_STEP};
use serde::{Deserialize, Serialize};

pub const COINS: usize = 4;

/// Where a coin is: a bare step, or an optional one in a game whose coins can be off the board.
pub trait Coin: Copy {
    /// Where a coin starts, and where it goes when it is captured.
    const START: Self;

    fn on(step: u8) -> Self;

    fn step(self) -> Option<u8>;
}

impl Coin for u8 {
    const START: Self = HOME_STEP;

    fn on(step: u8) -> Self {
        step
    }

    fn step(self) -> Option<u8> {
        Some(self)
    }
}

impl Coin for Option<u8> {
    const START: Self = None;

    fn on(step: u8) -> Self {
        Some(step)
    }

    fn step(self) -> Option<u8> {
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player<C> {
    pub coins: [C; COINS],
    /// Whether the player has captured, and so may enter the inner loop.
    pub captured: bool,
}

impl<C: Coin> Player<C> {
    pub fn coin(&self, number: usize) -> Result<C, Illegal> {
        self.coins.get(number).copied().ok_or(Illegal("The coins are numbered 0 to 3"))
    }

    /// The step that a coin on `from` reaches.
    pub fn destination(&self, from: u8, steps: u8) -> Result<u8, Illegal> {
        let circles = from < INNER_STEP && !self.captured;
        let to = if circles { (from + steps) % INNER_STEP } else { from + steps };
        Illegal::unless(from != CENTRE_STEP, "That coin has already reached the centre")?;
        Illegal::unless(to <= CENTRE_STEP, "The centre needs the exact roll")?;
        Illegal::unless(
            path::is_safe(to) || self.coins_on(to) == 0,
            "A coin may not land on a coin of its own, except on a home or the centre",
        )?;
        Ok(to)
    }

    fn coins_on(&self, step: u8) -> usize {
        self.coins.iter().filter(|coin| coin.step() == Some(step)).count()
    }

    fn total_steps(&self) -> i32 {
        self.coins.iter().map(|coin| coin.step().map_or(-1, i32::from)).sum()
    }
}

/// Every seat's coins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Players<C> {
    by_seat: Vec<Player<C>>,
}

pub struct Capture {
    pub victim: Seat,
    pub coin: usize,
    pub cell: Cell,
}

impl<C: Coin> Players<C> {
    /// Checks the `coins` and `captured` of a position.
    pub fn starting(
        seats: usize,
        coins: Option<Vec<[C; COINS]>>,
        captured: Option<Vec<bool>>,
    ) -> Result<Self, BadSetup> {
        let coins = BadSetup::per_seat("coins", coins, seats, [C::START; COINS])?;
        let captured = BadSetup::per_seat("captured", captured, seats, false)?;
        let by_seat = coins.into_iter().zip(captured).map(|(coins, captured)| Player { coins, captured });
        let players = Self { by_seat: by_seat.collect() };

        let mut taken = Vec::new();
        for (seat, player) in players.iter() {
            for step in player.coins.iter().filter_map(|coin| coin.step()) {
                let cell = players.cell(seat, BadSetup::within("coins", step, 0..=CENTRE_STEP)?);
                let has_room = path::is_safe(step) || !taken.contains(&cell);
                BadSetup::unless(has_room, "coins", "coins can share only a home or the centre")?;
                taken.push(cell);
            }
        }
        BadSetup::unless(!players.have_a_winner(), "coins", "the game is already over")?;
        Ok(players)
    }

    pub fn count(&self) -> usize {
        self.by_seat.len()
    }

    pub fn of(&self, seat: Seat) -> &Player<C> {
        &self.by_seat[seat]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &Player<C>)> {
        Seat::zip(&self.by_seat)
    }

    pub fn coins(&self) -> Vec<[C; COINS]> {
        self.by_seat.iter().map(|player| player.coins).collect()
    }

    pub fn captured(&self) -> Vec<bool> {
        self.by_seat.iter().map(|player| player.captured).collect()
    }

    pub fn cell(&self, seat: Seat, step: u8) -> Cell {
        path::cell(path::side(seat.index(), self.count()), step)
    }

    /// What one of `mover`'s coins would capture on `step`.
    pub fn capture_on(&self, mover: Seat, step: u8) -> Option<Capture> {
        if path::is_safe(step) {
            return None;
        }
        let cell = self.cell(mover, step);
        self.iter().filter(|(seat, _)| *seat != mover).find_map(|(victim, player)| {
            let is_there = |coin: &C| coin.step().is_some_and(|step| self.cell(victim, step) == cell);
            Some(Capture { victim, coin: player.coins.iter().position(is_there)?, cell })
        })
    }

    /// Puts a coin on its [destination](Player::destination), and sends back the one that it captures there.
    pub fn land(&mut self, mover: Seat, coin: usize, step: u8) -> Option<Capture> {
        self.by_seat[mover].coins[coin] = C::on(step);
        let capture = self.capture_on(mover, step)?;
        self.by_seat[capture.victim].coins[capture.coin] = C::START;
        self.by_seat[mover].captured = true;
        Some(capture)
    }

    pub fn have_a_winner(&self) -> bool {
        self.by_seat.iter().any(|player| player.coins_on(CENTRE_STEP) == COINS)
    }

    pub fn places(&self) -> Places {
        Places::by(self.by_seat.iter().map(|player| (player.coins_on(CENTRE_STEP), player.total_steps())))
    }
}

pub fn describe_move(who: &Name, coin: usize, from: u8, to: u8) -> String {
    if to == CENTRE_STEP {
        format!("{who} takes coin {} to the centre", coin + 1)
    } else {
        // A coin that may not yet turn inwards goes round the outer loop again.
        let cells = if to > from { to - from } else { (to + INNER_STEP).saturating_sub(from) };
        format!("{who} moves coin {} on by {cells}", coin + 1)
    }
}

pub fn describe_capture(who: &Name, victim: &Name, coin: usize) -> String {
    format!("{who} captures {victim}'s coin {}", coin + 1)
}
