//! Work for the processor, kept off the threads that serve requests.
//!
//! It runs in lanes, so that no number of analyses can keep a move or a sign-in waiting. All are narrow: hashes and
//! searches take many megabytes each, and more at once than there are cores would only be slower. A caller who is
//! named holds one slot of a lane at most, and the rest of their work queues behind that, not in front of others'.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use parlour_domain::{Chance, limiting_searches};
use rand::SeedableRng;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};
use tokio::time::timeout;

use crate::error::{Error, Result};
use crate::threads::{Subject, Thread};
use crate::to_the_end::to_the_end;

/// With the rest of its request, a move then takes under 300 ms.
pub(crate) const TIME_TO_SEARCH: Duration = Duration::from_millis(250);
/// A sound bot has answered long before either.
const WITH_BOTS: Patience =
    Patience { holding_a_slot: Duration::from_millis(500), in_all: Duration::from_secs(4) };
/// An analysis ends with its request, which has 15 s.
const WITH_ANALYSES: Patience =
    Patience { holding_a_slot: Duration::from_secs(20), in_all: Duration::from_secs(20) };

static PLAY_LANE: LazyLock<Lane> = LazyLock::new(|| Lane::of(cores()));
/// For easy and medium bots, whose moves must not wait behind searches.
static QUICK_LANE: LazyLock<Lane> = LazyLock::new(|| Lane::of(cores()));
static ANALYSIS_LANE: LazyLock<Lane> = LazyLock::new(|| Lane::of(cores() / 2));

tokio::task_local! {
    static METER: Meter;
}

/// Whose work this is, and where to report how long each piece computed, without the time that it waited for a slot.
#[derive(Clone)]
pub(crate) struct Meter {
    pub caller: String,
    pub times: UnboundedSender<Duration>,
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// For the server's own short work that a player is waiting on, such as a password's hash.
pub(crate) async fn compute<T: Send + 'static>(
    caller: Option<String>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    PLAY_LANE.run(Order { caller, ..Order::default() }, work).await
}

/// For a few steps of a game's bots. [`Error::Unanswered`] if they do not return.
pub(crate) async fn bots<T: Send + 'static>(
    subject: Subject,
    is_quick: bool,
    meter: Option<Meter>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let lane = if is_quick { &QUICK_LANE } else { &PLAY_LANE };
    lane.run(Order::watched(subject, WITH_BOTS, meter), work).await
}

/// For analyses and simulations, which should end early once their [`Requester`] has gone.
pub(crate) async fn analysis<T: Send + 'static>(
    subject: Subject,
    work: impl FnOnce(&Requester) -> T + Send + 'static,
) -> Result<T> {
    let (requester, _dropped_with_the_request) = oneshot::channel();
    let (order, requester) = (
        Order::watched(subject, WITH_ANALYSES, METER.try_with(Meter::clone).ok()),
        Requester(requester.into()),
    );
    let waiting = requester.clone();
    ANALYSIS_LANE
        .run(order, move || limiting_searches(move |_| waiting.has_gone(), || work(&requester)))
        .await
}

/// Within `work`, each search by a game's default bot has this long at most. Its work is counted too, but what a step
/// costs depends on the game and the build.
pub(crate) fn with_time_to_search<T>(time: Duration, work: impl FnOnce() -> T) -> T {
    let mut began = Instant::now();
    let must_stop = move |simulations| {
        if simulations == 0 {
            began = Instant::now();
        }
        began.elapsed() >= time
    };
    limiting_searches(must_stop, work)
}

/// Meters each [`analysis`] of this request, even one that outlives the request.
pub(crate) async fn metering<T>(meter: Meter, request: impl Future<Output = T>) -> T {
    METER.scope(meter, request).await
}

/// The request that an analysis is for.
#[derive(Clone)]
pub(crate) struct Requester(Arc<oneshot::Sender<()>>);

impl Requester {
    /// Whether the request has been dropped, because its client hung up or its deadline passed.
    pub(crate) fn has_gone(&self) -> bool {
        self.0.is_closed()
    }
}

