//! Requests that must read no more when a game, or a player's list of games, is ten times as long.

use parlour_domain::{Command, ProposalType};

use crate::support::*;

const TAKEBACK: Command = Command::Propose(ProposalType::Takeback);

#[test]
fn a_takeback_is_found_without_reading_the_versions_since() {
    let [soon, late] = [10, 100].map(|pauses| {
        let site = Site::private();
        let [pippo, pluto] = site.people();
        let start = start_game(kalah(), &[&pippo, &pluto]);
        let players = [&pippo, &pluto];
        let (mover, other) =
            if to_act(&start, &players).name == pippo.name { (&pippo, &pluto) } else { (&pluto, &pippo) };
        mover.sow(&start, 5).unwrap();
        for _ in 0..pauses {
            other.act(&other.act(&start, Pause).unwrap(), Resume).unwrap();
        }

        let work = site.work_of(|| {
            other.act(&start, TAKEBACK).wrong_status().mentions("no move");
            mover.act(&start, TAKEBACK).unwrap();
            assert_eq!(other.act(&start, Command::AcceptProposal).unwrap().state, start.state);
        });
        work.items_read
    });
    assert_eq!(soon, late);
}

#[test]
fn creating_a_game_on_a_public_site_reads_neither_players_list() {
    let [few, many] = [5, 50].map(|games| {
        let site = Site::public();
        let [pippo, pluto] = site.people();
        for _ in 0..games {
            pippo.create(kalah()).unwrap();
            pluto.create(kalah()).unwrap();
        }
        site.work_of(|| drop(pippo.challenge(&pluto).unwrap())).items_read
    });
    assert_eq!(few, many);
}

#[test]
fn a_block_reads_only_the_games_that_the_two_share() {
    let [few, many] = [5, 50].map(|games| {
        let site = Site::private();
        let [pippo, pluto] = site.people();
        for _ in 0..games {
            pippo.create(kalah()).unwrap();
        }
        site.work_of(|| pippo.block(&pluto)).calls
    });
    assert_eq!(few, many);
}
