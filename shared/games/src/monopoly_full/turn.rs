//! The order of things within a turn, and what a square or a card costs or pays.

use parlour_domain::{Emit, Illegal, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::auction::Auction;
use super::trading::Trade;
use super::{Bill, Cash, Deed, Event, MonopolyFull, Move, PaidFor, Player};
use crate::monopoly_core::dues::{self, INCOME_TAX_PERCENT, LUXURY_TAX, SALARY};
use crate::monopoly_core::jail::{self, FINE, Passage};
use crate::monopoly_core::{Circuit, Due, Money, Piles, ReleasedBy, Square, walk};

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Rolling,
    Buying(Square),
    Bidding(Auction),
    /// `closing` says that the offer was made after the last roll.
    Trading {
        trade: Trade,
        closing: bool,
        /// What the proposer owes, if they offer it to raise cash.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        debt: Option<Bill>,
    },
    Owing(Bill),
    /// After the last roll.
    Closing,
    Over,
}

/// What has happened so far in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub doubles: u8,
    pub offers: u8,
    rolls_again: bool,
    /// The sum of a third failure in jail, which is walked once the fine is paid.
    after_fine: Option<u8>,
}

impl MonopolyFull {
    pub(super) fn allows(&self, seat: Seat, chosen: &Move) -> bool {
        self.check(seat, chosen).is_ok()
    }

    /// `seat` is one that is asked.
    pub(super) fn check(&self, seat: Seat, chosen: &Move) -> Result<(), Illegal> {
        match (&self.stage, chosen) {
            (Stage::Over, _) => Err(Illegal("The game is over")),

            (Stage::Bidding(auction), Move::Bid { amount }) => self.check_bid(auction, seat, *amount),
            (Stage::Bidding(_), _) => Err(Illegal("The auction needs a bid, which is 0 to stay out")),
            (Stage::Trading { .. }, Move::Accept {} | Move::Decline {}) => Ok(()),
            (Stage::Trading { .. }, _) => Err(Illegal("The offer must first be accepted or declined")),

            (_, Move::Sell { square }) => self.check_sell(seat, *square),
            (_, Move::Mortgage { square }) => self.check_mortgage(seat, *square),
            (Stage::Owing(_) | Stage::Rolling | Stage::Closing, Move::Trade { seat: to, give, take }) => {
                self.check_offer(*to, give, take)
            }
            (Stage::Owing(_), _) => {
                Err(Illegal("A player in debt can only sell buildings, mortgage and trade"))
            }
            (Stage::Buying(square), Move::Buy {}) => self.check_buy(*square),
            (Stage::Buying(_), Move::Pass {}) => Ok(()),
            (Stage::Buying(_), _) => Err(Illegal("The property must first be bought or passed")),

            (_, Move::Buy {} | Move::Pass {}) => Err(Illegal("Nothing is for sale")),
            (_, Move::Bid { .. }) => Err(Illegal("There is no auction")),
            (_, Move::Accept {} | Move::Decline {}) => Err(Illegal("There is no offer to answer")),
            (_, Move::Build { square }) => self.check_build(seat, *square),
            (_, Move::Redeem { square }) => self.check_redeem(seat, *square),
            (_, Move::PayFine {}) => self.player().check_fine(),
            (_, Move::UseCard {}) => self.player().check_jail_card(),
            (Stage::Rolling, Move::EndTurn {}) => Err(Illegal("A roll is due before the turn can end")),
            (Stage::Closing, Move::EndTurn {}) => Ok(()),
        }
    }

    pub(super) fn pay_fine(&mut self, emit: Emit<Event>) {
        self.pay_bank(self.seat, FINE, PaidFor::Fine, emit);
        jail::release(self, ReleasedBy::Fine, emit);
    }

