//! A move, with the board that it leads to.

use super::FastBoard;

#[derive(Clone, Copy)]
pub struct Child {
    pub pit: u8,
    pub board: FastBoard,
    /// Whether the same player moves on `board`.
    pub again: bool,
}

impl Child {
    #[inline(always)]
    pub fn new(parent: &FastBoard, pit: u8) -> Self {
        let (board, again) = parent.after(pit);
        Self { pit, board, again }
    }

    /// The board as the move's maker sees it.
    #[inline(always)]
    pub fn for_maker(&self) -> FastBoard {
        if self.again { self.board } else { self.board.turned() }
    }
}
