//! A player's one-way lists: of friends, and of blocked players.

mod blocks;

use axum::http::StatusCode;
use parlour_domain::Name;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::routes::routes;
use crate::wire::{ApiError, AppState, Caller, CheckedCaller, List, NamePath, PageQuery, Paged, Reply};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        list_friends,
        add_friend,
        remove_friend,
        blocks::list_blocks,
        blocks::block_player,
        blocks::unblock_player
    ])
}

#[derive(Serialize, ToSchema)]
struct Friend {
    name: Name,
}

/// List the caller's friends, by name
#[utoipa::path(get, path = "/v1/friends", tag = "Players", security(("bearer" = [])), params(PageQuery),
    responses((status = 200, body = List<Friend>)))]
async fn list_friends(app: AppState, Caller(by): Caller, Paged(page, _): Paged) -> Reply<List<Friend>> {
    Ok(List::of(app.friends(&by, &page).await?, |name| Friend { name }))
}

/// Add a friend, up to 200
#[utoipa::path(put, path = "/v1/friends/{name}", tag = "Players", security(("bearer" = [])), params(NamePath),
    responses((status = 204)))]
async fn add_friend(
    app: AppState,
    CheckedCaller(by): CheckedCaller,
    NamePath(name): NamePath,
) -> Result<StatusCode, ApiError> {
    app.add_friend(&by.name, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a friend
#[utoipa::path(delete, path = "/v1/friends/{name}", tag = "Players", security(("bearer" = [])), params(NamePath),
    responses((status = 204)))]
async fn remove_friend(
    app: AppState,
    CheckedCaller(by): CheckedCaller,
    NamePath(name): NamePath,
) -> Result<StatusCode, ApiError> {
    app.remove_friend(&by.name, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}
