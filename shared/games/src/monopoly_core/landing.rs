//! Moving round the board, and what each square does. Each kind turns the steps into events of its own.

use parlour_domain::Emit;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::squares::Role;
use super::{Circuit, Deck, Due, Effect, Fare, Square, jail};

pub fn walk<G: Circuit>(game: &mut G, dice: u8, emit: Emit<G::Report>) {
    let to = game.player().square.ahead(dice);
    advance(game, to, MovedBy::Dice, emit);
    land(game, dice, Fare::Usual, emit);
}

fn advance<G: Circuit>(game: &mut G, to: Square, by: MovedBy, emit: Emit<G::Report>) {
    let from = std::mem::replace(&mut game.player_mut().square, to);
    game.report(Step::Moved { from, to, by, backwards: false }, emit);
    let reached_go = to < from;
    if reached_go {
        game.settle(Due::Salary, emit);
    }
}

fn land<G: Circuit>(game: &mut G, dice: u8, fare: Fare, emit: Emit<G::Report>) {
    let square = game.player().square;
    match square.site().role {
        Role::Property(property) => game.settle(Due::Property { square, property, dice, fare }, emit),
        Role::Cards(deck) => draw(game, deck, dice, emit),
        Role::IncomeTax => game.settle(Due::IncomeTax, emit),
        Role::LuxuryTax => game.settle(Due::LuxuryTax, emit),
        Role::GoToJail => jail::imprison(game, JailedBy::Square, emit),
        Role::Go => game.settle(Due::Go, emit),
        Role::Parking => game.settle(Due::Parking, emit),
        Role::Jail => {}
    }
}

fn draw<G: Circuit>(game: &mut G, deck: Deck, dice: u8, emit: Emit<G::Report>) {
    let Some(card) = game.piles().draw(deck) else { return };
    let from = game.player().square;
    game.report(Step::Drew { deck, card }, emit);

    match deck.card(card).effect {
        Effect::AdvanceTo(square) => {
            advance(game, square, MovedBy::Card, emit);
            land(game, dice, Fare::Usual, emit);
        }
        Effect::Nearest(group) => {
            advance(game, from.nearest(group), MovedBy::Card, emit);
            land(game, dice, Fare::Raised, emit);
        }
        Effect::Back(steps) => {
            let to = from.back(steps);
            game.player_mut().square = to;
            game.report(Step::Moved { from, to, by: MovedBy::Card, backwards: true }, emit);
            land(game, dice, Fare::Usual, emit);
        }
        Effect::Collect(amount) => game.settle(Due::Collect(amount), emit),
        Effect::Pay(amount) => game.settle(Due::Pay(amount), emit),
        Effect::CollectFromEach(amount) => game.settle(Due::CollectFromEach(amount), emit),
        Effect::PayEach(amount) => game.settle(Due::PayEach(amount), emit),
        Effect::Repairs { house, hotel } => game.settle(Due::Repairs { house, hotel }, emit),
        Effect::GoToJail => jail::imprison(game, JailedBy::Card, emit),
        Effect::JailFree => game.player_mut().keep_jail_card(deck),
    }
}

#[derive(Clone, Copy)]
pub enum Step {
    Moved { from: Square, to: Square, by: MovedBy, backwards: bool },
    Drew { deck: Deck, card: u8 },
    Jailed { reason: JailedBy },
    StayedInJail { tries: u8 },
    Released { by: ReleasedBy },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyMovedBy)]
pub enum MovedBy {
    Dice,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyJailedBy)]
pub enum JailedBy {
    Square,
    Card,
    Doubles,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyReleasedBy)]
pub enum ReleasedBy {
    Doubles,
    Fine,
    Card,
}
