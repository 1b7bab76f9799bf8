//! Keeping a player away. What a block does to quick matches is in `matchmaking`.

use parlour_app::ports::Key;
use parlour_domain::Occupant;

use parlour_app::RankingRequest;
use parlour_app::ports::RankBy;

use crate::support::*;

fn with_open_seats(host: &Player) -> Game {
    host.create(with_seats(goose(), [host.seat(), Open, Open])).unwrap()
}

#[test]
fn a_blocked_player_cannot_invite_in_any_way_and_is_not_told_why() {
    let site = Site::private();
    let [pippo, pest] = site.people();
    let finished = pest.beats(&pippo, goose());
    let waiting = with_open_seats(&pest);
    pippo.block(&pest);

    for attempt in [pest.challenge(&pippo), pest.invite(&waiting, &pippo), pest.rematch(&finished)] {
        attempt.forbidden().is("That invitation cannot be sent");
    }
    assert!(pippo.games(PlayerGames::Active).is_empty());

    pippo.rematch(&finished).forbidden().mentions("unblock");
    site.remove_name(NameList::Blocks, &pippo.name, &pest.name).done().unwrap();
    pest.invite(&waiting, &pippo).unwrap();
}

#[test]
fn a_blocked_player_cannot_join_a_game_in_which_the_blocker_sits() {
    let [pippo, pest, minnie] = Site::private().people();
    let (own, visited) = (with_open_seats(&pippo), with_open_seats(&minnie));
    pippo.act(&visited, Join).unwrap();
    pippo.block(&pest);

    for game in [&own, &visited] {
        pest.act(game, Join).forbidden().is("You cannot join this game");
    }

    minnie.act(&own, Join).unwrap();
    pippo.act(&visited, Leave).unwrap();
    pest.act(&visited, Join).unwrap();
}

#[test]
fn a_block_ends_the_invitations_that_wait_either_way_and_no_others() {
    let site = Site::private();
    let [pippo, pest, friend] = site.people();
    let finished = pippo.beats(&pest, goose());
    let rematch = pippo.rematch(&finished).unwrap();
    let duel = pest.challenge(&pippo).unwrap();
    let table = pest.create(with_seats(goose(), [pest.seat(), pippo.seat(), friend.seat()])).unwrap();
    let welcome = friend.challenge(&pippo).unwrap();

    pippo.block(&pest);

    assert_eq!(ids(&pippo.games(PlayerGames::Active)), [&welcome.id]);
    assert_eq!([&rematch, &duel].map(|game| site.read(game).status()), [Status::Cancelled; 2]);
    let seats = site.read(&table).seats;
    assert!(matches!(seats[..], [Occupant::Player { .. }, Occupant::Open, Occupant::Invited { .. }]));
    pest.rematch(&finished).forbidden();
}

#[test]
fn a_game_under_way_goes_on() {
    let [pippo, pest] = Site::private().people();
    let game = start_game(goose(), &[&pest, &pippo]);

    pippo.block(&pest);

    assert_eq!(pest.act(&game, Join).unwrap().version, game.version);
    pest.step(&game).unwrap();
}

#[test]
fn deleting_an_account_removes_its_list() {
    let site = Site::private();
    let [pippo, pest] = site.people();
    let stored_lists = || site.count_stored(|key| matches!(key, Key::Blocks(_)));
    pippo.block(&pest);
    assert_eq!(stored_lists(), 1);

    pippo.delete().unwrap();

    assert_eq!(stored_lists(), 0);
}

#[test]
fn a_blocked_friend_is_in_no_ranking_of_friends_and_cannot_be_added() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    pippo.beats(&pluto, kalah());
    pippo.befriend(&pluto).unwrap();
    let (kind, by) = ("kalah".parse().unwrap(), RankBy::Wins);
    let wanted = RankingRequest { kind, by, among_friends_of: Some(pippo.name.clone()), around: None };
    let ranked = || all_pages(10, |page| site.rankings(&wanted, page).done()).unwrap().len();
    assert_eq!(ranked(), 2);

    pippo.block(&pluto);

    assert_eq!(ranked(), 1);
    pippo.befriend(&pluto).forbidden().mentions("unblock");
}
