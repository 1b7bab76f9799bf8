//! Magpie: everybody plays a card at once, and the highest that nobody matched takes them all.

mod bots;
mod shapes;

use parlour_domain::{
    BadSetup, Chance, Emit, Facts, Illegal, Name, NoOptions, Places, Rules, Seat, Seen, Turn,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
pub use shapes::{Board, Event, Layout, Move, Own, Position};

type Card = u32;

/// The deck has each card from the lowest to the highest, once for each seat.
const LOWEST: Card = 1;
const HIGHEST: Card = 8;
const HAND: usize = 4;
const ROUNDS: u32 = 7;
const MOST_POINTS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Magpie {
    /// Each is sorted, and lacks the card that its seat has chosen.
    hands: Vec<Vec<Card>>,
    chosen: Vec<Option<Card>>,
    /// The last card is drawn first.
    pile: Vec<Card>,
    discards: Vec<Card>,
    shown: Vec<Card>,
    scores: Vec<u32>,
    pot: u32,
    round: u32,
}

/// Equal cards cancel. The highest that is left takes the pot, but a 1 steals it from an 8.
fn taker(cards: &[Card]) -> Option<Seat> {
    let is_left = |card: Card| cards.iter().filter(|other| **other == card).count() == 1;
    let highest = cards.iter().copied().filter(|card| is_left(*card)).max()?;
    let best = if highest == HIGHEST && is_left(LOWEST) { LOWEST } else { highest };
    Seat::zip(cards).find(|(_, card)| **card == best).map(|(seat, _)| seat)
}

fn take(cards: &mut Vec<Card>, wanted: Card) -> Option<Card> {
    let index = cards.iter().position(|card| *card == wanted)?;
    Some(cards.remove(index))
}

/// Takes the given hands out of a shuffled deck, or else deals from its top.
fn deal(
    deck: &mut Vec<Card>,
    given: Option<Vec<Vec<Card>>>,
    seats: usize,
) -> Result<Vec<Vec<Card>>, BadSetup> {
    let top = deck.chunks(HAND).take(seats).map(<[Card]>::to_vec).collect();
    let mut hands = BadSetup::per_seat("hands", given.or(Some(top)), seats, Vec::new())?;
    for hand in &mut hands {
        BadSetup::unless(hand.len() == HAND, "hands", "a hand has 4 cards")?;
        for &card in hand.iter() {
            take(deck, card).ok_or(BadSetup::new("hands", "the deck has 1 to 8, once for each seat"))?;
        }
        hand.sort_unstable();
    }
    Ok(hands)
}

impl Magpie {
    fn show(&mut self, cards: Vec<Card>, emit: Emit<Event>) {
        for (seat, &card) in Seat::zip(&cards) {
            emit(seat, Event::Showed { card });
            self.pot += card;
        }
        match taker(&cards) {
            Some(seat) => {
                emit(seat, Event::Took { points: self.pot });
                self.scores[seat] += std::mem::take(&mut self.pot);
            }
            None => emit(Seat::FIRST, Event::Tied { pot: self.pot }),
        }
        self.discards.extend(&cards);
        self.shown = cards;
        self.chosen.fill(None);
        self.round += 1;
    }
}

impl Rules for Magpie {
    const FACTS: Facts = Facts {
        max_seats: 8,
        has_moves: true,
        has_secrets: true,
        has_decks: true,
        ..Facts::titled("Magpie")
    };

    type Options = NoOptions;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, _: &NoOptions, from: Position, chance: &mut Chance) -> Result<Self, BadSetup> {
        let mut pile: Vec<Card> = (0..seats).flat_map(|_| LOWEST..=HIGHEST).collect();
        pile.shuffle(chance);
        let hands = deal(&mut pile, from.hands, seats)?;
        // Taking out the first copy of each given card would leave the other copies nearer the end.
        pile.shuffle(chance);
        let scores = BadSetup::per_seat("scores", from.scores, seats, 0)?;
        for &score in &scores {
            BadSetup::within("scores", score, 0..=MOST_POINTS)?;
        }
        Ok(Self {
            hands,
            chosen: vec![None; seats],
            pile,
            discards: Vec::new(),
            shown: Vec::new(),
            scores,
            pot: BadSetup::within("pot", from.pot.unwrap_or(0), 0..=MOST_POINTS)?,
            round: BadSetup::within("round", from.round.unwrap_or(1), 1..=ROUNDS)?,
        })
    }

    fn turn(&self) -> Option<Turn> {
        self.turns().first().copied()
    }

    fn turns(&self) -> Vec<Turn> {
        if self.round > ROUNDS {
            return Vec::new();
        }
        let waiting = Seat::zip(&self.chosen).filter(|(_, card)| card.is_none());
        // The owner never changes, so no "It is Ben's turn" is announced while everybody is choosing.
        waiting.map(|(seat, _)| Turn { seat, owner: Seat::FIRST, can_roll: false }).collect()
    }

    fn question(&self) -> Option<u32> {
        Some(self.round)
    }

    fn moves_of(&self, seat: Seat) -> Vec<Move> {
        let mut cards = self.hands[seat].clone();
        cards.dedup();
        cards.into_iter().map(|card| Move::Play { card }).collect()
    }

    fn play_as(&mut self, seat: Seat, Move::Play { card }: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        take(&mut self.hands[seat], card).ok_or(Illegal("That card is not in your hand"))?;
        self.chosen[seat] = Some(card);
        emit(seat, Event::Chose { card: Some(card) });
        if let Some(cards) = self.chosen.iter().copied().collect::<Option<Vec<Card>>>() {
            self.show(cards, emit);
        }
        Ok(())
    }

    fn draw_on_chance(&mut self, chance: &mut Chance, emit: Emit<Event>) {
        if self.round > ROUNDS || self.chosen.iter().any(Option::is_some) {
            return;
        }
        if self.pile.is_empty() {
            self.pile.append(&mut self.discards);
            self.pile.shuffle(chance);
            emit(Seat::FIRST, Event::Reshuffled { pile: self.pile.len() });
        }
        for seat in Seat::all(self.hands.len()) {
            let card = self.pile.pop();
            self.hands[seat].extend(card);
            self.hands[seat].sort_unstable();
            emit(seat, Event::Drew { card });
        }
    }

    fn board(&self) -> Board {
        Board {
            round: self.round,
            pot: self.pot,
            scores: self.scores.clone(),
            ready: self.chosen.iter().map(Option::is_some).collect(),
            shown: self.shown.clone(),
            pile: self.pile.len(),
            own: None,
        }
    }

    fn board_for(&self, seat: Seat) -> Board {
        let own = Own { seat, hand: self.hands[seat].clone(), chosen: self.chosen[seat] };
        Board { own: Some(own), ..self.board() }
    }

    fn event_for(event: &Event, owner: Seat, viewer: Option<Seat>) -> Seen<Event> {
        match event {
            _ if viewer == Some(owner) => Seen::Whole,
            Event::Chose { .. } => Seen::Instead(Event::Chose { card: None }),
            Event::Drew { .. } => Seen::Instead(Event::Drew { card: None }),
            _ => Seen::Whole,
        }
    }

    fn is_secret(position: &Position) -> bool {
        position.hands.is_some()
    }

    fn places(&self) -> Places {
        Places::by(&self.scores)
    }

    fn describe(&self, event: &Event, who: &Name, _: &[Name]) -> String {
        match event {
            Event::Chose { card: Some(card) } => format!("{who} chooses the {card}"),
            Event::Chose { card: None } => format!("{who} chooses a card"),
            Event::Showed { card } => format!("{who} shows the {card}"),
            Event::Took { points } => format!("{who} takes {points} points"),
            Event::Tied { pot } => format!("All the cards cancel, and {pot} points stay in the pot"),
            Event::Reshuffled { .. } => "The played cards are shuffled into a new pile".into(),
            Event::Drew { card: Some(card) } => format!("{who} draws the {card}"),
            Event::Drew { card: None } => format!("{who} draws a card"),
        }
    }
}
