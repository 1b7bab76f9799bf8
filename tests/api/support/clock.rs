use std::{
    net::Ipv4Addr,
    ops::Deref,
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp};
use parlour::{Launch, Server};
use parlour_adapters::Settings;
use parlour_app::ports::Clock;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use super::{Client, process::ISOLATION};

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
    _server: Server,
    /// The server's own, so that all of its tasks end with the test.
    _runtime: Runtime,
    _data: TempDir,
}

impl ClockedApp {
    pub fn start() -> Self {
        let data = TempDir::new().unwrap();
        let whole_second = Timestamp::from_second(Timestamp::now().as_second()).unwrap();
        let clock = Arc::new(TestClock(Mutex::new(whole_second)));
        let lookup =
            |name: &str| ISOLATION.iter().find(|(key, _)| *key == name).map(|&(_, value)| value.to_owned());
        let launch = Launch {
            host: Ipv4Addr::LOCALHOST.into(),
            port: 0,
            data_dir: data.path().into(),
            settings: Settings::from_lookup(lookup).unwrap(),
            clock: clock.clone(),
        };
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let server = runtime.block_on(Server::start(launch)).unwrap();
        Self { client: Client::new(&server.url()), clock, _server: server, _runtime: runtime, _data: data }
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
