//! One version in a game's log, and whether a request that had not seen it is still in time.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Command, Game, Status};
use crate::{Event, Face, Name, Nonce, Seat};

/// Short, because each tagged version stores it.
const LONGEST_TAG: usize = 16;

/// Who asked what, what happened, and the game afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's creator, where the server acted.
    pub by: Name,
    /// Whether the server acted, and no player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
    pub command: Command,
    /// It is no part of the command, so a repeat with another nonce is still a repeat.
    #[serde(default, skip_serializing_if = "Nonce::is_empty")]
    pub nonce: Nonce,
    /// The sender's feed that need not be told of this version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feed: Option<FeedTag>,
    pub events: Vec<Event>,
    /// Every roll and move, the bots' too. A version stored in format 1 may have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Roll {
        seat: Seat,
        dice: Vec<Face>,
    },
    Move {
        seat: Seat,
        #[serde(rename = "move")]
        chosen: Value,
    },
}

impl Step {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Roll { seat, .. } | Self::Move { seat, .. } => *seat,
        }
    }

    /// `None` for a roll.
    pub fn chosen(&self) -> Option<&Value> {
        match self {
            Self::Roll { .. } => None,
            Self::Move { chosen, .. } => Some(chosen),
        }
    }
}

impl Entry {
    /// A viewer of `None` is the public.
    pub fn events_for(&self, viewer: Option<Seat>) -> Vec<Event> {
        match &self.game.state {
            Some(state) => state.events_for(&self.events, viewer),
            // Only the rules know which of their own events are secret.
            None => self.events.iter().filter(|event| matches!(event, Event::Common(..))).cloned().collect(),
        }
    }

    /// Another seat's secret moves are left out.
    pub fn steps_for(&self, viewer: Option<Seat>) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| self.shows(step, viewer))
    }

    pub(crate) fn shows(&self, step: &Step, viewer: Option<Seat>) -> bool {
        Some(step.seat()) == viewer
            || step.chosen().is_none_or(|chosen| self.game.kind().rules.is_public(chosen))
    }

    /// Whether this very request made this version. Without a seat, any of the player's will do.
    pub fn was_made_by(&self, by: &Name, seat: Option<Seat>, command: &Command) -> bool {
        let kind = self.game.kind();
        let is_same_seat = match (seat, self.steps.first()) {
            (Some(seat), Some(step)) if command.is_step() => step.seat() == seat,
            _ => true,
        };
        !self.automatic
            && self.by == *by
            && is_same_seat
            && self.command.as_stored(kind) == command.as_stored(kind)
    }

    /// Whether a request for `seat` that was in time before this version is in time after it.
    pub fn leaves_in_time(&self, seat: Option<Seat>, command: &Command) -> bool {
        if self.leaves_play_as_it_was() {
            // Nobody answers a proposal that they have not seen.
            let is_an_answer = matches!(command, Command::AcceptProposal | Command::DeclineProposal);
            return !(is_an_answer && matches!(self.command, Command::Propose(_)));
        }
        let is_another_seats = self.steps.first().zip(seat).is_some_and(|(step, own)| step.seat() != own);
        command.is_step() && is_another_seats && self.answers_an_open_question()
    }

    /// Whether this version leaves any request in time.
    pub fn may_leave_in_time(&self) -> bool {
        self.leaves_play_as_it_was() || self.answers_an_open_question()
    }

    fn leaves_play_as_it_was(&self) -> bool {
        let has_moved_on = !self.steps.is_empty() || self.is_takeback();
        self.command == Command::Erase
            || (self.command.is_beside_play() && self.game.status() == Status::Playing && !has_moved_on)
    }

    fn answers_an_open_question(&self) -> bool {
        self.game.still_asks_as_at(self.game.version.saturating_sub(1))
    }
}

/// What a client calls its feed. A mover gets the new version in the reply, so they can ask that this feed is not sent
/// it too. It only tells one player's feeds apart, so it is no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct FeedTag(String);

impl TryFrom<String> for FeedTag {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if (1..=LONGEST_TAG).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            Ok(Self(text))
        } else {
            Err(format!("must be 1 to {LONGEST_TAG} ASCII letters and digits"))
        }
    }
}
