//! Rolls and moves in any kind of game, with the events that all kinds share.

use serde_json::Value;

use crate::games::Recorder;
use crate::{Chance, CommonEvent, Die, Event, Illegal, Level, Refusal, State, Turn};

const OVER: Illegal = Illegal("The game is over");

impl State {
    pub fn opening_events(&self) -> impl Iterator<Item = Event> + use<> {
        let first_turn = self.turn().map(|turn| CommonEvent::TurnStarted.by(turn.owner));
        [CommonEvent::Started { board: self.board() }.by_nobody()].into_iter().chain(first_turn)
    }

    pub fn check_roll(&self) -> Result<Turn, Illegal> {
        let turn = self.turn().ok_or(OVER)?;
        Illegal::unless(self.kind().facts().dice > 0, "This game has no dice, only moves")?;
        Illegal::unless(turn.can_roll, "A move is due, not a roll")?;
        Ok(turn)
    }

    pub fn roll(&mut self, dice: &[Die], events: &mut Vec<Event>) -> Result<(), Refusal> {
        let turn = self.check_roll()?;
        let needed = self.kind().facts().dice;
        if dice.len() != needed {
            return Err(Refusal::invalid("dice", format!("this game rolls {needed}, not {}", dice.len())));
        }
        events.push(CommonEvent::Rolled { dice: dice.into() }.by(turn.seat));
        self.apply_roll(dice, Recorder(events));
        self.announce_turn_after(turn, events);
        Ok(())
    }

    pub fn play(&mut self, sent: &Value, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let turn = self.turn().ok_or(OVER)?;
        self.apply_move(sent, Recorder(events))?;
        self.announce_turn_after(turn, events);
        Ok(())
    }

    /// Makes a bot's move. False if it would rather roll.
    pub fn play_bot(
        &mut self,
        level: Level,
        chance: &mut Chance,
        events: &mut Vec<Event>,
    ) -> Result<bool, Illegal> {
        let turn = self.turn().ok_or(OVER)?;
        let moved = self.apply_bot_move(level, chance, Recorder(events))?;
        self.announce_turn_after(turn, events);
        Ok(moved)
    }

    fn announce_turn_after(&self, before: Turn, events: &mut Vec<Event>) {
        if let Some(turn) = self.turn().filter(|turn| turn.owner != before.owner) {
            events.push(CommonEvent::TurnStarted.by(turn.owner));
        }
    }
}
