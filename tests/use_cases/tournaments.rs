//! Who does a tournament's work, and what its followers cost.

use parlour_app::ports::Key;
use parlour_domain::tournament::{Announcement, RunningGame, System, TournamentId};

use crate::support::*;

fn announce(site: &Site, organiser: &Player) -> TournamentId {
    let (name, system) = ("Open".into(), System::Swiss);
    let swiss = Announcement { name, system, rounds: None, public: false, starts_at: None, games: kalah() };
    site.create_tournament(&organiser.name, &swiss, None).done().unwrap().id
}

fn started<const N: usize>(site: &Site) -> (TournamentId, Vec<RunningGame>) {
    let players = site.people::<N>();
    let id = announce(site, &players[0]);
    for player in &players {
        site.join_tournament(&player.name, &id).done().unwrap();
    }
    let games = site.start_tournament(&players[0].name, &id).done().unwrap().running_games();
    site.run_due_jobs();
    (id, games)
}

fn resign(site: &Site, game: &RunningGame) {
    site.act(&game.players[0], &game.id, Resign.into()).done().unwrap();
}

#[test]
fn a_reader_sees_each_result_at_once_but_writes_nothing_and_reads_little() {
    let site = Site::private();
    let (id, games) = started::<64>(&site);
    resign(&site, &games[0]);

    let work = site.work_of(|| assert_eq!(site.tournament(&id).done().unwrap().running_games().len(), 31));

    assert!(work.written.is_empty() && work.calls == 3 && work.bytes_read < 300, "{work:?}");
}

#[test]
fn a_reader_sees_what_another_server_has_changed() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let id = announce(&site, &pippo);
    assert!(site.tournament(&id).done().unwrap().entrants().is_empty());

    site.restarted().join_tournament(&pluto.name, &id).done().unwrap();

    assert_eq!(site.tournament(&id).done().unwrap().entrants().len(), 1);
}

#[test]
fn no_two_games_ends_write_the_same_item_and_they_wake_the_worker() {
    let site = Site::private();
    let (id, games) = started::<4>(&site);

    let [one, other] = [0, 1].map(|index| site.work_of(|| resign(&site, &games[index])).written);
    site.run_due_jobs();

    assert_eq!(one.iter().find(|key| other.contains(key)), None);
    let work = site.work_of(|| assert_eq!(site.tournament(&id).done().unwrap().round(), 2));
    assert_eq!(work.written, []);
}

#[test]
fn when_the_worker_is_late_one_of_the_readers_pairs_the_round() {
    let site = Site::private();
    let (id, games) = started::<8>(&site);
    games.iter().for_each(|game| resign(&site, game));

    let work = site.work_of(|| {
        for tournament in at_once(8, || site.tournament(&id).done().unwrap()) {
            assert_eq!((tournament.round(), tournament.running_games().len()), (2, 4));
            assert!(tournament.running_games().iter().all(|game| site.game(&game.id, None).done().is_ok()));
        }
    });

    let count = |is_wanted: fn(&Key) -> bool| work.written.iter().filter(|key| is_wanted(key)).count();
    assert_eq!(
        (count(|key| matches!(key, Key::Tournament(_))), count(|key| matches!(key, Key::Version(..)))),
        (1, 4)
    );
}

#[test]
fn followers_are_told_once_a_second_at_most_and_always_of_the_last_change() {
    let site = Site::private();
    let players = site.people::<25>();
    let id = announce(&site, &players[0]);
    let bulletins_after = |seconds, joiners: &[Player]| {
        site.wait(seconds);
        let work = site.work_of(|| {
            for player in joiners {
                site.join_tournament(&player.name, &id).done().unwrap();
            }
            site.run_due_jobs();
        });
        work.written.into_iter().filter_map(parlour_app::News::at).count()
    };

    assert_eq!([bulletins_after(1, &players), bulletins_after(1, &[]), bulletins_after(1, &[])], [1, 1, 0]);
    assert!(site.alarms().done().unwrap().is_empty());
}
