use std::collections::BTreeSet;

use parlour_domain::tournament::Withdrawal;

use super::*;

const LARGEST_FOR_BRUTE_FORCE: usize = 8;

/// The starter, and the other player or else the bye.
type Round = Vec<(usize, Option<usize>)>;

/// The best first.
fn present(tournament: &Tournament) -> Vec<usize> {
    let ranked = tournament.standings().into_iter().map(|place| place.entrant);
    ranked.filter(|&entrant| tournament.entrants()[entrant].withdrawn.is_none()).collect()
}

fn may_meet(tournament: &Tournament, entrant: usize, other: Option<usize>) -> bool {
    !pairings(tournament).filter(|it| it.has(entrant)).any(|it| match other {
        Some(other) => it.has(other) && it.was_played(),
        None => it.second.is_none() || (!it.was_played() && earned(it, entrant) == 1.0),
    })
}

/// Every way to pair these players, seats aside.
fn all_rounds(field: &[usize], is_allowed: &dyn Fn(usize, Option<usize>) -> bool) -> Vec<Round> {
    let Some((&one, others)) = field.split_first() else { return vec![Vec::new()] };
    let bye = (field.len() % 2 == 1).then_some(None);
    let mut rounds = Vec::new();
    for other in others.iter().copied().map(Some).chain(bye).filter(|&other| is_allowed(one, other)) {
        let rest: Vec<_> = others.iter().copied().filter(|&it| Some(it) != other).collect();
        rounds.extend(
            all_rounds(&rest, is_allowed).into_iter().map(|rest| [vec![(one, other)], rest].concat()),
        );
    }
    rounds
}

/// Whether so many of these rounds have no meeting in common.
fn has_disjoint(rounds: &[Round], count: usize) -> bool {
    count == 0
        || (0..rounds.len())
            .any(|index| has_disjoint(&apart_from(&rounds[index + 1..], &rounds[index]), count - 1))
}

fn apart_from(rounds: &[Round], taken: &Round) -> Vec<Round> {
    rounds.iter().filter(|round| round.iter().all(|meeting| !taken.contains(meeting))).cloned().collect()
}

/// Whether this seat would be their third running, and whether their third more than of the other.
fn seat_faults(tournament: &Tournament, entrant: usize, starts: bool) -> [usize; 2] {
    let games = pairings(tournament).filter(|it| it.has(entrant) && it.game.is_some());
    let same: Vec<bool> = games.map(|it| (it.first == entrant) == starts).collect();
    let surplus: i32 = same.iter().map(|&same| if same { 1 } else { -1 }).sum();
    [same.ends_with(&[true, true]), surplus >= 2].map(usize::from)
}

fn faults_of(tournament: &Tournament, starter: usize, other: usize) -> [usize; 2] {
    let (first, second) = (seat_faults(tournament, starter, true), seat_faults(tournament, other, false));
    [first[0] + second[0], first[1] + second[1]]
}

/// In order of weight: the two faults of seats, second pairings, the bye's height, and squared gaps in half points.
fn cost(tournament: &Tournament, round: &Round, may_swap_seats: bool) -> [usize; 5] {
    let (field, mut cost) = (present(tournament), [0; 5]);
    for &(one, other) in round {
        let Some(other) = other else {
            cost[3] = field.iter().rev().position(|&it| it == one).unwrap();
            continue;
        };
        let swapped = may_swap_seats.then(|| faults_of(tournament, other, one));
        let faults = swapped.into_iter().fold(faults_of(tournament, one, other), Ord::min);
        (cost[0], cost[1]) = (cost[0] + faults[0], cost[1] + faults[1]);
        cost[2] += usize::from(pairings(tournament).any(|it| it.has(one) && it.has(other)));
        cost[4] += (2.0 * (points_of(tournament, one) - points_of(tournament, other))).powi(2) as usize;
    }
    cost
}

/// The least cost of a round that leaves as many of the later ones possible as any does.
fn least_cost(tournament: &Tournament) -> Option<[usize; 5]> {
    let field = Some(present(tournament)).filter(|field| field.len() > 1)?;
    let rounds = all_rounds(&field, &|one, other| may_meet(tournament, one, other));
    let to_go = (tournament.round_count() - tournament.round()).min(field.len());
    let most = (1..=to_go).take_while(|&count| has_disjoint(&rounds, count)).last()?;
    let viable = rounds.iter().filter(|round| has_disjoint(&apart_from(&rounds, round), most - 1));
    viable.map(|round| cost(tournament, round, true)).min()
}

