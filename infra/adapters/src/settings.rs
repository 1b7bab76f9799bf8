//! Every setting, read and checked once. An empty variable counts as unset.

use parlour_app::ports::Cause;
use parlour_app::{HAS_CLASSIC_API, LiveUrl, Provider, SignUpWay, SiteSettings, is_own_machine};
use parlour_domain::{Kind, Refusal};
use thiserror::Error;
use url::Url;

use crate::proxy_settings::{ProxySettings, TrustedProxies, public_url};
use crate::web_push::PushKey;

const LONGEST_SITE_NAME: usize = 40;
const SHORTEST_SECRET: usize = 32;
/// Those of Chrome, Chromium, Firefox, Safari and Edge.
const PUSH_ORIGINS: [&str; 5] = [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
];

#[derive(Debug, Error)]
#[error("{name}: {cause}")]
pub struct BadSetting {
    pub name: &'static str,
    pub cause: String,
}

#[derive(Clone)]
pub struct Settings {
    pub table: Option<String>,
    pub credentials_table: Option<String>,
    pub dice_server: Option<Url>,
    pub token_secret: Option<String>,
    pub push_secret: Option<String>,
    pub live_callback: Option<Url>,
    pub job_queue: Option<Url>,
    pub clock_queue: Option<Url>,
    pub alert_queue: Option<Url>,
    pub site: SiteSettings,
    pub proxy: ProxySettings,
    pub aws: AwsSettings,
}

/// Credentials come from variables alone, as on Lambda, so nothing is ever asked of a metadata service.
#[derive(Clone)]
pub struct AwsSettings {
    pub region: Option<String>,
    pub access_key: Option<(String, String)>,
    pub session_token: Option<String>,
    pub dynamo_endpoint: Option<Url>,
    /// For every service that has no endpoint of its own.
    pub endpoint: Option<Url>,
    pub ca_bundle: Option<String>,
}

impl Settings {
    pub fn from_env() -> Result<Self, BadSetting> {
        Self::from_lookup(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()))
    }

    pub fn push_key(&self) -> Result<Option<PushKey>, Cause> {
        self.push_secret.as_deref().map(PushKey::from_secret).transpose()
    }

    pub fn from_lookup(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, BadSetting> {
        let env = Variables(&lookup);
        let dice_server = env.parsed("ROLL_DICE_SERVER_URL", http_url)?;
        Ok(Self {
            site: site(&env, dice_server.is_some())?,
            table: env.parsed("TABLE_NAME", table_name)?,
            credentials_table: env.parsed("CREDENTIALS_TABLE_NAME", table_name)?,
            dice_server,
            token_secret: env.parsed("TOKEN_SECRET", secret)?,
            push_secret: env.parsed("PUSH_SECRET", secret)?,
            live_callback: env.parsed("LIVE_CALLBACK_URL", http_url)?,
            job_queue: env.parsed("JOB_QUEUE_URL", http_url)?,
            clock_queue: env.parsed("CLOCK_QUEUE_URL", http_url)?,
            alert_queue: env.parsed("ALERT_QUEUE_URL", http_url)?,
            proxy: ProxySettings {
                public_url: env.parsed("PUBLIC_URL", public_url)?,
                trusted: env.parsed("TRUSTED_PROXIES", TrustedProxies::parse)?.unwrap_or_default(),
            },
            aws: AwsSettings {
                region: env.text("AWS_REGION").or_else(|| env.text("AWS_DEFAULT_REGION")),
                access_key: env.text("AWS_ACCESS_KEY_ID").zip(env.text("AWS_SECRET_ACCESS_KEY")),
                session_token: env.text("AWS_SESSION_TOKEN"),
                dynamo_endpoint: env.parsed("AWS_ENDPOINT_URL_DYNAMODB", http_url)?,
                endpoint: env.parsed("AWS_ENDPOINT_URL", http_url)?,
                ca_bundle: env.text("AWS_CA_BUNDLE"),
            },
        })
    }
}

