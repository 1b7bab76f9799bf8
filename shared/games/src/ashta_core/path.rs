//! The board, and the way round it from each side.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

/// `[row, column]`, from the top left.
pub type Cell = [u8; 2];

pub const HOME_STEP: u8 = 0;
/// The steps of the outer loop are those below this.
pub const INNER_STEP: u8 = 16;
pub const CENTRE_STEP: u8 = 24;

pub const SIZE: usize = 5;
const STEPS: usize = SIZE * SIZE;
const SIDES: usize = 4;

/// The bottom player's steps, as they lie on the board.
#[rustfmt::skip]
const BOTTOM: [[usize; SIZE]; SIZE] = [
    [10,  9,  8,  7, 6],
    [11, 18, 19, 20, 5],
    [12, 17, 24, 21, 4],
    [13, 16, 23, 22, 3],
    [14, 15,  0,  1, 2],
];

/// Bottom, right, top and left: each is the one before, given a quarter turn.
const PATHS: [[Cell; STEPS]; SIDES] = {
    let mut paths = [[[0; 2]; STEPS]; SIDES];
    let mut index = 0;
    while index < STEPS {
        let step = BOTTOM[index / SIZE][index % SIZE];
        let mut cell = [(index / SIZE) as u8, (index % SIZE) as u8];
        let mut side = 0;
        while side < SIDES {
            paths[side][step] = cell;
            cell = [SIZE as u8 - 1 - cell[1], cell[0]];
            side += 1;
        }
        index += 1;
    }
    paths
};

/// Two players face each other. More take the sides in order.
pub fn side(seat: usize, seats: usize) -> usize {
    if seats == 2 { seat * 2 } else { seat }
}

pub fn cell(side: usize, step: u8) -> Cell {
    PATHS[side][usize::from(step)]
}

/// The four homes and the centre, where any coins may rest together.
pub fn is_safe(step: u8) -> bool {
    step == CENTRE_STEP || (step < INNER_STEP && step.is_multiple_of(INNER_STEP / SIDES as u8))
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    size: usize,
    #[schema(value_type = Vec<Vec<u8>>)]
    homes: Vec<Cell>,
    #[schema(value_type = Vec<u8>)]
    centre: Cell,
    /// The 25 cells from each side: bottom, right, top and left.
    #[schema(value_type = Vec<Vec<Vec<u8>>>)]
    paths: [[Cell; STEPS]; SIDES],
    /// The side of each seat, by the number of seats.
    sides: BTreeMap<String, Vec<usize>>,
}

impl Default for Layout {
    fn default() -> Self {
        let sides = |seats| (0..seats).map(|seat| side(seat, seats)).collect();
        Self {
            size: SIZE,
            homes: (0..SIDES).map(|side| cell(side, HOME_STEP)).collect(),
            centre: cell(0, CENTRE_STEP),
            paths: PATHS,
            sides: (2..=SIDES).map(|seats| (seats.to_string(), sides(seats))).collect(),
        }
    }
}
