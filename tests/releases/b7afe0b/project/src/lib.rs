pub mod magpie;
pub mod pig;

use parlour_functions::Games;

pub fn games() -> Games {
    Games::new()
        .with::<pig::Pig>("pig", include_str!("../boards/pig.js"))
        .with::<magpie::Magpie>("magpie", include_str!("../boards/magpie.js"))
}
