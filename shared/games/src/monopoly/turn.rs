//! One turn: the roll, what a square or a card costs or pays, and the ways out of jail.

use parlour_domain::{Emit, Illegal, Seat};
use serde::{Deserialize, Serialize};

use super::{Event, Monopoly, Move, Offer, PaidFor, Player};
use crate::monopoly_core::dues::{self, LUXURY_TAX, SALARY};
use crate::monopoly_core::jail::{self, FINE, Passage};
use crate::monopoly_core::{Circuit, Due, Money, Piles, ReleasedBy, walk};

pub const SUGGESTED_PRICE: Money = FINE / 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Before the first roll.
    Opening {
        offered: bool,
    },
    Bargaining(Offer),
    /// After doubles.
    RollingAgain,
    /// After the last roll.
    Closing,
    Over,
}

impl Stage {
    pub const FIRST: Self = Self::Opening { offered: false };
}

impl Monopoly {
    pub(super) fn check(&self, chosen: Move) -> Result<(), Illegal> {
        match (self.stage, chosen) {
            (Stage::Over, _) => Err(Illegal("The game is over")),
            (Stage::RollingAgain, _) => Err(Illegal("After doubles, a player can only roll again")),
            (Stage::Bargaining(_), Move::Accept {} | Move::Decline {}) => Ok(()),
            (Stage::Bargaining(_), _) => Err(Illegal("The offer must first be accepted or declined")),
            (_, Move::Accept {} | Move::Decline {}) => Err(Illegal("There is no offer to answer")),
            (_, Move::Mortgage { square }) => self.check_mortgage(square),
            (_, Move::Redeem { square }) => self.check_redeem(square),
            (Stage::Closing, Move::EndTurn {}) => Ok(()),
            (Stage::Closing, _) => Err(Illegal("That is only for a player in jail, before rolling")),
            (Stage::Opening { .. }, Move::EndTurn {}) => {
                Err(Illegal("A roll is due before the turn can end"))
            }
            (Stage::Opening { .. }, Move::PayFine {}) => self.player().check_fine(),
            (Stage::Opening { .. }, Move::UseCard {}) => self.player().check_jail_card(),
            (Stage::Opening { offered: true }, Move::Offer { .. }) => Err(Illegal("Only one offer a turn")),
            (Stage::Opening { offered: false }, Move::Offer { seat, price }) => self.check_offer(seat, price),
        }
    }

    pub(super) fn take_roll(&mut self, sum: u8, is_doubles: bool, emit: Emit<Event>) {
        let began_in_jail = self.player().is_jailed();
        self.doubles += u8::from(is_doubles);

        let doubles = self.doubles;
        match jail::passage(self, is_doubles, doubles, emit) {
            Passage::Free => walk(self, sum, emit),
            Passage::Fined => {
                self.pay_fine(emit);
                walk(self, sum, emit);
            }
            Passage::Held => {}
        }

        self.stage = if is_doubles && !began_in_jail { Stage::RollingAgain } else { Stage::Closing };
        let can_deal = || self.dealings().any(|dealing| self.check(dealing).is_ok());
        if self.player().is_jailed() || (self.stage == Stage::Closing && !can_deal()) {
            self.pass_turn();
        }
    }

    pub(super) fn pass_turn(&mut self) {
        self.seat = self.seat.next(self.players.len());
        self.doubles = 0;
        self.stage = Stage::FIRST;
        if self.seat == Seat::FIRST {
            if self.round < self.options.rounds {
                self.round += 1;
            } else {
                self.stage = Stage::Over;
            }
        }
    }

    pub(super) fn pay_fine(&mut self, emit: Emit<Event>) {
        self.pay_bank(FINE, PaidFor::Fine, emit);
        jail::release(self, ReleasedBy::Fine, emit);
    }

    pub(super) fn suggested_offers(&self) -> impl Iterator<Item = Move> {
        let price = SUGGESTED_PRICE.min(self.player().cash);
        Seat::all(self.players.len()).map(move |seat| Move::Offer { seat, price })
    }

    pub(super) fn check_offer(&self, to: Seat, price: Money) -> Result<(), Illegal> {
        let holds_card = |player: &Player| !player.jail_cards.is_empty();
        Illegal::unless(self.player().is_jailed(), "Only a player in jail offers for a jail card")?;
        Illegal::unless(
            !holds_card(self.player()),
            "A player who holds a jail card cannot offer for another",
        )?;
        Illegal::unless(
            self.players.get(to.index()).is_some_and(holds_card),
            "That seat holds no jail card",
        )?;
        Illegal::unless((0..=self.player().cash).contains(&price), "A price is from 0 to the cash in hand")
    }

    pub(super) fn offer(&mut self, to: Seat, price: Money, emit: Emit<Event>) {
        self.stage = Stage::Bargaining(Offer { from: self.seat, to, price });
        emit(self.seat, Event::Offered { to, price });
    }

    pub(super) fn open_offer(&self) -> Option<Offer> {
        match self.stage {
            Stage::Bargaining(offer) => Some(offer),
            _ => None,
        }
    }

    pub(super) fn answer_offer(&mut self, accepted: bool, emit: Emit<Event>) {
        let Some(Offer { from: buyer, to: seller, price }) = self.open_offer() else { return };
        self.stage = Stage::Opening { offered: true };
        emit(seller, if accepted { Event::Accepted } else { Event::Declined });
        if accepted && let Some(deck) = self.players[seller].give_up_jail_card() {
            self.players[buyer].keep_jail_card(deck);
            self.pay(Some(buyer), Some(seller), price, PaidFor::JailCard, emit);
        }
    }
}

impl Circuit for Monopoly {
    type Cash = Money;
    type Report = Event;

    fn mover(&self) -> Seat {
        self.seat
    }

    fn player(&self) -> &Player {
        &self.players[self.seat]
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.seat]
    }

    fn piles(&mut self) -> &mut Piles {
        &mut self.piles
    }

    fn settle(&mut self, due: Due, emit: Emit<Event>) {
        let mover = self.seat;
        let others = Seat::all(self.players.len()).filter(|seat| *seat != mover);
        match due {
            Due::Salary => self.collect(SALARY, PaidFor::Salary, emit),
            Due::Property { square, property, dice, fare } => {
                self.land_on_property(square, property, dice, fare, emit);
            }
            Due::IncomeTax => {
                let tax = dues::income_tax(self.net_worth(mover), self.options.income_tax_percent);
                self.pay_bank(tax, PaidFor::IncomeTax, emit);
            }
            Due::LuxuryTax => self.pay_bank(LUXURY_TAX, PaidFor::LuxuryTax, emit),
            Due::Collect(amount) => self.collect(amount, PaidFor::Card, emit),
            Due::Pay(amount) => self.pay_bank(amount, PaidFor::Card, emit),
            Due::CollectFromEach(amount) => {
                others.for_each(|other| self.pay(Some(other), Some(mover), amount, PaidFor::Card, emit));
            }
            Due::PayEach(amount) => {
                others.for_each(|other| self.pay(Some(mover), Some(other), amount, PaidFor::Card, emit));
            }
            Due::Go | Due::Parking | Due::Repairs { .. } => {}
        }
    }
}
