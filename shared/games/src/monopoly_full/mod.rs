//! Monopoly with auctions, buildings, trades, debts and bankruptcy.

mod auction;
mod bots;
mod building;
mod cash;
mod debts;
mod estate;
mod events;
#[cfg(test)]
mod fixtures;
mod layout;
mod position;
mod sentences;
mod shapes;
mod streets;
mod trading;
mod turn;

use std::collections::VecDeque;

use bots::DeclinedOffers;
use cash::Cash;
use debts::Bill;
use estate::{Deed, Estate};
use events::{Event, PaidFor};
use layout::Layout;
use parlour_domain::{BadSetup, Chance, Die, Emit, Facts, Illegal, Name, Places, Rules, Seat, Seen, Turn};
use position::Position;
use serde::{Deserialize, Serialize};
use shapes::{Board, Move, Options, PlayerView};
use turn::{Progress, Stage};

use crate::monopoly_core::{self, LANDINGS, Money, Piles, jail};

type Player = monopoly_core::Player<Cash>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonopolyFull {
    options: Options,
    round: u16,
    /// Whose turn it is.
    seat: Seat,
    stage: Stage,
    progress: Progress,
    /// What the last roll has left to pay, in order.
    bills: VecDeque<Bill>,
    players: Vec<Player>,
    /// For a bankrupt seat, how many were bankrupt before it.
    bankrupt: Vec<Option<usize>>,
    estate: Estate,
    pot: Cash,
    piles: Piles,
    declined: DeclinedOffers,
}

impl MonopolyFull {
    fn cash(&self, seat: Seat) -> Money {
        self.players[seat].cash.money()
    }

    fn net_worth(&self, seat: Seat) -> Money {
        self.cash(seat) + self.estate.deeds_of(seat).map(Deed::worth).sum::<Money>()
    }

    fn survivors(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.len()).filter(move |&seat| !self.is_out(seat))
    }

    /// The other seats that are still in, in playing order from this one.
    fn rivals(&self, of: Seat) -> impl Iterator<Item = Seat> {
        let seats = self.players.len();
        let round = std::iter::successors(Some(of), move |seat| Some(seat.next(seats)));
        round.take(seats).skip(1).filter(move |&seat| !self.is_out(seat))
    }

    fn view(&self, viewer: Option<Seat>) -> Board {
        let player = |(seat, player): (Seat, &Player)| PlayerView {
            square: player.square,
            cash: player.cash,
            jail_turns: player.jail_turns,
            jail_cards: player.jail_cards.len(),
            net_worth: Cash::of(self.net_worth(seat)),
            bankrupt: self.is_out(seat),
        };
        let mut board = Board {
            round: self.round,
            doubles: self.progress.doubles,
            pot: self.pot,
            houses: self.estate.houses_left(),
            hotels: self.estate.hotels_left(),
            players: Seat::zip(&self.players).map(player).collect(),
            properties: self.estate.deeds().collect(),
            for_sale: None,
            auction: None,
            trade: None,
            debt: None,
        };
        match &self.stage {
            Stage::Buying(square) => board.for_sale = Some(*square),
            Stage::Bidding(auction) => board.auction = Some(auction.view(viewer)),
            Stage::Trading { trade, debt, .. } => {
                (board.trade, board.debt) = (Some(trade.clone()), debt.map(Bill::view));
            }
            Stage::Owing(bill) => board.debt = Some(bill.view()),
            Stage::Rolling | Stage::Closing | Stage::Over => {}
        }
        board
    }
}

impl Rules for MonopolyFull {
    const FACTS: Facts = Facts {
        family: Some("monopoly"),
        max_seats: 8,
        dice: 2,
        has_moves: true,
        has_secrets: true,
        has_decks: true,
        random_order: true,
        landings: LANDINGS,
        ..Facts::titled("Full Monopoly")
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
        let seat = match &self.stage {
            Stage::Rolling => return Some(Turn::to_roll(self.seat)),
            Stage::Buying(_) | Stage::Closing => self.seat,
            Stage::Bidding(auction) => auction.waiting().next()?,
            Stage::Trading { trade, .. } => trade.to,
            Stage::Owing(bill) => bill.payer,
            Stage::Over => return None,
        };
        Some(Turn { seat, ..Turn::to_move(self.seat) })
    }

