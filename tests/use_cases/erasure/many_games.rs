//! An erasure costs what the player's own records cost, and can be cut short.

use parlour_adapters::keys::{address, key_at};
use parlour_app::ports::{Change, Commit, Guard, Space, Store, Write};
use parlour_domain::GameId;

use super::*;

fn store_all(site: &Site, items: impl Iterator<Item = (Key, String)>) {
    let put = |(key, json): (Key, String)| {
        Write::new(key, Guard::New, Change::Put { json: json.into(), expires: None, scores: None })
    };
    for batch in items.map(put).collect::<Vec<_>>().chunks(5_000) {
        assert_eq!(site.database.unwatched.commit(batch).done().unwrap(), Commit::Landed);
    }
}

/// Stores the game's versions and rows again under other ids, which is far quicker than playing as many games.
fn multiplied(site: &Site, game: &Game, count: usize) -> Vec<Game> {
    let id = game.id.to_string();
    let mut originals = site.stored();
    originals.retain(|(key, _)| format!("{key:?}").contains(&id));
    let ids: Vec<_> = (1..count).map(|number| format!("{number:04}{}", &id[4..])).collect();
    let copy = |new: &String, (key, json): &(Key, String)| {
        let [partition, sort] =
            [address(key).partition, address(key).sort].map(|part| part.replace(&id, new));
        (key_at(&partition, &sort).unwrap(), json.replace(&id, new))
    };
    store_all(site, ids.iter().flat_map(|new| originals.iter().map(|item| copy(new, item))));
    let read = |id: &String| site.game(&GameId::parse(id).unwrap(), None).done().unwrap().game;
    [game.clone()].into_iter().chain(ids.iter().map(read)).collect()
}

fn work_to_erase(site: &Site, player: &Player) -> Work {
    let work = site.work_of(|| {
        player.ask_for_erasure().unwrap();
        site.run_due_jobs();
    });
    assert_eq!((work.scans, site.alarms().done().unwrap().len()), (0, 0));
    work
}

#[test]
fn an_erasure_costs_the_same_on_a_store_ten_times_the_size() {
    let site = Site::private();
    let [rival, players @ ..] = site.people::<3>();
    for player in &players {
        multiplied(&site, &player.beats(&rival, kalah()), 200);
        multiplied(&site, &player.act(&player.create(kalah()).unwrap(), Cancel).unwrap(), 800);
    }

    let [small, large] =
        [(0..10_000, &players[0]), (10_000..100_000, &players[1])].map(|(others, player)| {
            let version =
                |number| Key::Version(Space::V1, GameId::parse(&format!("{number:022}")).unwrap(), 1);
            store_all(&site, others.map(|number| (version(number), "somebody else's".into())));
            let (idle, busy) = (work_to_erase(&site, &site.person("Idle")), work_to_erase(&site, player));
            // Two of them list the alarms, in place of the timers.
            assert!(idle.calls <= 18 + 2, "{idle:?}");
            [busy.calls, busy.items_read]
        });

    assert!(small[0] > 1_000 && rival.games(PlayerGames::Finished).len() == 400);
    // Each run of the job, of which a slow machine needs more, begins with a few reads.
    assert!(
        small.iter().zip(large).all(|(small, large)| small.abs_diff(large) < small / 50),
        "{small:?} {large:?}"
    );
}

#[test]
fn a_player_with_a_thousand_games_is_erased_though_the_first_try_dies_half_way() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let cancelled =
        pluto.act(&pluto.create(with_seats(kalah(), [pluto.seat(), pippo.seat()])).unwrap(), Cancel).unwrap();
    let running = pippo.act(&start_game(goose(), &[&pippo, &pluto, &minnie]), Resign).unwrap();
    let boards =
        |game: &Game| history(&site, game).into_iter().map(|entry| entry.game.state).collect::<Vec<_>>();
    let boards_before = boards(&running);
    let finished = multiplied(&site, &pippo.beats(&pluto, kalah()), 300);
    let (running, cancelled) = (multiplied(&site, &running, 100), multiplied(&site, &cancelled, 600));
    let at_first = items_with(&site, pippo.name.as_str()).len();

    *site.database.commits_left.lock().unwrap() = 2_000;
    pippo.ask_for_erasure().unwrap();
    let job = site.alarms().done().unwrap().remove(0).job;
    while site.run_if_due(&job).done().is_ok_and(|next| next.is_some()) {}
    let left = items_with(&site, pippo.name.as_str()).len();
    assert!((at_first / 4..at_first * 3 / 4).contains(&left), "{left} of {at_first} items were left");
    *site.database.commits_left.lock().unwrap() = usize::MAX;
    finish_erasures(&site.restarted());

    assert_not_stored(&site, pippo.name.as_str());
    assert_eq!(
        [PlayerGames::Active, PlayerGames::Finished].map(|which| pluto.games(which).len()),
        [100, 300]
    );
    for game in finished.iter().chain(&cancelled).chain(&running) {
        assert_not_shown(&site, game, &pippo.name);
    }
    for game in &running {
        let restated = newest(&site, game).game;
        assert_eq!((restated.version, seated_players(&restated)[0]), (5, FORMER));
        assert_not_shown(&site, &to_act(&restated, &[&pluto, &minnie]).step(&restated).unwrap(), &pippo.name);
    }
    assert_eq!(boards(&running[99])[..4], boards_before);
}
