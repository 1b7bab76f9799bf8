//! Chance and Community Chest.

use std::collections::VecDeque;

use parlour_domain::Chance;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Money;
use super::squares::{Group, Square};

pub const DECK_SIZE: u8 = 16;

// The order matters: whoever holds both jail cards parts with the Chance one first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyDeck)]
pub enum Deck {
    Chance,
    Chest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    AdvanceTo(Square),
    Nearest(Group),
    Back(u8),
    Collect(Money),
    CollectFromEach(Money),
    Pay(Money),
    PayEach(Money),
    GoToJail,
    JailFree,
    Repairs { house: Money, hotel: Money },
}

pub struct Card {
    pub effect: Effect,
    pub text: &'static str,
}

const fn card(effect: Effect, text: &'static str) -> Card {
    Card { effect, text }
}

static CHANCE: [Card; DECK_SIZE as usize] = [
    card(Effect::AdvanceTo(Square::GO), "A tailwind carries you to Go"),
    card(Effect::AdvanceTo(Square::READING_RAILROAD), "Your train leaves from Reading Railroad"),
    card(Effect::AdvanceTo(Square::ST_CHARLES_PLACE), "Friends expect you at St. Charles Place"),
    card(Effect::AdvanceTo(Square::ILLINOIS_AVENUE), "You have a meeting on Illinois Avenue"),
    card(Effect::AdvanceTo(Square::BOARDWALK), "The sea air draws you to Boardwalk"),
    card(Effect::Back(3), "You dropped your hat three squares back"),
    card(Effect::Collect(50), "Your shares earn $50"),
    card(Effect::Collect(150), "An old loan comes back to you: $150"),
    card(Effect::GoToJail, "You are caught red-handed and taken to jail"),
    card(Effect::JailFree, "A judge owes you a favour: keep this to leave jail"),
    card(Effect::Nearest(Group::Railroad), "Run for the next railroad, where the fare is double"),
    card(Effect::Nearest(Group::Railroad), "Take the express to the next railroad, at twice the fare"),
    card(Effect::Nearest(Group::Utility), "Read the meter at the next utility, for ten times the dice"),
    card(Effect::Pay(15), "A parking ticket costs you $15"),
    card(Effect::PayEach(50), "Dinner is on you: $50 for each player"),
    card(Effect::Repairs { house: 25, hotel: 100 }, "The roofer charges $25 a house and $100 a hotel"),
];

static CHEST: [Card; DECK_SIZE as usize] = [
    card(Effect::AdvanceTo(Square::GO), "A neighbour gives you a lift to Go"),
    card(Effect::Collect(10), "Your marrow wins $10 at the fair"),
    card(Effect::Collect(20), "You find $20 in an old coat"),
    card(Effect::Collect(25), "You walk a dog for $25"),
    card(Effect::Collect(45), "Your yard sale makes $45"),
    card(Effect::Collect(100), "An aunt sends you $100"),
    card(Effect::Collect(100), "Your savings bear $100"),
    card(Effect::Collect(100), "A magazine buys your story for $100"),
    card(Effect::Collect(200), "The raffle's top prize is yours: $200"),
    card(Effect::CollectFromEach(50), "Each player buys a $50 ticket to your concert"),
    card(Effect::GoToJail, "The party was too loud, and you are taken to jail"),
    card(Effect::JailFree, "A friend stands bail: keep this to leave jail"),
    card(Effect::Pay(50), "The dentist charges $50"),
    card(Effect::Pay(100), "The boiler breaks: $100"),
    card(Effect::Pay(150), "Evening classes cost $150"),
    card(Effect::Repairs { house: 40, hotel: 115 }, "The surveyor charges $40 a house and $115 a hotel"),
];

impl Deck {
    pub const BOTH: [Self; 2] = [Self::Chance, Self::Chest];

    pub fn title(self) -> &'static str {
        match self {
            Self::Chance => "Chance",
            Self::Chest => "Community Chest",
        }
    }

    pub fn card(self, number: u8) -> &'static Card {
        let cards = if self == Self::Chance { &CHANCE } else { &CHEST };
        &cards[usize::from(number % DECK_SIZE)]
    }

    pub fn jail_card(self) -> Option<u8> {
        (0..DECK_SIZE).find(|&number| self.card(number).effect == Effect::JailFree)
    }
}

/// The numbers of each deck's cards, from the top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piles {
    chance: VecDeque<u8>,
    chest: VecDeque<u8>,
}

impl Piles {
    pub fn of(&mut self, deck: Deck) -> &mut VecDeque<u8> {
        if deck == Deck::Chance { &mut self.chance } else { &mut self.chest }
    }

    /// Sorts first, so that the result owes nothing to the order before.
    pub fn shuffle(&mut self, deck: Deck, chance: &mut Chance) {
        let cards = self.of(deck).make_contiguous();
        cards.sort_unstable();
        cards.shuffle(chance);
    }

    pub fn shuffle_both(&mut self, chance: &mut Chance) {
        for deck in Deck::BOTH {
            self.shuffle(deck, chance);
        }
    }

    pub fn return_jail_card(&mut self, deck: Deck) {
        self.of(deck).extend(deck.jail_card());
    }

    /// The top card goes to the bottom, unless it is one to keep.
    pub fn draw(&mut self, deck: Deck) -> Option<u8> {
        let number = self.of(deck).pop_front()?;
        if deck.card(number).effect != Effect::JailFree {
            self.of(deck).push_back(number);
        }
        Some(number)
    }
}
