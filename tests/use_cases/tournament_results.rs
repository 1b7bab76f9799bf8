//! No-shows, removals and corrections.

use std::sync::Arc;

use parlour_domain::TotalClock;
use parlour_domain::tournament::{
    Announcement, Score, System, Tournament, TournamentId, WhichPairing, Withdrawal,
};

use crate::support::*;

const TURN: i64 = 120;

struct Club {
    site: Site,
    organiser: Player,
    players: Vec<Player>,
    id: TournamentId,
}

impl Club {
    fn start<const N: usize>(system: System, rounds: Option<usize>, games: Setup) -> Self {
        let site = Site::private();
        Self::with(&site, site.people::<N>().into(), system, rounds, games)
    }

    fn with(site: &Site, players: Vec<Player>, system: System, rounds: Option<usize>, games: Setup) -> Self {
        let organiser = site.person("Clarabella");
        let open =
            Announcement { name: "Open".into(), system, rounds, public: false, starts_at: None, games };
        let id = site.create_tournament(&organiser.name, &open, None).done().unwrap().id;
        for player in &players {
            site.join_tournament(&player.name, &id).done().unwrap();
        }
        site.start_tournament(&organiser.name, &id).done().unwrap();
        Self { site: site.clone(), organiser, players, id }
    }

    fn after(&self, seconds: i64) -> Arc<Tournament> {
        self.site.wait(seconds);
        self.site.run_due_jobs();
        self.site.tournament(&self.id).done().unwrap()
    }

    /// Each running game, with its starter and the other player.
    fn boards(&self) -> Vec<(Game, [&Player; 2])> {
        let player = |name: Name| self.players.iter().find(|it| it.name == name).unwrap();
        let running = self.after(0).running_games().into_iter();
        running
            .map(|it| (self.site.game(&it.id, None).done().unwrap().game, it.players.map(player)))
            .collect()
    }

    fn set(&self, which: WhichPairing, points: &[f64]) -> Result<Arc<Tournament>> {
        self.site.set_result(&self.organiser.name, &self.id, &which, points).done()
    }

    /// The rank, the points and why they are out.
    fn standing(&self, player: &Player) -> (usize, f64, Option<Withdrawal>) {
        let tournament = self.after(0);
        let entrant = tournament.entrants().iter().position(|it| it.name == player.name).unwrap();
        let place = tournament.standings().into_iter().find(|it| it.entrant == entrant).unwrap();
        (place.rank, place.points.as_f64(), tournament.entrants()[entrant].withdrawn_because())
    }
}

#[test]
fn two_no_shows_both_score_nothing() {
    let club = Club::start::<2>(System::Swiss, Some(1), kalah());
    let (game, [_, second]) = club.boards().remove(0);

    assert!(club.after(TURN).is_active() && club.site.read(&game).is_turn_of(&second.name));
    let over = club.after(TURN);

    assert!(!over.is_active() && !over.rounds()[0][0].was_played());
    assert!(club.players.iter().all(|player| club.standing(player) == (1, 0.0, Some(Withdrawal::Absent))));
}

#[test]
fn whoever_has_turned_up_takes_the_point_by_a_claim_or_a_move() {
    for (kind, claims) in
        [(kalah(), true), (kalah(), false), (goose(), false), (game_of("monopoly_full"), true)]
    {
        let club = Club::start::<2>(System::Swiss, Some(1), rated(kind));
        let (game, [starter, second]) = club.boards().remove(0);
        club.after(TURN);

        let game = club.site.read(&game);
        let over = if claims { second.act(&game, Claim) } else { second.step(&game) }.unwrap();

        assert_eq!((over.outcome().unwrap().reason, over.counts()), (EndReason::Timeout, false));
        assert_eq!(
            [club.standing(second), club.standing(starter)],
            [(1, 1.0, None), (2, 0.0, Some(Withdrawal::Absent))]
        );
        assert!(!club.after(0).rounds()[0][0].was_played());
    }
}

/// In a round robin of four, the round's last game ends with its second player missing their first move.
fn after_a_no_show(games: Setup, seconds_to_flag: i64) -> (Club, Name) {
    let club = Club::start::<4>(System::RoundRobin, None, games);
    let [(played, [loser, _]), (missed, [starter, absent])] = &club.boards()[..] else { panic!() };
    loser.act(played, Resign).unwrap();
    starter.sow(missed, 5).unwrap();
    let absent = absent.name.clone();
    assert_eq!(club.after(seconds_to_flag).round(), 1);
    (club, absent)
}

#[test]
fn a_no_show_who_comes_back_in_the_break_misses_no_further_round() {
    let (club, absent) = after_a_no_show(kalah(), TURN);
    assert_eq!(club.after(TURN - 1).next_round_at(), Some(club.site.in_seconds(1)));

    let tournament = club.site.join_tournament(&absent, &club.id).done().unwrap();

    assert_eq!(
        (tournament.round(), tournament.running_games().len(), tournament.next_round_at()),
        (2, 2, None)
    );
}

#[test]
fn with_a_total_clock_the_break_is_a_minute_and_the_organiser_can_correct_what_is_then_forfeited() {
    let clock = Some(TotalClock { seconds: 300, increment: 0 });
    let (club, absent) = after_a_no_show(Setup { clock, ..kalah() }, 300);
    assert_eq!(club.after(59).round(), 1);
    assert_eq!((club.after(1).round(), club.boards().len()), (2, 1));

    let tournament = club.set(WhichPairing::OfPlayer { round: 2, player: absent }, &[0.5, 0.5]).unwrap();

    let forfeit = tournament.rounds()[1].iter().find(|pairing| pairing.game.is_none()).unwrap();
    assert_eq!((forfeit.score, forfeit.by_hand, forfeit.was_played()), (Some(Score::Draw), true, false));
}

