use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use parlour_adapters::{Settings, Wiring};
use parlour_app::ports::{Cause, Clock, Dice, DiceError, Key, Passwords, Store};
use parlour_app::{App, Origin, Records, Result};
use parlour_domain::{Die, Entry, Game, Name};

use super::{Done, WatchedStore, Work};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// An `App` on an empty store of its own. No timers run, so a job waits for [`Site::run_due_jobs`].
#[derive(Clone)]
pub struct Site {
    app: App,
    time: Arc<TestClock>,
    pub database: Arc<WatchedStore>,
}

impl Site {
    /// As it is to a caller on its own machine, who has no quotas.
    pub fn private() -> Self {
        parlour_games::register().unwrap();
        let secret =
            |name: &str| (name == "TOKEN_SECRET").then(|| "a key that only these tests use, ever".to_owned());
        let wiring = Wiring::new(Settings::from_lookup(secret).unwrap()).unwrap();
        let whole_second = Timestamp::from_second(Timestamp::now().as_second()).unwrap();
        let time = Arc::new(TestClock(Mutex::new(whole_second)));
        let database = Arc::new(WatchedStore::new());
        let mut app = wiring.app(database.clone(), time.clone()).unwrap();
        app.origin = Origin { address: None, is_local: true };
        app.passwords = Arc::new(UnhashedPasswords);
        Self { app, time, database }
    }

    /// As it is to a stranger.
    pub fn public() -> Self {
        Self::private().reached_from("192.0.2.1")
    }

    /// The same site, as it is to a stranger at this address.
    pub fn reached_from(&self, address: &str) -> Self {
        let mut site = self.clone();
        site.app.origin = Origin { address: Some(address.parse().unwrap()), is_local: false };
        site
    }

    /// Another process on the same store, which remembers nothing.
    pub fn restarted(&self) -> Self {
        let mut site = self.clone();
        site.app.store = Records::new(self.database.clone(), self.time.clone());
        site
    }

    /// As `parlour` runs it.
    pub fn on_one_server(mut self) -> Self {
        self.app.can_be_down = true;
        self
    }

    /// The types of the events in the game's newest version.
    pub fn story(&self, game: &Game) -> Vec<String> {
        let events = self.entry_of(&self.read(game)).events;
        events
            .iter()
            .map(|event| event.to_json(None, &game.names())["type"].as_str().unwrap().into())
            .collect()
    }

    /// What `action` asks of the store.
    pub fn work_of(&self, action: impl FnOnce()) -> Work {
        self.database.take_work();
        action();
        self.database.take_work()
    }

    /// Its dice give these rolls, and no more.
    pub fn with_dice(mut self, rolls: &[[u8; 2]]) -> Self {
        self.app.dice = Arc::new(ScriptedDice(Mutex::new(rolls.iter().map(|roll| roll.map(die)).collect())));
        self
    }

    pub fn in_seconds(&self, seconds: i64) -> Timestamp {
        self.time.now() + SignedDuration::from_secs(seconds)
    }

    pub fn wait(&self, seconds: i64) {
        let later = self.in_seconds(seconds);
        *self.time.0.lock().unwrap() = later;
    }

    /// Also runs the jobs that those call for, until none is due.
    pub fn run_due_jobs(&self) {
        for _ in 0..100 {
            let mut alarms = self.alarms().done().unwrap();
            alarms.retain(|alarm| alarm.due <= self.time.now());
            if alarms.is_empty() {
                return;
            }
            for alarm in alarms {
                self.run_if_due(&alarm.job).done().unwrap();
            }
        }
        panic!("the jobs never end: {:?}", self.alarms().done());
    }

    /// The game's newest version.
    pub fn read(&self, game: &Game) -> Game {
        self.game(&game.id, None).done().unwrap().game
    }

    /// The game's entry for the version that `game` has.
    pub fn entry_of(&self, game: &Game) -> Entry {
        self.game(&game.id, Some(game.version)).done().unwrap()
    }

    /// Whom an access token lets in.
    pub fn holder_of(&self, access_token: &str) -> Result<Name> {
        let bearer = self.bearer_of(access_token)?;
        self.check_session(&bearer).done()?;
        Ok(bearer.name)
    }

    /// Every item in the store, with its record as text.
    pub fn stored(&self) -> Vec<(Key, String)> {
        let (mut items, mut after) = (Vec::new(), None);
        loop {
            let page = self.database.unwatched.scan(after.as_ref(), 100).done().unwrap();
            items.extend(
                page.items.into_iter().map(|(key, item)| (key, String::from_utf8(item.json).unwrap())),
            );
            after = page.next;
            if after.is_none() {
                return items;
            }
        }
    }

    pub fn count_stored(&self, is_wanted: impl Fn(&Key) -> bool) -> usize {
        self.stored().iter().filter(|(key, _)| is_wanted(key)).count()
    }
}

impl Deref for Site {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

pub fn name(typed: &str) -> Name {
    Name::parse("name", typed).unwrap()
}

/// A name that nobody has yet, and that is no part of another.
pub fn unique(stem: &str) -> Name {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    name(&format!("{stem}{:05}", TAKEN.fetch_add(1, Ordering::Relaxed)))
}

pub fn die(pips: u8) -> Die {
    Die::try_from(i64::from(pips)).unwrap()
}

struct TestClock(Mutex<Timestamp>);

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        *self.0.lock().unwrap()
    }
}

/// A real hash is slow on purpose, and no use case depends on how it is made.
struct UnhashedPasswords;

impl Passwords for UnhashedPasswords {
    fn hash(&self, password: &str) -> Result<String, Cause> {
        Ok(format!("hash of {password}"))
    }

    fn verify(&self, password: &str, hash: &str) -> Result<bool, Cause> {
        Ok(self.hash(password)? == hash)
    }
}

struct ScriptedDice(Mutex<VecDeque<[Die; 2]>>);

#[async_trait]
impl Dice for ScriptedDice {
    async fn roll(&self) -> Result<[Die; 2], DiceError> {
        Ok(self.0.lock().unwrap().pop_front().expect("the script has no more rolls"))
    }
}
