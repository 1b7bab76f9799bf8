//! A position from a request, and how it becomes a state.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::DECK_SIZE;
use super::{Deck, Deed, Money, Monopoly, Offer, Options, Piles, Player, Square, Stage, jail};
use crate::json::Ignored;
use crate::{BadSetup, Chance, Seat};

const MOST_CASH: Money = 1_000_000_000;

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

/// The cards on top of each deck. The rest follow by number. Only a game's sole player may send this.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MonopolyTopCards)]
struct TopCards {
    chance: Option<Vec<u8>>,
    chest: Option<Vec<u8>>,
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
        let mut spare_cards: VecDeque<Deck> = Deck::BOTH.into_iter().filter(|_| options.jail_cards).collect();
        let players = BadSetup::per_seat("players", self.players, seats, PlayerPosition::default())?;
        let players = players.into_iter().map(|player| player.validate(options, &mut spare_cards));
        let players = players.collect::<Result<_, _>>()?;

        let mut piles = Piles::default();
        for deck in Deck::BOTH {
            let is_there = |card: &u8| Some(*card) != deck.jail_card() || spare_cards.contains(&deck);
            piles.of(deck).extend((0..DECK_SIZE).filter(is_there));
            match &self.decks {
                Some(top) => top.stack(deck, piles.of(deck))?,
                None => piles.shuffle(deck, chance),
            }
        }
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
    fn validate(self, options: Options, spare_cards: &mut VecDeque<Deck>) -> Result<Player, BadSetup> {
        let usual_square = if self.jail_turns.is_some() { Square::JAIL } else { Square::GO };
        let square = self.square.unwrap_or(usual_square);
        if let Some(tries) = self.jail_turns {
            BadSetup::within("players.jailTurns", tries, 0..=jail::TRIES - 1)?;
            BadSetup::unless(
                square == Square::JAIL,
                "players.jailTurns",
                "a player in jail is on square 10",
            )?;
        }
        let held = usize::from(self.jail_cards.unwrap_or(0));
        let limit = "the players hold two at most, and none without options.jailCards";
        BadSetup::unless(held <= spare_cards.len(), "players.jailCards", limit)?;
        let cash = self.cash.unwrap_or(options.starting_cash);
        Ok(Player {
            square,
            cash: BadSetup::within("players.cash", cash, -MOST_CASH..=MOST_CASH)?,
            jail_turns: self.jail_turns,
            jail_cards: spare_cards.drain(..held).collect(),
        })
    }
}

impl TopCards {
    fn stack(&self, deck: Deck, pile: &mut VecDeque<u8>) -> Result<(), BadSetup> {
        let (field, top) = match deck {
            Deck::Chance => ("decks.chance", &self.chance),
            Deck::Chest => ("decks.chest", &self.chest),
        };
        for (depth, &card) in top.iter().flatten().enumerate() {
            BadSetup::within(field, card, 0..=DECK_SIZE - 1)?;
            let below = pile.iter().position(|&other| other == card).filter(|&found| found >= depth);
            let missing = || BadSetup::new(field, format!("card {card} is listed twice, held or left out"));
            pile.remove(below.ok_or_else(missing)?);
            pile.insert(depth, card);
        }
        Ok(())
    }
}

fn validate_deeds(mut deeds: Vec<Deed>, seats: usize) -> Result<Vec<Deed>, BadSetup> {
    for deed in &deeds {
        deed.owner.among(seats, "properties.owner")?;
        if deed.square.property().is_none() {
            return Err(BadSetup::new(
                "properties.square",
                format!("{} cannot be owned", deed.square.site().name),
            ));
        }
    }
    deeds.sort_by_key(|deed| deed.square);
    let is_distinct = deeds.is_sorted_by(|one, next| one.square < next.square);
    BadSetup::unless(is_distinct, "properties", "a square is listed twice")?;
    Ok(deeds)
}
