//! An operator can give a player who has lost their password a code, with which they set a new one.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::Name;

use super::account::{Account, ResetCode};
use super::sessions::Session;
use crate::app::App;
use crate::error::{Error, Result};
use crate::records::Versioned;
use crate::secrets::digest;
use crate::transact::Plan;

const LIFE: SignedDuration = SignedDuration::from_hours(24);
/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Four groups of four symbols are 80 bits. Nobody can guess that in a day, so wrong codes need no counting.
const GROUPS: usize = 4;
const GROUP_LENGTH: usize = 4;

impl ResetCode {
    fn accepts(&self, typed: &str, now: Timestamp) -> bool {
        now.duration_since(self.issued) < LIFE && self.digest == digest(&symbols_in(typed))
    }
}

fn random_code() -> String {
    let symbol = |_| char::from(SYMBOLS[rand::random_range(0..SYMBOLS.len())]);
    let group = |_| (0..GROUP_LENGTH).map(symbol).collect::<String>();
    (0..GROUPS).map(group).collect::<Vec<_>>().join("-")
}

/// Case, spaces and punctuation do not matter, and a letter that looks like a digit is that digit.
fn symbols_in(typed: &str) -> String {
    let symbol = |c: char| match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    typed.chars().filter(|c| c.is_alphanumeric()).map(symbol).collect()
}

impl App {
    /// The code replaces any earlier one. Nothing else changes until it is used.
    pub async fn issue_reset_code(&self, name: &Name) -> Result<String> {
        let (name, code) = (&self.spelling_of(name).await?, random_code());
        self.transact(|| async {
            let stored = self.store.versioned(Account::key(name)).await?;
            let account = stored.value.clone().ok_or_else(|| Error::no_such_player(name))?;
            let reset = ResetCode { digest: digest(&symbols_in(&code)), issued: self.clock.now() };
            Ok(Plan::new(code.clone(), [stored.put(&Account { reset: Some(reset), ..account })?]))
        })
        .await
    }

    /// Spends the code, ends every session, forgets the wrong passwords, and starts a new session.
    pub async fn reset_password(&self, name: &Name, code: &str, password: &str) -> Result<Session> {
        let name = &self.spelling_of(name).await?;
        // Checked before hashing too, so that a stranger with no code cannot keep the processor busy.
        self.account_to_reset(name, code).await?;
        let password_hash = self.hash_password(password).await?;
        self.transact(|| async {
            let stored = self.account_to_reset(name, code).await?;
            let plan = self.plan_new_password(&stored, &password_hash, None).await?;
            Ok(plan.and(self.forget_wrong_passwords(name)))
        })
        .await
    }

    async fn account_to_reset(&self, name: &Name, code: &str) -> Result<Versioned<Account>> {
        let stored = self.store.versioned(Account::key(name)).await?;
        let reset = stored.value.as_ref().and_then(|account| account.reset.as_ref());
        if !reset.is_some_and(|reset| reset.accepts(code, self.clock.now())) {
            return Err(Error::Unauthorized(
                "Wrong name or reset code, or the code is used or over a day old",
            ));
        }
        Ok(stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["01AB-1XYZ", " oiab lxyz\n", "O1ab\u{2013}Ixyz.", "01AB1XYZ"] {
            assert_eq!(symbols_in(typed), "01AB1XYZ", "{typed}");
        }
    }

    #[test]
    fn no_symbol_is_read_as_another() {
        let all = str::from_utf8(SYMBOLS).unwrap();
        assert_eq!(symbols_in(all), all);
    }
}
