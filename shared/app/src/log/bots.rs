//! Letting a game's bots play, and playing for those that fail to.

use std::time::{Duration, Instant};

use parlour_domain::Draft;

use crate::app::App;
use crate::error::{Error, Result};
use crate::threads::Subject;
use crate::work::{self, TIME_TO_SEARCH, with_time_to_search};

/// After this, bots give up their thread between two steps. So only a single step can seem stuck.
const TIME_AT_A_STRETCH: Duration = Duration::from_millis(100);
/// The time to search halves this often, so that a long run of bots still ends within its request.
const HALF_LIFE: Duration = Duration::from_secs(1);

impl App {
    /// `began` is when the bots began on this version.
    pub(super) async fn play_some_bots(&self, mut draft: Draft, began: Instant) -> Result<Draft> {
        let subject = Subject::of(draft.game());
        if !draft.does_without_bots() {
            let halvings = began.elapsed().div_duration_f64(HALF_LIFE).floor();
            let work = stretch(draft.clone(), TIME_TO_SEARCH.div_f64(halvings.exp2()));
            let played = if draft.has_a_hard_bot() {
                self.search_for(draft.requester(), subject.clone(), work).await
            } else {
                work::bots(subject.clone(), true, None, work).await
            };
            match played {
                Err(Error::Unanswered(_)) => {}
                // A bot's panic must not keep anybody from leaving the game.
                Err(error @ Error::Internal(_)) if draft.requester().is_none() => {
                    tracing::error!(error = ?error, "A bot failed");
                }
                played => return played?,
            }
        }
        draft.do_without_bots();
        work::bots(Subject { is_rules_alone: true, ..subject }, true, None, stretch(draft, Duration::ZERO))
            .await?
    }
}

fn stretch(mut draft: Draft, time_to_search: Duration) -> impl FnOnce() -> Result<Draft> {
    move || {
        let began = Instant::now();
        with_time_to_search(time_to_search, || draft.play_bots(|| began.elapsed() > TIME_AT_A_STRETCH))?;
        Ok(draft)
    }
}
