use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::tournament::Points;
use crate::{
    Board, Die, Face, GameId, Kind, Name, Outcomes, Places, ProposalType, Seat, SeatOutcome, Seen, State,
    json,
};

/// Something that happened in a game. Its sentence is made when it is read.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let event = CommonEvent::Rolled { dice: vec![2, 5] }.by(Seat::FIRST);
/// let shown = json!({ "type": "rolled", "seat": 0, "dice": [2, 5], "text": "Ada rolls 2 and 5" });
/// assert_eq!(event.to_json(None, &[name("Ada")]), shown);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    Common(Option<Seat>, CommonEvent),
    Own(Seat, OwnEvent),
    /// The opening board with this seat's secrets on it. The seat gets it in `started`, and nobody gets it as an event.
    OwnOpening(Seat, Board),
}

/// An event of one kind's own, as its rules wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnEvent {
    pub(crate) kind: Kind,
    pub(crate) json: Value,
}

/// The events that every kind of game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CommonEvent {
    Created,
    Joined,
    /// The seat is open again, so the event says who had it.
    Left {
        name: Name,
    },
    Started {
        board: Board,
    },
    TurnStarted,
    Rolled {
        #[schema(value_type = Vec<Die>)]
        dice: Vec<Face>,
    },
    /// "Roll for me" is turned on or off.
    AutoSet {
        on: bool,
    },
    Paused,
    Resumed,
    ProposalMade {
        proposal: ProposalType,
    },
    ProposalAccepted {
        proposal: ProposalType,
    },
    ProposalDeclined {
        proposal: ProposalType,
    },
    ProposalWithdrawn {
        proposal: ProposalType,
    },
    /// Play has overtaken it. The seat is its maker's.
    ProposalLapsed {
        proposal: ProposalType,
    },
    TookBack {
        board: Board,
    },
    TimeGivenBack,
    Resigned,
    TimedOut,
    /// A tournament's organiser has set the result.
    Adjudicated,
    /// A tournament's organiser has given other points for a game that had ended.
    Corrected {
        #[schema(value_type = Vec<f64>)]
        points: [Points; 2],
    },
    Cancelled,
    Finished {
        places: Places,
        // Stored only where they do not follow from the places. Clients always get them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        outcomes: Option<Outcomes>,
    },
    #[serde(rename_all = "camelCase")]
    RematchOffered {
        game_id: GameId,
    },
    Invited {
        name: Name,
    },
    /// The seat is open again, so the event says who was invited.
    Declined {
        name: Name,
    },
    /// The invitation was withdrawn. The seat is open again, so the event says who was invited.
    Uninvited {
        name: Name,
    },
}

impl CommonEvent {
    pub fn by(self, seat: Seat) -> Event {
        Event::Common(Some(seat), self)
    }

    pub fn by_nobody(self) -> Event {
        Event::Common(None, self)
    }

    fn describe(&self, who: &str, names: &[Name]) -> String {
        match self {
            Self::Created if who.is_empty() => "The tournament pairs the players".into(),
            Self::Created => format!("{who} creates the game"),
            Self::Joined => format!("{who} joins"),
            Self::Left { name } => format!("{name} leaves"),
            Self::Started { .. } => "The game starts".into(),
            Self::TurnStarted => format!("It is {who}'s turn"),
            Self::Rolled { dice } => format!("{who} rolls {}", and(dice.iter())),
            Self::AutoSet { on } => format!("{who} turns “Roll for me” {}", if *on { "on" } else { "off" }),
            Self::Paused if who.is_empty() => {
                "The rules could not read the game, so its clock is stopped".into()
            }
            Self::Paused => format!("{who} pauses the game"),
            Self::Resumed => format!("{who} resumes the game"),
            Self::ProposalMade { proposal } => format!("{who} proposes a {proposal}"),
            Self::ProposalAccepted { proposal } => format!("{who} accepts the {proposal}"),
            Self::ProposalDeclined { proposal } => format!("{who} declines the {proposal}"),
            Self::ProposalWithdrawn { proposal } => format!("{who} withdraws the {proposal}"),
            Self::ProposalLapsed { proposal } => format!("{who}'s proposal of a {proposal} lapses"),
            Self::TookBack { .. } => format!("{who} takes back their move"),
            Self::TimeGivenBack => "The server was down, so the clock gets that time back".into(),
            Self::Resigned => format!("{who} resigns"),
            Self::TimedOut => format!("{who} runs out of time"),
            Self::Adjudicated => "The organiser decides the game".into(),
            Self::Corrected { points } => {
                let scores = names.iter().zip(points).map(|(name, points)| format!("{points} for {name}"));
                format!("The organiser corrects the result to {}", and(scores))
            }
            Self::Cancelled => "The game is cancelled".into(),
            Self::Finished { places, outcomes } => {
                result_in_words(&Outcomes::from_stored(outcomes.as_ref(), places), names)
            }
            Self::RematchOffered { .. } => format!("{who} offers a rematch"),
            Self::Invited { name } => format!("{name} is invited"),
            Self::Declined { name } => format!("{name} declines the invitation"),
            Self::Uninvited { name } => format!("{name}'s invitation is withdrawn"),
        }
    }

