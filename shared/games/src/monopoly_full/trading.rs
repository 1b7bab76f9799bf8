//! Trades between two players.

use parlour_domain::{Emit, Illegal, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Bill, Cash, Deed, Event, MonopolyFull, PaidFor, Stage};
use crate::monopoly_core::{Deck, Money, Square};

/// In a turn, and for each debt.
pub const MOST_OFFERS: u8 = 3;

/// One side of a trade. What is left out is nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[schema(as = MonopolyGoods)]
pub struct Goods {
    pub cash: Cash,
    pub squares: Vec<Square>,
    pub jail_cards: u8,
}

impl Goods {
    fn is_only_cash(&self) -> bool {
        self.squares.is_empty() && self.jail_cards == 0
    }
}

/// An offer that `to` must answer. `give` goes to that seat, and `take` comes from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MonopolyTrade)]
pub struct Trade {
    pub from: Seat,
    pub to: Seat,
    pub give: Goods,
    pub take: Goods,
}

/// A trade as one of its two players sees it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub seat: Seat,
    pub partner: Seat,
    pub gives: &'a Goods,
    pub gets: &'a Goods,
}

impl Trade {
    /// The proposer's side, then the other.
    pub fn sides(&self) -> [Side<'_>; 2] {
        let proposer = Side { seat: self.from, partner: self.to, gives: &self.give, gets: &self.take };
        [proposer, proposer.opposite()]
    }
}

impl Side<'_> {
    pub fn opposite(self) -> Self {
        Self { seat: self.partner, partner: self.seat, gives: self.gets, gets: self.gives }
    }
}

impl MonopolyFull {
    fn debt(&self) -> Option<Bill> {
        if let Stage::Owing(bill) = self.stage { Some(bill) } else { None }
    }

    /// Who may offer a trade now, and how many they have offered.
    fn proposer(&self) -> (Seat, u8) {
        self.debt().map_or((self.seat, self.progress.offers), |bill| (bill.payer, bill.offers))
    }

    pub(super) fn can_trade(&self) -> bool {
        let has_goods = self.estate.deeds().any(|deed| self.estate.is_bare(deed.square))
            || self.players.iter().any(|player| !player.jail_cards.is_empty());
        has_goods && self.proposer().1 < MOST_OFFERS
    }

    pub(super) fn check_offer(&self, to: Seat, give: &Goods, take: &Goods) -> Result<(), Illegal> {
        let (from, offers) = self.proposer();
        Illegal::unless(
            offers < MOST_OFFERS,
            "A player makes three offers at most, in a turn or for a debt",
        )?;
        Illegal::unless(
            self.rivals(from).any(|rival| rival == to),
            "A trade is with another player who is still in the game",
        )?;
        Illegal::unless(
            !(give.is_only_cash() && take.is_only_cash()),
            "At least one property or jail card must change hands",
        )?;
        Illegal::unless(give.cash.min(take.cash) == Cash::ZERO, "At most one side gives cash")?;
        let named = give.squares.iter().chain(&take.squares).copied().collect();
        Illegal::unless(Square::are_distinct(named), "A property is named twice")?;
        let side = Side { seat: from, partner: to, gives: give, gets: take };
        self.check_side(side)?;
        self.check_side(side.opposite())?;
        let means = self.could_raise(from) + self.credit_of(take) - self.credit_of(give) - self.outlay(side);
        Illegal::unless(
            self.debt().is_none_or(|bill| means >= bill.amount.money()),
            "A player in debt must still be able to pay after the trade",
        )
    }

    fn credit_of(&self, goods: &Goods) -> Money {
        goods.squares.iter().filter_map(|&square| self.estate.deed(square)).map(Deed::credit).sum()
    }

    fn check_side(&self, side: Side) -> Result<(), Illegal> {
        for &square in &side.gives.squares {
            Illegal::unless(
                self.own_deed(side.seat, square).is_ok(),
                "Each side can give only what it owns",
            )?;
            Illegal::unless(
                self.estate.is_bare(square),
                "No street of a group with buildings can be traded",
            )?;
        }
        Illegal::unless(
            usize::from(side.gives.jail_cards) <= self.players[side.seat].jail_cards.len(),
            "Each side can give only the jail cards that it holds",
        )?;
        Illegal::unless(
            self.cash(side.seat) >= self.outlay(side),
            "Each side needs the cash for its part, with the 10% fee on any mortgage that it receives",
        )
    }

    /// What a trade takes from a side's cash. It is negative if the side gains.
    pub(super) fn outlay(&self, side: Side) -> Money {
        side.gives.cash.money() + self.transfer_fees(side.gets) - side.gets.cash.money()
    }

    fn transfer_fees(&self, goods: &Goods) -> Money {
        let deeds = goods.squares.iter().filter_map(|&square| self.estate.deed(square));
        deeds.filter(|deed| deed.mortgaged).map(|deed| deed.square.interest()).sum()
    }

    pub(super) fn offer(&mut self, to: Seat, give: Goods, take: Goods, emit: Emit<Event>) {
        let trade = Trade { from: self.proposer().0, to, give, take };
        emit(trade.from, Event::TradeOffered { trade: trade.clone() });
        let debt = self.debt().map(|bill| Bill { offers: bill.offers + 1, ..bill });
        self.progress.offers += u8::from(debt.is_none());
        self.stage = Stage::Trading { trade, closing: self.stage == Stage::Closing, debt };
    }

    pub(super) fn answer_offer(&mut self, accepted: bool, emit: Emit<Event>) {
        let Stage::Trading { trade, closing, debt } = self.stage.clone() else { return };
        self.stage = debt.map_or(if closing { Stage::Closing } else { Stage::Rolling }, Stage::Owing);
        if accepted {
            emit(trade.to, Event::TradeAccepted { trade: trade.clone() });
            self.exchange(&trade, emit);
        } else {
            emit(trade.to, Event::TradeDeclined);
            self.declined.note(&trade);
        }
    }

    fn exchange(&mut self, trade: &Trade, emit: Emit<Event>) {
        // Both sides part with their cards before either gets any, so that none is handed straight back.
        let cards = trade.sides().map(|side| self.take_jail_cards(side));
        for (side, cards) in trade.sides().into_iter().zip(cards) {
            for deck in cards {
                self.players[side.partner].keep_jail_card(deck);
            }
            for &square in &side.gives.squares {
                self.estate.transfer(square, Some(side.partner));
            }
            self.pay(Some(side.seat), Some(side.partner), side.gives.cash, PaidFor::Trade, emit);
        }
        // The fees come last, since cash from the trade may pay them.
        for side in trade.sides() {
            self.pay_bank(side.seat, self.transfer_fees(side.gets), PaidFor::TransferFee, emit);
        }
    }

    fn take_jail_cards(&mut self, side: Side) -> Vec<Deck> {
        (0..side.gives.jail_cards).filter_map(|_| self.players[side.seat].give_up_jail_card()).collect()
    }
}
