//! Request bodies, each with the example that the explorer fills in.

use serde_json::{Value, json};

use super::tree::{Components, required_fields, resolve, target};

/// Where an operation keeps its body's schema and example.
pub const CONTENT: &str = "/requestBody/content/application~1json";

pub fn describe(operation: &mut Value, schemas: &Components) {
    let Some(content) = operation.pointer_mut(CONTENT) else { return };
    // An optional body may be left out, but it may not be null.
    if let Some(object) = content.pointer("/schema/oneOf/0").cloned() {
        content["schema"] = object;
    }
    if let Some(example) = example(&content["schema"], schemas) {
        content["example"] = example;
    }
}

/// The examples fit together: the sign-in is to the account of the sign-up, and the move is legal in the new game.
fn example(body: &Value, schemas: &Components) -> Option<Value> {
    Some(match target(body)? {
        "SignUp" | "SignIn" => json!({ "name": "Ada", "password": "correct horse" }),
        "PasswordChange" => json!({ "currentPassword": "correct horse", "password": "battery staple" }),
        "Revocation" => json!({ "refreshToken": "the refreshToken of a session" }),
        "CodeRequest" => {
            json!({ "code": "from the provider", "codeVerifier": "for PKCE", "redirectUri": "https://example.com/" })
        }
        "IdentityLink" => json!({ "idToken": "the provider's id_token", "currentPassword": "correct horse" }),
        "NewGame" | "MatchRequest" => json!({ "kind": "kalah" }),
        "InviteRequest" => json!({ "player": "Grace" }),
        "ProposalRequest" => json!({ "type": "draw" }),
        "MoveRequest" => json!({ "move": { "type": "sow", "pit": 2 } }),
        "AutoRequest" => json!({ "on": true }),
        "NewMessage" => json!({ "text": "Good luck!" }),
        "Subscription" => {
            json!({ "endpoint": "from the browser", "keys": { "p256dh": "its public key", "auth": "its secret" } })
        }
        "NewTournament" => json!({ "name": "Club evening", "kind": "kalah", "system": "swiss" }),
        "RemovalRequest" => json!({ "player": "Grace" }),
        "ResultRequest" => json!({ "gameId": "the gameId of a pairing", "points": [1, 0] }),
        "BanRequest" => json!({ "reason": "Flooding other players with invitations" }),
        "AnalysisRequest" => json!({
            "kind": "kalah",
            "position": { "pits": [[0, 0, 3, 1, 2, 1], [2, 0, 1, 4, 0, 1]], "stores": [29, 28] },
        }),
        "SimulationRequest" => json!({ "kind": "goose", "seats": ["easy", "easy"], "games": 100 }),
        "TablePlayer" => json!({ "name": "Pippo" }),
        "TableRollRequest" => json!({ "playerName": "Pippo" }),
        _ if required_fields(resolve(body, schemas)).next().is_none() => json!({}),
        _ => return None,
    })
}
