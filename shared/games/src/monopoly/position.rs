//! A position from a request, and how it becomes a state.

use parlour_domain::json::Ignored;
use parlour_domain::{BadSetup, Chance, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Deed, Monopoly, Offer, Options, Player, Stage};
use crate::monopoly_core::setup::{Dealer, MOST_CASH, TopCards, check_deeds};
use crate::monopoly_core::{Money, Square};

/// A position starts a turn.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    round: Option<u8>,
    seat: Option<Seat>,
    players: Option<Vec<PlayerPosition>>,
    properties: Option<Vec<Deed>>,
    decks: Option<TopCards>,
    /// Ignored.
    #[serde(rename = "doubles", default)]
    #[schema(value_type = Option<u8>)]
    _doubles: Ignored,
    /// Ignored.
    #[serde(rename = "offer", default)]
    #[schema(value_type = Option<Offer>)]
    _offer: Ignored,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schema(as = MonopolyPlayerPosition)]
struct PlayerPosition {
    square: Option<Square>,
    #[schema(value_type = Option<i64>)]
    cash: Option<Money>,
    jail_turns: Option<u8>,
    jail_cards: Option<u8>,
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
    ) -> Result<Monopoly, BadSetup> {
        let limit = "the players hold two at most, and none without options.jailCards";
        let mut dealer = Dealer::new(options.jail_cards, limit);
        let players = BadSetup::per_seat("players", self.players, seats, PlayerPosition::default())?;
        let players = players.into_iter().map(|player| player.validate(options, &mut dealer));
        let players = players.collect::<Result<_, _>>()?;
        let piles = dealer.piles(self.decks.as_ref(), chance)?;
        Ok(Monopoly {
            options,
            round: BadSetup::within("round", self.round.unwrap_or(1), 1..=options.rounds)?,
            seat: self.seat.unwrap_or_default().among(seats, "seat")?,
            stage: Stage::FIRST,
            doubles: 0,
            players,
            deeds: validate_deeds(self.properties.unwrap_or_default(), seats)?,
            piles,
        })
    }
}

impl PlayerPosition {
    fn validate(self, options: Options, dealer: &mut Dealer) -> Result<Player, BadSetup> {
        let cash = self.cash.unwrap_or(options.starting_cash);
        let player = dealer.player(self.square, cash, self.jail_turns, self.jail_cards)?;
        BadSetup::within("players.cash", cash, -MOST_CASH..=MOST_CASH)?;
        Ok(player)
    }
}

fn validate_deeds(mut deeds: Vec<Deed>, seats: usize) -> Result<Vec<Deed>, BadSetup> {
    check_deeds(deeds.iter().map(|deed| (deed.square, deed.owner)), seats)?;
    deeds.sort_by_key(|deed| deed.square);
    Ok(deeds)
}