    fn turns(&self) -> Vec<Turn> {
        match &self.stage {
            Stage::Bidding(auction) => {
                auction.waiting().map(|seat| Turn { seat, ..Turn::to_move(self.seat) }).collect()
            }
            _ => self.turn().into_iter().collect(),
        }
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        self.take_roll(Die::sum(dice), dice.first() == dice.last(), emit);
    }

    fn moves(&self) -> Vec<Move> {
        self.turn().map(|turn| self.moves_of(turn.seat)).unwrap_or_default()
    }

    fn moves_of(&self, seat: Seat) -> Vec<Move> {
        if let Stage::Bidding(auction) = &self.stage {
            return self.listed_bids(auction.square, seat);
        }
        let plain = [
            Move::EndTurn {},
            Move::Buy {},
            Move::Pass {},
            Move::Accept {},
            Move::Decline {},
            Move::UseCard {},
            Move::PayFine {},
        ];
        let dealings = self.estate.deeds_of(seat).flat_map(|Deed { square, .. }| {
            [
                Move::Build { square },
                Move::Sell { square },
                Move::Mortgage { square },
                Move::Redeem { square },
            ]
        });
        plain.into_iter().chain(dealings).filter(|candidate| self.allows(seat, candidate)).collect()
    }

    fn open_moves(&self, _seat: Seat) -> Vec<&'static str> {
        match self.stage {
            Stage::Bidding(_) => vec!["bid"],
            Stage::Rolling | Stage::Closing | Stage::Owing(_) if self.can_trade() => vec!["trade"],
            _ => Vec::new(),
        }
    }

    fn play(&mut self, chosen: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        self.play_as(self.turn().map_or(self.seat, |turn| turn.seat), chosen, emit)
    }

    fn play_as(&mut self, seat: Seat, chosen: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        self.check(seat, &chosen)?;
        match chosen {
            Move::Buy {} => self.buy(emit),
            Move::Pass {} => self.pass(emit),
            Move::Bid { amount } => self.bid(seat, amount, emit),
            Move::Build { square } => self.build(square, emit),
            Move::Sell { square } => self.sell(square, emit),
            Move::Mortgage { square } => self.mortgage(square, emit),
            Move::Redeem { square } => self.redeem(square, emit),
            Move::Trade { seat: to, give, take } => self.offer(to, give, take, emit),
            Move::Accept {} => self.answer_offer(true, emit),
            Move::Decline {} => self.answer_offer(false, emit),
            Move::PayFine {} => self.pay_fine(emit),
            Move::UseCard {} => jail::use_card(self, emit),
            Move::EndTurn {} => self.pass_turn(),
        }
        self.pay_debt_if_covered(emit);
        Ok(())
    }

    fn places(&self) -> Places {
        let score = |seat: Seat| (!self.is_out(seat), self.net_worth(seat), self.bankrupt[seat]);
        Places::by(Seat::all(self.players.len()).map(score))
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.bankrupt.get(seat.index()).is_some_and(Option::is_some)
    }

    fn board(&self) -> Board {
        self.view(None)
    }

    fn board_for(&self, seat: Seat) -> Board {
        self.view(Some(seat))
    }

    fn event_for(event: &Event, owner: Seat, viewer: Option<Seat>) -> Seen<Event> {
        match event {
            Event::Bid { .. } if viewer != Some(owner) => Seen::Instead(Event::Bid { amount: None }),
            _ => Seen::Whole,
        }
    }

    fn is_public(chosen: &Move) -> bool {
        !matches!(chosen, Move::Bid { .. })
    }

    fn is_secret(position: &Position) -> bool {
        position.stacks_the_decks()
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }

    fn landing(&self, seat: Seat) -> Option<usize> {
        Some(self.players[seat].landing())
    }
}
