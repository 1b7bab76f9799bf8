//! Going to jail, leaving it, and buying a card to leave it with.

use super::events::{JailedBy, PaidFor, ReleasedBy};
use super::{Deck, Event, Money, Monopoly, Move, Offer, Player, Square, Stage};
use crate::{Emit, Illegal, Seat};

pub const TRIES: u8 = 3;
pub const SUGGESTED_PRICE: Money = FINE / 2;
const FINE: Money = 50;

impl Player {
    pub(super) fn keep_jail_card(&mut self, deck: Deck) {
        self.jail_cards.push(deck);
        self.jail_cards.sort();
    }

    fn give_up_jail_card(&mut self) -> Option<Deck> {
        (!self.jail_cards.is_empty()).then(|| self.jail_cards.remove(0))
    }
}

impl Monopoly {
    pub(super) fn is_jailed(&self) -> bool {
        self.player().jail_turns.is_some()
    }

    pub(super) fn go_to_jail(&mut self, reason: JailedBy, emit: Emit<Event>) {
        self.player_mut().square = Square::JAIL;
        self.player_mut().jail_turns = Some(0);
        emit(self.seat, Event::Jailed { reason });
    }

    pub(super) fn try_to_leave_jail(&mut self, is_doubles: bool, emit: Emit<Event>) {
        let tries = self.player().jail_turns.unwrap_or(0) + 1;
        if is_doubles {
            self.release(ReleasedBy::Doubles, emit);
        } else if tries == TRIES {
            self.pay_fine(emit);
        } else {
            self.player_mut().jail_turns = Some(tries);
            emit(self.seat, Event::StayedInJail { tries });
        }
    }

    fn release(&mut self, by: ReleasedBy, emit: Emit<Event>) {
        self.player_mut().jail_turns = None;
        emit(self.seat, Event::Released { by });
    }

    pub(super) fn check_fine(&self) -> Result<(), Illegal> {
        Illegal::unless(self.is_jailed(), "Only a player in jail pays the fine")?;
        Illegal::unless(self.player().cash >= FINE, "Paying the fine needs the cash in hand")
    }

    pub(super) fn pay_fine(&mut self, emit: Emit<Event>) {
        self.pay_bank(FINE, PaidFor::Fine, emit);
        self.release(ReleasedBy::Fine, emit);
    }

    pub(super) fn check_jail_card(&self) -> Result<(), Illegal> {
        Illegal::unless(self.is_jailed(), "Only a player in jail uses a jail card")?;
        Illegal::unless(!self.player().jail_cards.is_empty(), "The player holds no jail card")
    }

    pub(super) fn use_jail_card(&mut self, emit: Emit<Event>) {
        if let Some(deck) = self.player_mut().give_up_jail_card() {
            self.piles.of(deck).extend(deck.jail_card());
            self.release(ReleasedBy::Card, emit);
        }
    }

    pub(super) fn suggested_offers(&self) -> impl Iterator<Item = Move> {
        let price = SUGGESTED_PRICE.min(self.player().cash);
        Seat::all(self.players.len()).map(move |seat| Move::Offer { seat, price })
    }

    pub(super) fn check_offer(&self, to: Seat, price: Money) -> Result<(), Illegal> {
        let holds_card = |player: &Player| !player.jail_cards.is_empty();
        Illegal::unless(self.is_jailed(), "Only a player in jail offers for a jail card")?;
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