fn assert_round_is_sound(before: &Tournament, paired: Option<&Vec<Pairing>>) {
    let mut field = present(before);
    field.sort_unstable();
    let round: Option<Round> = paired.map(|paired| paired.iter().map(|it| (it.first, it.second)).collect());
    let found = round.as_ref().map(|round| cost(before, round, false));
    if field.len() <= LARGEST_FOR_BRUTE_FORCE {
        assert_eq!(found, least_cost(before), "round {}", before.round() + 1);
    } else if field.len() > 3 * before.round_count() {
        assert_eq!(found.unwrap()[..3], [0; 3], "a field of {} has room to spare", field.len());
    }
    if let Some(paired) = paired {
        assert_eq!(paired_in(paired), field);
        assert!(paired.iter().all(|it| may_meet(before, it.first, it.second)), "{paired:?}");
    }
}

/// What an entrant's points are to those who played them.
fn adjusted_points(tournament: &Tournament, entrant: usize) -> f64 {
    let own = tournament.rounds().iter().rev().map(|round| round.iter().find(|it| it.has(entrant)));
    let since_last_seen =
        own.take_while(|it| it.is_none_or(|it| !it.was_played() && earned(it, entrant) < 1.0));
    points_of(tournament, entrant) + 0.5 * since_last_seen.filter(Option::is_none).count() as f64
}

fn assert_standings_equal_a_recount(tournament: &Tournament) {
    let merit = |entrant: usize| {
        let points = points_of(tournament, entrant);
        let against = |it: &Pairing| match opponent(it, entrant) {
            Some(opponent) if it.was_played() => adjusted_points(tournament, opponent),
            _ => points,
        };
        let own = pairings(tournament).filter(|it| it.has(entrant));
        let has_claim = tournament.entrants()[entrant].withdrawn_because() != Some(Withdrawal::Removed);
        (has_claim, points, own.map(|it| earned(it, entrant) * against(it)).sum::<f64>())
    };
    let merits: Vec<_> = (0..tournament.entrants().len()).map(merit).collect();

    let standings = tournament.standings();
    assert_eq!(standings.len(), merits.len());
    assert!(standings.is_sorted_by_key(|place| place.rank));
    for place in standings {
        let own = merits[place.entrant];
        assert_eq!((place.points.as_f64(), place.tie_break.as_f64()), (own.1, own.2));
        assert_eq!(place.rank, 1 + merits.iter().filter(|other| **other > own).count());
    }
}

/// Some miss their games. Then somebody may leave, be removed or banned, come back, or ask to enter.
fn upset(tournament: &mut Tournament, chance: &mut Chance) {
    for game in tournament.running_games() {
        let result = match chance.random_range(0..30) {
            seat @ (0 | 1) => no_show(&game, seat),
            2 => GameResult { score: Score::Void, absent: game.players.to_vec(), ..no_show(&game, 0) },
            _ => GameResult::played(game.id, any_score(chance)),
        };
        tournament.record(&result);
    }
    let count = tournament.entrants().len();
    let somebody = player(chance.random_range(0..count));
    match chance.random_range(0..8) {
        0 | 1 => tournament.leave(&somebody).unwrap(),
        2 => tournament.remove(&organiser(), &somebody).unwrap(),
        3 => tournament.ban(&somebody).unwrap(),
        _ => {}
    }
    for entrant in tournament.entrants().to_vec() {
        if entrant.withdrawn != Some(Withdrawal::Removed) && chance.random_bool(0.3) {
            tournament.join(&entrant.name).unwrap();
        }
    }
    if chance.random_bool(0.5) {
        let is_welcome = count < 256 && 2 * tournament.round() <= tournament.round_count();
        assert_eq!(tournament.join(&player(count)).is_ok(), is_welcome);
    }
}

fn play(players: usize, rounds: Option<usize>, mut end_round: impl FnMut(&mut Tournament)) -> Tournament {
    let mut tournament = started(System::Swiss, players, rounds);
    while tournament.status == Status::Playing {
        let before = tournament.clone();
        advance(&mut tournament);
        if before.round() < before.round_count() {
            assert_round_is_sound(&before, tournament.rounds().get(before.round()));
        }
        if tournament.status == Status::Playing {
            end_round(&mut tournament);
        }
    }
    assert!(tournament.round() <= tournament.round_count());
    assert_standings_equal_a_recount(&tournament);
    tournament
}

