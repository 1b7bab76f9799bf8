mod lookalike;
mod stand_in;

use std::fmt;

use caseless::Caseless;
use precis_core::{DerivedPropertyValue, FreeformClass, IdentifierClass, StringClass};
use serde::{Deserialize, Serialize};
pub(crate) use stand_in::{StandIns, replace};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use utoipa::ToSchema;

use crate::Refusal;

const LONGEST: usize = 32;
const PUNCTUATION: [char; 6] = [' ', '_', '-', '.', '\'', '’'];
const BOT: &str = "computer";

/// 1 to 32 letters, digits, spaces and `_ - . ' ’`. Case and Unicode form do not tell names apart.
// Deserializing is for stored names, which stay valid whatever later versions of Unicode say.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Name(String);

impl Name {
    /// Tidies a name as somebody typed it into `field`.
    ///
    /// ```
    /// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
    /// let typed = Name::parse("name", "  Ada   Byron ").unwrap();
    /// assert_eq!((typed.as_str(), &typed), ("Ada Byron", &name("ADA BYRON")));
    /// ```
    pub fn parse(field: &str, typed: &str) -> Result<Self, Refusal> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let refuse = |cause: String| Err(Refusal::invalid(field, cause));
        if !(1..=LONGEST).contains(&name.chars().count()) {
            return refuse(format!("must have 1 to {LONGEST} characters"));
        }
        if let Some(stray) = name.chars().find(|&c| !is_allowed(c) && !is_part_of_its_script(c, &name)) {
            return refuse(format!("may have letters, digits, spaces and _ - . ' ’, but not {stray:?}"));
        }
        if !name.chars().any(is_letter_or_digit) {
            return refuse("needs a letter or a digit".into());
        }
        Ok(Self(name))
    }

    /// `computer`, `computer 2`, and so on.
    pub fn bots() -> impl Iterator<Item = Self> {
        Self::computer().variants()
    }

    pub fn computer() -> Self {
        Self(BOT.into())
    }

    pub fn is_reserved(&self) -> bool {
        self.is_variant_of(BOT)
    }

    /// Whether it is the name with this key, with or without a number after it.
    fn is_variant_of(&self, stem: &str) -> bool {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let key = self.key();
        key.strip_prefix(stem)
            .is_some_and(|rest| rest.is_empty() || rest.strip_prefix(' ').is_some_and(is_number))
    }

    /// `Pippo`, `Pippo 2`, `Pippo 3`, and so on, shortened to stay valid.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        (1_u32..).map(move |number| {
            if number == 1 {
                return self.clone();
            }
            let suffix = format!(" {number}");
            let stem: String = self.0.chars().take(LONGEST - suffix.len()).collect();
            Self(stem.trim_end().to_owned() + &suffix)
        })
    }

    /// The same text for every spelling of this name.
    pub fn key(&self) -> String {
        if self.0.is_ascii() {
            return self.0.to_ascii_lowercase();
        }
        // Unicode's compatibility caseless match (D146), composed again to keep it short.
        self.0.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect()
    }

    /// A name that equals whichever one has this [`key`](Self::key), though it may be spelt differently.
    pub fn with_key(key: &str) -> Self {
        Self(key.into())
    }

    /// As it reads, so a stand-in is without its tag.
    pub fn as_str(&self) -> &str {
        if self.is_stand_in() { stand_in::READS } else { &self.0 }
    }
}

fn is_letter_or_digit(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Letter
        || c.general_category() == GeneralCategory::DecimalNumber
}

fn is_allowed(c: char) -> bool {
    is_letter_or_digit(c)
        || c.general_category_group() == GeneralCategoryGroup::Mark
        || PUNCTUATION.contains(&c)
}

/// The joiners, dots and marks that some scripts spell words with, where PRECIS (RFC 8264) lets them stand.
fn is_part_of_its_script(c: char, name: &str) -> bool {
    match IdentifierClass::default().get_value_from_char(c) {
        DerivedPropertyValue::PValid => !c.is_ascii(),
        DerivedPropertyValue::ContextJ | DerivedPropertyValue::ContextO => {
            FreeformClass::default().allows(name.to_lowercase()).is_ok()
        }
        _ => false,
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        let needs_keys = || !(self.0.is_ascii() && other.0.is_ascii());
        self.0.eq_ignore_ascii_case(&other.0) || (needs_keys() && self.key() == other.key())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::parse("name", typed).unwrap()
    }

    #[test]
    fn a_name_is_trimmed_collapsed_and_composed() {
        assert_eq!(name("  Jose\u{301} \u{a0} Li\n").as_str(), "José Li");
    }

    #[test]
    fn case_and_unicode_form_do_not_tell_names_apart() {
        for (one, other) in [("Straße", "STRASSE"), ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"), ("Ｐｉｐｐｏ", "pippo")]
        {
            assert_eq!(name(one), name(other));
        }
        assert_ne!(name("Jose"), name("José"));
    }

    #[test]
    fn markup_symbols_and_bare_punctuation_are_refused() {
        for typed in ["", " ", "<b>", "a#b", "a\0", "🎲", "...", "\u{301}", &"x".repeat(33)] {
            assert!(Name::parse("name", typed).is_err(), "{typed:?}");
        }
    }

    #[test]
    fn a_joiner_or_a_dot_is_accepted_only_where_its_script_uses_it() {
        for real in
            ["علی\u{200c}رضا", "Marcel·lí", "MARCEL·LÍ", "ジョン・スミス", "ג׳ורג׳", "བཀྲ་ཤིས", "ශ්\u{200d}රී"]
        {
            assert_eq!(name(real).as_str(), real);
        }
        for typed in ["Mi\u{200c}ra", "Mira\u{200d}", "a·b", "Mira\u{200b}", "\u{202e}Mira"] {
            assert!(Name::parse("name", typed).is_err(), "{typed:?}");
        }
    }

    #[test]
    fn only_the_names_that_bots_take_are_reserved() {
        assert!(Name::bots().take(8).chain([name("COMPUTER")]).all(|bot| bot.is_reserved()));
        assert!(!name("computers").is_reserved() && !name("computer fan").is_reserved());
    }

    #[test]
    fn a_variant_of_the_longest_name_is_valid() {
        let second = name(&"x".repeat(32)).variants().nth(1).unwrap();
        assert_eq!(name(second.as_str()).as_str(), "x".repeat(30) + " 2");
    }
}
