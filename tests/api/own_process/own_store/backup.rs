//! `parlour backup` and `parlour restore`.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
};

use tempfile::TempDir;

use super::*;

fn run(command: &str, file: &Path, data: &Path) -> Exit {
    Process::run(&[command, file.to_str().unwrap(), "--data-dir", data.to_str().unwrap()], &[])
}

#[track_caller]
fn assert_done(exit: Exit) {
    assert!(exit.success, "{}", exit.stderr);
}

fn serve(data: &Path, settings: &[(&str, &str)]) -> (Process, Client) {
    let mut process = run_on(data, &[], settings);
    let client = Client::new(&process.url());
    (process, client)
}

/// A folder for a test's files, with the paths of a backup and of a data folder that do not exist yet.
fn scratch() -> (TempDir, PathBuf, PathBuf) {
    let folder = TempDir::new().unwrap();
    let (file, data) = (folder.path().join("backup.db"), folder.path().join("restored"));
    (folder, file, data)
}

fn names_in(folder: &Path) -> Vec<String> {
    sorted(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()))
}

#[test]
fn a_backup_taken_during_play_has_every_move_that_was_answered_before_it_began() {
    let (app, (_folder, file, restored)) = (Parlour::start(&[]), scratch());
    let host = app.sign_up("Host");
    let games: Vec<_> = (0..4).map(|_| host.endless_game()).collect();
    let (answers, is_over) = (Mutex::new(Vec::new()), AtomicBool::new(false));
    let roll_on = |game: &Value| {
        while !is_over.load(SeqCst) {
            let answer = host.post(&game.path("/rolls"), json!({"dice": [1]})).ok();
            answers.lock().unwrap().push(answer);
        }
    };

    let (answered, backup) = thread::scope(|scope| {
        let taking = scope.spawn(|| {
            eventually("sixty moves", || (answers.lock().unwrap().len() >= 60).then_some(()));
            let answered = answers.lock().unwrap().clone();
            (answered, run("backup", &file, app.data_folder()))
        });
        scope.spawn(|| at_once(&games, roll_on));
        let taken = taking.join();
        is_over.store(true, SeqCst);
        taken.unwrap()
    });
    assert_done(backup);
    assert_done(run("restore", &file, &restored));

    let (_process, copy) = serve(&restored, &[]);
    for answer in answered {
        assert_eq!(copy.get(&answer.path(&format!("?version={}", answer.version()))).ok(), answer);
    }
    for game in &games {
        let latest = copy.read(game);
        assert_eq!(copy.history(game).pluck("version"), (1..=latest.version()).collect::<Value>());
        copy.with_token(&host.access_token).roll(&latest, &[1]).ok();
    }
    copy.refresh(&host.refresh_token).ok();
}

