//! An erased name stays taken, and so do those that look like it. Only digests are kept for that.

use futures::future::try_join_all;
use parlour_domain::Name;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::ports::{Guard, Key, Write};
use crate::records::{KeyOf, Record, Records};
use crate::secrets::digest;

/// It has no fields: only whether it exists matters.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tombstone {}

impl Record for Tombstone {}

/// Which names a tombstone keeps from being taken. Two plain ASCII names never look alike, as in
/// [`Name::looks_like`], so those have tombstones apart.
enum Bars {
    Name(String),
    AsciiWithSkeleton(String),
    OthersWithSkeleton(String),
}

impl Bars {
    /// Those that would keep this name from being taken.
    fn against(name: &Name) -> impl Iterator<Item = Self> {
        let by_skeleton =
            if name.as_str().is_ascii() { Self::AsciiWithSkeleton } else { Self::OthersWithSkeleton };
        name.skeletons().into_iter().map(by_skeleton).chain([Self::Name(name.key())])
    }

    fn key(self) -> KeyOf<Tombstone> {
        let text = match self {
            Self::Name(key) => format!("name#{key}"),
            Self::AsciiWithSkeleton(skeleton) => format!("ascii#{skeleton}"),
            Self::OthersWithSkeleton(skeleton) => format!("others#{skeleton}"),
        };
        Key::Tombstone(digest(&text)).into()
    }
}

pub(crate) fn tombstones_for(erased: &Name) -> Result<Vec<Write>> {
    let mut barred = vec![Bars::Name(erased.key())];
    barred.extend(erased.skeletons().into_iter().map(Bars::OthersWithSkeleton));
    if !erased.as_str().is_ascii() {
        barred.extend(erased.skeletons().into_iter().map(Bars::AsciiWithSkeleton));
    }
    barred.into_iter().map(|bars| bars.key().put(Guard::None, &Tombstone {})).collect()
}

/// True from the moment when the erasure was asked for.
pub(crate) async fn is_erased(store: &Records, name: &Name) -> Result<bool> {
    stands(store, Bars::Name(name.key())).await
}

/// Call it after finding no profile for the name. The tombstones are written before the profile goes, so one of the
/// two is always seen.
pub(crate) async fn check_not_erased(store: &Records, name: &Name) -> Result<()> {
    let looks = Bars::against(name).map(|bars| stands(store, bars));
    if try_join_all(looks).await?.contains(&true) {
        return Err(Error::NameTaken("That name is taken".into()));
    }
    Ok(())
}

/// What [`check_not_erased`] reads.
pub(crate) fn tombstone_keys(name: &Name) -> impl Iterator<Item = Key> {
    Bars::against(name).map(|bars| bars.key().untyped())
}

async fn stands(store: &Records, bars: Bars) -> Result<bool> {
    Ok(store.versioned_unless_damaged(bars.key()).await?.revision().is_some())
}
