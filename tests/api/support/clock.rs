use std::{
    fs, mem,
    net::Ipv4Addr,
    ops::Deref,
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp};
use parlour::{Launch, Server};
use parlour_adapters::Settings;
use parlour_app::ports::Clock;
use tempfile::{NamedTempFile, TempDir};
use tokio::runtime::{Builder, Runtime};
use tracing::{Dispatch, Level, dispatcher};
use tracing_subscriber::{filter::Targets, layer::SubscriberExt};

use super::{Client, Database, process::ISOLATION};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

struct TestClock(Mutex<Timestamp>);

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        *self.0.lock().unwrap()
    }
}

/// A server inside the test's process, whose time stands still until the test moves it.
pub struct ClockedApp {
    client: Client,
    clock: Arc<TestClock>,
    settings: Settings,
    log: NamedTempFile,
    _server: Server,
    /// The server's own, so that all of its tasks end with the test.
    _runtime: Runtime,
    _data: TempDir,
    database: Option<Database>,
}

impl ClockedApp {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        let whole_second = Timestamp::from_second(Timestamp::now().as_second()).unwrap();
        let clock = Arc::new(TestClock(Mutex::new(whole_second)));
        let database = Database::if_wanted_for(settings);
        let settings = isolated_settings(&Database::added_to(database.as_ref(), settings));
        Self { database, ..Self::launch(TempDir::new().unwrap(), clock, settings) }
    }

    /// Its own client, and all that are made from that, are a stranger's.
    pub fn reached_from(self, address: &str) -> Self {
        Self { client: self.client.at(address), ..self }
    }

    /// A second server with the same settings and the same clock.
    pub fn another(&self) -> Self {
        let mut other = Self::launch(TempDir::new().unwrap(), self.clock.clone(), self.settings.clone());
        other.client.address = self.client.address.clone();
        other
    }

    /// Ends the server without warning, and starts another so much later. Existing clients follow it.
    pub fn restart_after(self, seconds: i64) -> Self {
        let later = self.in_seconds(seconds);
        let Self {
            client, clock, settings, _server: server, _runtime: runtime, _data: data, database, ..
        } = self;
        drop((server, runtime));
        *clock.0.lock().unwrap() = later;
        let restarted = Self::launch(data, clock, settings);
        *client.base.write().unwrap() = restarted.url();
        Self { client, database, ..restarted }
    }

    fn launch(data: TempDir, clock: Arc<TestClock>, settings: Settings) -> Self {
        let launch = Launch {
            host: Ipv4Addr::LOCALHOST.into(),
            port: 0,
            data_dir: data.path().into(),
            settings: settings.clone(),
            clock: clock.clone(),
        };
        let log = NamedTempFile::new().unwrap();
        let runtime = runtime_logging_to(&log);
        let server = runtime.block_on(Server::start(launch)).unwrap();
        Self {
            client: Client::new(&server.url()),
            clock,
            settings,
            log,
            _server: server,
            _runtime: runtime,
            _data: data,
            database: None,
        }
    }

    /// All that the server has logged, as a JSON object a line.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    pub fn in_seconds(&self, seconds: i64) -> Timestamp {
        self.clock.now() + SignedDuration::from_secs(seconds)
    }

    pub fn wait(&self, seconds: i64) {
        let later = self.in_seconds(seconds);
        *self.clock.0.lock().unwrap() = later;
    }
}

impl Deref for ClockedApp {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub(super) fn isolated_settings(settings: &[(&str, &str)]) -> Settings {
    let settings = [&ISOLATION[..], settings].concat();
    let lookup =
        |name: &str| settings.iter().find(|(key, _)| *key == name).map(|&(_, value)| value.to_owned());
    Settings::from_lookup(lookup).unwrap()
}

/// Several servers share the test's process, so the logger is set on this one's threads and not globally.
fn runtime_logging_to(log: &NamedTempFile) -> Runtime {
    let file = Arc::new(log.reopen().unwrap());
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(file);
    let filter = Targets::new().with_default(Level::ERROR).with_target("parlour", Level::TRACE);
    let logger = Dispatch::new(tracing_subscriber::registry().with(lines).with(filter));
    let set_logger = move || mem::forget(dispatcher::set_default(&logger));
    Builder::new_multi_thread().worker_threads(2).on_thread_start(set_logger).enable_all().build().unwrap()
}
