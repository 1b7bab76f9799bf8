//! Games that use only Parlour's public items.

pub mod connect_four;
pub mod magpie;
pub mod orchard;
pub mod pig;
pub mod whist;

use parlour::Games;

pub fn games() -> Games {
    Games::new()
        .with_rules::<connect_four::ConnectFour>("connect_four")
        .with::<pig::Pig>("pig", include_str!("../boards/pig.js"))
        .with_rules::<orchard::Orchard>("orchard")
        .with_rules::<whist::Whist>("whist")
        .with::<magpie::Magpie>("magpie", include_str!("../boards/magpie.js"))
}