fn site(env: &Variables, has_dice_server: bool) -> Result<SiteSettings, BadSetting> {
    let issuer = env.parsed("OIDC_ISSUER", issuer)?;
    let (client_id, client_secret) = (env.text("OIDC_CLIENT_ID"), env.text("OIDC_CLIENT_SECRET"));
    let sign_up = env.parsed("SIGN_UP", sign_up)?.unwrap_or_default();
    let provider = if issuer.is_some()
        || client_id.is_some()
        || client_secret.is_some()
        || sign_up == SignUpWay::OnlyThroughProvider
    {
        let issuer = required("OIDC_ISSUER", &issuer)?.clone();
        Some(Provider { issuer, client_id: required("OIDC_CLIENT_ID", &client_id)?.clone(), client_secret })
    } else {
        None
    };
    let live_url = env.parsed("LIVE_URL", |text| url(text, ["ws", "wss"]))?;
    Ok(SiteSettings {
        name: env.parsed("SITE_NAME", site_name)?.unwrap_or("Parlour".into()),
        kinds: env.parsed("KINDS", kinds)?,
        public_site: env.parsed("PUBLIC_SITE", switch)?,
        classic_api: env.parsed("CLASSIC_API", switch)?.unwrap_or(true) && HAS_CLASSIC_API,
        cors_origins: env.parsed("CORS_ORIGINS", origins)?.flatten(),
        live_url: live_url.map_or(LiveUrl::None, |url| LiveUrl::At(url.into())),
        push_key: None,
        push_origins: env
            .parsed("PUSH_ORIGINS", push_origins)?
            .unwrap_or(PUSH_ORIGINS.map(Into::into).into()),
        has_dice_server,
        admin_token: env.parsed("ADMIN_TOKEN", secret)?,
        provider,
        sign_up,
    })
}

pub(crate) fn required<'a, T>(name: &'static str, value: &'a Option<T>) -> Result<&'a T, BadSetting> {
    value.as_ref().ok_or_else(|| BadSetting { name, cause: "must be set".into() })
}

struct Variables<'a>(&'a dyn Fn(&str) -> Option<String>);

impl Variables<'_> {
    fn text(&self, name: &str) -> Option<String> {
        self.0(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    fn parsed<T>(
        &self,
        name: &'static str,
        parse: fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, BadSetting> {
        self.text(name).map(|text| parse(&text).map_err(|cause| BadSetting { name, cause })).transpose()
    }
}

fn site_name(text: &str) -> Result<String, String> {
    let name = Refusal::unless_one_line("", text, LONGEST_SITE_NAME);
    name.map_err(|refusal| refusal.to_string().trim_start_matches(": ").into())
}

/// The kinds must have been registered.
fn kinds(text: &str) -> Result<Vec<Kind>, String> {
    let mut kinds = Vec::new();
    for kind in text.split([',', ' ']).filter(|word| !word.is_empty()).map(str::parse) {
        kinds.extend(Some(kind?).filter(|kind| !kinds.contains(kind)));
    }
    if kinds.is_empty() { Err("must name a kind of game".into()) } else { Ok(kinds) }
}

fn table_name(text: &str) -> Result<String, String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let is_valid = (3..=255).contains(&text.len()) && text.chars().all(is_allowed);
    is_valid.then(|| text.into()).ok_or_else(|| "must have 3 to 255 letters, digits and _ - .".into())
}

fn secret(text: &str) -> Result<String, String> {
    (text.len() >= SHORTEST_SECRET)
        .then(|| text.into())
        .ok_or(format!("must have {SHORTEST_SECRET} bytes or more"))
}

fn switch(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(format!("must be on or off, not {text:?}")),
    }
}

/// Whoever could change a plain issuer's replies could sign in as any linked player.
fn issuer(text: &str) -> Result<String, String> {
    let url = http_url(text)?;
    if url.scheme() == "http" && !url.host_str().is_some_and(is_own_machine) {
        return Err("must start with https://, unless it is on this machine".into());
    }
    Ok(text.into())
}

fn sign_up(text: &str) -> Result<SignUpWay, String> {
    match text.to_ascii_lowercase().as_str() {
        "open" => Ok(SignUpWay::Open),
        "oidc" => Ok(SignUpWay::OnlyThroughProvider),
        _ => Err(format!("must be open or oidc, not {text:?}")),
    }
}

pub(crate) fn http_url(text: &str) -> Result<Url, String> {
    url(text, ["http", "https"])
}

fn url(text: &str, schemes @ [plain, secure]: [&str; 2]) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host());
    url.ok_or(format!("must be a URL that starts with {plain}:// or {secure}://"))
}

fn origins(text: &str) -> Result<Option<Vec<String>>, String> {
    let listed: Vec<_> = text.split([',', ' ']).filter(|origin| !origin.is_empty()).collect();
    if listed.contains(&"*") {
        return Ok(None);
    }
    let origin = |text: &str| {
        let url = Url::parse(text).ok().filter(|url| matches!(url.path(), "" | "/"));
        let origin = url.filter(Url::has_host).map(|url| url[..url::Position::BeforePath].to_owned());
        origin.ok_or(format!("must be * or origins such as https://example.com, not {text:?}"))
    };
    listed.into_iter().map(origin).collect::<Result<_, _>>().map(Some)
}

/// A wildcard anywhere else could let a player make the server call any address.
fn push_origins(text: &str) -> Result<Vec<String>, String> {
    let is_narrow = |origin: &String| !origin.replacen("://*.", "", 1).contains('*');
    let listed = origins(text).ok().flatten().filter(|listed| listed.iter().all(is_narrow));
    listed.ok_or("must be origins such as https://push.example.com or https://*.example.com".into())
}
