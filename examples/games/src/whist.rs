//! Whist: one deal of thirteen tricks, between two pairs of partners.

use parlour_domain::prelude::*;
use rand::seq::SliceRandom;

const SUITS: [char; 4] = ['♣', '♦', '♥', '♠'];
const RANKS: &str = "23456789TJQKA";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Card {
    rank: char,
    suit: char,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whist {
    hands: Vec<Vec<Card>>,
    table: Table,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    trumps: char,
    tricks: [u8; 2],
    leader: Seat,
    trick: Vec<Card>,
    last_trick: Vec<Card>,
    /// The viewer's.
    hand: Vec<Card>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Move {
    Play { card: Card },
}

fn sort(cards: &mut [Card]) {
    cards.sort_by_key(|card| (card.suit, RANKS.find(card.rank)));
}

/// Deals these hands' cards afresh. They are sorted first, since their order would tell who held them.
fn redeal(hands: Vec<&mut Vec<Card>>, chance: &mut Chance) {
    let mut cards: Vec<Card> = hands.iter().flat_map(|hand| hand.iter().copied()).collect();
    sort(&mut cards);
    cards.shuffle(chance);
    for hand in hands {
        *hand = cards.split_off(cards.len() - hand.len());
        sort(hand);
    }
}

impl Whist {
    fn seat_at(&self, place_in_trick: usize) -> Seat {
        (0..place_in_trick).fold(self.table.leader, |seat, _| seat.next(4))
    }
}

impl Rules for Whist {
    const FACTS: Facts = Facts {
        min_seats: 4,
        max_seats: 4,
        teams: 2,
        has_moves: true,
        has_secrets: true,
        ..Facts::titled("Whist")
    };

    type Options = NoOptions;
    type Position = NoPosition;
    type Move = Move;
    type Event = Move;
    type Board = Table;
    type Layout = NoLayout;

    fn start(_: usize, _: &NoOptions, _: NoPosition, chance: &mut Chance) -> Result<Self, BadSetup> {
        let mut hands = Vec::from(SUITS.map(|suit| RANKS.chars().map(|rank| Card { rank, suit }).collect()));
        redeal(hands.iter_mut().collect(), chance);
        Ok(Self { hands, table: Table { trumps: '♠', ..Table::default() } })
    }

    fn turn(&self) -> Option<Turn> {
        let seat = self.seat_at(self.table.trick.len());
        (!self.hands[seat].is_empty()).then(|| Turn::to_move(seat))
    }

    fn moves_of(&self, seat: Seat) -> Vec<Move> {
        let follows = |card: &Card| self.table.trick.first().is_some_and(|led| led.suit == card.suit);
        let (hand, is_free) = (&self.hands[seat], !self.hands[seat].iter().any(follows));
        hand.iter().filter(|card| is_free || follows(card)).map(|&card| Move::Play { card }).collect()
    }

    fn play_as(
        &mut self,
        seat: Seat,
        chosen @ Move::Play { card }: Move,
        emit: Emit<Move>,
    ) -> Result<(), Illegal> {
        Illegal::unless(
            self.moves_of(seat).contains(&chosen),
            "Play a card of yours, and follow suit if you can",
        )?;
        emit(seat, chosen);
        self.hands[seat].retain(|other| *other != card);
        self.table.trick.push(card);
        if let Ok(trick) = <[Card; 4]>::try_from(&self.table.trick[..]) {
            let power =
                |Card { rank, suit }| (suit == self.table.trumps, suit == trick[0].suit, RANKS.find(rank));
            self.table.leader = self.seat_at((0..4).max_by_key(|&place| power(trick[place])).unwrap_or(0));
            self.table.tricks[self.table.leader.index() % 2] += 1;
            self.table.last_trick = std::mem::take(&mut self.table.trick);
        }
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(self.table.tricks.repeat(2))
    }

    fn board(&self) -> Table {
        self.table.clone()
    }

    fn board_for(&self, seat: Seat) -> Table {
        Table { hand: self.hands[seat].clone(), ..self.board() }
    }

    fn is_public(_: &Move) -> bool {
        true
    }
}

impl Bots for Whist {
    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        let mut copy = self.clone();
        let others = Seat::all(4).zip(&mut copy.hands).filter(|(other, _)| *other != seat);
        redeal(others.map(|(_, hand)| hand).collect(), chance);
        Some(copy)
    }
}
