//! A change that would break stored games fails, and says what to do.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use parlour_domain::prelude::*;
use parlour_harness::check_recordings;
use serde_json::Value;
use tempfile::TempDir;

/// A race to ten, alone. A version above 1 upgrades its state if `UPGRADES`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
struct Race<const VERSION: u32, const UPGRADES: bool> {
    total: u8,
    #[serde(alias = "last")]
    latest: Option<u8>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
struct Start {
    lead: Option<u8>,
}

impl<const VERSION: u32, const UPGRADES: bool> Rules for Race<VERSION, UPGRADES> {
    const FACTS: Facts =
        Facts { min_seats: 1, max_seats: 1, dice: 1, version: VERSION, ..Facts::titled("Race") };

    type Options = NoOptions;
    type Position = Start;
    type Move = NoMove;
    type Event = NoEvent;
    type Board = Self;
    type Layout = NoLayout;

    fn start(_: usize, _: &NoOptions, start: Start, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self { total: start.lead.unwrap_or(0), latest: None })
    }

    fn turn(&self) -> Option<Turn> {
        (self.total < 10).then(|| Turn::to_roll(Seat::FIRST))
    }

    fn roll(&mut self, dice: &[Die], _: Emit<NoEvent>) {
        (self.total, self.latest) = (self.total + Die::sum(dice), Some(Die::sum(dice)));
    }

    fn places(&self) -> Places {
        Places::by([0])
    }

    fn board(&self) -> Self {
        self.clone()
    }

    fn upgrade(_: u32, part: Part, json: &mut Value) {
        if UPGRADES && part == Part::State {
            json["total"] = json.as_object_mut().unwrap().shift_remove("sum").unwrap();
        }
    }
}

impl<const VERSION: u32, const UPGRADES: bool> Bots for Race<VERSION, UPGRADES> {}

/// A folder with version 1 of `name`, in which a field was called `then`.
fn recorded(name: &str, field: &str, then: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    check_recordings::<Race<1, false>>("race", folder.path());
    let lines = fs::read_to_string(folder.path().join("race.1.jsonl")).unwrap();
    fs::write(folder.path().join(format!("{name}.1.jsonl")), lines.replace(field, then)).unwrap();
    folder
}

fn failure<R: Bots + Send + Sync + 'static>(name: &'static str, folder: &Path) -> String {
    *catch_unwind(|| check_recordings::<R>(name, folder)).unwrap_err().downcast().unwrap()
}

#[test]
fn a_recording_is_short_and_stays_as_it_is() {
    let folder = recorded("race", "total", "total");
    let read = || fs::read_to_string(folder.path().join("race.1.jsonl")).unwrap();
    let first = read();

    check_recordings::<Race<1, false>>("race", folder.path());

    assert_eq!((first.lines().count(), read()), (4, first));
}

#[test]
fn a_renamed_field_fails_even_if_it_is_optional() {
    for (field, fault) in
        [("total", "missing field `total`"), ("latest", "the field `old` is no longer read")]
    {
        let message = failure::<Race<1, false>>("race", recorded("race", field, "old").path());

        for part in [fault, "version: 2", "Rules::upgrade", "Part::State", "race.1.jsonl"] {
            assert!(message.contains(part), "{part} is not in: {message}");
        }
    }
}

#[test]
fn a_new_version_passes_only_with_its_upgrade_and_is_then_recorded() {
    let message = failure::<Race<2, false>>("lazy", recorded("lazy", "total", "sum").path());
    assert!(message.contains("have `Rules::upgrade` turn"), "{message}");

    let folder = recorded("careful", "total", "sum");
    check_recordings::<Race<2, true>>("careful", folder.path());
    assert!(folder.path().join("careful.2.jsonl").exists());
}

#[test]
fn a_field_that_is_still_read_under_an_alias_passes() {
    check_recordings::<Race<1, false>>("race", recorded("race", "latest", "last").path());
}

#[test]
fn a_renamed_field_of_a_position_fails_though_no_recorded_game_has_one() {
    let message = failure::<Race<1, false>>("race", recorded("race", "lead", "old").path());

    assert!(message.contains("`old` is no longer read") && message.contains("Part::Position"), "{message}");
}
