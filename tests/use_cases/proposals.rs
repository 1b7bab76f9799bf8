//! How long a proposal stands.

use parlour_domain::Command::{AcceptProposal, Propose};
use parlour_domain::ProposalType::{Draw, Takeback};

use crate::support::*;

fn in_order(setup: Setup, players: &[&Player]) -> Game {
    start_game(Setup { order: Some(Order::Given), turn_seconds: Some(60), ..setup }, players)
}

#[test]
fn an_offer_of_a_draw_outlives_its_makers_move() {
    let [pippo, pluto] = Site::private().people();
    let game = in_order(kalah(), &[&pippo, &pluto]);
    pippo.act(&game, Propose(Draw)).unwrap();

    let moved = pippo.sow(&game, 5).unwrap();

    assert_eq!(
        pluto.act_on_seen(&moved, AcceptProposal).unwrap().outcome().unwrap().reason,
        EndReason::Agreed
    );
}

#[test]
fn whatever_else_ends_a_proposal_says_so() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let proposed = |what, pits: &[usize]| {
        let game = sow_all(&in_order(kalah(), &[&pippo, &pluto]), &[&pippo, &pluto], pits);
        pippo.act(&game, Propose(what)).unwrap()
    };
    let of_three = pippo.act(&in_order(goose(), &[&pippo, &pluto, &minnie]), Propose(Draw)).unwrap();
    let late = proposed(Draw, &[5, 5]);

    let mut ended = vec![
        pluto.sow(&proposed(Draw, &[5]), 5),
        pippo.sow(&proposed(Takeback, &[5, 5]), 4),
        pluto.act(&proposed(Draw, &[5]), Resign),
        pluto.act(&proposed(Draw, &[]), Cancel),
        minnie.act(&of_three, Resign),
    ];
    site.wait(MINUTE);
    ended.push(pluto.act(&late, Claim));

    for game in ended.into_iter().map(Result::unwrap) {
        let story = site.story(&game);
        assert_eq!(story.iter().filter(|event| *event == "proposalLapsed").count(), 1, "{story:?}");
        assert_eq!(game.proposal, None);
    }
}