    /// Who has just given up a seat or lost an invitation.
    pub(crate) fn unseated(&mut self) -> Option<&mut Name> {
        match self {
            Self::Left { name } | Self::Declined { name } | Self::Uninvited { name } => Some(name),
            _ => None,
        }
    }
}

fn result_in_words(outcomes: &Outcomes, names: &[Name]) -> String {
    let verbs = [
        (SeatOutcome::Won, "wins", "win"),
        (SeatOutcome::Drawn, "draws", "draw"),
        (SeatOutcome::Lost, "loses", "lose"),
    ];
    let told = verbs.into_iter().find_map(|(outcome, of_one, of_several)| {
        let who = outcomes.those_who(outcome).filter_map(|seat| names.get(seat.index()));
        Some(match who.map(Name::as_str).collect::<Vec<_>>().split_last()? {
            (only, []) => format!("{only} {of_one}"),
            (last, others) => format!("{} and {last} {of_several}", others.join(", ")),
        })
    });
    told.unwrap_or_default()
}

fn and(parts: impl Iterator<Item = impl ToString>) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" and ")
}

impl Event {
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::Common(seat, _) => *seat,
            Self::Own(seat, _) | Self::OwnOpening(seat, _) => Some(*seat),
        }
    }

    /// `state` is the game's at any later moment, and `names` are its seats'.
    pub fn describe(&self, state: Option<&State>, names: &[Name]) -> String {
        match self {
            Self::Common(seat, event) => {
                let who = seat.and_then(|seat| names.get(seat.index()));
                event.describe(who.map_or("", Name::as_str), names)
            }
            Self::Own(seat, event) => {
                let _blame = event.kind.blame_for_panics();
                let sentence =
                    |state: &State| state.rules.describe(&event.json, names.get(seat.index())?, names);
                state.and_then(sentence).unwrap_or_default()
            }
            Self::OwnOpening(..) => String::new(),
        }
    }

    /// As clients get it: `type`, `seat`, its own fields, and `text`.
    pub fn to_json(&self, state: Option<&State>, names: &[Name]) -> Value {
        let own = match self {
            Self::Common(_, CommonEvent::Finished { places, outcomes }) => {
                let outcomes = Some(Outcomes::from_stored(outcomes.as_ref(), places));
                json::to_value(CommonEvent::Finished { places: places.clone(), outcomes })
            }
            Self::Common(_, event) => json::to_value(event),
            Self::Own(_, event) => event.json.clone(),
            Self::OwnOpening(..) => Value::Null,
        };
        let mut fields = Map::with_capacity(3 + own.as_object().map_or(0, Map::len));
        fields.insert("type".into(), Value::Null);
        fields.insert("seat".into(), json::to_value(self.seat()));
        if let Value::Object(own) = own {
            fields.extend(own);
        }
        fields.insert("text".into(), self.describe(state, names).into());
        fields.into()
    }
}

impl State {
    /// The events as one seat is told them. A viewer of `None` is the public.
    pub fn events_for(&self, events: &[Event], viewer: Option<Seat>) -> Vec<Event> {
        let kind = self.kind();
        if !kind.facts().has_secrets {
            return events.into();
        }
        let own_opening = events.iter().find_map(|event| match event {
            Event::OwnOpening(seat, board) if Some(*seat) == viewer => Some(board),
            _ => None,
        });
        let told = |event: &Event| match (event, own_opening) {
            (Event::OwnOpening(..), _) => None,
            (Event::Common(_, CommonEvent::Started { .. }), Some(board)) => {
                Some(CommonEvent::Started { board: board.clone() }.by_nobody())
            }
            (Event::Own(owner, own), _) => match kind.rules.event_for(&own.json, *owner, viewer) {
                Seen::Whole => Some(event.clone()),
                Seen::Instead(json) => Some(Event::Own(*owner, OwnEvent { kind, json })),
                Seen::Nothing => None,
            },
            _ => Some(event.clone()),
        };
        events.iter().filter_map(told).collect()
    }
}
