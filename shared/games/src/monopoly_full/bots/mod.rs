//! How the computer plays. Medium and hard reason alike, each with the foresight of its [`Style`].

mod building;
mod buying;
mod chances;
mod easy;
mod forecast;
mod style;
mod trading;

use parlour_domain::{Bots, Chance, Chances, Level, Rules, Seat, Turn};
use style::{HARD, MEDIUM, Style};

use super::{Cash, Deed, MonopolyFull, Move, Options, Stage};
use crate::monopoly_core::jail::TRIES;
use crate::monopoly_core::{AVERAGE_ROLL, Fare, Money, Square};

pub use trading::DeclinedOffers;

impl Bots for MonopolyFull {
    fn whim(&self, turn: Turn, chance: &mut Chance) -> Option<Move> {
        self.easy_choice(turn.seat, chance)
    }

    fn habit(&self) -> Option<Move> {
        self.habit_of(self.turn()?.seat)
    }

    fn habit_of(&self, seat: Seat) -> Option<Move> {
        Bot { game: self, seat, style: &MEDIUM }.choice()
    }

    fn search(&self, chance: &mut Chance) -> Option<Move> {
        self.search_for(self.turn()?.seat, chance)
    }

    fn search_for(&self, seat: Seat, _chance: &mut Chance) -> Option<Move> {
        Bot { game: self, seat, style: &HARD }.choice()
    }

    fn disguised(&self, chance: &mut Chance) -> Option<Self> {
        self.disguised_for(self.turn().map_or(self.seat, |turn| turn.seat), chance)
    }

    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        Some(self.as_known_to(Some(seat), chance))
    }

    fn disguised_for_public(&self, chance: &mut Chance) -> Option<Self> {
        Some(self.as_known_to(None, chance))
    }

    fn chances(&self) -> Option<Chances> {
        Some(self.modelled_chances())
    }

    fn effort(options: &Options, level: Level) -> u64 {
        u64::from(options.rounds) * if level == Level::Easy { 10 } else { 60 }
    }
}

impl MonopolyFull {
    fn as_known_to(&self, viewer: Option<Seat>, chance: &mut Chance) -> Self {
        let mut copy = self.clone();
        copy.piles.shuffle_both(chance);
        copy.disguise_bids(viewer, chance);
        copy
    }
}

/// One seat's view of a game.
#[derive(Clone, Copy)]
struct Bot<'a> {
    game: &'a MonopolyFull,
    seat: Seat,
    style: &'a Style,
}

impl Bot<'_> {
    /// `None` is a roll.
    fn choice(self) -> Option<Move> {
        match &self.game.stage {
            Stage::Rolling => self.offer().or_else(|| self.way_out_of_jail()).or_else(|| self.investment()),
            Stage::Closing => Some(self.investment().unwrap_or(Move::EndTurn {})),
            Stage::Buying(square) => Some(self.purchase(*square)),
            Stage::Bidding(auction) => Some(Move::Bid { amount: Cash::of(self.bid(auction.square)) }),
            Stage::Trading { trade, debt, .. } => Some(self.answer(trade, debt.and_then(|it| it.square))),
            Stage::Owing(_) => self.cheapest_cash(),
            Stage::Over => None,
        }
    }

    fn cash(self) -> Money {
        self.game.cash(self.seat)
    }

    /// What a deed takes from a visitor.
    fn rent(self, deed: Deed) -> f64 {
        self.game.estate.rent(deed, AVERAGE_ROLL, Fare::Usual) as f64
    }

    /// What a deed takes, on average, in one turn of one rival.
    fn income(self, deed: Deed) -> f64 {
        self.style.traffic.on(deed.square) * self.rent(deed)
    }

    fn rivals_deeds(self) -> impl Iterator<Item = Deed> {
        self.game.estate.deeds().filter(move |deed| deed.owner != self.seat)
    }

    /// What the bot keeps within reach, against the rents that it may have to pay.
    fn reserve(self) -> Money {
        let worst = self.rivals_deeds().map(|deed| self.rent(deed)).fold(0.0, f64::max);
        let from = self.game.players[self.seat].square;
        let next_roll = (2..=12_u8).filter_map(|sum| {
            let deed = self.game.estate.deed(from.ahead(sum)).filter(|deed| deed.owner != self.seat)?;
            let ways = 6 - sum.abs_diff(7);
            Some(self.rent(deed) * f64::from(ways) / 36.0)
        });
        let danger =
            self.style.worst_rent_share * worst + self.style.next_roll_share * next_roll.sum::<f64>();
        self.style.least_reserve + danger as Money
    }

    /// Jail is a shelter once the rents outweigh the salary and the properties that are still for sale.
    fn way_out_of_jail(self) -> Option<Move> {
        let failures = self.game.players[self.seat].jail_turns?;
        let is_for_sale =
            |square: &Square| square.property().is_some() && self.game.estate.deed(*square).is_none();
        let for_sale = Square::all().filter(is_for_sale).count() as f64;
        let rents: f64 = self.rivals_deeds().map(|deed| self.income(deed)).sum();
        let shelters = rents > self.style.shelter_above + self.style.lure_of_a_deed * for_sale;
        let wishes = match (shelters, failures + 1 == TRIES) {
            (false, _) => vec![Move::UseCard {}, Move::PayFine {}],
            (true, true) => vec![Move::UseCard {}],
            (true, false) => Vec::new(),
        };
        wishes.into_iter().find(|wish| self.game.allows(self.seat, wish))
    }
}
