use rustix::process::Signal;

use super::*;

fn copies_of(name: &str, folder: &Path) -> usize {
    let name = name.to_lowercase();
    let count = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).to_lowercase().matches(&name).count();
    files_in(folder).values().map(count).sum()
}

#[test]
fn after_an_erasure_and_a_clean_stop_no_file_holds_the_name() {
    let app = Parlour::start(&[WITH_OPERATOR]);
    let (erased, other) = (app.sign_up_with_password("Gastone"), app.sign_up("Pluto"));
    erased.befriend(&other).is(204);
    let tournament = other.organise(json!({}), std::slice::from_ref(&erased));
    tournament.ask(&erased, "leave").ok();
    for _ in 0..40 {
        erased.beats(&other, json!({"kind": "kalah"}));
    }
    assert!(copies_of(&erased.name, app.data_folder()) > 100);

    erased.delete("/v1/me?erase=true").is(204);
    let database = app.data_folder().join("parlour.db");
    eventually("the erasure to end", || {
        let database = rusqlite::Connection::open(&database).unwrap();
        let mut under_way = database.prepare("SELECT 1 FROM items WHERE key LIKE '%erasure#%'").unwrap();
        (!under_way.exists([]).unwrap()).then_some(())
    });
    // In a larger store, SQLite leaves such copies when it moves rows between pages.
    let stray_copies = format!(
        "PRAGMA secure_delete = OFF; CREATE TABLE stray AS SELECT json, '{}' FROM items; DROP TABLE stray",
        erased.name
    );
    rusqlite::Connection::open(&database).unwrap().execute_batch(&stray_copies).unwrap();
    // The next clean stop must do, even if it is another process's.
    app.crash_and_restart();
    assert!(app.process().stop(Signal::TERM).success);

    assert_eq!(copies_of(&erased.name, app.data_folder()), 0);
    assert!(copies_of(&other.name, app.data_folder()) > 100);
}
