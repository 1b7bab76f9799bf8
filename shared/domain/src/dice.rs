//! Six-sided dice, and dice of any other kind, which are made from them.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::Refusal;

const FACES: u8 = 6;

/// What shuffles, bots and simulations draw on. The caller seeds it.
pub type Chance = rand_xoshiro::Xoshiro256PlusPlus;

/// A six-sided die that has been rolled.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let dice = [Die::try_from(4).unwrap(), Die::SIX];
/// assert_eq!(Die::sum(&dice), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Die(u8);

impl Die {
    pub const SIX: Self = Self(FACES);

    pub fn faces() -> impl Iterator<Item = Self> {
        (1..=FACES).map(Self)
    }

    pub fn random(rng: &mut impl rand::Rng) -> Self {
        Self(rng.random_range(1..=FACES))
    }

    /// `None` for the four highest bytes, which would favour the low faces.
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        (byte < u8::MAX / FACES * FACES).then_some(Self(byte % FACES + 1))
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    pub fn sum(dice: &[Self]) -> u8 {
        dice.iter().fold(0, |sum, die| sum.saturating_add(die.0))
    }

    /// The dice that show these faces. A face that no die has is left out.
    pub fn showing(faces: &[Face]) -> Vec<Self> {
        faces.iter().filter(|face| (1..=FACES).contains(face)).map(|&face| Self(face)).collect()
    }
}

impl TryFrom<i64> for Die {
    type Error = String;

    fn try_from(pips: i64) -> Result<Self, String> {
        Self::faces()
            .find(|die| i64::from(die.0) == pips)
            .ok_or_else(|| format!("a die shows 1 to 6, not {pips}"))
    }
}

impl PartialSchema for Die {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(FACES)).into()
    }
}

impl ToSchema for Die {}

/// What one thrown die, shell or stick shows.
pub type Face = u8;

/// The faces of one die, all equally likely. A face that is listed twice comes up twice as often.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// const SHELL: Faces = Faces(&[0, 1]);
/// assert!(SHELL.random(&mut chance()) <= 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faces(pub &'static [Face]);

impl Faces {
    pub const ONE_TO_SIX: Self = Self(&[1, 2, 3, 4, 5, 6]);

    /// How many six-sided dice it takes to choose one face.
    pub(crate) fn dice_for_one(self) -> usize {
        self.0.len().saturating_sub(1).max(1).ilog(6) as usize + 1
    }

    /// The face that those dice choose. `None` where any choice would favour some faces, so they are rolled again.
    pub(crate) fn chosen_by(self, dice: &[Die]) -> Option<Face> {
        if let ([die], 6) = (dice, self.0.len()) {
            return self.0.get(usize::from(die.pips()) - 1).copied();
        }
        // The dice are the digits of a number in base 6, with a six for 0. So of two faces, an odd die gives the
        // second.
        let number = dice.iter().fold(0, |number, die| number * 6 + usize::from(die.pips() % 6));
        let outcomes = 6_usize.pow(dice.len() as u32);
        let fair_outcomes = outcomes - outcomes.checked_rem(self.0.len())?;
        (number < fair_outcomes).then(|| self.0[number % self.0.len()])
    }

    pub fn random(self, rng: &mut impl rand::Rng) -> Face {
        match self.0.len() {
            6 => self.0[usize::from(Die::random(rng).pips()) - 1],
            count => self.0.get(rng.random_range(0..count.max(1))).copied().unwrap_or_default(),
        }
    }

    /// Checks dice that a player sent.
    pub(crate) fn check(self, sent: &[Face]) -> Result<(), Refusal> {
        let Some((index, stray)) = sent.iter().enumerate().find(|(_, face)| !self.0.contains(face)) else {
            return Ok(());
        };
        let shown = match self.0 {
            [first, _, .., last] if self.0.iter().copied().eq(*first..=*last) => format!("{first} to {last}"),
            faces => faces.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or "),
        };
        Err(Refusal::invalid(&format!("dice[{index}]"), format!("a die shows {shown}, not {stray}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static NUMBERS: [Face; 40] = {
        let (mut numbers, mut index) = ([0; 40], 0);
        while index < numbers.len() {
            numbers[index] = index as Face;
            index += 1;
        }
        numbers
    };

    #[test]
    fn every_face_is_chosen_by_equally_many_rolls() {
        for count in 1..=NUMBERS.len() {
            let faces = Faces(&NUMBERS[..count]);
            let mut rolls = vec![Vec::new()];
            for _ in 0..faces.dice_for_one() {
                rolls = rolls
                    .iter()
                    .flat_map(|roll| Die::faces().map(|die| [&roll[..], &[die]].concat()))
                    .collect();
            }
            let mut times = vec![0; count];
            for face in rolls.iter().filter_map(|roll| faces.chosen_by(roll)) {
                times[usize::from(face)] += 1;
            }
            assert_eq!(times, vec![rolls.len() / count; count]);
            assert!(times[0] > 0);
        }
    }

    #[test]
    fn a_usual_die_is_itself_and_a_shell_is_mouth_up_for_an_odd_die() {
        let made = |faces: Faces| Die::faces().filter_map(|die| faces.chosen_by(&[die])).collect::<Vec<_>>();
        assert_eq!(made(Faces::ONE_TO_SIX), [1, 2, 3, 4, 5, 6]);
        assert_eq!(made(Faces(&[0, 1])), [1, 0, 1, 0, 1, 0]);
    }
}
