use parlour_domain::{DiceSource, Faces, GameId, Name, Nonce, Seed, Setup};
use serde_json::json;

use crate::support::{chance, kinds};

/// The example in docs/fair-dice.md, which was worked out with Python's `hmac`.
const SEED: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

fn seed() -> Seed {
    serde_json::from_value(json!(SEED)).unwrap()
}

fn id() -> GameId {
    GameId::parse("ffvc2A0EKcLRpyeOufmeKf").unwrap()
}

fn nonce(text: &str) -> Nonce {
    Nonce::try_from(text.to_owned()).unwrap()
}

#[test]
fn the_documented_example_holds_over_skipped_bytes_and_into_the_second_block() {
    let first_forty = |sent: &str| seed().dice(&id(), 2, &nonce(sent)).throw(Faces::ONE_TO_SIX, 40);
    let digits = |dice: Vec<u8>| dice.iter().map(u8::to_string).collect::<String>();

    assert_eq!(seed().commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    assert_eq!(digits(first_forty("r4nd0m")), "3645656566444313411642143544425141512454");
    assert_eq!(digits(first_forty("")), "6323415455342415345531421464534622634315");
}

#[test]
fn other_faces_are_made_from_the_same_dice() {
    let throw = |faces, count| seed().dice(&id(), 2, &nonce("r4nd0m")).throw(Faces(faces), count);

    assert_eq!(throw(&[0, 1], 4), [1, 0, 0, 1]);
    // The pairs are 3 6, 4 5, 6 5, 6 5 and 6 6, which make 18, 29, 5, 5 and 0. Only the numbers below 20 are
    // fair to twenty faces.
    let twenty = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
    assert_eq!(throw(twenty, 4), [19, 6, 6, 1]);
}

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn a_million_derived_dice_pass_chi_squared_singly_and_in_pairs() {
    let (mut singles, mut pairs) = ([0; 6], [0; 36]);
    // Forty dice take two blocks of bytes.
    for version in 1..=25_000 {
        for pair in seed().dice(&id(), version, &Nonce::NONE).roll(40).chunks(2) {
            let (first, second) = (usize::from(pair[0].pips() - 1), usize::from(pair[1].pips() - 1));
            singles[first] += 1;
            singles[second] += 1;
            pairs[first * 6 + second] += 1;
        }
    }

    assert_eq!(singles.iter().sum::<u32>(), 1_000_000);
    // Fair dice pass these limits 99 times in 100, at 5 and 35 degrees of freedom. Dice that skipped no byte would
    // score about 120 singly.
    assert!(chi_squared(&singles) < 15.09, "{singles:?}");
    assert!(chi_squared(&pairs) < 57.34, "{pairs:?}");
}

#[test]
fn the_seed_is_in_no_state_no_debug_output_and_no_copy_for_a_list() {
    let creator = Name::parse("name", "Pippo").unwrap();
    for kind in kinds() {
        let setup = Setup { dice: DiceSource::Verifiable, ..Setup::new(kind) };
        let mut draft = setup.create(id(), &creator, jiff::Timestamp::UNIX_EPOCH, chance(1)).unwrap();
        assert!(draft.needs_seed());
        draft.set_seed(seed());
        let entry = draft.into_entry();
        let game = &entry.game;

        assert_eq!(game.fairness().unwrap().seed, None);
        assert!(json!(game).to_string().contains(SEED));
        for text in [json!(game.state), json!(game.without_seed())].map(|it| it.to_string()) {
            assert!(!text.contains(SEED), "{text}");
        }
        assert!(format!("{entry:?}").contains("seed: Some(Seed(..))"));
    }
}
