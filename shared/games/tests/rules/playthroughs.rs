//! One whole game of each kind is checked in, so that a change of rule or wording shows as a diff.

use crate::support::{chance, kinds, names, random_step};

#[test]
fn each_game_plays_as_it_did() {
    for kind in kinds() {
        let chance = &mut chance(2);
        let mut state = kind.default_options().start(2, None, chance).unwrap();
        let mut story = String::new();
        while state.turn().is_some() {
            let events = random_step(&mut state, chance);
            let sentences: Vec<_> =
                events.iter().map(|event| event.describe(Some(&state), &names(2))).collect();
            story += &format!("{}\n", sentences.join(". "));
        }
        insta::assert_snapshot!(kind.name(), format!("{story}{}\n{:?}", state.board().0, state.places()));
    }
}
