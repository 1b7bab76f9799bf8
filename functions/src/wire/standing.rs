use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Standing {
    played: u32,
    won: u32,
    drawn: u32,
    /// μ − 3σ. Null until the first rated game.
    #[schema(required)]
    rating: Option<f64>,
}

impl From<parlour_domain::Standing> for Standing {
    fn from(parlour_domain::Standing { played, won, drawn, rating }: parlour_domain::Standing) -> Self {
        Self { played, won, drawn, rating: rating.map(|rating| rating.hundredths() as f64 / 100.0) }
    }
}
