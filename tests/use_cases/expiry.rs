//! Tokens, idempotency keys and places in the lobby last only so long.

use parlour_app::{Error, Idempotency, NewAccount, NewGame};
use parlour_domain::Nonce;

use crate::support::*;

#[test]
fn an_access_token_lasts_an_hour_and_can_be_refreshed() {
    let site = Site::private();
    let pippo = site.person("Pippo");

    site.wait(HOUR - 1);
    site.holder_of(&pippo.access_token).unwrap();
    site.wait(2);
    site.holder_of(&pippo.access_token).unauthorized();

    let renewed = site.refresh(&pippo.refresh_token).done().unwrap();
    assert_eq!(site.holder_of(&renewed.access_token).unwrap(), pippo.name);
}

#[test]
fn a_refresh_token_lasts_until_it_is_a_year_unused() {
    let site = Site::private();
    let [regular, absent] = site.people();

    site.wait(360 * DAY);
    site.refresh(&regular.refresh_token).done().unwrap();
    site.wait(360 * DAY);

    site.refresh(&regular.refresh_token).done().unwrap();
    site.refresh(&absent.refresh_token).done().unauthorized();
}

#[test]
fn a_sign_up_can_be_repeated_for_ten_minutes() {
    let site = Site::private();
    let (pippo, key) = (name("Pippo"), "a key that is hard to guess");
    let sign_up = || site.admit(NewAccount { idempotency_key: Some(key.into()), ..account(&pippo) });
    sign_up().unwrap();

    site.wait(10 * MINUTE - 1);
    sign_up().unwrap();
    site.wait(2);
    sign_up().name_taken();
}

#[test]
fn a_public_game_is_in_the_lobby_for_a_day_and_its_link_works_on() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = pippo.create(with_seats(public(goose()), [pippo.seat(), Open])).unwrap();
    let lobby = || all_pages(50, |page| site.lobby(None, page).done()).unwrap();

    site.wait(DAY - 1);
    assert_eq!(ids(&lobby()), [&game.id]);
    site.wait(2);
    assert!(lobby().is_empty());

    assert_eq!(pluto.act(&game, Join).unwrap().status(), Status::Playing);
}

#[test]
fn a_games_idempotency_key_lasts_thirty_days() {
    let site = Site::private();
    let pippo = site.person("Pippo");
    let create = |kind: &str| {
        let idempotency = Some(Idempotency { key: "k".into(), body: json!({"kind": kind}) });
        let request = NewGame { setup: game_of(kind), nonce: Nonce::NONE, idempotency };
        site.create_game(&pippo.name, request).done()
    };
    let first = create("goose").unwrap();

    site.wait(30 * DAY - 1);
    assert_eq!(create("goose").unwrap(), first);
    create("kalah").fails_with(|error| matches!(error, Error::KeyReused));
    site.wait(1);
    let second = create("kalah").unwrap();
    assert_eq!(second.game.kind().name(), "kalah");
    assert_eq!(create("kalah").unwrap(), second);
}