    pub(super) fn take_roll(&mut self, sum: u8, is_doubles: bool, emit: Emit<Event>) {
        self.progress.doubles += u8::from(is_doubles);
        self.progress.rolls_again = is_doubles && !self.player().is_jailed();
        let doubles = self.progress.doubles;
        match jail::passage(self, is_doubles, doubles, emit) {
            Passage::Free => walk(self, sum, emit),
            Passage::Fined => {
                self.bill(self.seat, None, FINE, PaidFor::Fine);
                self.progress.after_fine = Some(sum);
            }
            Passage::Held => {}
        }
        self.carry_on(emit);
    }

    /// Plays out what is left of a roll, until somebody has a choice to make.
    pub(super) fn carry_on(&mut self, emit: Emit<Event>) {
        self.collect_bills(emit);
        if self.stage != Stage::Rolling {
            return;
        }
        if self.is_out(self.seat) {
            self.pass_turn();
        } else if let Some(sum) = self.progress.after_fine.take() {
            jail::release(self, ReleasedBy::Fine, emit);
            walk(self, sum, emit);
            self.carry_on(emit);
        } else {
            self.finish_roll();
        }
    }

    pub(super) fn finish_roll(&mut self) {
        if self.player().is_jailed() {
            self.pass_turn();
        } else if self.progress.rolls_again {
            self.stage = Stage::Rolling;
        } else if self.could_build_or_redeem() {
            self.stage = Stage::Closing;
        } else {
            self.pass_turn();
        }
    }

    fn could_build_or_redeem(&self) -> bool {
        self.estate.deeds_of(self.seat).any(|Deed { square, owner, .. }| {
            self.check_build(owner, square).is_ok() || self.check_redeem(owner, square).is_ok()
        })
    }

    pub(super) fn pass_turn(&mut self) {
        let next = self.rivals(self.seat).next().unwrap_or(self.seat);
        let ends_round = next.index() <= self.seat.index();
        self.seat = next;
        self.progress = Progress::default();
        self.stage = Stage::Rolling;
        if ends_round {
            if self.round < self.options.rounds {
                self.round += 1;
            } else {
                self.stage = Stage::Over;
            }
        }
    }
}

impl Circuit for MonopolyFull {
    type Cash = Cash;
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

    /// What the mover receives from the bank is paid at once. Everything else becomes a bill.
    fn settle(&mut self, due: Due, emit: Emit<Event>) {
        let mover = self.seat;
        match due {
            Due::Salary => self.collect(mover, SALARY, PaidFor::Salary, emit),
            Due::Go if self.options.double_go => self.collect(mover, SALARY, PaidFor::DoubleGo, emit),
            Due::Go => {}
            Due::Parking => self.collect(mover, self.pot.money(), PaidFor::Parking, emit),
            Due::Property { square, dice, fare, .. } => match self.estate.deed(square) {
                None => self.put_up_for_sale(square, emit),
                Some(deed) if deed.owner == mover => {}
                Some(deed) => {
                    let rent = self.estate.rent(deed, dice, fare);
                    self.bill(mover, Some(deed.owner), rent, PaidFor::Rent);
                }
            },
            Due::IncomeTax => {
                let tax = dues::income_tax(self.net_worth(mover), INCOME_TAX_PERCENT);
                self.bill(mover, None, tax, PaidFor::IncomeTax);
            }
            Due::LuxuryTax => self.bill(mover, None, LUXURY_TAX, PaidFor::LuxuryTax),
            Due::Collect(amount) => self.collect(mover, amount, PaidFor::Card, emit),
            Due::Pay(amount) => self.bill(mover, None, amount, PaidFor::Card),
            Due::CollectFromEach(amount) => {
                for other in self.rivals(mover).collect::<Vec<_>>() {
                    self.bill(other, Some(mover), amount, PaidFor::Card);
                }
            }
            Due::PayEach(amount) => {
                for other in self.rivals(mover).collect::<Vec<_>>() {
                    self.bill(mover, Some(other), amount, PaidFor::Card);
                }
            }
            Due::Repairs { house, hotel } => {
                let cost = |deed: Deed| house * deed.houses() as Money + hotel * deed.hotels() as Money;
                let total: Money = self.estate.deeds_of(mover).map(cost).sum();
                self.bill(mover, None, total, PaidFor::Card);
            }
        }
    }
}