#[test]
fn every_rule_holds_through_no_shows_withdrawals_removals_and_late_entries() {
    let small = (2..=10).flat_map(|players| (0..10).map(move |seed| (players, seed)));
    for (players, seed) in small.chain([11, 14, 17, 23, 32, 61, 127, 256].map(|players| (players, 0))) {
        println!("{players} players, seed {seed}");
        let chance = &mut Chance::seed_from_u64(100 * players as u64 + seed);
        play(players, [None, Some(5)][seed as usize % 2], |tournament| upset(tournament, chance));
    }
}

#[test]
fn a_field_that_stays_plays_every_round_that_it_has_opponents_for() {
    for players in (3..=16).chain([21, 30]) {
        for (seed, rounds) in [None, None, None, Some(players - 2), Some(30)].into_iter().enumerate() {
            println!("{players} players, {rounds:?} rounds, seed {seed}");
            let chance = &mut Chance::seed_from_u64(seed as u64);
            let mut score =
                || [Score::Draw, Score::FirstWins].get(seed).copied().unwrap_or_else(|| any_score(chance));

            let tournament = play(players, rounds, |tournament| score_all(tournament, &mut score));

            assert_eq!(tournament.round(), tournament.round_count().min(players.next_multiple_of(2) - 1));
        }
    }
}

#[test]
fn six_who_always_draw_play_four_rounds_and_none_of_eight_starts_thrice_running() {
    assert_eq!(play(6, None, |tournament| score_all(tournament, || Score::Draw)).round(), 4);

    let eight = play(8, None, |tournament| score_all(tournament, || Score::FirstWins));
    for entrant in 0..8 {
        let starts: Vec<_> =
            pairings(&eight).filter(|it| it.has(entrant)).map(|it| it.first == entrant).collect();
        assert!(starts.windows(3).all(|run| run != [true; 3] && run != [false; 3]), "{starts:?}");
    }
}

fn first_round(players: usize, rating_of: impl Fn(usize) -> Option<i64>, seed: u64) -> Round {
    let mut tournament = started(System::Swiss, players, None);
    let number = |name: &Name| name.as_str()[1..].parse::<usize>().unwrap();
    tournament.seed(|name| rating_of(number(name)), &mut Chance::seed_from_u64(seed));
    advance(&mut tournament);
    let number_of = |entrant: usize| number(&tournament.entrants()[entrant].name);
    pairings(&tournament).map(|it| (number_of(it.first), it.second.map(number_of))).collect()
}

#[test]
fn in_round_one_the_upper_half_by_rating_meets_the_lower_and_the_unrated_are_last() {
    let rating_of = |number: usize| (number > 0).then_some(100 * number as i64 - 300);

    assert_eq!(first_round(7, rating_of, 0), [(6, Some(3)), (2, Some(5)), (4, Some(1)), (0, None)]);
    for players in [3, 20, 255] {
        let mut games = first_round(players, rating_of, 0).into_iter();
        assert!(games.all(|(one, other)| other.map_or(one == 0, |other| one.abs_diff(other) == players / 2)));
    }
}

#[test]
fn among_equals_round_one_goes_by_lot() {
    let byes: BTreeSet<_> = (0..40).map(|seed| first_round(5, |_| None, seed)[2].0).collect();

    assert_eq!(byes.len(), 5);
}

#[test]
fn a_bye_counts_as_a_win_against_a_stand_in_with_the_players_own_points() {
    let tournament = play(3, Some(1), |tournament| score_all(tournament, || Score::Draw));

    let tie_breaks: Vec<_> = tournament.standings().iter().map(|place| place.tie_break.as_f64()).collect();
    assert_eq!(tie_breaks, [1.0, 0.25, 0.25]);
}

#[test]
fn it_has_one_round_more_than_a_knockout() {
    for (players, rounds) in [(2, 2), (3, 3), (4, 3), (5, 4), (16, 5), (17, 6), (256, 9)] {
        assert_eq!(entered(System::Swiss, players, None).round_count(), rounds);
    }
}

#[test]
fn those_start_who_did_not() {
    let tournament = play(16, Some(4), |tournament| score_all(tournament, || Score::Draw));

    for entrant in 0..16 {
        assert_eq!(pairings(&tournament).filter(|pairing| pairing.first == entrant).count(), 2);
    }
}
