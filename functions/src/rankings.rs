//! Leaderboards.

use axum::Json;
use parlour_app::ports::RankBy;
use parlour_app::{Racer, Ranked, RankingRequest};
use parlour_domain::Name;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::classic::{Params, RowsQuery};
use crate::wire::{AppState, KindPath, List, MaybeCaller, PageQuery, Paged, Reply, Standing, parsed};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![rank_racers], current: routes![rank_players] }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RankingQuery {
    /// Default: `wins`.
    #[param(inline)]
    by: Option<Measure>,
    /// Ranks the caller among their friends. It needs a token.
    #[serde(default, deserialize_with = "parsed")]
    friends: Option<bool>,
    /// A player to put in the middle of the page, unless there is a `cursor`. Ranks beyond 1,000 may then come from a
    /// count that is 15 minutes old.
    around: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Measure {
    Wins,
    Rating,
}

#[derive(Serialize, ToSchema)]
struct Ranking {
    /// Ties share a rank: 1, 2, 2, 4.
    rank: usize,
    name: Name,
    #[serde(flatten)]
    standing: Standing,
}

/// Rank the players of one kind of game
#[utoipa::path(get, path = "/v1/rankings/{kind}", tag = "Rankings", security((), ("bearer" = [])),
    params(KindPath, RankingQuery, PageQuery), responses((status = 200, body = List<Ranking>)))]
async fn rank_players(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    KindPath(kind): KindPath,
    Paged(page, query): Paged<RankingQuery>,
) -> Reply<List<Ranking>> {
    let by = match query.by {
        None | Some(Measure::Wins) => RankBy::Wins,
        Some(Measure::Rating) => RankBy::Rating,
    };
    let around = query.around.map(|name| Name::parse("around", &name)).transpose()?;
    let among_friends_of = if query.friends == Some(true) { Some(caller?) } else { None };
    let ranked = app.rankings(&RankingRequest { kind, by, among_friends_of, around }, &page).await?;
    Ok(List::of(ranked, |Ranked { rank, name, standing }| Ranking { rank, name, standing: standing.into() }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RacerRankings {
    items: Vec<RacerRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// Sums over finished races.
#[derive(Serialize, ToSchema)]
struct RacerRow {
    player: Name,
    number_games: u32,
    won: u32,
    score: u64,
}

/// Rank the racers, most wins first
#[utoipa::path(get, path = "/get_user_rankings", tag = "Classic Snail Race", params(RowsQuery),
    responses((status = 200, body = RacerRankings)))]
async fn rank_racers(app: AppState, params: Params) -> Reply<RacerRankings> {
    let page = app.racer_rankings(&params.page()?).await?;
    let row = |Racer { name, games, won, score }| RacerRow { player: name, number_games: games, won, score };
    Ok(Json(RacerRankings {
        items: page.items.into_iter().map(row).collect(),
        next_cursor: page.next_cursor,
    }))
}
