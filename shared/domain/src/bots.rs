use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Chance, Places, Rules};

/// `easy` plays at random, `medium` follows good habits, and `hard` searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// How the computer plays a game. A choice of `None` is a roll, so the defaults suit a game without moves.
pub trait Bots: Rules {
    fn habit(&self) -> Option<Self::Move> {
        None
    }

    /// Does a fixed amount of work at most.
    fn search(&self, _chance: &mut Chance) -> Option<Self::Move> {
        self.habit()
    }

    /// A copy with everything that the board hides drawn afresh, if it hides anything.
    fn disguised(&self, _chance: &mut Chance) -> Option<Self> {
        None
    }

    /// The end of a game between easy bots, where there is a faster way than move by move.
    fn random_finish(&self, _chance: &mut Chance) -> Option<Places> {
        None
    }

    /// Roughly the microseconds that one seat spends on a whole game. It bounds a simulation's size.
    fn effort(_options: &Self::Options, _level: Level) -> u64 {
        20
    }
}

impl Level {
    pub(crate) fn choose<R: Bots>(self, state: &R, chance: &mut Chance) -> Option<R::Move> {
        let can_roll = state.turn()?.can_roll;
        let moves = state.moves();
        let choices = moves.len() + usize::from(can_roll);
        if choices <= 1 {
            return moves.first().copied();
        }
        if self == Self::Easy {
            return moves.get(chance.random_range(0..choices)).copied();
        }
        let disguised = state.disguised(chance);
        let seen = disguised.as_ref().unwrap_or(state);
        if self == Self::Medium { seen.habit() } else { seen.search(chance) }
    }
}
