//! A position from a request, and how it becomes a state.

use std::collections::VecDeque;

use parlour_domain::json::Ignored;
use parlour_domain::{BadSetup, Chance, Rules, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::estate::{HOTELS, HOUSES};
use super::shapes::{AuctionView, Debt};
use super::streets::HOTEL;
use super::trading::Trade;
use super::{Cash, DeclinedOffers, Deed, Estate, MonopolyFull, Options, Player, Progress, Stage};
use crate::monopoly_core::Square;
use crate::monopoly_core::setup::{Dealer, MOST_CASH, TopCards, check_deeds};

/// A position starts a turn.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    round: Option<u16>,
    seat: Option<Seat>,
    pot: Option<Cash>,
    players: Option<Vec<PlayerPosition>>,
    properties: Option<Vec<Deed>>,
    decks: Option<TopCards>,
    /// Ignored.
    #[serde(rename = "doubles", default)]
    #[schema(value_type = Option<u8>)]
    _doubles: Ignored,
    /// Ignored.
    #[serde(rename = "houses", default)]
    #[schema(value_type = Option<u8>)]
    _houses: Ignored,
    /// Ignored.
    #[serde(rename = "hotels", default)]
    #[schema(value_type = Option<u8>)]
    _hotels: Ignored,
    /// Ignored.
    #[serde(rename = "forSale", default)]
    #[schema(value_type = Option<Square>)]
    _for_sale: Ignored,
    /// Ignored.
    #[serde(rename = "auction", default)]
    #[schema(value_type = Option<AuctionView>)]
    _auction: Ignored,
    /// Ignored.
    #[serde(rename = "trade", default)]
    #[schema(value_type = Option<Trade>)]
    _trade: Ignored,
    /// Ignored.
    #[serde(rename = "debt", default)]
    #[schema(value_type = Option<Debt>)]
    _debt: Ignored,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schema(as = MonopolyFullPlayerPosition)]
struct PlayerPosition {
    square: Option<Square>,
    cash: Option<Cash>,
    jail_turns: Option<u8>,
    jail_cards: Option<u8>,
    #[serde(default)]
    bankrupt: bool,
    /// Ignored.
    #[serde(rename = "netWorth", default)]
    #[schema(value_type = Option<i64>)]
    _net_worth: Ignored,
}

impl Position {
    pub(super) fn stacks_the_decks(&self) -> bool {
        self.decks.is_some()
    }

    pub(super) fn validate(
        self,
        seats: usize,
        options: Options,
        chance: &mut Chance,
    ) -> Result<MonopolyFull, BadSetup> {
        let mut dealer = Dealer::new(true, "the players hold two at most");
        let given = BadSetup::per_seat("players", self.players, seats, PlayerPosition::default())?;
        let players = given.iter().map(|player| player.validate(options, &mut dealer));
        let players = players.collect::<Result<_, _>>()?;

        let pot = self.pot.unwrap_or_default();
        BadSetup::within("pot", pot.money(), 0..=MOST_CASH)?;
        BadSetup::unless(options.parking_pot || pot == Cash::ZERO, "pot", "needs options.parkingPot")?;

        let game = MonopolyFull {
            options,
            round: BadSetup::within("round", self.round.unwrap_or(1), 1..=options.rounds)?,
            seat: self.seat.unwrap_or_default().among(seats, "seat")?,
            stage: Stage::Rolling,
            progress: Progress::default(),
            bills: VecDeque::new(),
            players,
            bankrupt: given.iter().map(|player| player.bankrupt.then_some(0)).collect(),
            estate: validate_estate(self.properties.unwrap_or_default(), seats)?,
            pot,
            piles: dealer.piles(self.decks.as_ref(), chance)?,
            declined: DeclinedOffers::default(),
        };
        check_bankrupts(&game)?;
        Ok(game)
    }
}

impl PlayerPosition {
    fn validate(&self, options: Options, dealer: &mut Dealer) -> Result<Player, BadSetup> {
        let cash = self.cash.unwrap_or(if self.bankrupt { Cash::ZERO } else { options.starting_cash });
        BadSetup::within("players.cash", cash.money(), 0..=MOST_CASH)?;
        let player = dealer.player(self.square, cash, self.jail_turns, self.jail_cards)?;
        let is_clear = cash == Cash::ZERO && player.jail_cards.is_empty() && !player.is_jailed();
        BadSetup::unless(
            is_clear || !self.bankrupt,
            "players.bankrupt",
            "a bankrupt seat has no cash and no jail card, and is not in jail",
        )?;
        Ok(player)
    }
}

fn validate_estate(deeds: Vec<Deed>, seats: usize) -> Result<Estate, BadSetup> {
    const FIELD: &str = "properties.buildings";
    check_deeds(deeds.iter().map(|deed| (deed.square, deed.owner)), seats)?;
    let estate: Estate = deeds.into_iter().collect();
    for deed in estate.deeds().filter(|deed| deed.buildings > 0) {
        let group = || estate.deeds_beside(deed.square);
        BadSetup::within(FIELD, deed.buildings, 0..=HOTEL)?;
        BadSetup::unless(estate.is_in_monopoly(deed), FIELD, "need a whole group of streets with one owner")?;
        BadSetup::unless(group().all(|other| !other.mortgaged), FIELD, "cannot be in a mortgaged group")?;
        let is_even = group().all(|other| other.buildings >= deed.buildings - 1);
        BadSetup::unless(is_even, FIELD, "must be spread evenly over their group")?;
    }
    let houses: usize = estate.deeds().map(Deed::houses).sum();
    let hotels: usize = estate.deeds().map(Deed::hotels).sum();
    if houses > HOUSES || hotels > HOTELS {
        return Err(BadSetup::new(FIELD, format!("the game has only {HOUSES} houses and {HOTELS} hotels")));
    }
    Ok(estate)
}

fn check_bankrupts(game: &MonopolyFull) -> Result<(), BadSetup> {
    let owners_are_in = game.estate.deeds().all(|deed| !game.is_out(deed.owner));
    BadSetup::unless(owners_are_in, "properties.owner", "a bankrupt seat owns nothing")?;
    BadSetup::unless(
        game.survivors().count() > 1,
        "players",
        "the game is over unless two are not bankrupt",
    )?;
    BadSetup::unless(!game.is_out(game.seat), "seat", "a bankrupt seat cannot act")
}
