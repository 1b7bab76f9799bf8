//! What an operator has chosen for a site.

use parlour_domain::Refusal;

use crate::error::Result;

#[derive(Clone)]
pub struct SiteSettings {
    /// Strangers can reach it, so callers have quotas and fewer games count.
    pub is_public: bool,
    pub classic_api: bool,
    /// `None` allows any origin.
    pub cors_origins: Option<Vec<String>>,
    pub live_url: LiveUrl,
    pub has_dice_server: bool,
    /// Without one, there are no routes for operators.
    pub admin_token: Option<String>,
    pub provider: Option<Provider>,
    pub sign_up: SignUpWay,
}

impl SiteSettings {
    /// For every way of taking a name but the provider's.
    pub(crate) fn check_sign_up_is_open(&self) -> Result<(), Refusal> {
        match self.sign_up {
            SignUpWay::Open => Ok(()),
            SignUpWay::OnlyThroughProvider => {
                Err(Refusal::Forbidden("On this site, new players sign up through its sign-in provider"))
            }
        }
    }
}

/// Where clients find live updates.
#[derive(Clone)]
pub enum LiveUrl {
    None,
    At(String),
    /// At this path, on whatever host the client reached.
    OnThisHost(&'static str),
}

/// An OpenID Connect provider, through which players can sign in.
#[derive(Clone)]
pub struct Provider {
    /// Exactly as its tokens spell it.
    pub issuer: String,
    pub client_id: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SignUpWay {
    #[default]
    Open,
    OnlyThroughProvider,
}