#[test]
fn a_killed_server_with_a_key_of_its_own_is_backed_up_and_so_is_a_restored_one() {
    let settings = [("TOKEN_SECRET", "a signing key of thirty-two bytes or more")];
    let app = Parlour::start(&settings);
    let pippo = app.sign_up("Pippo");
    app.process().kill();
    let ((_first, file, restored), (_second, next_file, restored_again)) = (scratch(), scratch());

    assert_done(run("backup", &file, app.data_folder()));
    assert_done(run("restore", &file, &restored));
    assert_done(run("backup", &next_file, &restored));
    assert_done(run("restore", &next_file, &restored_again));

    let (_process, copy) = serve(&restored_again, &settings);
    copy.with_token(&pippo.access_token).get("/v1/me").ok();
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_a_backup_or_what_it_restores() {
    use std::os::unix::fs::PermissionsExt;
    let (app, (_folder, file, restored)) = (Parlour::start(&[]), scratch());

    assert_done(run("backup", &file, app.data_folder()));
    assert_done(run("restore", &file, &restored));

    for path in [file, restored.join("parlour.db"), restored.join("token-secret"), restored] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn a_backup_that_fails_replaces_nothing_and_leaves_nothing() {
    let (app, (folder, file, missing)) = (Parlour::start(&[]), scratch());
    let damaged = TempDir::new().unwrap();
    let (database, log) = (damaged.path().join("parlour.db"), damaged.path().join("parlour.db-wal"));

    assert_one_clear_line(run("backup", &file, &missing), "no database");
    fs::write(&database, "").unwrap();
    fs::write(&log, "the last hour").unwrap();
    assert_one_clear_line(run("backup", &file, damaged.path()), "no database");
    assert_eq!(fs::read_to_string(&log).unwrap(), "the last hour");
    fs::remove_file(&log).unwrap();
    rusqlite::Connection::open(&database).unwrap().execute_batch("VACUUM").unwrap();
    assert_one_clear_line(run("backup", &file, damaged.path()), "is empty");
    assert_one_clear_line(run("backup", &missing.join("backup.db"), app.data_folder()), "cannot back up");
    // The key is read last, when the database has been copied already.
    fs::write(app.data_folder().join("token-secret"), "short").unwrap();
    assert_one_clear_line(run("backup", &file, app.data_folder()), "too short");
    assert!(names_in(folder.path()).is_empty());

    fs::write(&file, "yesterday's").unwrap();
    assert_one_clear_line(run("backup", &file, app.data_folder()), "exists already");
    assert_eq!(fs::read_to_string(&file).unwrap(), "yesterday's");
}

#[test]
fn a_restore_refuses_a_running_servers_folder_and_a_stopped_ones_data() {
    let (app, (_folder, file, _)) = (Parlour::start(&[]), scratch());
    assert_done(run("backup", &file, app.data_folder()));
    let newcomer = app.sign_up("Pippo");

    assert_one_clear_line(run("restore", &file, app.data_folder()), "another parlour is using it");
    app.process().kill();
    assert_one_clear_line(run("restore", &file, app.data_folder()), "has data already");

    app.crash_and_restart();
    newcomer.get("/v1/me").ok();
}

#[test]
fn a_restore_refuses_a_file_that_is_no_whole_backup() {
    let (app, (_folder, file, restored)) = (Parlour::start(&[]), scratch());
    assert_one_clear_line(run("restore", &file, &restored), "backup.db");
    assert_done(run("backup", &file, app.data_folder()));
    let whole = fs::read(&file).unwrap();
    let mut scribbled_on = whole.clone();
    scribbled_on[4096..8192].fill(7);
    let bare_database = fs::read(app.data_folder().join("parlour.db")).unwrap();

    for (bytes, cause) in [
        (&b""[..], "not a whole file"),
        (&b"Dear diary"[..], "not a whole file"),
        (&whole[..whole.len() / 2], "not a whole file"),
        (&bare_database[..], "not a whole file"),
        (&scribbled_on[..], "damaged"),
    ] {
        let other = TempDir::new().unwrap();
        let file = other.path().join("other.db");
        fs::write(&file, bytes).unwrap();
        assert_one_clear_line(run("restore", &file, &restored), cause);
        assert!(!restored.exists());
    }
}

#[test]
fn a_backup_with_one_byte_changed_in_an_item_is_refused() {
    let (app, (_folder, file, restored)) = (Parlour::start(&[]), scratch());
    app.sign_up("Host").endless_game();
    assert_done(run("backup", &file, app.data_folder()));
    let from_format_2 = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/b7afe0b/backup.db");
    let (with_checksum, without) = (fs::read(&file).unwrap(), fs::read(from_format_2).unwrap());

    // The changed name leaves a good record, so only a checksum can show it.
    for (mut bytes, before) in [(with_checksum, r#""creator":""#), (without, r#"{"B":""#)] {
        let at = bytes.windows(before.len()).rposition(|text| text == before.as_bytes()).unwrap()
            + before.len()
            + 4;
        bytes[at] = if bytes[at] == b'A' { b'B' } else { b'A' };
        fs::write(&file, bytes).unwrap();

        assert_one_clear_line(run("restore", &file, &restored), "damaged");
        assert!(!restored.exists());
    }
}

#[test]
fn after_a_restore_nobody_can_claim_for_the_time_since_the_backup() {
    let (app, (_folder, file, restored)) = (Parlour::start(&[]), scratch());
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah", "order": "given", "turnSeconds": 5}), &[&pippo, &pluto]);
    assert_done(run("backup", &file, app.data_folder()));
    eventually("the deadline", || (jiff::Timestamp::now() > game["turn"]["deadline"].time()).then_some(()));

    assert_done(run("restore", &file, &restored));
    let (_process, client) = serve(&restored, &[]);

    client.with_token(&pluto.access_token).act(&game, "claim").error(409, "too_early");
    pluto.act(&game, "claim").ok();
}
