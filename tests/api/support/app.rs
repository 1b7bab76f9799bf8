use std::{
    ops::Deref,
    sync::{Mutex, MutexGuard},
};

use tempfile::TempDir;

use super::{
    Client, DiceServer, Process, path_of,
    shared_stack::{Lease, api_url},
};

const ENDPOINT: &str = "AWS_ENDPOINT_URL_DYNAMODB";

/// The shared stack. It may hold anyone's data, so its tests use names and tables of their own.
pub struct TestApp(Lease);

impl TestApp {
    pub fn shared() -> Self {
        Self(Lease::take(false))
    }

    /// Keeps the other tests out, to have the dice server, the matchmaking offers or the whole capacity.
    pub fn alone() -> Self {
        Self(Lease::take(true))
    }

    /// Each instance of a function may take 5 s to hear that a session has ended. One `parlour` knows at once.
    pub fn let_ended_sessions_be_known(&self) {
        if api_url().is_some() {
            std::thread::sleep(std::time::Duration::from_secs(5));
        }
    }

    pub fn scripted() -> (Self, &'static DiceServer) {
        let app = Self::alone();
        let dice = app.0.dice.expect("with API_URL, set SCRIPTED_DICE_PORT or pass --skip scripted_dice::");
        (app, dice)
    }
}

impl Deref for TestApp {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.0.client
    }
}

/// A `parlour db` with a new data folder.
pub struct Database {
    pub url: String,
    _process: Process,
    _data: TempDir,
}

impl Database {
    pub fn start() -> Self {
        let data = TempDir::new().unwrap();
        let mut process = Process::spawn(&["db", "--port", "0", "--data-dir", path_of(&data)], &[]);
        Self { url: process.url(), _process: process, _data: data }
    }

    /// With `TEST_STORE=dynamodb`, one for a server whose settings name none.
    pub(super) fn if_wanted_for(settings: &[(&str, &str)]) -> Option<Self> {
        let is_wanted = std::env::var("TEST_STORE").is_ok_and(|store| store == "dynamodb");
        (is_wanted && settings.iter().all(|(name, _)| *name != ENDPOINT)).then(Self::start)
    }

    pub(super) fn added_to<'a>(
        this: Option<&'a Self>,
        settings: &[(&'a str, &'a str)],
    ) -> Vec<(&'a str, &'a str)> {
        settings.iter().copied().chain(this.map(|database| (ENDPOINT, &*database.url))).collect()
    }
}

/// A `parlour` process with a new data folder.
pub struct Parlour {
    client: Client,
    process: Mutex<Process>,
    settings: Vec<(String, String)>,
    data: TempDir,
    _database: Option<Database>,
}

impl Parlour {
    pub fn start(settings: &[(&str, &str)]) -> Self {
        let (data, database) = (TempDir::new().unwrap(), Database::if_wanted_for(settings));
        let settings = Database::added_to(database.as_ref(), settings);
        let server = Self::of(serve(&data, &settings), data, &settings);
        Self { _database: database, ..server }
    }

    /// With the games of `faulty_games.rs`.
    pub fn with_faulty_games() -> Self {
        let (data, database) = (TempDir::new().unwrap(), Database::if_wanted_for(&[]));
        let settings = Database::added_to(database.as_ref(), &[]);
        let server = Self::of(serve_faulty_games(&data, &settings), data, &settings);
        Self { _database: database, ..server }
    }

    /// Starts such a server again, with other rules for its `pile`.
    pub fn restart_with_rules(&self, rules: &str) {
        self.restart(|data, settings| serve_faulty_games(data, &[settings, &[("RULES", rules)]].concat()));
    }

    /// With few descriptors and little memory, until it is restarted.
    #[cfg(target_os = "linux")]
    pub fn confined() -> Self {
        let data = TempDir::new().unwrap();
        Self::of(Process::spawn_confined(&["--port", "0", "--data-dir", path_of(&data)]), data, &[])
    }

    /// Until it is restarted, [`Process::limit_files`] makes its writes fail, and does not kill it.
    #[cfg(target_os = "linux")]
    pub fn on_a_disk_that_can_fill() -> Self {
        let data = TempDir::new().unwrap();
        Self::of(
            Process::spawn_after("trap '' XFSZ", &["--port", "0", "--data-dir", path_of(&data)], &[]),
            data,
            &[],
        )
    }

    fn of(mut process: Process, data: TempDir, settings: &[(&str, &str)]) -> Self {
        let settings = settings.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Self {
            client: Client::new(&process.url()),
            process: Mutex::new(process),
            settings,
            data,
            _database: None,
        }
    }

    pub fn process(&self) -> MutexGuard<'_, Process> {
        self.process.lock().unwrap()
    }

    pub fn data_folder(&self) -> &std::path::Path {
        self.data.path()
    }

    /// Kills the process and starts another on the same data. Existing clients follow it.
    pub fn crash_and_restart(&self) {
        self.restart(serve);
    }

    pub fn restart_with(&self, added: &[(&str, &str)]) {
        self.restart(|data, settings| serve(data, &[settings, added].concat()));
    }

    fn restart(&self, serve: impl Fn(&TempDir, &[(&str, &str)]) -> Process) {
        let settings: Vec<_> = self.settings.iter().map(|(name, value)| (&**name, &**value)).collect();
        // Held throughout, so that no new request goes to a port that has been given up.
        let mut url = self.client.base.write().unwrap();
        let mut process = self.process();
        process.kill();
        *process = serve(&self.data, &settings);
        *url = process.url();
    }

    /// All that the process has printed.
    pub fn log(&self) -> String {
        let process = self.process();
        process.stdout() + &process.stderr()
    }
}

impl Deref for Parlour {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

fn serve(data: &TempDir, settings: &[(&str, &str)]) -> Process {
    Process::spawn(&["--port", "0", "--data-dir", path_of(data)], settings)
}

/// A name that no other test or earlier run has used.
pub fn unique(stem: &str) -> String {
    format!("{stem}{:012x}", rand::random::<u64>() >> 16)
}

fn serve_faulty_games(data: &TempDir, settings: &[(&str, &str)]) -> Process {
    Process::spawn_example("faulty_games", &["--port", "0", "--data-dir", path_of(data)], settings)
}
