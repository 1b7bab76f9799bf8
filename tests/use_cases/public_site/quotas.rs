//! How much one address or one player may do.

use parlour_app::NewAccount;

use crate::support::*;

#[test]
fn an_address_signs_up_120_times_an_hour_and_its_whole_64_is_that_address() {
    let site = Site::public();
    let sign_up_from = |address: &str| site.reached_from(address).admit(account(&unique("Pippo")));
    sign_up_from("2001:db8:0:1::ffff").unwrap();
    site.wait(20 * MINUTE);
    for host in 1..120 {
        sign_up_from(&format!("2001:db8:0:1::{host}")).unwrap();
    }

    let refusal = sign_up_from("2001:db8:0:1:a:b:c:d").over_quota(40 * MINUTE);
    refusal.mentions("120 sign-ups an hour").mentions("try again in 40 minutes");
    sign_up_from("2001:db8:0:2::1").unwrap();

    site.wait(40 * MINUTE);
    sign_up_from("2001:db8:0:1::1").unwrap();
    sign_up_from("2001:db8:0:1::1").over_quota(20 * MINUTE);
}

#[test]
fn classic_sign_ups_share_the_quota_and_a_repeat_or_a_refusal_uses_none() {
    let site = Site::public();
    let (pippo, key) = (name("Pippo"), "a key that is hard to guess");
    let sign_up_with_key = || site.admit(NewAccount { idempotency_key: Some(key.into()), ..account(&pippo) });
    for _ in 0..2 {
        sign_up_with_key().unwrap();
        site.admit(account(&pippo)).name_taken();
    }
    for _ in 1..120 {
        site.racer("Ada").unwrap();
    }

    site.admit(account(&name("Pluto"))).over_quota(HOUR);
    site.racer("Bob").over_quota(HOUR);
    sign_up_with_key().unwrap();
}

#[test]
fn a_name_takes_100_wrong_passwords_from_all_addresses_together() {
    let site = Site::public();
    // Guesses at an account without a password are counted alike.
    let pippo = site.person("Pippo");
    let guess_from = |address: &str| site.reached_from(address).sign_in(&pippo.name, PASSWORD).done();
    for guess in 0..100 {
        guess_from(&format!("203.0.113.{}", guess % 20)).unauthorized();
    }

    guess_from("198.51.100.1").over_quota(15 * MINUTE);
    site.refresh(&pippo.refresh_token).done().unwrap();
}

#[test]
fn an_address_creates_60_classic_games_in_ten_minutes() {
    let site = Site::public();
    let join = |table: &str, player: &str| site.join_goose_table(&name(table), &name(player)).done();
    let [ada, bob] = ["Ada", "Bob"].map(|stem| site.racer(stem).unwrap());
    join("first", "Pippo").unwrap();
    join("first", "Pluto").unwrap();
    for _ in 1..60 {
        site.new_race(&ada, None).done().unwrap();
    }

    site.new_race(&bob, None).done().too_many_requests().mentions("60 games");
    join("second", "Pippo").too_many_requests();
    join("first", "Minnie").unwrap();
}

#[test]
fn a_player_has_200_active_games_of_their_own_making() {
    let site = Site::public();
    let [pippo, pluto] = site.people();
    start_game(goose(), &[&pluto, &pippo]);
    let mut own = Vec::new();
    for _ in 0..4 {
        site.wait(10 * MINUTE);
        own.extend((0..50).map(|_| pippo.create(goose()).unwrap()));
    }

    pippo.create(goose()).over_quota(MINUTE).mentions("200 games");
    start_game(goose(), &[&pluto, &pippo]);

    pippo.act(&own[199], Cancel).unwrap();
    pippo.create(goose()).unwrap();
}

#[test]
fn a_player_has_three_invitations_pending_to_one_person_however_they_are_sent() {
    let [pest, pippo, pluto] = Site::public().people();
    let finished = pest.beats(&pippo, goose());
    let open = pest.create(with_seats(goose(), [pest.seat(), Open])).unwrap();

    let (sent, refused): (Vec<_>, Vec<_>) =
        at_once(6, || pest.challenge(&pippo)).into_iter().partition(Result::is_ok);

    assert_eq!(sent.len(), 3);
    for attempt in refused {
        attempt.too_many_requests();
    }
    pest.invite(&open, &pippo).over_quota(MINUTE).mentions("3 invitations");
    pest.rematch(&finished).over_quota(MINUTE).mentions(pippo.name.as_str());
    pest.challenge(&pluto).unwrap();
    pluto.challenge(&pippo).unwrap();

    for (invitation, answer) in sent.into_iter().zip([Join, Decline]) {
        pippo.act(&invitation.unwrap(), answer).unwrap();
        pest.challenge(&pippo).unwrap();
        pest.challenge(&pippo).over_quota(MINUTE);
    }
}

#[test]
fn a_player_cancels_three_started_rated_games_an_hour() {
    let site = Site::public();
    let [pippo, pluto] = site.people();
    let started = |setup: Setup| start_game(setup, &[&pippo, &pluto]);
    for _ in 0..3 {
        let game = started(rated(kalah()));
        pippo.act(&game, Cancel).unwrap();
        pippo.act(&game, Cancel).unwrap();
    }

    let fourth = started(rated(kalah()));
    pippo.act(&fourth, Cancel).over_quota(HOUR).mentions("3 rated games");

    assert_eq!(site.read(&fourth).status(), Status::Playing);
    pluto.act(&fourth, Cancel).unwrap();
    pippo.act(&started(kalah()), Cancel).unwrap();
    pippo.act(&pippo.find_match("kalah").unwrap(), Cancel).unwrap();
}

#[test]
fn a_player_pauses_each_clocked_game_twice_and_any_other_at_will() {
    let [pippo, pluto] = Site::public().people();
    let take_two_breaks = |game: &Game| {
        for command in [Pause, Pause, Resume, Pause, Resume] {
            pippo.act(game, command).unwrap();
        }
    };

    for _ in 0..2 {
        let clocked = start_game(Setup { turn_seconds: Some(60), ..kalah() }, &[&pippo, &pluto]);
        take_two_breaks(&clocked);
        pippo.act(&clocked, Pause).too_many_requests().mentions("no pauses left");
        pluto.act(&clocked, Pause).unwrap();
    }
    let unclocked = pippo.create(kalah()).unwrap();
    take_two_breaks(&unclocked);
    take_two_breaks(&unclocked);
}
