use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use parlour_app::ports::{Cause, Passwords};
use unicode_normalization::UnicodeNormalization;

pub struct Argon2id;

/// Keyboards differ in how they compose an accent.
fn normalized(password: &str) -> String {
    password.nfc().collect()
}

impl Passwords for Argon2id {
    fn hash(&self, password: &str) -> Result<String, Cause> {
        let hash = Argon2::default().hash_password(normalized(password).as_bytes());
        hash.map(|hash| hash.to_string()).map_err(|error| error.to_string().into())
    }

    fn verify(&self, password: &str, hash: &str) -> bool {
        let matches =
            |hash| Argon2::default().verify_password(normalized(password).as_bytes(), &hash).is_ok();
        PasswordHash::new(hash).is_ok_and(matches)
    }
}
