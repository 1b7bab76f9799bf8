//! Buying from the bank, and auctions by secret bids, which end where open bidding would have stopped.

use std::cmp::Reverse;

use parlour_domain::{Chance, Emit, Illegal, Seat};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::events::ShownBid;
use super::shapes::AuctionView;
use super::{Bill, Cash, Deed, Event, MonopolyFull, Move, PaidFor, Stage};
use crate::monopoly_core::Square;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    pub square: Square,
    /// Every seat that is asked, in seat order, with its bid once it has made one.
    bids: Vec<(Seat, Option<Cash>)>,
}

impl Auction {
    pub fn waiting(&self) -> impl Iterator<Item = Seat> {
        self.bids.iter().filter(|(_, bid)| bid.is_none()).map(|(seat, _)| *seat)
    }

    fn made(&self) -> impl Iterator<Item = ShownBid> {
        self.bids.iter().filter_map(|&(bidder, bid)| bid.map(|amount| ShownBid { bidder, amount }))
    }

    pub fn view(&self, viewer: Option<Seat>) -> AuctionView {
        let own = self.made().find(|bid| Some(bid.bidder) == viewer);
        AuctionView { square: self.square, waiting: self.waiting().collect(), bid: own.map(|bid| bid.amount) }
    }

    /// The winner, and what it pays. Of equal bids, the first in playing order from the passer wins.
    fn outcome(&self, passer: Seat) -> Option<(Seat, Cash)> {
        let mut bids: Vec<ShownBid> = self.made().filter(|bid| bid.amount > Cash::ZERO).collect();
        bids.sort_by_key(|bid| (Reverse(bid.amount), bid.bidder.index() < passer.index()));
        let highest = bids.first()?;
        let next = bids.get(1).map_or(Cash::ZERO, |bid| bid.amount);
        Some((highest.bidder, highest.amount.min(next.plus(Cash::of(1)))))
    }
}

impl MonopolyFull {
    pub(super) fn open_auction(&mut self, square: Square, emit: Emit<Event>) {
        let waiting: Vec<Seat> = self.survivors().filter(|&seat| self.could_raise(seat) > 0).collect();
        let auction = Auction { square, bids: waiting.iter().map(|&seat| (seat, None)).collect() };
        if waiting.is_empty() {
            self.close_auction(&auction, emit);
        } else {
            self.stage = Stage::Bidding(auction);
            emit(self.seat, Event::AuctionOpened { square, waiting });
        }
    }

    pub(super) fn listed_bids(&self, square: Square, seat: Seat) -> Vec<Move> {
        let mut amounts = vec![0, square.price().min(self.cash(seat))];
        amounts.dedup();
        amounts.into_iter().map(|amount| Move::Bid { amount: Cash::of(amount) }).collect()
    }

    pub(super) fn check_bid(&self, auction: &Auction, seat: Seat, amount: Cash) -> Result<(), Illegal> {
        Illegal::unless(auction.waiting().any(|waiting| waiting == seat), "This seat has no bid to make")?;
        Illegal::unless(
            amount.money() <= self.could_raise(seat),
            "A bid is from 0 to all the cash that the player could raise",
        )
    }

    pub(super) fn bid(&mut self, seat: Seat, amount: Cash, emit: Emit<Event>) {
        let Stage::Bidding(auction) = &mut self.stage else { return };
        if let Some((_, bid)) = auction.bids.iter_mut().find(|(bidder, _)| *bidder == seat) {
            *bid = Some(amount);
        }
        emit(seat, Event::Bid { amount: Some(amount) });
        if auction.waiting().count() == 0 {
            let auction = auction.clone();
            self.close_auction(&auction, emit);
        }
    }

    fn close_auction(&mut self, auction: &Auction, emit: Emit<Event>) {
        let square = auction.square;
        let (winner, price) = auction.outcome(self.seat).unzip();
        let price = price.unwrap_or_default();
        emit(self.seat, Event::AuctionClosed { square, bids: auction.made().collect(), winner, price });
        if let Some(winner) = winner {
            if self.players[winner].cash < price {
                let bill = Bill::new(winner, None, price, PaidFor::Purchase);
                return self.open_debt(Bill { square: Some(square), ..bill }, emit);
            }
            self.grant(square, winner, price, emit);
        }
        self.finish_roll();
    }

    /// Draws afresh the bids that `viewer` cannot know.
    pub(super) fn disguise_bids(&mut self, viewer: Option<Seat>, chance: &mut Chance) {
        let Stage::Bidding(auction) = &mut self.stage else { return };
        for (bidder, bid) in &mut auction.bids {
            if Some(*bidder) != viewer && bid.is_some() {
                let most = auction.square.price().min(self.players[*bidder].cash.money());
                *bid = Some(Cash::of(chance.random_range(0..=most)));
            }
        }
    }

    pub(super) fn put_up_for_sale(&mut self, square: Square, emit: Emit<Event>) {
        self.stage = Stage::Buying(square);
        emit(self.seat, Event::ForSale { square });
    }

    pub(super) fn check_buy(&self, square: Square) -> Result<(), Illegal> {
        Illegal::unless(self.cash(self.seat) >= square.price(), "Buying needs the cash in hand")
    }

    pub(super) fn buy(&mut self, emit: Emit<Event>) {
        let Stage::Buying(square) = self.stage else { return };
        self.grant(square, self.seat, Cash::of(square.price()), emit);
        self.finish_roll();
    }

    pub(super) fn pass(&mut self, emit: Emit<Event>) {
        let Stage::Buying(square) = self.stage else { return };
        emit(self.seat, Event::Passed { square });
        if self.options.auctions {
            self.open_auction(square, emit);
        } else {
            self.finish_roll();
        }
    }

    pub(super) fn grant(&mut self, square: Square, buyer: Seat, price: Cash, emit: Emit<Event>) {
        self.estate.record(Deed::new(square, buyer));
        emit(buyer, Event::Bought { square, price });
        self.pay(Some(buyer), None, price, PaidFor::Purchase, emit);
    }
}
