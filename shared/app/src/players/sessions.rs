//! Sessions: issuing and renewing their tokens, and the list of those that have ended.

use futures::future::try_join;
use jiff::{SignedDuration, Timestamp};
use parlour_domain::Name;
use serde::{Deserialize, Serialize};

use super::account::Account;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Bearer, Guard, Key, PushAddress, SessionStamp, Trace, Write};
use crate::profiles::{Profile, check_not_banned};
use crate::read_cache::Topic;
use crate::records::{KeyOf, Record, Records};
use crate::secrets::{digest, random_token};
use crate::transact::Plan;

const ACCESS_LIFE: SignedDuration = SignedDuration::from_hours(1);
pub(super) const UNUSED_REFRESH_LIFE: SignedDuration = SignedDuration::from_hours(365 * 24);
const SESSION_ID_LENGTH: usize = 16;
/// Keeps the item small. Only a program could sign out of one account this often within an hour.
const MOST_SIGN_OUTS: usize = 500;

pub struct Session {
    pub name: Name,
    pub access_token: String,
    pub refresh_token: String,
    pub expires_in: SignedDuration,
    /// Whether the request has ended the account's link to an outside identity.
    pub unlinked: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RefreshToken {
    name: Name,
    epoch: u32,
    used: Timestamp,
    /// The session that this token continues, if a password change replaced its first token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    continues: Option<String>,
}

impl Record for RefreshToken {
    fn expires(&self) -> Option<Timestamp> {
        self.used.checked_add(UNUSED_REFRESH_LIFE).ok()
    }
}

impl RefreshToken {
    fn key(secret: &str) -> KeyOf<Self> {
        Key::RefreshToken(digest(secret)).into()
    }

    fn session_id(&self, secret: &str) -> String {
        self.continues.clone().unwrap_or_else(|| digest(secret).chars().take(SESSION_ID_LENGTH).collect())
    }
}

/// An access token cannot be taken back, so the sessions that have ended are listed until their tokens have expired.
/// The list is in the main table, which every function may read.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EndedSessions {
    /// Sessions of an earlier epoch have ended, but for the one that changed the password.
    epoch: u32,
    changed_by: Option<String>,
    signed_out: Vec<(String, Timestamp)>,
    updated_at: Timestamp,
    /// Those of the sessions that go on, the newest first. They are here so that one write ends a session and its alerts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subscriptions: Vec<Subscription>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Subscription {
    pub session: SessionStamp,
    pub address: PushAddress,
    pub expires: Timestamp,
}

impl Record for EndedSessions {
    fn expires(&self) -> Option<Timestamp> {
        self.subscriptions
            .iter()
            .map(|it| it.expires)
            .max()
            .max(self.updated_at.checked_add(ACCESS_LIFE).ok())
    }
}

impl EndedSessions {
    fn key(of: &Name) -> KeyOf<Self> {
        Key::EndedSessions(of.clone()).into()
    }

    fn check(&self, SessionStamp { id, epoch }: &SessionStamp) -> Result<()> {
        if self.signed_out.iter().any(|(other, _)| other == id) {
            return Err(Error::Unauthorized("This session has been signed out: sign in again"));
        }
        if *epoch < self.epoch && self.changed_by.as_ref() != Some(id) {
            return Err(Error::Unauthorized("A new password or a ban has ended this session: sign in again"));
        }
        Ok(())
    }
}

/// Tells which of one player's sessions go on.
pub(crate) struct Sessions {
    ended: Option<EndedSessions>,
    profile: Option<Profile>,
}

impl Sessions {
    pub async fn of(store: &Records, name: &Name) -> Result<Self> {
        let (ended, profile) =
            try_join(store.read(EndedSessions::key(name)), store.read(Profile::key(name))).await?;
        Ok(Self { ended, profile })
    }

    pub fn check(&self, session: &SessionStamp) -> Result<()> {
        Profile::if_allowed_in(self.profile.as_ref())?;
        self.ended.as_ref().map_or(Ok(()), |ended| ended.check(session))
    }

    /// Where the player's alerts go.
    pub fn addresses(&self, now: Timestamp) -> Vec<&PushAddress> {
        let all = self.ended.iter().flat_map(|ended| &ended.subscriptions);
        all.filter(|it| now < it.expires && self.check(&it.session).is_ok()).map(|it| &it.address).collect()
    }
}

