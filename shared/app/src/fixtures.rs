//! Every record that a release stored still decodes, and loses nothing when it is written again.

use parlour_domain::tournament::{GameResult, Tournament};
use parlour_domain::{Command, Entry, Event};
use serde_json::{Value, json};
use support::{every_variant, round_trip, round_trip_upgraded};

use crate::connections::{Listener, Watcher};
use crate::ports::{Errand, Job};
use crate::records::Record;
use crate::{
    alarms, backfill, bans, classic, erasure, feed, games, log, messages, open_games, outages, players,
    profiles, quotas, rankings, standings, tombstones, tournaments, traces, upgrades, worker,
};

#[path = "../../../tests/releases/support/mod.rs"]
pub(crate) mod support;

fn record<R: Record>(name: &str) -> Vec<R> {
    parlour_games::register().unwrap();
    round_trip_upgraded(name, R::UPGRADE)
}

/// Upgrades a part of an entry as it would be in a first version.
fn in_an_entry(part: &mut Value, entry: Value, pointer: &str) {
    let mut entry = entry;
    entry["game"] = json!({ "version": 1 });
    upgrades::entry(&mut entry);
    *part = entry.pointer_mut(pointer).unwrap().take();
}

#[test]
fn a_games_records() {
    record::<Entry>("Entry");
    record::<log::lists::GameRow>("Listing");
    record::<messages::TableMessage>("TableMessage");
    record::<messages::inbox::Inbox>("Inbox");
    record::<games::create::Creation>("Creation");
    record::<games::read::EndedListProgress>("EndedShelfProgress");
    record::<games::matchmaking::Offers>("Offer");
    record::<standings::PlayerStanding>("PlayerStanding");
    record::<rankings::histogram::Histogram>("Census");
    every_variant! { "Command" after |it| in_an_entry(it, json!({ "command": it }), "/command"), Command =>
        Create, Join, Leave, Start, Roll, Move, Pause, Resume, Resign, Claim, Cancel, OfferRematch, Lead, Abandon,
        Decline, Invite, Propose, AcceptProposal, DeclineProposal, GiveTimeBack, Forfeit, Adjudicate, Erase,
        Correct, Uninvite, JoinTeam, Auto,
    }
    every_variant! { "Event" after |it| in_an_entry(it, json!({ "events": [it] }), "/events/0"), Event =>
        Common, Own, OwnOpening
    }
}

#[test]
fn a_players_records() {
    record::<profiles::Profile>("Profile");
    record::<profiles::Lookalike>("Lookalike");
    record::<players::account::Account>("Account");
    record::<players::account::Link>("Link");
    record::<traces::Names>("Blocks");
    record::<traces::Names>("Friends");
    record::<players::passwords::Tries>("Tries");
    record::<players::sessions::EndedSessions>("EndedSessions");
    record::<players::sessions::RefreshToken>("RefreshToken");
    record::<quotas::Usage>("Usage");
    record::<open_games::Room>("Room");
    record::<open_games::Invitations>("Invitations");
    record::<erasure::request::Erasure>("erasure::Progress");
    record::<traces::TraceDetails>("TraceDetails");
    record::<players::sign_up::FirstSignUp>("FirstSignUp");
    record::<tombstones::Tombstone>("erasure::Tombstone");
}

#[test]
fn a_tournaments_records() {
    record::<Tournament>("Tournament");
    record::<GameResult>("tournament::GameResult");
    record::<tournaments::changes::TournamentCreation>("tournament::Creation");
    record::<tournaments::stored::TournamentRow>("tournament::Row");
    record::<tournaments::inspection::Inspection>("tournament::Inspection");
    record::<tournaments::stored::Head>("tournament::Head");
    record::<tournaments::stored::Bulletin>("tournament::Bulletin");
}

#[test]
fn the_classic_records() {
    record::<classic::goose::TableEntry>("TableEntry");
    every_variant! { "TableRequest", classic::goose::Request => Join, Roll, Clear }
    record::<classic::snail::Email>("Email");
    record::<standings::Racer>("Racer");
}

#[test]
fn the_records_of_sockets_and_jobs() {
    record::<Watcher>("Watcher");
    record::<Listener>("Listener");
    record::<feed::Ticket>("Ticket");
    record::<alarms::Alarm>("Alarm");
    record::<outages::Heartbeat>("Heartbeat");
    record::<outages::Downtime>("Downtime");
    record::<bans::Expulsion>("Expulsion");
    record::<backfill::Backfill>("Backfill");
    // A message can wait in the queue while a new release is deployed.
    round_trip::<worker::WakeUp>("WakeUp");
    every_variant!("Job", Job => Clock, Tournament, Report, Erasure, Ban, Backfill, Reminder);
    every_variant!("Errand", Errand => Alert, SetReminder);
}
