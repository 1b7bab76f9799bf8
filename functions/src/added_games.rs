//! Games from another crate: their rules for the domain, and their boards for the site.

use parlour_domain::{BadKind, Bots, Kind};
use thiserror::Error;

use crate::site::{self, BoardFile};

/// Tells `boot::with_games` which function to be, by the name of that function's own binary.
pub const FUNCTION_VARIABLE: &str = "PARLOUR_FUNCTION";

/// The games that a server offers beside the built-in ones.
#[derive(Default)]
#[must_use]
pub struct Games {
    games: Vec<Game>,
    files: Vec<Extra>,
}

struct Game {
    name: &'static str,
    register: fn(&'static str) -> Result<Kind, BadKind>,
    board: Option<&'static str>,
}

struct Extra {
    path: &'static str,
    content: &'static [u8],
}

#[derive(Debug, Error)]
pub enum BadGames {
    #[error(transparent)]
    Kind(#[from] BadKind),
    #[error(
        "the board file {0:?} cannot be added: its path must be an added game's name, a slash, and then names of \
        ASCII letters, digits and .-_ with slashes between them"
    )]
    File(&'static str),
}

impl Games {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game whose kind is `name`. `board_js` is served as `/client/boards/NAME.js`.
    pub fn with<R: Bots + Send + Sync + 'static>(
        mut self,
        name: &'static str,
        board_js: &'static str,
    ) -> Self {
        self.games.push(Game { name, register: Kind::register::<R>, board: Some(board_js) });
        self
    }

    /// Adds a game with no board file. The client shows its board's fields, and a button or a form for each move.
    pub fn with_rules<R: Bots + Send + Sync + 'static>(mut self, name: &'static str) -> Self {
        self.games.push(Game { name, register: Kind::register::<R>, board: None });
        self
    }

    /// Adds a module or a picture that a board uses. `path` is under `/client/boards/`, such as `pig/purse.js`.
    pub fn with_file(mut self, path: &'static str, content: &'static [u8]) -> Self {
        self.files.push(Extra { path, content });
        self
    }

    /// Makes the games known for the life of the process, ahead of the built-in ones.
    pub fn register(self) -> Result<(), BadGames> {
        if let Some(stray) = self.files.iter().find(|file| !self.has_folder_for(file.path)) {
            return Err(BadGames::File(stray.path));
        }
        for Game { name, register, board } in self.games {
            let kind = register(name)?;
            let board = board.map_or(BoardFile::Plain(kind), |board| BoardFile::Written(board.as_bytes()));
            site::add_board_file(format!("{name}.js"), board);
        }
        for Extra { path, content } in self.files {
            site::add_board_file(path.into(), BoardFile::Written(content));
        }
        Ok(register_built_in()?)
    }

    fn has_folder_for(&self, path: &str) -> bool {
        let Some((folder, rest)) = path.split_once('/') else { return false };
        self.games.iter().any(|game| game.name == folder) && rest.split('/').all(is_unchanged_in_url)
    }
}

/// Those that this build has.
pub fn register_built_in() -> Result<(), BadKind> {
    #[cfg(feature = "built-in")]
    parlour_games::register()?;
    Ok(())
}

fn is_unchanged_in_url(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
}

#[cfg(test)]
mod tests {
    use parlour_games::goose::Goose;

    use super::*;

    #[test]
    fn a_file_belongs_in_the_folder_of_an_added_game() {
        let games = Games::new().with::<Goose>("swan", "");

        assert!(games.has_folder_for("swan/pond.js") && games.has_folder_for("swan/art/egg-2.svg"));
        for path in ["swan.js", "swan/", "/swan/a.js", "goose/a.js", "swan/../goose.js", "swan/a b.js"] {
            assert!(!games.has_folder_for(path), "{path}");
        }
    }
}