impl App {
    /// Reads nothing from the store, so the session may have ended: see [`check_session`](Self::check_session).
    pub fn bearer_of(&self, access_token: &str) -> Result<Bearer> {
        let refused = Error::Unauthorized("The access token is not valid, or has expired");
        self.tokens.verify(access_token, self.clock.now()).ok_or(refused)
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Session> {
        const REFUSED: Error = Error::Unauthorized("The refresh token is unknown, revoked or expired");
        self.transact(|| async {
            let stored = self.store.versioned(RefreshToken::key(refresh_token)).await?;
            let (token, account) = self.still_good(stored.value.clone()).await?.ok_or(REFUSED)?;
            let token = RefreshToken { used: self.clock.now(), ..token };
            Ok(Plan::new(self.session(&account, &token, refresh_token.into())?, [stored.put(&token)?]))
        })
        .await
    }

    pub async fn revoke(&self, refresh_token: &str) -> Result<()> {
        self.transact(|| async {
            let mut plan = Plan::new((), [RefreshToken::key(refresh_token).delete()]);
            // A token that a password change has replaced has no say over the session that lives on.
            if let Some((token, _)) =
                self.still_good(self.store.read(RefreshToken::key(refresh_token)).await?).await?
            {
                let ended = self.end_session(&token.name, token.session_id(refresh_token)).await?;
                plan =
                    plan.and([ended, Trace::RefreshToken(digest(refresh_token)).key(&token.name).delete()]);
            }
            Ok(plan)
        })
        .await
    }

    async fn still_good(&self, token: Option<RefreshToken>) -> Result<Option<(RefreshToken, Account)>> {
        let Some(token) = token.filter(|token| Some(self.clock.now()) < token.expires()) else {
            return Ok(None);
        };
        let account = self.store.read(Account::key(&token.name)).await?;
        Ok(account.filter(|account| account.epoch == token.epoch).map(|account| (token, account)))
    }

    /// New tokens, for a new session unless it `continues` one.
    pub(crate) fn plan_session(&self, account: &Account, continues: Option<String>) -> Result<Plan<Session>> {
        let token = RefreshToken {
            name: account.name.clone(),
            epoch: account.epoch,
            used: self.clock.now(),
            continues,
        };
        let session = self.session(account, &token, random_token())?;
        let write = RefreshToken::key(&session.refresh_token).put(Guard::New, &token)?;
        let trace = Trace::RefreshToken(digest(&session.refresh_token)).put(&account.name)?;
        Ok(Plan::new(session, [write, trace]))
    }

    /// Every way in ends here, so this is where a banned player is refused.
    fn session(&self, account: &Account, token: &RefreshToken, refresh_token: String) -> Result<Session> {
        check_not_banned(account.ban.as_ref())?;
        let expires = self.clock.now().checked_add(ACCESS_LIFE).map_err(Error::internal)?;
        let stamp = SessionStamp { id: token.session_id(&refresh_token), epoch: token.epoch };
        let bearer = Bearer { name: token.name.clone(), session: stamp };
        let access_token = self.tokens.issue(&bearer, expires).map_err(Error::Internal)?;
        Ok(Session {
            name: bearer.name,
            access_token,
            refresh_token,
            expires_in: ACCESS_LIFE,
            unlinked: false,
        })
    }

    /// Refuses a genuine token whose session has ended, or whose account has been deleted or banned. What another
    /// server has done may take 5 s to be seen.
    pub async fn check_session(&self, bearer: &Bearer) -> Result<()> {
        match self.check_session_lately(bearer).await {
            // The ban may have been lifted since.
            Err(Error::Banned(_)) => self.check_session_afresh(bearer).await,
            checked => checked,
        }
    }

    async fn check_session_lately(&self, Bearer { name, session }: &Bearer) -> Result<()> {
        Sessions::of(&self.sessions_read_lately(name).await?, name).await?.check(session)
    }

    async fn sessions_read_lately(&self, name: &Name) -> Result<Records> {
        let keys = vec![EndedSessions::key(name).untyped(), Profile::key(name).untyped()];
        self.store.having_read_lately(Topic::Sessions(name.key()), keys).await
    }

    /// It is asked at nearly every move, so the answer may be 5 s old.
    pub(crate) async fn has_subscriptions(&self, name: &Name) -> Result<bool> {
        let ended = self.sessions_read_lately(name).await?.read(EndedSessions::key(name)).await?;
        Ok(ended.is_some_and(|ended| !ended.subscriptions.is_empty()))
    }

    /// As [`check_session`](Self::check_session), for a change to the account, which an ended session must never make.
    pub async fn check_session_afresh(&self, bearer: &Bearer) -> Result<()> {
        self.store.forget(&Topic::Sessions(bearer.name.key()));
        self.check_session_lately(bearer).await
    }

    async fn end_session(&self, name: &Name, id: String) -> Result<Write> {
        self.edit_ended_sessions(name, |ended| {
            ended.signed_out.insert(0, (id, ended.updated_at));
            ended.signed_out.truncate(MOST_SIGN_OUTS);
        })
        .await
    }

    pub(crate) async fn end_sessions_before(
        &self,
        name: &Name,
        epoch: u32,
        but: Option<String>,
    ) -> Result<Write> {
        self.edit_ended_sessions(name, |ended| (ended.epoch, ended.changed_by) = (epoch, but)).await
    }

    pub(crate) async fn edit_ended_sessions(
        &self,
        name: &Name,
        edit: impl FnOnce(&mut EndedSessions),
    ) -> Result<Write> {
        let (mut stored, now) = (self.store.versioned(EndedSessions::key(name)).await?, self.clock.now());
        let mut ended = EndedSessions { updated_at: now, ..stored.value.take().unwrap_or_default() };
        ended.signed_out.retain(|(_, at)| now.duration_since(*at) < ACCESS_LIFE);
        edit(&mut ended);
        let goes_on = |it: &&Subscription| now < it.expires && ended.check(&it.session).is_ok();
        ended.subscriptions = ended.subscriptions.iter().filter(goes_on).cloned().collect();
        stored.put(&ended)
    }
}
