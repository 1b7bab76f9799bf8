//! Opening what another version of a game's rules has stored.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Kind;

// Beside the kind's name, in stored options. No name has a `#`.
pub(super) const VERSION: &str = "#version";
/// Never stored: it brings an [`Unread`] to the decoder.
pub(super) const UNREAD: &str = "#unread";
/// Where a state that cannot be read is kept.
const STATE: &str = "#state";

/// Which of a game's types some stored JSON is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    State,
    Options,
    Position,
    Move,
    Event,
    Board,
}

#[derive(Deserialize)]
pub(super) struct Unread {
    pub why: String,
    /// The options and the state as they were found. They are stored again as they are, for later rules to read.
    pub stored: Value,
}

impl Kind {
    /// Brings JSON that version `from` stored up to this version.
    pub fn upgrade(self, from: u32, part: Part, stored: &mut Value) {
        (from..self.facts().version).for_each(|from| self.rules.upgrade(from, part, stored));
    }
}

/// Makes a stored version of a game, a game in a list, or a tournament fit for today's rules. What they cannot read
/// becomes a game without a state, which says why. The result is then the cause, for the log.
pub fn upgrade_stored(record: &mut Value) -> Option<String> {
    let at = if record.get("game").is_some() { "/game" } else { "" };
    let (at_options, at_state) = (format!("{at}/terms/options"), format!("{at}/state"));
    let options = record.pointer_mut(&at_options)?.as_object_mut()?;
    let kind: Kind = options.keys().find_map(|key| key.parse().ok())?;
    let from = options.get(VERSION).map_or(Some(1), |version| version.as_u64()?.try_into().ok())?;
    if let Some(state) = options.shift_remove(STATE)
        && let Some(place) = record.pointer_mut(&at_state)
    {
        *place = state;
    }

    let (title, version) = (kind.facts().title, kind.facts().version);
    let (why, cause) = if from > version {
        (
            format!("This game was saved by newer rules of {title} than this site has"),
            format!("it has version {from}"),
        )
    } else {
        let mut upgraded = record.clone();
        let tried = catch_unwind(AssertUnwindSafe(|| upgrade_parts(&mut upgraded, at, kind, from)));
        let Err(cause) = tried.unwrap_or_else(|_| Err("its upgrade panicked".into())) else {
            *record = upgraded;
            return None;
        };
        (format!("The rules of {title} have changed since this game was saved, and cannot read it"), cause)
    };
    let mut stored = record.pointer(&at_options)?.clone();
    if let Some(state) = record.pointer_mut(&at_state).filter(|state| !state.is_null()) {
        stored[STATE] = state.take();
    }
    *record.pointer_mut(&at_options)? = json!({ kind.name(): {}, UNREAD: { "why": why, "stored": stored } });
    Some(format!("{kind} at version {version} cannot read it: {cause}"))
}

fn upgrade_parts(record: &mut Value, at: &str, kind: Kind, from: u32) -> Result<(), String> {
    let upgrade = |within: &mut Value, path: &str, part| {
        let found = within.pointer_mut(path).filter(|found| !found.is_null())?;
        kind.upgrade(from, part, found);
        Some(found.clone())
    };
    upgrade(record, "/command/move", Part::Move);
    for step in items(record, "steps") {
        upgrade(step, "/move", Part::Move);
    }
    for event in items(record, "events") {
        upgrade(event, &format!("/own/1/{kind}"), Part::Event);
        upgrade(event, "/common/1/board", Part::Board);
        upgrade(event, "/ownOpening/1", Part::Board);
    }
    upgrade(record, &format!("{at}/terms/position"), Part::Position);
    if let Some(state) = upgrade(record, &format!("{at}/state/{kind}"), Part::State) {
        kind.rules.load_state(state).map_err(|cause| cause.to_string())?;
    }
    if let Some(options) = record.pointer_mut(&format!("{at}/terms/options")) {
        let values = upgrade(options, &format!("/{kind}"), Part::Options).unwrap_or_default();
        kind.rules.load_options(values).map_err(|cause| cause.to_string())?;
        options[VERSION] = kind.facts().version.into();
    }
    Ok(())
}

fn items<'a>(record: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> {
    record.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}
