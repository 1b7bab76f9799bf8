//! Whom a fallen flag puts out, and the time that a stopped server gives back.

use parlour_domain::SeatRequest;

use crate::support::*;

fn timed(setup: Setup) -> Setup {
    Setup { turn_seconds: Some(60), order: Some(Order::Given), ..setup }
}

fn at_one_screen(player: &Player, labels: &[&str], setup: Setup) -> Game {
    let seat = |label: &&str| SeatRequest::Player { player: player.name.clone(), label: Some(name(label)) };
    player.create(with_seats(timed(setup), labels.iter().map(seat))).unwrap()
}

fn departures(game: &Game) -> Vec<bool> {
    game.seats.iter().map(|seat| seat.departure().is_some()).collect()
}

#[test]
fn at_a_shared_screen_only_the_late_seat_loses() {
    for auto_claim in [true, false] {
        let site = Site::private();
        let family = site.person("Family");
        let game = at_one_screen(&family, &["Cleo", "Dan"], Setup { auto_claim, ..kalah() });
        sow_all(&game, &[&family], &[5, 5, 4]);

        site.wait(MINUTE);
        if auto_claim {
            site.run_due_jobs()
        } else {
            drop(family.act(&game, Claim).unwrap())
        }

        let game = site.read(&game);
        assert_eq!(
            (departures(&game), game.outcome().unwrap().reason),
            (vec![false, true], EndReason::Timeout)
        );
        assert_eq!(game.outcome().unwrap().places.winner().unwrap().index(), 0);
    }
}

#[test]
fn the_other_seats_of_a_screen_play_on_and_can_resign() {
    let site = Site::private();
    let family = site.person("Family");
    let game = family.step(&at_one_screen(&family, &["Cleo", "Dan", "Eve"], goose())).unwrap();

    site.wait(MINUTE);
    let game = family.step(&family.act(&game, Claim).unwrap()).unwrap();

    assert_eq!((departures(&game), game.status()), (vec![false, true, false], Status::Playing));
    let over = family.act(&game, Resign).unwrap();
    assert_eq!(site.story(&over), ["resigned", "resigned", "cancelled"]);
    assert_eq!(family.act(&game, Resign).unwrap(), over);
}

#[test]
fn a_rated_game_is_called_off_if_the_late_player_has_never_moved_in_it() {
    let site = Site::private();
    let players = site.people::<2>();
    let [pippo, pluto] = &players;
    let setup = Setup { turn_seconds: Some(60), auto_claim: true, ..rated(kalah()) };
    let [unseen, seen] = [&[5][..], &[5, 5]]
        .map(|pits| sow_all(&start_game(setup.clone(), &[pippo, pluto]), &[pippo, pluto], pits));

    site.wait(MINUTE);
    site.run_due_jobs();

    assert_eq!(site.story(&unseen), ["timedOut", "cancelled"]);
    assert_eq!(site.story(&seen), ["timedOut", "finished"]);
    assert_eq!(players.map(|player| player.tally("kalah")[0]), [1, 1]);
}

fn stop_for(site: &Site, seconds: i64) -> Site {
    site.beat().done().unwrap();
    site.wait(seconds);
    let site = site.restarted();
    site.make_up_for_absence(&site.alarms().done().unwrap(), false).done().unwrap();
    site
}

#[test]
fn a_clock_without_automatic_claims_gets_back_a_stop_of_the_server_even_after_a_late_move() {
    let site = Site::private().on_one_server();
    let [pippo, pluto] = site.people();
    let game = start_game(timed(kalah()), &[&pippo, &pluto]);
    site.wait(20);
    assert_eq!(stop_for(&site, 70).read(&game).deadline(), Some(site.in_seconds(40)));

    site.wait(41);
    site.run_due_jobs();
    assert!(site.alarms().done().unwrap().is_empty(), "a lapsed clock keeps the server beating");
    pippo.sow(&site.read(&game), 5).unwrap();

    assert_eq!(stop_for(&site, 70).read(&game).deadline(), Some(site.in_seconds(60)));
    pippo.act(&game, Claim).too_early();
}

#[test]
fn where_no_server_can_stop_only_automatic_claims_cost_an_alarm() {
    let site = Site::private();
    let [pippo, pluto] = site.people();

    start_game(timed(kalah()), &[&pippo, &pluto]);

    assert!(site.alarms().done().unwrap().is_empty());
}
