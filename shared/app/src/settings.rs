//! What an operator has chosen for a site.

use std::net::IpAddr;

use parlour_domain::{Kind, Refusal};
use url::Url;

use crate::error::Result;

/// It plays two of the built-in games, so a build without those has none.
pub const HAS_CLASSIC_API: bool = cfg!(feature = "built-in");

#[derive(Clone)]
pub struct SiteSettings {
    pub name: String,
    /// `None` offers every kind.
    pub kinds: Option<Vec<Kind>>,
    /// `None` leaves it to each request: see [`is_public_to`](Self::is_public_to).
    pub public_site: Option<bool>,
    pub classic_api: bool,
    /// `None` allows any origin.
    pub cors_origins: Option<Vec<String>>,
    pub live_url: LiveUrl,
    /// The public key that alerts are signed for. `None` if the site sends none.
    pub push_key: Option<String>,
    /// Where alerts may be sent. A host that starts with `*.` stands for any below it.
    pub push_origins: Vec<String>,
    pub has_dice_server: bool,
    /// Without one, there are no routes for operators.
    pub admin_token: Option<String>,
    pub provider: Option<Provider>,
    pub sign_up: SignUpWay,
}

impl SiteSettings {
    /// In the order in which players see them. Games of the other kinds still open.
    pub fn kinds_on_offer(&self) -> Vec<Kind> {
        self.kinds.clone().unwrap_or_else(Kind::all)
    }

    pub(crate) fn check_offered(&self, kind: Kind) -> Result<(), Refusal> {
        match &self.kinds {
            Some(kinds) if !kinds.contains(&kind) => {
                Err(Refusal::invalid("kind", format!("this site does not offer {kind}")))
            }
            _ => Ok(()),
        }
    }

    /// Whether the caller may be a stranger, so that they have quotas and fewer of their games count.
    pub fn is_public_to(&self, origin: Origin) -> bool {
        self.public_site.unwrap_or(!origin.is_local)
    }

    pub(crate) fn is_push_service(&self, endpoint: &Url) -> bool {
        let origin = &endpoint[..url::Position::BeforePath];
        let is_within = |listed: &String| match listed.split_once('*') {
            Some((scheme, domain)) => origin.starts_with(scheme) && origin.ends_with(domain),
            None => origin == listed,
        };
        !origin.contains('@') && self.push_origins.iter().any(is_within)
    }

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

/// Where a request comes from. The default is a stranger whose address is unknown.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// As the gateway or a trusted proxy saw it.
    pub address: Option<IpAddr>,
    /// Whether it comes straight from the machine that serves it.
    pub is_local: bool,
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
    pub client_secret: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SignUpWay {
    #[default]
    Open,
    OnlyThroughProvider,
}

/// Whether a URL's host is `localhost` or a loopback address.
pub fn is_own_machine(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}
