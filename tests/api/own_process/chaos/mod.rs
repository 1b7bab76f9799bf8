//! Many clients play while one call to the store in ten fails and the server is killed. Nothing may be lost.
//!
//! The seed fixes the faults' sequence and the clients' choices, but not how the threads interleave.

mod classic_clients;
mod persistence;
mod progress;
mod tournament;
mod v1_client;

use std::{
    collections::BTreeMap,
    env,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::progress::{EndWhenDropped, Progress};
use crate::support::*;

const V1_CLIENTS: usize = 25;
const GOOSE_CLIENTS: usize = 4;
const SNAIL_CLIENTS: usize = 3;
const BETWEEN_KILLS: Duration = Duration::from_secs(60);
/// Long enough for clocks to get it back.
const OUTAGE: Duration = Duration::from_secs(3);

type Tally = Arc<Mutex<BTreeMap<Fault, usize>>>;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn fail_one_call_in_ten(store: &Store, seed: u64) -> Tally {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let tally = Tally::default();
    let injected = tally.clone();
    store.misbehave(move |operation| {
        let fault = *Fault::possible(operation).choose(&mut random).filter(|_| random.random_ratio(1, 10))?;
        *injected.lock().unwrap().entry(fault).or_default() += 1;
        Some(fault)
    });
    tally
}

#[test]
fn nothing_is_lost_or_doubled_under_faults_and_a_kill() {
    let (seed, length) = (setting("FAULT_SEED", 1), Duration::from_secs(setting("FAULT_SECONDS", 8)));
    let wanted_moves = setting("FAULT_MOVES", 0);
    println!("FAULT_SEED={seed} FAULT_SECONDS={} FAULT_MOVES={wanted_moves}", length.as_secs());
    let (app, store) = Store::with_parlour();
    // Few guests, so that games which finish together contend for their standings.
    let guests: [Player; 3] = app.players();
    let injected = fail_one_call_in_ten(&store, seed);
    let (run, began, mut kills) = (&Progress::default(), Instant::now(), 0);

    let (v1, tables, racers) = thread::scope(|scope| {
        let v1 = scope.spawn(|| {
            at_once(0..V1_CLIENTS, |number| {
                let random = Xoshiro256PlusPlus::seed_from_u64(seed ^ ((number as u64 + 1) << 32));
                v1_client::play(&app, kinds()[number % kinds().len()], &guests, random, run)
            })
        });
        let tables = scope.spawn(|| at_once(0..GOOSE_CLIENTS, |_| classic_clients::play_goose(&app, run)));
        let racers = scope.spawn(|| at_once(0..SNAIL_CLIENTS, |_| classic_clients::play_snail(&app, run)));
        let ending = EndWhenDropped(run);
        while !v1.is_finished() && (kills == 0 || began.elapsed() < length || run.moves() < wanted_moves) {
            thread::sleep(Duration::from_millis(100));
            if began.elapsed() > BETWEEN_KILLS.min(length / 2) + BETWEEN_KILLS * kills {
                app.crash_and_restart();
                kills += 1;
                println!("Kill {kills}, after {} moves", run.moves());
            }
        }
        store.misbehave(|operation| is_write(operation).then_some(Fault::Throttle));
        thread::sleep(OUTAGE);
        fail_one_call_in_ten(&store, seed);
        drop(ending);
        (v1.join().unwrap(), tables.join().unwrap(), racers.join().unwrap())
    });
    store.recover();

    at_once(&v1, |client| client.games.iter().for_each(v1_client::Answers::audit));
    let games: Vec<_> = v1.iter().flat_map(|client| &client.games).collect();
    for player in v1.iter().map(|client| &client.host).chain(&guests) {
        v1_client::audit_standings(player, &games);
    }
    for table in tables.iter().flatten() {
        table.audit();
    }
    for racer in &racers {
        racer.audit(&app);
    }
    let injected = injected.lock().unwrap();
    let given_back: usize = games.iter().map(|game| game.times_given_back()).sum();
    println!("{} games of /v1, with {} moves; {kills} kills; faults: {injected:?}", games.len(), run.moves());
    println!("Time was given back {given_back} times");
    assert!(injected.values().sum::<usize>() >= 10, "too few faults to show anything: {injected:?}");
}

#[test]
#[should_panic(expected = "a roll was lost or applied twice")]
fn the_checks_notice_a_write_id_that_is_not_recognised() {
    let (app, store) = Store::with_parlour();
    let mut table = classic_clients::TrackedTable::new(&app);

    store.fail_next_write(Fault::DisownWrite);

    table.roll();
}
