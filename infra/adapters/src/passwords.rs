use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::try_generate_salt;
use argon2::{Algorithm, Argon2, Block, Params, Version};
use parlour_app::ports::{Cause, Passwords};
use unicode_normalization::UnicodeNormalization;

/// glibc keeps a freed allocation of up to 32 MB for its thread, but gives a larger one back to the system. So a hash
/// reserves this much, and touches only the part that it needs.
const RESERVED_BLOCKS: usize = (33 << 20) / Block::SIZE;

pub struct Argon2id;

impl Passwords for Argon2id {
    fn hash(&self, password: &str) -> Result<String, Cause> {
        let (algorithm, version, params) = (Algorithm::Argon2id, Version::V0x13, Params::default());
        let salt = Salt::new(&try_generate_salt().map_err(|error| error.to_string())?)?;
        let hash = PasswordHash {
            algorithm: algorithm.ident(),
            version: Some(version.into()),
            params: ParamsString::try_from(&params)?,
            hash: Some(digest(&Argon2::new(algorithm, version, params), password, &salt)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    fn verify(&self, password: &str, hash: &str) -> Result<bool, Cause> {
        let stored = PasswordHash::new(hash)?;
        let (Some(salt), Some(expected)) = (&stored.salt, &stored.hash) else {
            return Err("The stored password hash is incomplete".into());
        };
        let algorithm = Algorithm::try_from(stored.algorithm.as_str())?;
        let version = stored.version.map(Version::try_from).transpose()?.unwrap_or_default();
        let argon2 = Argon2::new(algorithm, version, Params::try_from(&stored)?);
        // Two `Output`s are compared in constant time.
        Ok(digest(&argon2, password, salt)? == *expected)
    }
}

fn digest(argon2: &Argon2, password: &str, salt: &[u8]) -> Result<Output, Cause> {
    // Keyboards differ in how they compose an accent.
    let password: String = password.nfc().collect();
    let blocks = argon2.params().block_count();
    let mut memory: Vec<Block> = Vec::new();
    memory.try_reserve_exact(blocks.max(RESERVED_BLOCKS))?;
    memory.resize(blocks, Block::new());

    let mut output = vec![0; argon2.params().output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
    argon2.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, memory)?;
    Ok(Output::new(&output)?)
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn hashes_are_interchangeable_with_the_librarys_own() {
        let ours = Argon2id.hash("correct horse").unwrap();
        let theirs = Argon2::default().hash_password(b"correct horse").unwrap().to_string();

        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$") && ours.len() == theirs.len(), "{ours}");
        Argon2::default().verify_password(b"correct horse", &PasswordHash::new(&ours).unwrap()).unwrap();
        assert!(Argon2id.verify("correct horse", &theirs).unwrap());
        assert!(!Argon2id.verify("wrong horse", &theirs).unwrap());
    }

    #[test]
    fn a_hash_that_cannot_be_checked_is_a_failure_and_not_a_wrong_password() {
        for hash in ["nonsense", "$argon2id$v=19$m=19456,t=2,p=1"] {
            assert!(Argon2id.verify("correct horse", hash).is_err(), "{hash}");
        }
    }
}
