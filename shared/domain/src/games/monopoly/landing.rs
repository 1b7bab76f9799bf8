//! Moving round the board, and what each square does.

use super::cards::{Deck, Effect};
use super::estate::Fare;
use super::events::{JailedBy, MovedBy, PaidFor};
use super::squares::{HIGHEST_INCOME_TAX, LUXURY_TAX, Role, Square};
use super::{Event, Money, Monopoly};
use crate::{Emit, Seat};

const SALARY: Money = 200;

impl Monopoly {
    pub(super) fn walk(&mut self, dice: u8, emit: Emit<Event>) {
        self.advance_to(self.player().square.ahead(dice), MovedBy::Dice, emit);
        self.land(dice, Fare::Usual, emit);
    }

    fn advance_to(&mut self, to: Square, by: MovedBy, emit: Emit<Event>) {
        let from = std::mem::replace(&mut self.player_mut().square, to);
        emit(self.seat, Event::Moved { from, to, by, backwards: false });
        let reached_go = to < from;
        if reached_go {
            self.collect(SALARY, PaidFor::Salary, emit);
        }
    }

    fn land(&mut self, dice: u8, fare: Fare, emit: Emit<Event>) {
        let square = self.player().square;
        match square.site().role {
            Role::Property(property) => self.land_on_property(square, property, dice, fare, emit),
            Role::Cards(deck) => self.draw(deck, dice, emit),
            Role::IncomeTax => self.pay_bank(self.income_tax(), PaidFor::IncomeTax, emit),
            Role::LuxuryTax => self.pay_bank(LUXURY_TAX, PaidFor::LuxuryTax, emit),
            Role::GoToJail => self.go_to_jail(JailedBy::Square, emit),
            Role::Go | Role::Jail | Role::Parking => {}
        }
    }

    fn income_tax(&self) -> Money {
        let share = self.net_worth(self.seat) * Money::from(self.options.income_tax_percent) / 100;
        share.clamp(0, HIGHEST_INCOME_TAX)
    }

    fn draw(&mut self, deck: Deck, dice: u8, emit: Emit<Event>) {
        let Some(card) = self.piles.draw(deck) else { return };
        let (drawer, from) = (self.seat, self.player().square);
        let others = Seat::all(self.players.len()).filter(|seat| *seat != drawer);
        emit(drawer, Event::Drew { deck, card });

        match deck.card(card).effect {
            Effect::AdvanceTo(square) => {
                self.advance_to(square, MovedBy::Card, emit);
                self.land(dice, Fare::Usual, emit);
            }
            Effect::Nearest(group) => {
                self.advance_to(from.nearest(group), MovedBy::Card, emit);
                self.land(dice, Fare::Raised, emit);
            }
            Effect::Back(steps) => {
                self.player_mut().square = from.back(steps);
                emit(drawer, Event::Moved { from, to: from.back(steps), by: MovedBy::Card, backwards: true });
                self.land(dice, Fare::Usual, emit);
            }
            Effect::Collect(amount) => self.collect(amount, PaidFor::Card, emit),
            Effect::Pay(amount) => self.pay_bank(amount, PaidFor::Card, emit),
            Effect::CollectFromEach(amount) => {
                others.for_each(|other| self.pay(Some(other), Some(drawer), amount, PaidFor::Card, emit));
            }
            Effect::PayEach(amount) => {
                others.for_each(|other| self.pay(Some(drawer), Some(other), amount, PaidFor::Card, emit));
            }
            Effect::GoToJail => self.go_to_jail(JailedBy::Card, emit),
            Effect::JailFree => self.player_mut().keep_jail_card(deck),
            Effect::Repairs => {}
        }
    }
}
