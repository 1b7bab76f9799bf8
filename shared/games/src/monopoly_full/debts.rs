//! Payments, the debts of those who lack the cash for one, and bankruptcy. Cash and the pot change only here.

use parlour_domain::{Emit, Seat};
use serde::{Deserialize, Serialize};

use super::shapes::Debt;
use super::{Cash, Deed, Event, MonopolyFull, PaidFor, Stage};
use crate::monopoly_core::{Money, Square};

impl MonopolyFull {
    pub(super) fn bill(&mut self, payer: Seat, payee: Option<Seat>, amount: Money, reason: PaidFor) {
        self.bills.push_back(Bill::new(payer, payee, Cash::of(amount), reason));
    }

    /// Settles the bills in order, and stops at one for which cash must first be raised.
    pub(super) fn collect_bills(&mut self, emit: Emit<Event>) {
        while let Some(bill) = self.bills.pop_front() {
            let Bill { payer, payee, amount, reason, .. } = bill;
            if self.players[payer].cash >= amount {
                self.pay(Some(payer), payee, amount, reason, emit);
            } else if self.could_raise(payer) >= amount.money() {
                return self.open_debt(bill, emit);
            } else {
                self.go_bankrupt(bill, emit);
            }
        }
    }

    pub(super) fn open_debt(&mut self, bill: Bill, emit: Emit<Event>) {
        let Bill { payer, payee, amount, reason, square, .. } = bill;
        self.stage = Stage::Owing(bill);
        emit(payer, Event::DebtOpened { to: payee, amount, reason, square });
    }

    /// The cash that a seat would have after selling every building and mortgaging everything.
    pub(super) fn could_raise(&self, seat: Seat) -> Money {
        self.cash(seat) + self.estate.deeds_of(seat).map(Deed::credit).sum::<Money>()
    }

    pub(super) fn pay_debt_if_covered(&mut self, emit: Emit<Event>) {
        let Stage::Owing(bill) = self.stage else { return };
        if self.players[bill.payer].cash < bill.amount {
            return;
        }
        emit(bill.payer, Event::DebtClosed);
        if let Some(square) = bill.square {
            self.grant(square, bill.payer, bill.amount, emit);
            self.finish_roll();
        } else {
            self.bills.push_front(bill);
            self.stage = Stage::Rolling;
            self.carry_on(emit);
        }
    }

    pub(super) fn collect(&mut self, payee: Seat, amount: Money, reason: PaidFor, emit: Emit<Event>) {
        self.pay(None, Some(payee), Cash::of(amount), reason, emit);
    }

    pub(super) fn pay_bank(&mut self, payer: Seat, amount: Money, reason: PaidFor, emit: Emit<Event>) {
        self.pay(Some(payer), None, Cash::of(amount), reason, emit);
    }

    /// `None` is the bank, or the pot where that takes its place. Callers have checked that the payer has the cash.
    pub(super) fn pay(
        &mut self,
        payer: Option<Seat>,
        payee: Option<Seat>,
        amount: Cash,
        reason: PaidFor,
        emit: Emit<Event>,
    ) {
        if amount == Cash::ZERO {
            return;
        }
        let is_levy =
            matches!(reason, PaidFor::IncomeTax | PaidFor::LuxuryTax | PaidFor::Fine | PaidFor::Card);
        let pot = reason == PaidFor::Parking || (self.options.parking_pot && payee.is_none() && is_levy);
        if let Some(purse) = self.purse(payer, pot) {
            let Some(rest) = purse.minus(amount) else { return };
            *purse = rest;
        }
        if let Some(purse) = self.purse(payee, pot) {
            *purse = purse.plus(amount);
        }
        emit(payer.or(payee).unwrap_or(self.seat), Event::Paid { payer, payee, amount, reason, pot });
    }

    /// The bank has none, since it never runs out.
    fn purse(&mut self, party: Option<Seat>, is_pot: bool) -> Option<&mut Cash> {
        match party {
            Some(seat) => Some(&mut self.players[seat].cash),
            None if is_pot => Some(&mut self.pot),
            None => None,
        }
    }

    pub(super) fn go_bankrupt(&mut self, bill: Bill, emit: Emit<Event>) {
        let Bill { payer: debtor, payee: creditor, amount, .. } = bill;
        let deeds: Vec<Deed> = self.estate.deeds_of(debtor).collect();
        self.sell_all(&deeds, emit);
        let cash = self.players[debtor].cash;
        self.pay(Some(debtor), creditor, cash, PaidFor::Bankruptcy, emit);

        for deed in &deeds {
            self.estate.transfer(deed.square, creditor);
        }
        let cards = std::mem::take(&mut self.players[debtor].jail_cards);
        for &deck in &cards {
            match creditor {
                Some(creditor) => self.players[creditor].keep_jail_card(deck),
                None => self.piles.return_jail_card(deck),
            }
        }

        let earlier = self.bankrupt.iter().flatten().count();
        self.bankrupt[debtor] = Some(earlier);
        self.players[debtor].jail_turns = None;
        self.bills.retain(|bill| bill.payer != debtor);
        self.declined.forget(debtor);
        let squares = deeds.iter().map(|deed| deed.square).collect();
        emit(debtor, Event::Bankrupt { to: creditor, amount, squares, jail_cards: cards.len() });
        if self.survivors().count() == 1 {
            self.stage = Stage::Over;
        }
    }
}

/// A payment that a player has no choice about, and may not have the cash for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bill {
    pub payer: Seat,
    /// `None` is the bank.
    pub payee: Option<Seat>,
    pub amount: Cash,
    pub reason: PaidFor,
    /// What the winner of an auction gets once it is paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// The trades that the payer has offered while owing it.
    #[serde(default)]
    pub offers: u8,
}

impl Bill {
    pub(super) fn new(payer: Seat, payee: Option<Seat>, amount: Cash, reason: PaidFor) -> Self {
        Self { payer, payee, amount, reason, square: None, offers: 0 }
    }

    pub(super) fn view(self) -> Debt {
        Debt { seat: self.payer, to: self.payee, amount: self.amount, square: self.square }
    }
}
