//! The folders and backups of earlier releases, which `parlour` converts to its own layout and `parlour db` back.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::inflate::decompress_to_vec;
use rusqlite::Connection;
use rustix::process::Signal;
use tempfile::TempDir;

use super::*;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");

fn copy_of(folder: impl AsRef<Path>) -> TempDir {
    let copy = TempDir::new().unwrap();
    for (name, bytes) in files_in(folder.as_ref()) {
        fs::write(copy.path().join(name), bytes).unwrap();
    }
    copy
}

fn released(release: &str) -> TempDir {
    copy_of(format!("{RELEASES}/{release}/data"))
}

fn restored() -> TempDir {
    let (folder, backup) = (TempDir::new().unwrap(), format!("{RELEASES}/b7afe0b/backup.db"));
    assert!(Process::run(&["restore", &backup, "--data-dir", path_of(&folder)], &[]).success);
    folder
}

fn database(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join("parlour.db")).unwrap()
}

/// Every attribute of every item of the emulator's layout, with the record inflated, and the rows of both indexes.
fn emulated_items(folder: &TempDir) -> Vec<Value> {
    let database = database(folder);
    let tables = ["parlour", "parlour-credentials", "parlour::gsi::by-wins", "parlour::gsi::by-rating"];
    let mut items = Vec::new();
    for table in tables {
        let order = if table.contains("gsi") { "gsi_pk, gsi_sk" } else { "pk, sk" };
        let mut all =
            database.prepare(&format!(r#"SELECT item_json FROM "{table}" ORDER BY {order}"#)).unwrap();
        for json in all.query_map([], |row| row.get::<_, String>(0)).unwrap() {
            let item: Value = serde_json::from_str(&json.unwrap()).unwrap();
            let record =
                decompress_to_vec(&BASE64_STANDARD.decode(item["data"]["B"].text()).unwrap()).unwrap();
            items.push(item.with(json!({"table": table, "data": String::from_utf8(record).unwrap()})));
        }
    }
    items
}

fn own_rows(folder: &TempDir) -> Vec<Vec<rusqlite::types::Value>> {
    let database = database(folder);
    let mut all = database.prepare("SELECT * FROM items ORDER BY key").unwrap();
    all.query_map([], |row| (0..7).map(|column| row.get(column)).collect())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// Starts `parlour` so that it stops for its key just after the conversion, before any job can change an item. Says
/// whether it got that far.
fn convert(folder: &TempDir, settings: &[(&str, &str)]) -> bool {
    fs::write(folder.path().join("token-secret"), "short").unwrap();
    let exit = run_on(folder.path(), &[], settings).wait();
    assert!(exit.stderr.is_empty() || exit.stderr.contains("too short"), "{}", exit.stderr);
    !exit.stderr.is_empty()
}

fn convert_back(folder: &TempDir) {
    let mut emulator = run_on(folder.path(), &["db"], &[]);
    emulator.url();
    assert!(emulator.stop(Signal::TERM).success);
}

#[test]
fn every_attribute_of_every_item_survives_there_and_back() {
    for folder in [released("b2ae73e"), released("b7afe0b"), restored()] {
        let before = emulated_items(&folder);
        assert!(
            before.iter().any(|item| item.get("rating").is_some())
                && before.iter().any(|it| it.get("ttl").is_some())
        );

        assert!(convert(&folder, &[]));
        let in_tables = before.iter().filter(|item| !item["table"].text().contains("gsi"));
        assert_eq!(own_rows(&folder).len(), in_tables.count());
        convert_back(&folder);

        assert!(emulated_items(&folder) == before);
    }
}

#[test]
fn a_kill_at_any_step_of_a_conversion_loses_nothing() {
    let disk = Disk::new();
    for original in [released("b2ae73e"), with_a_log(released("b7afe0b")), restored()] {
        let whole = copy_of(&original);
        assert!(convert(&whole, &[]));
        let steps = (1..).position(|step| {
            let (folder, step) = (copy_of(&original), step.to_string());
            let has_ended = convert(&folder, &[&disk.settings()[..], &[("DISK_DIE_AT", &step)]].concat());

            assert!(convert(&folder, &[]));
            assert!(own_rows(&folder) == own_rows(&whole), "killed at step {step}");
            assert!(files_in(folder.path()).keys().all(|name| !name.contains("converting")));
            has_ended
        });
        assert!(steps > Some(8), "{steps:?}");
    }
}

/// As a server that was killed leaves it: the latest change is only in the write-ahead log.
fn with_a_log(folder: TempDir) -> TempDir {
    let open = database(&folder);
    let change =
        "UPDATE parlour SET item_json = json_set(item_json, '$.wid.S', 'only in the log') WHERE rowid < 9";
    open.execute_batch(&format!("PRAGMA journal_mode = WAL; {change}")).unwrap();
    copy_of(&folder)
}

#[test]
fn what_is_only_in_the_log_is_converted() {
    let folder = with_a_log(released("b7afe0b"));
    assert!(convert(&folder, &[]));
    let mut rows = own_rows(&folder).into_iter().flatten();
    assert!(rows.any(|value| value == "only in the log".to_owned().into()));
}

#[test]
fn a_damaged_or_newer_folder_gets_one_clear_line_and_is_left_as_it_was() {
    let changed = |sql: &str| {
        let folder = released("b7afe0b");
        database(&folder).execute_batch(sql).unwrap();
        folder
    };
    let with_last_item = |path: &str, value: &str| {
        let last = "rowid = (SELECT max(rowid) FROM parlour)";
        changed(&format!(
            "UPDATE parlour SET item_json = json_set(item_json, '{path}', '{value}') WHERE {last}"
        ))
    };
    let with_bytes = |folder: TempDir, edit: fn(&mut Vec<u8>)| {
        let mut bytes = files_in(folder.path()).remove("parlour.db").unwrap();
        edit(&mut bytes);
        fs::write(folder.path().join("parlour.db"), bytes).unwrap();
        folder
    };
    let converted = || Some(released("b7afe0b")).filter(|folder| convert(folder, &[])).unwrap();

    for (folder, cause) in [
        (with_last_item("$.data.B", "AAAA"), "is damaged"),
        (with_a_log(with_last_item("$.data.B", "AAAA")), "is damaged"),
        (with_last_item("$.fmt.N", "99"), "needs a newer Parlour"),
        (changed("PRAGMA user_version = 99"), "needs a newer Parlour"),
        (changed("UPDATE _tables SET table_name = 'mine' WHERE table_name = 'parlour'"), "TABLE_NAME"),
        (with_bytes(released("b7afe0b"), |bytes| bytes[200_000..400_000].fill(7)), "malformed"),
        (with_bytes(released("b7afe0b"), |bytes| bytes[..16].fill(7)), "not a database"),
        (with_bytes(converted(), |bytes| bytes.truncate(100_000)), "malformed"),
    ] {
        let lasting_files = || {
            let mut files = files_in(folder.path());
            files.retain(|name, _| !["parlour.lock", "parlour.db-shm"].contains(&name.as_str()));
            files
        };
        let before = lasting_files();
        assert_one_clear_line(run_on(folder.path(), &[], &[]).wait(), cause);
        assert!(lasting_files() == before, "{cause}");
    }
}
