//! Whole rankings, among everybody and among friends.

use parlour_app::ports::RankBy::{self, Rating, Wins};
use parlour_app::{Ranked, RankingRequest};
use parlour_domain::Standing;

use crate::support::*;

#[derive(Debug, PartialEq)]
struct Row {
    rank: usize,
    name: Name,
    standing: Standing,
}

fn everybody(kind: &str, by: RankBy) -> RankingRequest {
    RankingRequest { kind: kind.parse().unwrap(), by, among_friends_of: None, around: None }
}

fn friends_of(player: &Player, by: RankBy) -> RankingRequest {
    RankingRequest { among_friends_of: Some(player.name.clone()), ..everybody("goose", by) }
}

fn around(name: &Name, list: &RankingRequest) -> RankingRequest {
    RankingRequest { around: Some(name.clone()), among_friends_of: list.among_friends_of.clone(), ..*list }
}

/// From the first page to the ranking's end.
fn rows(site: &Site, list: &RankingRequest, page_size: usize) -> Result<Vec<Row>> {
    let ranked = all_pages(page_size, |page| site.rankings(list, page).done())?;
    Ok(ranked.into_iter().map(|Ranked { rank, name, standing }| Row { rank, name, standing }).collect())
}

#[track_caller]
fn assert_ranks_only(site: &Site, list: &RankingRequest, player: &Player) {
    let ranks: Vec<_> = rows(site, list, 50).unwrap().into_iter().map(|row| (row.rank, row.name)).collect();
    assert_eq!(ranks, [(1, player.name.clone())]);
}

#[test]
fn ties_share_a_rank_whatever_the_size_of_a_page() {
    let site = Site::private();
    let (loser, winners) = (site.person("Loser"), site.people::<6>());
    for (winner, wins) in winners.iter().zip([1, 2, 10, 2, 1, 2]) {
        for _ in 0..wins {
            winner.beats(&loser, goose());
        }
    }

    let ranking = rows(&site, &everybody("goose", Wins), 50).unwrap();

    let ranks_and_wins: Vec<_> = ranking.iter().map(|row| (row.rank, row.standing.won)).collect();
    assert_eq!(ranks_and_wins, [(1, 10), (2, 2), (2, 2), (2, 2), (5, 1), (5, 1), (7, 0)]);
    let standing = Standing { played: 18, won: 0, drawn: 0, rating: None };
    assert_eq!(ranking[6], Row { rank: 7, name: loser.name, standing });
    for page_size in 1..=3 {
        assert_eq!(rows(&site, &everybody("goose", Wins), page_size).unwrap(), ranking);
    }
    assert!(rows(&site, &everybody("kalah", Wins), 50).unwrap().is_empty());
}

#[test]
fn the_ranking_by_rating_orders_negative_ratings_too_and_leaves_out_the_unrated() {
    let site = Site::private();
    let [pippo, pluto, minnie, paperino, unrated] = site.people();
    pippo.beats(&pluto, rated(kalah()));
    minnie.beats(&paperino, rated(kalah()));
    site.person("Newcomer").beats(&paperino, rated(kalah()));
    unrated.beats(&pippo, kalah());

    let ranking = rows(&site, &everybody("kalah", Rating), 1).unwrap();

    assert_eq!(ranking.iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 1, 3, 4, 5]);
    assert_eq!((&ranking[3].name, ranking[3].standing.rating.unwrap().hundredths()), (&pluto.name, -183));
    assert_eq!((&ranking[4].name, &ranking[4].standing), (&paperino.name, &paperino.standing("kalah")));
}

#[test]
fn a_page_around_a_player_has_them_in_its_middle_and_its_cursor_goes_on() {
    let site = Site::private();
    let (loser, winners) = (site.person("Loser"), site.people::<6>());
    for (winner, wins) in winners.iter().zip([1, 2, 3, 2, 1, 2]) {
        loser.befriend(winner).unwrap();
        for _ in 0..wins {
            winner.beats(&loser, rated(goose()));
        }
    }

    for list in [Wins, Rating].into_iter().flat_map(|by| [everybody("goose", by), friends_of(&loser, by)]) {
        let whole = rows(&site, &list, 50).unwrap();
        assert_eq!(whole.len(), 7);
        for (place, row) in whole.iter().enumerate() {
            let in_capitals = name(&row.name.as_str().to_uppercase());
            for page_size in 1..=3 {
                let onwards = rows(&site, &around(&in_capitals, &list), page_size).unwrap();

                assert_eq!(onwards, &whole[place.saturating_sub(page_size / 2)..], "{:?} {row:?}", list.by);
            }
        }
    }
}

#[test]
fn there_is_no_page_around_somebody_who_is_not_in_the_ranking() {
    let site = Site::private();
    let [pippo, pluto, newcomer] = site.people();
    pippo.beats(&pluto, goose());

    for list in [
        around(&newcomer.name, &everybody("goose", Wins)),
        around(&pippo.name, &everybody("goose", Rating)),
        around(&pluto.name, &friends_of(&pippo, Wins)),
    ] {
        rows(&site, &list, 50).not_found().mentions("not in this ranking");
    }
    rows(&site, &around(&name("Nobody"), &everybody("goose", Wins)), 50)
        .not_found()
        .mentions("no such player");
}

#[test]
fn a_program_is_in_no_ranking() {
    let site = Site::private();
    let (pippo, robby) = (site.person("Pippo"), site.program("Robby"));
    pippo.befriend(&robby).unwrap();

    robby.beats(&pippo, goose());

    for list in [everybody("goose", Wins), friends_of(&pippo, Wins)] {
        assert_ranks_only(&site, &list, &pippo);
        rows(&site, &around(&robby.name, &list), 50).not_found();
    }
}

#[test]
fn a_game_against_a_bot_counts_but_the_bot_is_not_ranked() {
    let site = Site::private();
    let pippo = site.person("Pippo");

    pippo.act(&pippo.create(game_of("ashta")).unwrap(), Resign).unwrap();

    assert_ranks_only(&site, &everybody("ashta", Wins), &pippo);
    assert_eq!(pippo.tally("ashta"), [1, 0, 0]);
}

#[test]
fn a_deleted_player_leaves_the_rankings() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    pippo.beats(&pluto, rated(kalah()));

    pippo.delete().unwrap();

    for by in [Wins, Rating] {
        assert_ranks_only(&site, &everybody("kalah", by), &pluto);
    }
}

#[test]
fn a_player_has_at_most_200_friends_and_all_of_them_are_ranked() {
    let site = Site::private();
    let [pippo, latecomer] = site.people();
    let friends: Vec<_> = (0..200).map(|_| site.person("Friend")).collect();
    for friend in &friends {
        pippo.befriend(friend).unwrap();
    }

    pippo.befriend(&latecomer).invalid().mentions("200");

    let listed = all_pages(50, |page| site.names(NameList::Friends, &pippo.name, page).done()).unwrap();
    assert_eq!(listed.len(), 200);
    pippo.befriend(&friends[0]).unwrap();
    site.remove_name(NameList::Friends, &pippo.name, &friends[0].name).done().unwrap();
    pippo.befriend(&latecomer).unwrap();

    friends[199].beats(&latecomer, goose());
    assert_eq!(rows(&site, &friends_of(&pippo, Wins), 200).unwrap()[0].name, friends[199].name);
}