#[derive(Clone, Copy)]
struct Patience {
    holding_a_slot: Duration,
    in_all: Duration,
}

impl Patience {
    /// Lets the slot go part of the way through. `None` if no answer has come by the end.
    async fn wait_for<F: Future + Unpin>(
        self,
        mut answer: F,
        slot: SemaphorePermit<'_>,
    ) -> Option<F::Output> {
        if let Ok(answer) = timeout(self.holding_a_slot, &mut answer).await {
            return Some(answer);
        }
        drop(slot);
        timeout(self.in_all - self.holding_a_slot, answer).await.ok()
    }
}

#[derive(Default)]
struct Order {
    caller: Option<String>,
    times: Option<UnboundedSender<Duration>>,
    /// For work that runs a game's own code.
    watch: Option<(Subject, Patience)>,
}

impl Order {
    fn watched(subject: Subject, patience: Patience, meter: Option<Meter>) -> Self {
        let (caller, times) = meter.map(|meter| (meter.caller, meter.times)).unzip();
        Self { caller, times, watch: Some((subject, patience)) }
    }
}

struct Lane {
    slots: Semaphore,
    /// One permit for each caller who has work here.
    turns: Mutex<HashMap<String, Weak<Semaphore>>>,
}

impl Lane {
    /// With two slots at least, one caller never has it all.
    fn of(slots: usize) -> Self {
        Self { slots: Semaphore::new(slots.max(2)), turns: Mutex::default() }
    }

    fn turn_of(&self, caller: String) -> Arc<Semaphore> {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(&caller).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        turns.insert(caller, Arc::downgrade(&turn));
        turn
    }

    async fn run<T: Send + 'static>(
        &'static self,
        Order { caller, times, watch }: Order,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if let Some((subject, _)) = watch.as_ref().filter(|(subject, _)| subject.is_stuck()) {
            return Err(Error::Unanswered(subject.kind));
        }
        let turn = match caller {
            Some(caller) => Some(self.turn_of(caller).acquire_owned().await.map_err(Error::internal)?),
            None => None,
        };
        let slot = self.slots.acquire().await.map_err(Error::internal)?;
        let (began, kind) = (Instant::now(), watch.as_ref().map(|(subject, _)| subject.kind));
        let (thread, answer) = Thread::start(kind, work)?;
        let report = move || times.map(|times| times.send(began.elapsed()));

        // The work runs on when its request is dropped, so it must keep its permits and stay watched.
        to_the_end(async move {
            let _turn = turn;
            let answer = match watch {
                None => answer.await,
                Some((subject, patience)) => {
                    let Some(answer) = patience.wait_for(answer, slot).await else {
                        report();
                        thread.abandon(subject.clone());
                        return Err(Error::Unanswered(subject.kind));
                    };
                    answer
                }
            };
            report();
            thread.rest();
            answer.map_err(Error::internal)?
        })
        .await
    }
}

pub(crate) fn chance() -> Chance {
    Chance::from_rng(&mut rand::rng())
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use futures::poll;

    use super::*;

    #[tokio::test]
    async fn a_caller_with_a_queue_of_work_holds_one_slot_and_another_passes_them() {
        let lane: &'static Lane = Box::leak(Box::new(Lane::of(1)));
        let by = |caller: &str| Order { caller: Some(caller.into()), ..Order::default() };
        let (releases, mut queue): (Vec<_>, Vec<_>) = (0..12)
            .map(|_| channel::<()>())
            .map(|(release, held)| (release, Box::pin(lane.run(by("greedy"), move || held.recv()))))
            .unzip();
        for work in &mut queue {
            assert!(poll!(work).is_pending());
        }

        assert_eq!(lane.slots.available_permits(), 1);
        assert_eq!(lane.run(by("modest"), || "done").await.unwrap(), "done");
        drop(releases);
        assert_eq!(futures::future::try_join_all(queue).await.unwrap().len(), 12);
    }
}
