//! Going to jail, and leaving it.

use parlour_domain::{Emit, Illegal};

use super::{Circuit, JailedBy, Money, Player, ReleasedBy, Square, Step};

pub const TRIES: u8 = 3;
pub const FINE: Money = 50;
const DOUBLES_TO_JAIL: u8 = 3;

/// Whether a roll moves the piece.
pub enum Passage {
    Free,
    /// After a third failure, the player pays the fine and then moves.
    Fined,
    Held,
}

/// Jails or frees the mover as a roll demands. `doubles` counts the turn's doubles, with this roll.
pub fn passage<G: Circuit>(game: &mut G, is_doubles: bool, doubles: u8, emit: Emit<G::Report>) -> Passage {
    let failures = game.player().jail_turns;
    match failures {
        None if doubles == DOUBLES_TO_JAIL => {
            imprison(game, JailedBy::Doubles, emit);
            Passage::Held
        }
        None => Passage::Free,
        Some(_) if is_doubles => {
            release(game, ReleasedBy::Doubles, emit);
            Passage::Free
        }
        Some(failures) if failures + 1 == TRIES => Passage::Fined,
        Some(failures) => {
            let tries = failures + 1;
            game.player_mut().jail_turns = Some(tries);
            game.report(Step::StayedInJail { tries }, emit);
            Passage::Held
        }
    }
}

pub fn imprison<G: Circuit>(game: &mut G, reason: JailedBy, emit: Emit<G::Report>) {
    game.player_mut().square = Square::JAIL;
    game.player_mut().jail_turns = Some(0);
    game.report(Step::Jailed { reason }, emit);
}

pub fn release<G: Circuit>(game: &mut G, by: ReleasedBy, emit: Emit<G::Report>) {
    game.player_mut().jail_turns = None;
    game.report(Step::Released { by }, emit);
}

pub fn use_card<G: Circuit>(game: &mut G, emit: Emit<G::Report>) {
    if let Some(deck) = game.player_mut().give_up_jail_card() {
        game.piles().return_jail_card(deck);
        release(game, ReleasedBy::Card, emit);
    }
}

impl<C: Copy + Into<Money>> Player<C> {
    pub fn check_fine(&self) -> Result<(), Illegal> {
        let cash: Money = self.cash.into();
        Illegal::unless(self.is_jailed(), "Only a player in jail pays the fine")?;
        Illegal::unless(cash >= FINE, "Paying the fine needs the cash in hand")
    }

    pub fn check_jail_card(&self) -> Result<(), Illegal> {
        Illegal::unless(self.is_jailed(), "Only a player in jail uses a jail card")?;
        Illegal::unless(!self.jail_cards.is_empty(), "The player holds no jail card")
    }
}
