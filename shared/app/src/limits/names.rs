//! The limits on taking a name, and the names with which a stranger could pass for the site's own people.

use std::net::IpAddr;

use parlour_domain::{Name, SeatRequest, Setup};

use super::quotas::Quota;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::Write;

const RESERVED: [&str; 4] = ["admin", "moderator", "staff", "parlour"];

impl App {
    /// For a plan that makes a new account with this name. The write belongs in that plan.
    pub(crate) async fn allow_sign_up(&self, name: &Name, address: Option<IpAddr>) -> Result<Option<Write>> {
        self.check_name(name)?;
        if !self.settings.is_public {
            return Ok(None);
        }
        self.spend_one(&Quota::sign_ups(address)).await.map(Some)
    }

    pub(crate) fn check_name(&self, name: &Name) -> Result<()> {
        if self.settings.is_public && looks_reserved(name) {
            return Err(Error::NameTaken(format!("{name}: that name is reserved on this site")));
        }
        Ok(())
    }

    /// Other players see a seat's label where its player's name would be.
    pub(crate) fn check_labels(&self, setup: &Setup) -> Result<()> {
        for seat in setup.seats.iter().flatten() {
            if let SeatRequest::Player { label: Some(label), .. } = seat
                && self.check_name(label).is_err()
            {
                return Err(Error::invalid("seats", format!("the label {label} is reserved on this site")));
            }
        }
        Ok(())
    }
}

fn looks_reserved(name: &Name) -> bool {
    let reserved: Vec<String> = RESERVED.iter().flat_map(|word| outlines(&Name::with_key(word))).collect();
    outlines(name).iter().any(|outline| reserved.contains(outline))
}

/// Coarser than the likeness of two players' names: punctuation goes, and `i`, `l` and `1` are one letter.
fn outlines(name: &Name) -> Vec<String> {
    let outline = |skeleton: &String| {
        let letters: String = skeleton.chars().filter(|c| c.is_alphanumeric()).collect();
        // A skeleton spells `m` as `rn`, but only where it was in lower case.
        letters.replace("rn", "m").replace('l', "i")
    };
    name.skeletons().iter().map(outline).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_reserved(typed: &str) -> bool {
        looks_reserved(&Name::parse("name", typed).unwrap())
    }

    #[test]
    fn a_reserved_name_is_reserved_in_every_disguise() {
        let in_ascii = ["ADMIN", "adrnin", "adm1n", "M0derator", "ParIour", "_staff_", "a.d.m.i.n"];
        let in_unicode = ["\u{430}dmin", "\u{41c}oderator", "Ｓｔａｆｆ", "parlour\u{fe0f}"];
        for typed in RESERVED.into_iter().chain(in_ascii).chain(in_unicode) {
            assert!(is_reserved(typed), "{typed}");
        }
    }

    #[test]
    fn a_name_that_only_contains_one_is_free() {
        for typed in ["Badminton", "Stafford", "Parlour fan", "Armin"] {
            assert!(!is_reserved(typed), "{typed}");
        }
    }
}
