use std::collections::BTreeSet;

use super::*;

#[test]
fn everybody_meets_once_and_starts_half_of_their_games() {
    for players in 2..=16 {
        let (mut tournament, chance) =
            (started(System::RoundRobin, players, None), &mut Chance::seed_from_u64(1));
        while tournament.status == Status::Playing {
            advance(&mut tournament);
            score_all(&mut tournament, || any_score(chance));
        }

        assert!(tournament.rounds().iter().all(|round| paired_in(round).into_iter().eq(0..players)));
        let games: Vec<_> = pairings(&tournament).filter_map(|it| Some((it.first, it.second?))).collect();
        let meetings: BTreeSet<_> =
            games.iter().map(|&(one, other)| (one.min(other), one.max(other))).collect();
        assert_eq!([games.len(), meetings.len()], [players * (players - 1) / 2; 2]);
        let merit = |entrant: usize| {
            let own = pairings(&tournament).filter(|it| it.has(entrant));
            let worth = |it| Some(earned(it, entrant) * points_of(&tournament, opponent(it, entrant)?));
            (points_of(&tournament, entrant), own.filter_map(worth).sum::<f64>())
        };
        for place in tournament.standings() {
            let starts = games.iter().filter(|game| game.0 == place.entrant).count();
            assert!((2 * starts).abs_diff(players - 1) <= 1, "one of {players} starts {starts}");
            assert_eq!((place.points.as_f64(), place.tie_break.as_f64()), merit(place.entrant));
            assert_eq!(place.rank, 1 + (0..players).filter(|&it| merit(it) > merit(place.entrant)).count());
        }
    }
}

/// Five draw every game, but the last of them leaves once they have played so many. Gives the points, best first.
fn points_when_one_leaves_after(games: usize) -> Vec<(usize, f64)> {
    let mut tournament = started(System::RoundRobin, 5, None);
    while tournament.status == Status::Playing {
        advance(&mut tournament);
        score_all(&mut tournament, || Score::Draw);
        if pairings(&tournament).filter(|it| it.has(4) && it.was_played()).count() == games {
            tournament.leave(&player(4)).unwrap();
        }
    }
    tournament.standings().iter().map(|place| (place.rank, place.points.as_f64())).collect()
}

#[test]
fn the_games_of_somebody_who_leaves_before_playing_half_are_left_out_of_the_others_points() {
    assert_eq!(points_when_one_leaves_after(1), [(1, 1.5), (1, 1.5), (1, 1.5), (1, 1.5), (5, 0.5)]);
    assert_eq!(points_when_one_leaves_after(2), [(1, 2.5), (1, 2.5), (3, 2.0), (3, 2.0), (5, 1.0)]);
}
