//! Quick matches: who is paired with whom, and how long an offer waits.

use parlour_app::ports::Key;

use crate::support::*;

#[track_caller]
fn assert_joins(player: &Player, offer: &Game) {
    let game = player.find_match(offer.kind().name()).unwrap();
    assert_eq!((&game.id, game.status()), (&offer.id, Status::Playing));
}

#[track_caller]
fn assert_must_wait(player: &Player, kind: &str) -> Game {
    let offer = player.find_match(kind).unwrap();
    assert_eq!((offer.kind().name(), offer.status(), &offer.creator), (kind, Status::Waiting, &player.name));
    offer
}

#[test]
fn each_kind_has_its_own_offer() {
    let site = Site::private();
    let [pippo, pluto] = site.people();

    let snail = pippo.find_match("snail").unwrap();

    assert_must_wait(&pluto, "ashta");
    assert_eq!(site.read(&snail).status(), Status::Waiting);
}

#[test]
fn an_offer_that_was_filled_by_its_link_is_not_offered_again() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let filled = pluto.act(&pippo.find_match("goose").unwrap(), Join).unwrap();

    assert_must_wait(&minnie, "goose");

    assert_eq!(site.read(&filled), filled);
}

#[test]
fn a_game_id_cannot_put_a_private_game_on_offer() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let manual = Setup { dice: DiceSource::Manual, ..goose() };
    let private = pippo.create(with_seats(manual, [pippo.seat(), Open])).unwrap();

    pippo.renew(&private).unwrap();

    assert!(assert_must_wait(&pluto, "goose").terms.rated);
    assert_eq!(site.read(&private), private);
}

#[test]
fn an_offer_lapses_after_a_minute_and_its_game_is_cancelled() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let lapsed = pippo.find_match("kalah").unwrap();

    site.wait(MINUTE + 1);

    assert_must_wait(&pluto, "kalah");
    assert_eq!(site.read(&lapsed).status(), Status::Cancelled);
    assert!(pippo.games(PlayerGames::Active).is_empty());
}

#[test]
fn calling_again_renews_an_offer() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let offer = pippo.find_match("kalah").unwrap();

    site.wait(50);
    assert_eq!(pippo.renew(&offer).unwrap().id, offer.id);
    site.wait(50);

    assert_joins(&pluto, &offer);
}

#[test]
fn players_kept_apart_by_a_block_both_wait_and_are_matched_in_turn() {
    let [pippo, pest, minnie, paperino] = Site::private().people();
    pippo.block(&pest);

    for waiters in [[&pippo, &pest], [&pest, &pippo]] {
        let offers = waiters.map(|player| assert_must_wait(player, "goose"));
        for (player, offer) in waiters.iter().zip(&offers).rev() {
            assert_eq!(&player.renew(offer).unwrap(), offer);
            assert_eq!(&player.find_match("goose").unwrap(), offer);
        }

        assert_joins(&minnie, &offers[0]);
        assert_joins(&paperino, &offers[1]);
    }
}

#[test]
fn one_of_several_offers_lapses_alone() {
    let site = Site::private();
    let [pippo, pest, minnie] = site.people();
    let stored_offers = || site.count_stored(|key| matches!(key, Key::Offer(_)));
    pippo.block(&pest);
    let lapsed = pippo.find_match("kalah").unwrap();
    let renewed = pest.find_match("kalah").unwrap();
    assert_eq!(stored_offers(), 1);

    site.wait(50);
    pest.renew(&renewed).unwrap();
    site.wait(50);

    assert_joins(&minnie, &renewed);
    assert_eq!(site.read(&lapsed).status(), Status::Cancelled);
    assert_eq!(stored_offers(), 0);
}

#[test]
fn a_ninth_player_who_fits_nobody_must_try_again_and_cancels_no_search() {
    let site = Site::private();
    let players: [Player; 9] = site.people();
    for (index, player) in players.iter().enumerate() {
        players[..index].iter().for_each(|earlier| player.block(earlier));
    }
    let offers: Vec<_> = players[..8].iter().map(|player| assert_must_wait(player, "snail")).collect();

    players[8].find_match("snail").too_many_requests();

    assert_joins(&site.person("Newcomer"), &offers[0]);
    assert_must_wait(&players[8], "snail");
    assert!(offers[1..].iter().all(|offer| site.read(offer).status() == Status::Waiting));
}
