//! Samples of what each version of a game stores, kept in its project so that a change which would break stored games
//! fails a test. A file has one line for each part that shows a field, or a word, which no earlier line does.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use parlour_domain::{Bots, Event, Kind, Part, State, json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::playout::random_start;
use crate::step::Step;
use crate::{chance, random_step, stored};

const GAMES: u64 = 10;
const MOST_STEPS: usize = 2_000;
const STEPS_FROM_A_RECORDING: usize = 30;
/// Free text would otherwise make every part look new.
const MOST_LINES: usize = 300;

type Line = (Part, Value);

/// Checks that the rules read all that is recorded in `folder`, and records what is new in this version.
///
/// # Panics
///
/// If a stored game would not open whole, saying what to do.
pub fn check_recordings<R: Bots + Send + Sync + 'static>(name: &'static str, folder: &Path) {
    let kind = Kind::register::<R>(name).unwrap_or_else(|bad| panic!("{bad}"));
    let file_of = |version: u32| folder.join(format!("{name}.{version}.jsonl"));
    for version in 1..=R::FACTS.version {
        for (part, mut json) in read(&file_of(version)) {
            kind.upgrade(version, part, &mut json);
            if let Err(fault) = opens::<R>(kind, part, &json) {
                panic!("{}", advice(kind, version, &file_of(version), (part, json), &fault));
            }
        }
    }

    let file = file_of(R::FACTS.version);
    let (mut lines, mut known) = (read(&file), BTreeSet::new());
    let recorded = lines.len();
    lines.iter().for_each(|(part, json)| note_shapes(format!("{part:?}"), json, &mut known));
    for (part, json) in (0..GAMES).flat_map(|seed| parts_of_a_game::<R>(kind, seed)) {
        let before = known.len();
        note_shapes(format!("{part:?}"), &json, &mut known);
        if known.len() > before && lines.len() < MOST_LINES {
            lines.push((part, json));
        }
    }
    if lines.len() > recorded {
        let text: String = lines.iter().map(|line| format!("{}\n", json::to_value(line))).collect();
        fs::create_dir_all(folder).and_then(|()| fs::write(&file, text)).expect("the recording is written");
    }
}

fn read(file: &Path) -> Vec<Line> {
    let text = if file.exists() {
        fs::read_to_string(file).expect("the recording is readable")
    } else {
        String::new()
    };
    let lines = serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<_, _>>();
    lines.unwrap_or_else(|cause| panic!("{} is damaged: {cause}", file.display()))
}

fn advice(kind: Kind, version: u32, file: &Path, (part, json): Line, fault: &str) -> String {
    let remedy = if version == kind.facts().version {
        format!("set `version: {}` in the facts, and write `Rules::upgrade` to turn", version + 1)
    } else {
        "have `Rules::upgrade` turn".into()
    };
    format!(
        "Games of {kind} that version {version} stored would no longer open: {fault}, in this Part::{part:?}:\n\
        {json}\nTo keep them, {remedy} such JSON into today's shape.\nIf no such game matters, delete {}.",
        file.display()
    )
}

fn opens<R: Bots>(kind: Kind, part: Part, json: &Value) -> Result<(), String> {
    match part {
        Part::State => reads_whole::<R>(json).map(|()| plays_on(kind, json)),
        Part::Options => reads_whole::<R::Options>(json),
        Part::Position => {
            reads_whole::<R::Position>(json).and_then(|()| keeps_its_fields::<R::Position>(json))
        }
        Part::Move => reads_whole::<R::Move>(json),
        Part::Event => reads_whole::<R::Event>(json),
        Part::Board => Ok(()),
    }
}

fn rewritten<T: Serialize + DeserializeOwned>(json: &Value) -> Result<Value, String> {
    T::deserialize(json).map(json::to_value).map_err(|cause| cause.to_string())
}

fn no_longer_read(field: Option<&String>) -> Result<(), String> {
    field.map_or(Ok(()), |field| Err(format!("the field `{field}` is no longer read")))
}

