//! Monopoly for a fixed number of rounds, without houses, auctions or bankruptcy.

mod bots;
mod estate;
mod events;
mod position;
mod shapes;
mod turn;

use events::{Event, PaidFor};
use parlour_domain::{BadSetup, Chance, Die, Emit, Facts, Illegal, Name, Places, Rules, Seat, Turn};
use position::Position;
use serde::{Deserialize, Serialize};
use shapes::{Board, Deed, Layout, Move, Offer, Options, PlayerView};
use turn::Stage;

use crate::monopoly_core::{self, LANDINGS, Money, Piles};

type Player = monopoly_core::Player<Money>;

const BANK: Option<Seat> = None;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monopoly {
    options: Options,
    round: u8,
    seat: Seat,
    stage: Stage,
    doubles: u8,
    players: Vec<Player>,
    /// Sorted by square.
    deeds: Vec<Deed>,
    piles: Piles,
}

impl Monopoly {
    /// The only way that cash changes. It may fall below 0.
    fn pay(
        &mut self,
        payer: Option<Seat>,
        payee: Option<Seat>,
        amount: Money,
        reason: PaidFor,
        emit: Emit<Event>,
    ) {
        if amount == 0 {
            return;
        }
        if let Some(payer) = payer {
            self.players[payer].cash -= amount;
        }
        if let Some(payee) = payee {
            self.players[payee].cash += amount;
        }
        emit(self.seat, Event::Paid { payer, payee, amount, reason });
    }

    fn pay_bank(&mut self, amount: Money, reason: PaidFor, emit: Emit<Event>) {
        self.pay(Some(self.seat), BANK, amount, reason, emit);
    }

    fn collect(&mut self, amount: Money, reason: PaidFor, emit: Emit<Event>) {
        self.pay(BANK, Some(self.seat), amount, reason, emit);
    }
}

impl Rules for Monopoly {
    const FACTS: Facts = Facts {
        max_seats: 8,
        dice: 2,
        has_moves: true,
        has_decks: true,
        random_order: true,
        landings: LANDINGS,
        ..Facts::titled("Monopoly")
    };

    type Options = Options;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, options: &Options, from: Position, chance: &mut Chance) -> Result<Self, BadSetup> {
        from.validate(seats, *options, chance)
    }

    fn turn(&self) -> Option<Turn> {
        match self.stage {
            Stage::Opening { .. } | Stage::RollingAgain => Some(Turn::to_roll(self.seat)),
            Stage::Bargaining(offer) => Some(Turn { seat: offer.to, ..Turn::to_move(self.seat) }),
            Stage::Closing => Some(Turn::to_move(self.seat)),
            Stage::Over => None,
        }
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        self.take_roll(Die::sum(dice), dice.first() == dice.last(), emit);
    }

    fn moves(&self) -> Vec<Move> {
        let plain = [Move::EndTurn {}, Move::UseCard {}, Move::PayFine {}, Move::Accept {}, Move::Decline {}];
        let candidates = plain.into_iter().chain(self.suggested_offers()).chain(self.dealings());
        candidates.filter(|candidate| self.check(*candidate).is_ok()).collect()
    }

    fn play(&mut self, chosen: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        self.check(chosen)?;
        match chosen {
            Move::Mortgage { square } => self.mortgage(square, emit),
            Move::Redeem { square } => self.redeem(square, emit),
            Move::EndTurn {} => self.pass_turn(),
            Move::PayFine {} => self.pay_fine(emit),
            Move::UseCard {} => monopoly_core::jail::use_card(self, emit),
            Move::Offer { seat, price } => self.offer(seat, price, emit),
            Move::Accept {} => self.answer_offer(true, emit),
            Move::Decline {} => self.answer_offer(false, emit),
        }
        Ok(())
    }

    fn open_moves(&self, _: Seat) -> Vec<&'static str> {
        if self.suggested_offers().any(|offer| self.check(offer).is_ok()) {
            vec!["offer"]
        } else {
            Vec::new()
        }
    }

    fn places(&self) -> Places {
        Places::by(Seat::all(self.players.len()).map(|seat| self.net_worth(seat)))
    }

    fn board(&self) -> Board {
        let view = |(seat, player): (Seat, &Player)| PlayerView {
            square: player.square,
            cash: player.cash,
            jail_turns: player.jail_turns,
            jail_cards: player.jail_cards.len(),
            net_worth: self.net_worth(seat),
        };
        Board {
            round: self.round,
            doubles: self.doubles,
            players: Seat::zip(&self.players).map(view).collect(),
            properties: self.deeds.clone(),
            offer: self.open_offer(),
        }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }

    fn is_secret(position: &Position) -> bool {
        position.stacks_the_decks()
    }

    fn landing(&self, seat: Seat) -> Option<usize> {
        Some(self.players[seat].landing())
    }
}

#[cfg(test)]
mod fixtures;
