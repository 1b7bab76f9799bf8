//! A review is worked out a page at a time, and never stored.

use std::time::{Duration, Instant};

use parlour_domain::analysis::{Analyst, Charges, ReviewedStep, VersionReview};
use parlour_domain::{Entry, Game, Name, Refusal, Seat, Status};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::paging::{Page, PageRequest};
use crate::ports::Space;
use crate::threads::Subject;
use crate::work;

/// After this a page ends with the version in hand.
const TIME_A_PAGE: Duration = Duration::from_millis(1_200);
/// After this it ends even in the middle of a version.
const MOST_TIME_A_PAGE: Duration = Duration::from_secs(8);

pub struct ReviewRequest {
    /// Its newest version.
    pub game: Game,
    pub by: Option<Name>,
    /// Which of the caller's seats it is seen from.
    pub seat: Option<Seat>,
    /// Only the versions after this one are reviewed.
    pub after: u32,
}

/// Where a page starts.
#[derive(Clone, Serialize, Deserialize)]
struct Place {
    version: u32,
    step: usize,
    #[serde(default)]
    charges: Charges,
}

impl App {
    pub async fn review(&self, wanted: ReviewRequest, request: &PageRequest) -> Result<Page<ReviewedStep>> {
        let ReviewRequest { game, by, seat, after } = wanted;
        let viewer = game.viewer(by.as_ref(), seat)?;
        self.metered(by.as_ref(), self.review_steps(game, viewer, after, request)).await
    }

    async fn review_steps(
        &self,
        game: Game,
        viewer: Option<Seat>,
        after: u32,
        request: &PageRequest,
    ) -> Result<Page<ReviewedStep>> {
        game.terms.options.check_readable()?;
        if game.status() != Status::Finished {
            return Err(Refusal::WrongStatus("Only a finished game can be reviewed".into()).into());
        }
        let pager = self.pager::<Place>(format!("review {}", game.id), request)?;
        let start = match pager.after.clone() {
            Some(place) if place.version > after => place,
            _ => Place { version: after.saturating_add(1), step: 0, charges: Charges::default() },
        };
        // The version before the first holds the position that it starts from.
        let from = start.version.saturating_sub(2);
        let entries = self.store.versions_after(Space::V1, &game.id, from, pager.wanted()).await?;
        entries.iter().try_for_each(|entry| entry.game.terms.options.check_readable())?;

        let (limit, last_version) = (request.limit, game.version);
        let reviewed = work::analysis(Subject::of(&game), move |requester| {
            let has_gone = || requester.has_gone();
            let analyst = Analyst::new(&game.terms.options, game.seats.len(), viewer, &has_gone);
            review_page(&analyst, &entries, start, limit)
        });
        let (steps, next) = reviewed.await??;
        pager.short_page(steps, Some(&next).filter(|next| next.version <= last_version))
    }
}

/// Also gives the place of the first step that it has left.
fn review_page(
    analyst: &Analyst,
    entries: &[Entry],
    mut next: Place,
    limit: usize,
) -> Result<(Vec<ReviewedStep>, Place), Refusal> {
    let (began, mut steps, mut earlier) = (Instant::now(), Vec::new(), None);
    for entry in entries {
        let before = std::mem::replace(&mut earlier, entry.game.state.as_ref());
        if entry.game.version < next.version {
            continue;
        }
        let version = VersionReview::new(analyst, before, entry);
        let is_full = steps.len() + version.step_count() > limit || began.elapsed() > TIME_A_PAGE;
        if is_full && !steps.is_empty() {
            break;
        }
        while let Some(step) = version.step(analyst, next.step, &mut next.charges)? {
            steps.push(step);
            next.step += 1;
            if next.step < version.step_count()
                && (steps.len() == limit || began.elapsed() > MOST_TIME_A_PAGE)
            {
                return Ok((steps, next));
            }
        }
        next = Place { version: entry.game.version.saturating_add(1), step: 0, ..next };
    }
    Ok((steps, next))
}
