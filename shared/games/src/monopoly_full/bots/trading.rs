//! Judging trades, and making offers.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};

use super::forecast::{Forecast, least_amount};
use super::{Bot, MEDIUM};
use crate::monopoly_core::{Group, Money, Square};
use crate::monopoly_full::trading::{Goods, Side, Trade};
use crate::monopoly_full::{Cash, Deed, Move};

/// Offers are in round sums, and of no more than a person would think of.
const ROUND_SUM: Money = 10;
const LARGEST_SUM: Money = 5000;
/// A bot makes no more offers to a seat that has declined this many, which also bounds what is stored.
const PATIENCE: usize = 8;
/// An offer for the same squares counts as new only with this much more cash.
const LEAST_RAISE: Money = 100;

/// One bot's opinion of an exchange of squares, at any price.
struct Appraisal<'a> {
    bot: Bot<'a>,
    reserve: Money,
    /// The bot's lead, and its partner's, without the trade.
    leads: (f64, f64),
    after: Forecast<'a>,
    breaks_a_group: bool,
}

impl<'a> Appraisal<'a> {
    /// `side` is the bot's, and `before` is its forecast of the game as it is.
    fn new(bot: Bot<'a>, before: &Forecast, side: Side) -> Self {
        let now = &bot.game.estate;
        let mut estate = now.clone();
        for side in [side, side.opposite()] {
            for &square in &side.gives.squares {
                estate.transfer(square, Some(side.partner));
            }
        }
        let mut given = side.gives.squares.iter().filter_map(|&square| now.deed(square));
        Self {
            bot,
            reserve: bot.reserve(),
            leads: (before.lead(side.seat, &[]), before.lead(side.partner, &[])),
            after: Forecast::new(bot.game, &estate, bot.style),
            breaks_a_group: given.any(|deed| now.is_in_monopoly(deed)),
        }
    }

    /// What the bot gains beyond the least that it asks of a trade. `None` if it would refuse.
    ///
    /// Each trade that it takes raises the same forecast, so no series of them can leave it worse off by that.
    fn surplus(&self, side: Side) -> Option<f64> {
        let Bot { game, style, .. } = self.bot;
        let outlay = game.outlay(side);
        if self.breaks_a_group || (outlay > 0 && self.bot.cash() - outlay < self.reserve) {
            return None;
        }
        let change = |side: Side| {
            let cards = f64::from(side.gets.jail_cards) - f64::from(side.gives.jail_cards);
            (side.seat, cards * style.jail_card_worth - game.outlay(side) as f64)
        };
        let changes = [change(side), change(side.opposite())];
        let gain = self.after.lead(side.seat, &changes) - self.leads.0;
        let their_gain = self.after.lead(side.partner, &changes) - self.leads.1;
        let asked = style.margin + style.thrift * outlay.max(0) as f64 + style.envy * their_gain.max(0.0);
        (gain >= asked).then_some(gain - asked)
    }

    /// For an offer of another's, whose price is not the bot's own idea.
    fn accepts(&self, side: Side) -> bool {
        let Bot { game, seat, style } = self.bot;
        let ceiling = |deed: Deed| {
            let adds_to_a_group =
                deed.square.property().is_some_and(|it| game.estate.held(it.group, seat) > 0);
            deed.worth() * if adds_to_a_group { style.highest_markup } else { 1 }
        };
        let deeds: Money =
            side.gets.squares.iter().filter_map(|&square| game.estate.deed(square)).map(ceiling).sum();
        let cards = (f64::from(side.gets.jail_cards) * style.jail_card_worth) as Money;
        side.gives.cash.money() <= deeds + cards && self.surplus(side).is_some()
    }
}

