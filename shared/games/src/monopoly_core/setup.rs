//! The parts of a position that both kinds have.

use std::collections::VecDeque;

use parlour_domain::{BadSetup, Chance, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::cards::DECK_SIZE;
use super::{Deck, Money, Piles, Player, Square, jail};

pub const MOST_CASH: Money = 1_000_000_000;

/// The cards on top of each deck. The rest follow by number. Only a game's sole player may send this.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MonopolyTopCards)]
pub struct TopCards {
    chance: Option<Vec<u8>>,
    chest: Option<Vec<u8>>,
}

/// Hands the jail cards to the players who hold them, and makes the decks from the cards that are left.
pub struct Dealer {
    spare_cards: VecDeque<Deck>,
    /// Why a position with too many jail cards is refused.
    limit: &'static str,
}

impl Dealer {
    pub fn new(has_jail_cards: bool, limit: &'static str) -> Self {
        Self { spare_cards: if has_jail_cards { Deck::BOTH.into() } else { VecDeque::new() }, limit }
    }

    pub fn player<C>(
        &mut self,
        square: Option<Square>,
        cash: C,
        jail_turns: Option<u8>,
        jail_cards: Option<u8>,
    ) -> Result<Player<C>, BadSetup> {
        let square = square.unwrap_or(if jail_turns.is_some() { Square::JAIL } else { Square::GO });
        if let Some(tries) = jail_turns {
            BadSetup::within("players.jailTurns", tries, 0..=jail::TRIES - 1)?;
            BadSetup::unless(
                square == Square::JAIL,
                "players.jailTurns",
                "a player in jail is on square 10",
            )?;
        }
        let held = usize::from(jail_cards.unwrap_or(0));
        BadSetup::unless(held <= self.spare_cards.len(), "players.jailCards", self.limit)?;
        Ok(Player { square, cash, jail_turns, jail_cards: self.spare_cards.drain(..held).collect() })
    }

    pub fn piles(self, top: Option<&TopCards>, chance: &mut Chance) -> Result<Piles, BadSetup> {
        let mut piles = Piles::default();
        for deck in Deck::BOTH {
            let is_there = |card: &u8| Some(*card) != deck.jail_card() || self.spare_cards.contains(&deck);
            piles.of(deck).extend((0..DECK_SIZE).filter(is_there));
            match top {
                Some(top) => top.stack(deck, piles.of(deck))?,
                None => piles.shuffle(deck, chance),
            }
        }
        Ok(piles)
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

/// Checks each owned square and its owner.
pub fn check_deeds(deeds: impl Iterator<Item = (Square, Seat)>, seats: usize) -> Result<(), BadSetup> {
    let mut squares = Vec::new();
    for (square, owner) in deeds {
        owner.among(seats, "properties.owner")?;
        if square.property().is_none() {
            return Err(BadSetup::new(
                "properties.square",
                format!("{} cannot be owned", square.site().name),
            ));
        }
        squares.push(square);
    }
    BadSetup::unless(Square::are_distinct(squares), "properties", "a square is listed twice")
}
