//! What the framework asks of a game's state, whatever its kind. Bots search inside the one impl, on the real type.

use std::any::Any;
use std::fmt::Debug;

use serde::Deserialize;
use serde_json::Value;

use super::any_kind::parse_move;
use crate::bots::{self, BotBudget, BotStep};
use crate::{
    Bots, Chance, Chances, Emit, Face, Level, Name, Outcomes, Places, Refusal, Rules, Seat, SeatOutcome,
    Turn, ValuedMoves, json, simulation,
};

/// [`Rules`] and [`Bots`] without their types, which are JSON here. A roll or a move here also draws on chance.
pub(crate) trait AnyState: Any + Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyState>;
    fn equals(&self, other: &dyn AnyState) -> bool;
    fn to_json(&self) -> Value;

    fn turns(&self) -> Vec<Turn>;
    fn question(&self) -> Option<u32>;
    fn moves_of(&self, seat: Seat) -> Vec<Value>;
    fn open_moves(&self, seat: Seat) -> Vec<&'static str>;
    fn dice_count(&self, seat: Seat) -> usize;
    fn is_out(&self, seat: Seat) -> bool;
    fn places(&self) -> Places;
    fn outcome(&self, seat: Seat) -> Option<SeatOutcome>;
    fn board_for(&self, viewer: Option<Seat>) -> Value;
    fn describe(&self, event: &Value, who: &Name, names: &[Name]) -> Option<String>;

    fn roll_as(&mut self, seat: Seat, faces: &[Face], chance: &mut Chance, emit: Emit<Value>);
    fn play_as(
        &mut self,
        seat: Seat,
        sent: &Value,
        chance: &mut Chance,
        emit: Emit<Value>,
    ) -> Result<(), Refusal>;
    fn play_bot(
        &mut self,
        bot: (Level, Turn),
        budget: &mut BotBudget,
        chance: &mut Chance,
        emit: Emit<Value>,
    ) -> BotStep<Value>;

    fn choose(&self, level: Level, turn: Turn, chance: &mut Chance) -> Option<Value>;
    fn lacks_habit(&self) -> bool;
    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Box<dyn AnyState>>;
    fn disguised_for_public(&self, chance: &mut Chance) -> Option<Box<dyn AnyState>>;
    fn chances(&self) -> Option<Chances>;
    fn value_moves(&self, must_stop: &dyn Fn() -> bool) -> Option<ValuedMoves>;
    fn landing(&self, seat: Seat) -> Option<usize>;
    /// Plays to the end with a bot in each seat, and tells no events. Also gives the number of steps.
    fn play_out(&mut self, levels: &[Level], chance: &mut Chance, landings: &mut [u64]) -> (Outcomes, usize);
}

#[derive(Debug)]
pub(super) struct Typed<R>(pub R);

impl dyn AnyState {
    pub fn downcast_ref<R: 'static>(&self) -> Option<&R> {
        (self as &dyn Any).downcast_ref().map(|Typed(rules)| rules)
    }
}

fn as_json<E: serde::Serialize>(emit: Emit<Value>) -> impl FnMut(Seat, E) {
    move |seat, event| emit(seat, json::to_value(event))
}

impl<R: Bots + Send + Sync + 'static> AnyState for Typed<R> {
    fn boxed(&self) -> Box<dyn AnyState> {
        Box::new(Typed(self.0.clone()))
    }

    fn equals(&self, other: &dyn AnyState) -> bool {
        other.downcast_ref() == Some(&self.0)
    }

    fn to_json(&self) -> Value {
        json::to_value(&self.0)
    }

    fn turns(&self) -> Vec<Turn> {
        self.0.turns()
    }

    fn question(&self) -> Option<u32> {
        self.0.question()
    }

    fn moves_of(&self, seat: Seat) -> Vec<Value> {
        self.0.moves_of(seat).iter().map(json::to_value).collect()
    }

    fn open_moves(&self, seat: Seat) -> Vec<&'static str> {
        self.0.open_moves(seat)
    }

    fn dice_count(&self, seat: Seat) -> usize {
        self.0.dice_count(seat)
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.0.is_out(seat)
    }

    fn places(&self) -> Places {
        R::FACTS.shared_by_partners(self.0.places())
    }

    fn outcome(&self, seat: Seat) -> Option<SeatOutcome> {
        self.0.outcome(seat)
    }

    fn board_for(&self, viewer: Option<Seat>) -> Value {
        json::to_value(viewer.map_or_else(|| self.0.board(), |seat| self.0.board_for(seat)))
    }

    fn describe(&self, event: &Value, who: &Name, names: &[Name]) -> Option<String> {
        Some(self.0.describe(&<R as Rules>::Event::deserialize(event).ok()?, who, names))
    }

    fn roll_as(&mut self, seat: Seat, faces: &[Face], chance: &mut Chance, emit: Emit<Value>) {
        let emit = &mut as_json(emit);
        self.0.roll_as(seat, faces, emit);
        self.0.draw_on_chance(chance, emit);
    }

    fn play_as(
        &mut self,
        seat: Seat,
        sent: &Value,
        chance: &mut Chance,
        emit: Emit<Value>,
    ) -> Result<(), Refusal> {
        let emit = &mut as_json(emit);
        self.0.play_as(seat, parse_move::<R>(sent)?, emit)?;
        self.0.draw_on_chance(chance, emit);
        Ok(())
    }

    fn play_bot(
        &mut self,
        bot: (Level, Turn),
        budget: &mut BotBudget,
        chance: &mut Chance,
        emit: Emit<Value>,
    ) -> BotStep<Value> {
        match bots::play(&mut self.0, bot, budget, chance, &mut as_json(emit)) {
            BotStep::Moved(chosen) => BotStep::Moved(json::to_value(chosen)),
            BotStep::WantsToRoll => BotStep::WantsToRoll,
            BotStep::Stuck => BotStep::Stuck,
        }
    }

    fn choose(&self, level: Level, turn: Turn, chance: &mut Chance) -> Option<Value> {
        level.choose(&self.0, turn, chance).map(json::to_value)
    }

    fn lacks_habit(&self) -> bool {
        R::FACTS.has_moves
            && self.0.turn().is_some_and(|turn| bots::habit_if_any(&self.0, turn.seat).is_none())
    }

    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Box<dyn AnyState>> {
        Some(Box::new(Typed(self.0.disguised_for(seat, chance)?)))
    }

    fn disguised_for_public(&self, chance: &mut Chance) -> Option<Box<dyn AnyState>> {
        Some(Box::new(Typed(self.0.disguised_for_public(chance)?)))
    }

    fn chances(&self) -> Option<Chances> {
        self.0.chances()
    }

    fn value_moves(&self, must_stop: &dyn Fn() -> bool) -> Option<ValuedMoves> {
        Some(self.0.value_moves(must_stop)?.map(json::to_value))
    }

    fn landing(&self, seat: Seat) -> Option<usize> {
        self.0.landing(seat)
    }

    fn play_out(&mut self, levels: &[Level], chance: &mut Chance, landings: &mut [u64]) -> (Outcomes, usize) {
        simulation::play_out(&mut self.0, levels, chance, landings)
    }
}
