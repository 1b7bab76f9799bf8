//! What the service says about itself: its settings and its kinds of game.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use parlour_app::{PHRASES, Page, SiteSettings};
use parlour_domain::Kind;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{List, Query, live_url, origin_in, parsed};

pub fn endpoint() -> Endpoint<Arc<SiteSettings>> {
    Endpoint::without_classic(routes![read_config, list_kinds])
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Config {
    /// A WebSocket to `liveUrl?game=ID` gets the game at each new version. Where it is null, poll.
    #[schema(required)]
    live_url: Option<String>,
    /// The VAPID public key to subscribe to alerts with, in base64url. Null where the site sends none.
    #[schema(required)]
    push_key: Option<String>,
    /// What a message's `phrase` can be.
    phrases: Vec<&'static str>,
    /// Whether a RollDiceServer is configured, which then rolls for games with `server` dice.
    dice_server: bool,
    /// Whether the limits for strangers apply to this caller.
    public_site: bool,
    sign_up: SignUpWay,
    /// The OpenID Connect provider through which players can sign in.
    #[schema(required)]
    oidc: Option<OidcProvider>,
}

/// With `oidc`, a new account can only be made through the provider.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum SignUpWay {
    Open,
    Oidc,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OidcProvider {
    issuer: String,
    client_id: String,
}

/// Find how the site is set up
#[utoipa::path(get, path = "/v1/config", tag = "Service", responses((status = 200, body = Config)))]
pub async fn read_config(State(site): State<Arc<SiteSettings>>, request: Request) -> Json<Config> {
    Json(Config {
        live_url: live_url(&site, request.headers()),
        push_key: site.push_key.clone(),
        phrases: PHRASES.into(),
        dice_server: site.has_dice_server,
        public_site: site.is_public_to(origin_in(request.extensions())),
        sign_up: match site.sign_up {
            parlour_app::SignUpWay::Open => SignUpWay::Open,
            parlour_app::SignUpWay::OnlyThroughProvider => SignUpWay::Oidc,
        },
        oidc: site.provider.clone().map(|it| OidcProvider { issuer: it.issuer, client_id: it.client_id }),
    })
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct KindFacts {
    kind: Kind,
    /// The name that a kind shares with its variants.
    family: &'static str,
    title: &'static str,
    min_seats: usize,
    max_seats: usize,
    /// Only in a kind with teams. Seat `i` is in team `i % teams`, so with 1 all play together.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    teams: Option<usize>,
    /// How many dice a roll has, or the most that it can have.
    dice_count: usize,
    /// The values of one die.
    faces: Vec<u8>,
    /// Whether each seat has a view of its own.
    has_secrets: bool,
    /// Whether a move can be taken back, in a game that is neither rated nor part of a tournament.
    has_takebacks: bool,
    options: OptionsSchema,
    layout: Layout,
}

#[derive(Serialize, ToSchema)]
struct OptionsSchema(Value);

#[derive(Serialize, ToSchema)]
struct Layout(Value);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct KindsQuery {
    /// Whether the kinds that are not on offer follow the others. Their games still open.
    #[serde(default, deserialize_with = "parsed")]
    all: Option<bool>,
}

/// List the kinds of game on offer
#[utoipa::path(get, path = "/v1/kinds", tag = "Service", params(KindsQuery),
    responses((status = 200, body = List<KindFacts>)))]
async fn list_kinds(
    State(site): State<Arc<SiteSettings>>,
    Query(query): Query<KindsQuery>,
) -> Json<List<KindFacts>> {
    let mut items = site.kinds_on_offer();
    if query.all == Some(true) {
        let mut others = Kind::all();
        others.retain(|kind| !items.contains(kind));
        items.append(&mut others);
    }
    List::of(Page { items, next_cursor: None }, |kind| {
        let facts = kind.facts();
        KindFacts {
            kind,
            family: kind.family(),
            title: facts.title,
            min_seats: facts.min_seats,
            max_seats: facts.max_seats,
            teams: Some(facts.teams).filter(|&teams| teams > 0),
            dice_count: facts.dice,
            faces: facts.faces.0.into(),
            has_secrets: facts.has_secrets,
            has_takebacks: facts.has_takebacks(),
            options: OptionsSchema(kind.options_schema()),
            layout: Layout(kind.layout()),
        }
    })
}
