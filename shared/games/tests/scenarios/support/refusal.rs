use parlour_domain::Refusal;

use super::Table;

/// Each method asserts one sort of refusal.
pub trait Refused {
    fn invalid(self) -> Message;
    fn illegal(self) -> Message;
    fn not_your_turn(self) -> Message;
}

impl Refused for Result<Table, Refusal> {
    #[track_caller]
    fn invalid(self) -> Message {
        refused(self, "invalid", |refusal| matches!(refusal, Refusal::Invalid(_)))
    }

    #[track_caller]
    fn illegal(self) -> Message {
        refused(self, "illegal", |refusal| matches!(refusal, Refusal::Illegal(_)))
    }

    #[track_caller]
    fn not_your_turn(self) -> Message {
        refused(self, "out of turn", |refusal| matches!(refusal, Refusal::NotYourTurn(_)))
    }
}

#[track_caller]
fn refused(result: Result<Table, Refusal>, sort: &str, is_of_sort: fn(&Refusal) -> bool) -> Message {
    let refusal = match result {
        Ok(table) => panic!("accepted, and not refused as {sort}: {}", *table),
        Err(refusal) => refusal,
    };
    assert!(is_of_sort(&refusal), "not refused as {sort}: {refusal:?}");
    let text = refusal.to_string();
    assert!(!text.is_empty(), "no reason is given: {refusal:?}");
    Message(text)
}

/// A refusal's reason, which is searched in any letter case.
pub struct Message(String);

impl Message {
    #[track_caller]
    pub fn mentions(&self, word: &str) -> &Self {
        self.mentions_one_of(&[word])
    }

    #[track_caller]
    pub fn mentions_one_of(&self, words: &[&str]) -> &Self {
        let text = self.0.to_lowercase();
        let found = words.iter().any(|word| text.contains(&word.to_lowercase()));
        assert!(found, "the message should mention {words:?}: {}", self.0);
        self
    }
}
