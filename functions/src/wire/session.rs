use parlour_domain::Name;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    name: Name,
    access_token: String,
    refresh_token: String,
    /// The seconds that the access token lasts.
    expires_in: i64,
}

impl From<parlour_app::Session> for Session {
    fn from(
        parlour_app::Session { name, access_token, refresh_token, expires_in }: parlour_app::Session,
    ) -> Self {
        Self { name, access_token, refresh_token, expires_in: expires_in.as_secs() }
    }
}
