use std::env;

use serde_json::{Value, json};

use super::{Client, GameView, Parlour, Player, Reply, TestApp, encoded, shared_stack::api_url};

pub const ADMIN_TOKEN: &str = "an-admin-token-that-only-these-tests-use";
/// The setting for a server of the suite's own.
pub const WITH_OPERATOR: (&str, &str) = ("ADMIN_TOKEN", ADMIN_TOKEN);

/// Calls `/v1/admin`, with whatever token its client has.
pub struct Operator(pub Client);

impl TestApp {
    pub fn operator(&self) -> Operator {
        let token = match api_url() {
            Some(_) => {
                env::var("ADMIN_TOKEN").expect("with API_URL, set ADMIN_TOKEN or pass --skip operators::")
            }
            None => ADMIN_TOKEN.into(),
        };
        Operator(self.with_token(&token))
    }
}

impl Parlour {
    pub fn operator(&self) -> Operator {
        Operator(self.with_token(ADMIN_TOKEN))
    }
}

impl Operator {
    pub fn look_up(&self, player: &Player) -> Reply {
        self.0.get(&path_of_player(player, ""))
    }

    pub fn ban(&self, player: &Player, reason: &str) -> Reply {
        self.0.post(&path_of_player(player, "/ban"), json!({"reason": reason}))
    }

    /// Posts to one of the player's routes, such as `unban`, with no body.
    pub fn act_on(&self, player: &Player, action: &str) -> Reply {
        self.0.request("POST", &path_of_player(player, &format!("/{action}"))).send()
    }

    pub fn cancel(&self, game: &Value) -> Reply {
        self.0.request("POST", &format!("/v1/admin/games/{}/cancel", game.id())).send()
    }
}

fn path_of_player(player: &Player, suffix: &str) -> String {
    format!("/v1/admin/players/{}{suffix}", encoded(&player.name))
}

/// The method and path of every admin route, for this player and game.
pub fn admin_routes(player: &Player, game: &Value) -> Vec<(&'static str, String)> {
    let mut routes = vec![
        ("GET", path_of_player(player, "")),
        ("GET", format!("/v1/admin/games/{}/messages", game.id())),
        ("POST", format!("/v1/admin/games/{}/cancel", game.id())),
        ("POST", format!("/v1/admin/tournaments/{}/cancel", game.id())),
        ("POST", format!("/v1/admin/classic-players/{}/erase-email", encoded(&player.name))),
    ];
    routes.extend(
        ["/ban", "/unban", "/reset", "/erase"].map(|action| ("POST", path_of_player(player, action))),
    );
    routes
}