/// Serde passes over a field that it does not know, so one that has been renamed could be lost with no error.
fn reads_whole<T: Serialize + DeserializeOwned>(json: &Value) -> Result<(), String> {
    let (written, mut unwritten) = (rewritten::<T>(json)?, Vec::new());
    find_unwritten("", json, &written, &mut unwritten);
    // One that is read under an alias makes a difference.
    let makes_no_difference = |(within, field): &&(String, &String)| {
        let mut without = json.clone();
        without.pointer_mut(within).and_then(Value::as_object_mut).map(|fields| fields.shift_remove(*field));
        rewritten::<T>(&without).is_ok_and(|rest| rest == written)
    };
    no_longer_read(unwritten.iter().find(makes_no_difference).map(|(_, field)| *field))
}

/// For a position, of which only the default is recorded, with every field empty.
fn keeps_its_fields<T: Serialize + DeserializeOwned>(json: &Value) -> Result<(), String> {
    let written = rewritten::<T>(json)?;
    no_longer_read(
        json.as_object().and_then(|fields| fields.keys().find(|field| written.get(field).is_none())),
    )
}

/// Each field of `old` that `new` lacks, after the pointer to its object.
fn find_unwritten<'a>(at: &str, old: &'a Value, new: &Value, found: &mut Vec<(String, &'a String)>) {
    for (index, (old, new)) in
        old.as_array().into_iter().flatten().zip(new.as_array().into_iter().flatten()).enumerate()
    {
        find_unwritten(&format!("{at}/{index}"), old, new, found);
    }
    for (field, old) in old.as_object().into_iter().flatten() {
        match new.get(field) {
            Some(new) => find_unwritten(&format!("{at}/{field}"), old, new, found),
            // A type may leave these out when it writes.
            None if ["null", "false", "0", "[]", "{}"].contains(&old.to_string().as_str()) => {}
            None => found.push((at.into(), field)),
        }
    }
}

fn plays_on(kind: Kind, json: &Value) {
    let stored = serde_json::json!({ kind.name(): json });
    let (mut state, chance): (State, _) =
        (serde_json::from_value(stored).expect("it was read"), &mut chance(0));
    for _ in 0..STEPS_FROM_A_RECORDING {
        if state.turn().is_some() {
            random_step(&mut state, chance);
        }
    }
}

fn parts_of_a_game<R: Bots>(kind: Kind, seed: u64) -> Vec<Line> {
    let chance = &mut chance(seed);
    let (options, mut state) = random_start(kind, chance);
    let mut parts = vec![
        (Part::Options, options.to_json()),
        (Part::Position, json::to_value(R::Position::default())),
        (Part::State, stored(&state)),
    ];
    for _ in 0..MOST_STEPS {
        if state.turn().is_none() {
            break;
        }
        let step = Step::random(&state, chance);
        let events;
        (state, events) = step.taken_on(&state, chance);
        if let Step::Move(_, chosen) = step {
            parts.push((Part::Move, chosen));
        }
        let own = events
            .into_iter()
            .filter_map(|event| if let Event::Own(_, own) = event { Some(own) } else { None });
        parts.extend(own.map(|own| (Part::Event, json::to_value(own)[kind.name()].take())));
        parts.push((Part::State, stored(&state)));
    }
    parts
}

/// Each path to a value, with that value if it may be a variant's name, and else with whether it is empty.
fn note_shapes(path: String, json: &Value, known: &mut BTreeSet<String>) {
    match json {
        Value::Array(items) => items.iter().for_each(|item| note_shapes(path.clone(), item, known)),
        Value::Object(fields) => {
            let path = format!("{path}{}", json["type"].as_str().unwrap_or_default());
            fields.iter().for_each(|(key, value)| note_shapes(format!("{path}.{key}"), value, known));
            known.insert(path);
        }
        Value::Number(number) => _ = known.insert(format!("{path} {}", number.as_u64() == Some(0))),
        Value::String(text) if text.chars().count() == 1 => _ = known.insert(path),
        other => _ = known.insert(format!("{path} {other}")),
    }
}
