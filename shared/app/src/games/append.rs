//! From a command to the writes that add its version to the log.

use parlour_domain::{Command, Draft, Entry, Game, Name, Progress};

use super::shelves;
use crate::cup::Cup;
use crate::ports::{Guard, Key, Space, Write};
use crate::transact::Plan;
use crate::work::{self, chance};
use crate::{App, Result};

impl App {
    pub(crate) async fn plan_command(
        &self,
        space: Space,
        newest: Entry,
        by: &Name,
        command: &Command,
        cup: &Cup<'_>,
    ) -> Result<Plan<Entry>> {
        match newest.game.apply(by, command, self.clock.now(), chance())? {
            Some(draft) => self.plan_append(space, Some(&newest.game), draft, cup).await,
            None => Ok(Plan::only(newest)),
        }
    }

    /// An ordinary move is one write. Lists and standings change with it, so a game counts exactly once.
    pub(crate) async fn plan_append(
        &self,
        space: Space,
        before: Option<&Game>,
        draft: Draft,
        cup: &Cup<'_>,
    ) -> Result<Plan<Entry>> {
        let entry = play_out(draft, cup).await?;
        let game = &entry.game;
        let mut writes =
            vec![Write::put(Key::Version(space, game.id.clone(), game.version), Guard::New, &entry)?];
        writes.extend(shelves::changes(space, before, game)?);

        if let Some(outcome) = game.outcome().filter(|_| before.is_none_or(Game::is_active)) {
            writes.extend(match space {
                Space::V1 => self.count_game(game, &outcome.places).await?,
                Space::Classic => self.count_race(game, &outcome.places).await?,
            });
        }
        Ok(Plan::new(entry, writes))
    }
}

async fn play_out(mut draft: Draft, cup: &Cup<'_>) -> Result<Entry> {
    let mut rolls = 0;
    loop {
        let progress;
        (progress, draft) = if draft.may_search() {
            work::compute(move || (draft.advance(), draft)).await?
        } else {
            (draft.advance(), draft)
        };
        let Progress::NeedsDice(count) = progress? else { return Ok(draft.into_entry()) };
        let dice: Vec<_> = cup.roll(rolls).await?.into_iter().take(count).collect();
        draft.roll(&dice)?;
        rolls += 1;
    }
}
