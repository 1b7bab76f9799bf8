//! Threads for work that may panic or never return, as a bot from another crate may. The runtime's own pool would
//! fill up with such work, and would wait for it at shutdown.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{Builder, JoinHandle};

use parlour_domain::{Game, GameId, Kind};
use tokio::sync::oneshot;

use crate::error::{Error, Result};

/// Nothing can stop a thread, so with this many stuck in its code, a kind gets no more.
const MOST_STUCK: usize = 8;

static IDLE: Mutex<Vec<Thread>> = Mutex::new(Vec::new());
static STUCK: Mutex<Vec<(Subject, JoinHandle<()>)>> = Mutex::new(Vec::new());

/// Whose code some work runs, and for which game.
#[derive(Clone)]
pub(crate) struct Subject {
    pub kind: Kind,
    pub game: Option<GameId>,
    /// Whether its bots are left out, so that only its rules can be stuck.
    pub is_rules_alone: bool,
}

impl Subject {
    pub fn of(game: &Game) -> Self {
        Self { game: Some(game.id.clone()), ..Self::of_kind(game.kind()) }
    }

    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, game: None, is_rules_alone: false }
    }

    /// Whether earlier work has yet to return, so that more would only be stuck too.
    pub fn is_stuck(&self) -> bool {
        let mut stuck = locked(&STUCK);
        stuck.retain(|(_, thread)| !thread.is_finished());
        let is_alike = |other: &Self| (other.kind, other.is_rules_alone) == (self.kind, self.is_rules_alone);
        let of_kind: Vec<_> = stuck.iter().filter(|(other, _)| is_alike(other)).collect();
        of_kind.len() >= MOST_STUCK
            || self.game.is_some() && of_kind.iter().any(|(it, _)| it.game == self.game)
    }
}

pub(crate) struct Thread {
    jobs: Sender<Box<dyn FnOnce() + Send>>,
    handle: JoinHandle<()>,
    priority: Arc<OnceLock<Priority>>,
}

impl Thread {
    /// Starts `work` on an idle thread, or else on a new one.
    pub fn start<T: Send + 'static>(
        kind: Option<Kind>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(Self, oneshot::Receiver<Result<T>>)> {
        let idle = locked(&IDLE).pop();
        let (thread, (answer, answered)) = (idle.map_or_else(Self::new, Ok)?, oneshot::channel());
        let job = move || {
            let outcome = catch_unwind(AssertUnwindSafe(work));
            answer.send(outcome.map_err(|panic| panicked(&*panic, Kind::that_panicked().or(kind)))).ok();
        };
        thread.jobs.send(Box::new(job)).map_err(|_| Error::internal("a thread has ended"))?;
        Ok((thread, answered))
    }

    fn new() -> Result<Self> {
        let ((jobs, queue), priority) = (channel::<Box<dyn FnOnce() + Send>>(), Arc::new(OnceLock::new()));
        let own_priority = Arc::clone(&priority);
        let handle = Builder::new().spawn(move || {
            own_priority.get_or_init(Priority::of_this_thread);
            queue.into_iter().for_each(|job| job());
        });
        Ok(Self { jobs, handle: handle.map_err(Error::internal)?, priority })
    }

    pub fn rest(self) {
        locked(&IDLE).push(self);
    }

    /// It then gets only the processor time that nothing else wants, and ends if its work ever does.
    pub fn abandon(self, subject: Subject) {
        self.priority.get().into_iter().for_each(Priority::lower);
        locked(&STUCK).push((subject, self.handle));
    }
}

/// Only Linux has one for each thread.
struct Priority(#[cfg(target_os = "linux")] rustix::process::Pid);

impl Priority {
    fn of_this_thread() -> Self {
        Self(
            #[cfg(target_os = "linux")]
            rustix::thread::gettid(),
        )
    }

    fn lower(&self) {
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(Some(self.0), 19).ok();
    }
}

/// The error for a panic that has been caught, in the code of `kind` if that is known.
pub fn panicked(panic: &(dyn Any + Send), kind: Option<Kind>) -> Error {
    let message =
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    let culprit = kind.map_or("the server".into(), |kind| format!("the game {kind}"));
    Error::internal(format!("{culprit} panicked: {}", message.unwrap_or_default()))
}

fn locked<T>(list: &Mutex<T>) -> MutexGuard<'_, T> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::log::game_log::new_game_id;

    #[test]
    fn a_kind_with_eight_stuck_threads_gets_no_more_until_one_returns() {
        parlour_games::register().unwrap();
        // No other test runs rules alone, so these hold up none.
        let game_of = |kind: &str| Subject {
            kind: kind.parse().unwrap(),
            game: Some(new_game_id()),
            is_rules_alone: true,
        };
        let mut releases = Vec::new();
        for _ in 0..8 {
            let (subject, (release, held)) = (game_of("goose"), channel::<()>());
            assert!(!subject.is_stuck());
            Thread::start(None, move || held.recv()).unwrap().0.abandon(subject.clone());
            assert!(subject.is_stuck());
            releases.push(release);
        }
        assert!(game_of("goose").is_stuck() && !game_of("kalah").is_stuck());

        releases.pop();

        let has_room = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            !game_of("goose").is_stuck()
        };
        assert!((0..6_000).any(has_room));
    }
}