#[test]
fn the_organiser_can_take_a_bye_away() {
    let club = Club::start::<3>(System::Swiss, None, kalah());
    let [one, other] = club.boards()[0].1;
    let idle = club.players.iter().find(|it| ![&one.name, &other.name].contains(&&it.name)).unwrap();
    let bye = |round| WhichPairing::OfPlayer { round, player: idle.name.clone() };

    club.set(bye(1), &[0.0, 1.0]).invalid().mentions("bye");
    club.set(bye(2), &[0.0, 0.0]).not_found();
    assert_eq!(club.standing(idle).1, 1.0);
    club.set(bye(1), &[0.0, 0.0]).unwrap();

    assert_eq!(club.standing(idle).1, 0.0);
}

#[test]
fn a_leader_who_is_removed_or_banned_in_the_last_round_is_listed_last() {
    for is_banned in [false, true] {
        let club = Club::start::<4>(System::Swiss, Some(2), kalah());
        for (game, [_, loser]) in club.boards() {
            loser.act(&game, Resign).unwrap();
        }
        let [(_, [leader, _]), (other_game, [loser, _])] = &club.boards()[..] else { panic!() };

        if is_banned {
            club.site.ban(&leader.name, None).done().unwrap();
        } else {
            club.site.remove_entrant(&club.organiser.name, &club.id, &leader.name).done().unwrap();
        }
        loser.act(other_game, Resign).unwrap();

        assert_eq!(club.standing(leader), (4, 1.0, Some(Withdrawal::Removed)));
        assert_eq!(club.standing(loser), (3, 0.0, None));
    }
}

#[test]
fn a_corrected_game_says_so_once_and_keeps_its_result() {
    let club = Club::start::<2>(System::Swiss, Some(1), kalah());
    let (game, [starter, _]) = club.boards().remove(0);
    let played = starter.act(&game, Resign).unwrap();

    for _ in 0..2 {
        club.site.wait(MINUTE);
        club.set(WhichPairing::OfGame(game.id.clone()), &[1.0, 0.0]).unwrap();
    }

    let corrected = club.site.read(&game);
    assert_eq!((corrected.corrected, corrected.version), (Some(Score::FirstWins), played.version + 1));
    assert_eq!((corrected.outcome(), club.site.story(&game)), (played.outcome(), vec!["corrected".into()]));
    assert_eq!((club.standing(starter), starter.tally("kalah")), ((1, 1.0, None), [1, 0, 0]));
    for player in &club.players {
        for list in [PlayerGames::Finished, PlayerGames::Ended] {
            let rows: Vec<_> = player.games(list).iter().map(|it| (it.corrected, it.updated_at)).collect();
            assert_eq!(rows, [(Some(Score::FirstWins), played.updated_at)]);
        }
    }
}

/// Whether the site's jobs needed more than so many commits.
fn dies_in_its_jobs(site: &Site, commits: usize) -> bool {
    *site.database.commits_left.lock().unwrap() = commits;
    let has_died =
        site.alarms().done().unwrap().iter().any(|alarm| site.run_if_due(&alarm.job).done().is_err());
    *site.database.commits_left.lock().unwrap() = usize::MAX;
    has_died
}

#[test]
fn a_correction_amid_an_erasure_does_not_bring_the_name_back() {
    for (was_played, is_erasure_interrupted) in [(true, true), (true, false), (false, true), (false, false)] {
        for commits in 0.. {
            let club = Club::start::<2>(System::Swiss, Some(1), kalah());
            let (game, [erased, other]) = club.boards().remove(0);
            if was_played {
                erased.act(&game, Resign).unwrap();
            }
            club.after(TURN);
            assert!(!club.after(TURN).is_active());
            erased.ask_for_erasure().unwrap();
            let (worker, function, which) =
                (club.site.restarted(), club.site.restarted(), WhichPairing::OfGame(game.id.clone()));
            let (organiser, id) = (club.organiser.name.clone(), club.id.clone());
            let erase = move || worker.run_due_jobs();
            let correct =
                move || drop(function.set_result(&organiser, &id, &which, &[1.0, 0.0]).done().unwrap());

            let have_met = if is_erasure_interrupted {
                club.site.database.interrupt(erase, commits, correct)
            } else {
                dies_in_its_jobs(&club.site, commits) && club.site.database.interrupt(correct, 0, erase)
            };
            if !have_met {
                assert!(commits > 0);
                break;
            }

            club.site.run_due_jobs();
            let stored = format!("{:?}", club.site.stored()).to_lowercase();
            assert!(!stored.contains(&erased.name.key()), "after {commits} commits: {stored}");
            assert_eq!(club.site.read(&game).corrected, Some(Score::FirstWins));
            let listed = other.games(PlayerGames::Ended).pop();
            assert_eq!(listed.and_then(|it| it.corrected), was_played.then_some(Score::FirstWins));
        }
    }
}

#[test]
fn the_two_with_the_best_ratings_do_not_meet_in_round_one() {
    let site = Site::private();
    let players = site.people::<4>();
    for (winner, loser) in [(3, 0), (3, 0), (2, 1)] {
        players[winner].beats(&players[loser], rated(kalah()));
    }
    let [best, second] = [3, 2].map(|index| players[index].name.clone());

    let club = Club::with(&site, players.into(), System::Swiss, None, kalah());

    let boards = club.boards();
    assert_eq!([&boards[0].1[0].name, &boards[1].1[1].name], [&best, &second]);
}