impl Bot<'_> {
    /// `won` is a property that the proposer has won at auction, and is raising the cash for.
    pub(super) fn answer(self, trade: &Trade, won: Option<Square>) -> Move {
        if let Some(square) = won {
            let mut game = self.game.clone();
            game.estate.record(Deed::new(square, trade.from));
            return Bot { game: &game, ..self }.answer(trade, None);
        }
        let [_, side] = trade.sides();
        let before = Forecast::new(self.game, &self.game.estate, self.style);
        if Appraisal::new(self, &before, side).accepts(side) { Move::Accept {} } else { Move::Decline {} }
    }

    /// The best offer that a sensible partner would take. It makes one at most, at the start of its turn.
    pub(super) fn offer(self) -> Option<Move> {
        let game = self.game;
        if game.progress.offers > 0 || game.progress.doubles > 0 {
            return None;
        }
        let partners = game.rivals(self.seat).filter(|&rival| game.declined.still_listens(self.seat, rival));
        let exchanges: Vec<Trade> = partners.flat_map(|partner| self.exchanges(partner)).collect();
        if exchanges.is_empty() {
            return None;
        }
        let own_view = Forecast::new(game, &game.estate, self.style);
        let their_view = Forecast::new(game, &game.estate, &MEDIUM);
        let priced = exchanges.iter().filter_map(|exchange| self.priced(exchange, &own_view, &their_view));
        let (_, best) = priced.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Move::Trade { seat: best.to, give: best.give, take: best.take })
    }

    /// Each lot that it wants of a partner: for cash, or for a lot of another group that the partner wants.
    fn exchanges(self, partner: Seat) -> Vec<Trade> {
        let goods = |squares: &[Square]| Goods { squares: squares.to_vec(), ..Goods::default() };
        let trade = |give: &[Square], take: &[Square]| Trade {
            from: self.seat,
            to: partner,
            give: goods(give),
            take: goods(take),
        };
        let theirs = self.lots(partner, self.seat);
        let mut exchanges = Vec::new();
        for (group, take) in self.lots(self.seat, partner) {
            exchanges.push(trade(&[], &take));
            exchanges.extend(
                theirs.iter().filter(|(other, _)| *other != group).map(|(_, give)| trade(give, &take)),
            );
        }
        exchanges
    }

    /// The seller's squares that would complete a group of the buyer's, or add to the buyer's railroads.
    fn lots(self, buyer: Seat, seller: Seat) -> Vec<(Group, Vec<Square>)> {
        let estate = &self.game.estate;
        let is_wanted = |&group: &Group| {
            let (has, gets) = (estate.held(group, buyer), estate.held(group, seller));
            let completes = group.has_streets() && has + gets == group.squares().len();
            has > 0 && gets > 0 && (completes || group == Group::Railroad)
        };
        let lot = |group: Group| -> (Group, Vec<Square>) {
            (
                group,
                estate.deeds_in(group).filter(|deed| deed.owner == seller).map(|deed| deed.square).collect(),
            )
        };
        Group::ALL.into_iter().filter(is_wanted).map(lot).collect()
    }

    /// An exchange with the least cash for which a medium bot would take it, and this bot's surplus from that.
    fn priced(self, exchange: &Trade, own_view: &Forecast, their_view: &Forecast) -> Option<(f64, Trade)> {
        let [own_side, their_side] = exchange.sides();
        let partner = Bot { game: self.game, seat: exchange.to, style: &MEDIUM };
        let theirs = Appraisal::new(partner, their_view, their_side);
        let is_taken = |sums: Money| theirs.accepts(with_cash(exchange, sums * ROUND_SUM).sides()[1]);

        let spare = self.cash() - self.reserve() - self.game.outlay(own_side);
        let highest = spare.clamp(0, LARGEST_SUM) / ROUND_SUM;
        let lowest = -partner.cash().min(LARGEST_SUM) / ROUND_SUM;
        if !is_taken(highest) {
            return None;
        }
        let trade = with_cash(exchange, least_amount(lowest, highest, is_taken) * ROUND_SUM);
        let is_legal = self.game.check_offer(trade.to, &trade.give, &trade.take).is_ok();
        if !is_legal || self.game.declined.rules_out(&trade) {
            return None;
        }
        let surplus = Appraisal::new(self, own_view, own_side).surplus(trade.sides()[0])?;
        Some((surplus, trade))
    }
}

/// The proposer pays `amount`, or is paid if that is negative.
fn with_cash(exchange: &Trade, amount: Money) -> Trade {
    let mut trade = exchange.clone();
    trade.give.cash = Cash::of(amount);
    trade.take.cash = Cash::of(-amount);
    trade
}

/// The offers that were declined, which bots remember so as not to pester.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DeclinedOffers(Vec<Declined>);

/// From whom, to whom, a bit for each square that was named, and the cash offered less the cash asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Declined(Seat, Seat, u64, Money);

impl Declined {
    fn of(trade: &Trade) -> Self {
        let named = trade.give.squares.iter().chain(&trade.take.squares);
        let squares = named.fold(0_u64, |bits, square| bits | (1_u64 << square.index()));
        Self(trade.from, trade.to, squares, trade.give.cash.money() - trade.take.cash.money())
    }
}

impl DeclinedOffers {
    pub fn note(&mut self, trade: &Trade) {
        if self.still_listens(trade.from, trade.to) {
            self.0.push(Declined::of(trade));
        }
    }

    pub fn forget(&mut self, seat: Seat) {
        self.0.retain(|&Declined(from, to, ..)| from != seat && to != seat);
    }

    pub(super) fn still_listens(&self, proposer: Seat, partner: Seat) -> bool {
        self.between(proposer, partner).count() < PATIENCE
    }

    pub(super) fn rules_out(&self, trade: &Trade) -> bool {
        let Declined(from, to, squares, cash) = Declined::of(trade);
        self.between(from, to)
            .any(|Declined(.., named, offered)| named == squares && cash < offered + LEAST_RAISE)
    }

    fn between(&self, proposer: Seat, partner: Seat) -> impl Iterator<Item = Declined> {
        self.0.iter().copied().filter(move |&Declined(from, to, ..)| from == proposer && to == partner)
    }
}
