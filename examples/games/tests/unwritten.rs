//! The harness's own checks, for which nothing is written.

use parlour_examples::connect_four::ConnectFour;
use parlour_examples::magpie::Magpie;
use parlour_examples::orchard::Orchard;
use parlour_examples::whist::Whist;

#[test]
fn connect_four() {
    parlour_harness::check_game::<ConnectFour>("connect_four");
}

#[test]
fn orchard() {
    parlour_harness::check_game::<Orchard>("orchard");
}

#[test]
fn whist() {
    parlour_harness::check_game::<Whist>("whist");
}

#[test]
fn magpie() {
    parlour_harness::check_game::<Magpie>("magpie");
}
