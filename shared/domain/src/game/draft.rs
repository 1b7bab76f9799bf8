//! A game's next version, from the command to the moment when a player is needed again: rolls, moves, pauses and the
//! bots' replies.
//!
//! The seed of verifiable dice stays in the `Game` and out of its `State`, which is all that rules, bots and analysis
//! get.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::proposals::LookingFor;
use super::{Command, DiceSource, EndReason, Entry, Game, Phase, ProposalType, Roll, Status, Step};
use crate::bots::{BotBudget, BotStep};
use crate::{
    BotFault, Chance, CommonEvent, DerivedDice, Die, Event, Face, Faces, Level, Name, Nonce, Refusal, Seat,
    Seed, State, Turn,
};

/// Both bound what bots can add to one version. Sound games stay far below them.
const MOST_BOT_STEPS: usize = 1_000;
const MOST_BYTES: usize = 250_000;

/// Give it any [`version_needed`](Self::version_needed), then call [`advance`](Self::advance) until it says that the
/// entry is ready.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let take_two = Command::Move(json!({ "type": "take", "count": 2 }));
/// let mut draft = game().apply(&name("Ada"), None, &take_two, NOW, chance()).unwrap().unwrap();
/// while let Progress::NeedsDice(count) = draft.advance().unwrap() {
///     draft.roll(&vec![Die::SIX; count]).unwrap();
/// }
///
/// let entry: Entry = draft.into_entry();
/// assert_eq!(entry.steps.len(), 2, "the bot has replied in the same version");
/// assert!(entry.was_made_by(&name("Ada"), None, &take_two));
/// ```
#[derive(Clone)]
pub struct Draft {
    pub(super) game: Game,
    pub(super) by: Name,
    pub(super) automatic: bool,
    pub(super) nonce: Nonce,
    pub(super) events: Vec<Event>,
    pub(super) chance: Chance,
    /// The seat that waits for the server's dice, and the faces that it has so far.
    pub(super) rolling: Option<(Seat, Vec<Face>)>,
    pub(super) looking_for: Option<LookingFor>,
    pub(super) command: Command,
    pub(super) steps: Vec<Step>,
    bytes: usize,
    budget: BotBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Pass this many dice to [`Draft::roll`].
    NeedsDice(usize),
    Ready,
}

impl Draft {
    pub(super) fn create(empty: Game, chance: Chance) -> Result<Self, Refusal> {
        let mut draft = Self::after(&empty, &empty.creator, &Command::Create, empty.created_at, chance);
        draft.automatic = empty.terms.tournament.is_some();
        draft.announce(CommonEvent::Created)?;
        draft.start_if_full()?;
        Ok(draft)
    }

    pub(super) fn after(game: &Game, by: &Name, command: &Command, now: Timestamp, chance: Chance) -> Self {
        let mut game = Game { updated_at: now, ..game.clone() };
        game.bound_latest_moves();
        game.version += 1;
        game.charge_running_clocks();
        if !command.is_step() && !command.is_beside_play() {
            game.answers = None;
        }
        Self {
            command: command.as_stored(game.kind()),
            game,
            by: by.clone(),
            automatic: false,
            nonce: Nonce::NONE,
            events: Vec::new(),
            chance,
            rolling: None,
            looking_for: None,
            steps: Vec::new(),
            bytes: 0,
            budget: BotBudget::for_steps(MOST_BOT_STEPS),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether [`advance`](Self::advance) would now ask a game's own bot, which may take long or never return.
    pub fn waits_for_a_bot(&self) -> bool {
        self.game.kind().facts().has_moves && self.rolling.is_none() && self.next_bot().is_some()
    }

    pub fn has_a_hard_bot(&self) -> bool {
        self.game.seats.iter().any(|seat| seat.bot_level() == Some(Level::Hard))
    }

    /// For the rest of this version, listed moves are played for the bots.
    pub fn do_without_bots(&mut self) {
        self.budget.note(BotFault::Unanswered);
    }

    pub fn does_without_bots(&self) -> bool {
        self.bot_faults().contains(&BotFault::Unanswered)
    }

    /// The player at whose wish the bots play. Nobody who ends their part in a game is one.
    pub fn requester(&self) -> Option<&Name> {
        (!self.automatic && !matches!(self.command, Command::Resign | Command::Claim)).then_some(&self.by)
    }

    /// Plays bots until dice are needed, only players are asked, or the game is over.
    pub fn advance(&mut self) -> Result<Progress, Refusal> {
        self.play_bots(|| false)?;
        let (Some((seat, faces)), Some(state)) = (&self.rolling, &self.game.state) else {
            return Ok(Progress::Ready);
        };
        let missing = state.dice_count(*seat).saturating_sub(faces.len());
        Ok(Progress::NeedsDice(missing * state.kind().facts().faces.dice_for_one()))
    }

    /// The bots' part of [`advance`](Self::advance). `must_pause` is asked after each of their steps.
    pub fn play_bots(&mut self, must_pause: impl Fn() -> bool) -> Result<(), Refusal> {
        while self.rolling.is_none()
            && let Some(bot) = self.next_bot()
        {
            if self.budget.has_run_out() || self.bytes > MOST_BYTES {
                self.give_up_on_bots();
            } else {
                self.play_bot(bot)?;
            }
            if must_pause() {
                break;
            }
        }
        Ok(())
    }

    /// Dice with other faces are made from these, and may need more of them.
    pub fn roll(&mut self, dice: &[Die]) -> Result<(), Refusal> {
        let (seat, mut faces) = match self.rolling.take() {
            Some(rolling) => rolling,
            None => (self.acting_seat()?, Vec::new()),
        };
        let die = self.game.kind().facts().faces;
        faces.extend(dice.chunks(die.dice_for_one()).filter_map(|dice| die.chosen_by(dice)));
        if die != Faces::ONE_TO_SIX && faces.len() < self.state()?.dice_count(seat) {
            self.rolling = Some((seat, faces));
            return Ok(());
        }
        self.roll_faces(seat, &faces)
    }

    /// What the bots have got wrong in this version, for the log.
    pub fn bot_faults(&self) -> &[BotFault] {
        &self.budget.faults
    }

    pub fn into_entry(self) -> Entry {
        let Self { by, automatic, command, nonce, events, steps, game, .. } = self;
        Entry { by, automatic, command, nonce, feed: None, events, steps, game }
    }

    pub(super) fn now(&self) -> Timestamp {
        self.game.updated_at
    }

    pub(super) fn state(&self) -> Result<&State, Refusal> {
        self.game.state.as_ref().ok_or_else(|| self.game.wrong_status())
    }

    pub(super) fn acting_seat(&self) -> Result<Seat, Refusal> {
        self.game.turn().map(|turn| turn.seat).ok_or_else(|| self.game.wrong_status())
    }

    /// Whether the step that is being taken is the one that the command asked for.
    pub(super) fn is_callers_step(&self) -> bool {
        (self.command.is_step() || self.command == Command::Auto(true)) && self.steps.is_empty()
    }

    /// Records something that the caller did.
    pub(super) fn announce(&mut self, event: CommonEvent) -> Result<(), Refusal> {
        let event = if self.automatic { event.by_nobody() } else { event.by(self.game.seat_of(&self.by)?) };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn roll_faces(&mut self, seat: Seat, faces: &[Face]) -> Result<(), Refusal> {
        self.take_step(|state, draft| {
            state.roll_as(seat, faces, &mut draft.chance, &mut draft.events)?;
            draft.game.last_roll = Some(Roll { seat, dice: faces.into() });
            Ok(Some(Step::Roll { seat, dice: faces.into() }))
        })
    }

    pub(super) fn play(&mut self, seat: Seat, sent: &Value) -> Result<(), Refusal> {
        self.take_step(|state, draft| {
            state.play_as(seat, sent, &mut draft.chance, &mut draft.events)?;
            Ok(Some(Step::Move { seat, chosen: state.kind().read_move(sent)? }))
        })
    }

    fn next_bot(&self) -> Option<(Level, Turn)> {
        self.game
            .turns()
            .into_iter()
            .find_map(|turn| Some((self.game.seats.get(turn.seat.index())?.bot_level()?, turn)))
    }

    fn play_bot(&mut self, bot @ (_, Turn { seat, .. }): (Level, Turn)) -> Result<(), Refusal> {
        let mut is_stuck = false;
        self.take_step(|state, draft| {
            match state.play_bot(bot, &mut draft.budget, &mut draft.chance, &mut draft.events) {
                BotStep::Moved(chosen) => return Ok(Some(Step::Move { seat, chosen })),
                BotStep::WantsToRoll => draft.rolling = Some((seat, Vec::new())),
                BotStep::Stuck => is_stuck = true,
            }
            Ok(None)
        })?;
        if is_stuck {
            self.give_up_on_bots();
        }
        Ok(())
    }

    fn give_up_on_bots(&mut self) {
        self.budget.note(BotFault::Endless);
        self.finish(EndReason::Completed);
    }

    /// Lets `change` make a roll or a move, then logs it and sees to the clocks and the end of the game.
    fn take_step(
        &mut self,
        change: impl FnOnce(&mut State, &mut Self) -> Result<Option<Step>, Refusal>,
    ) -> Result<(), Refusal> {
        let (asked, earlier_events) = (self.game.asked(), self.events.len());
        let Some(mut state) = self.game.state.take() else { return Err(self.game.wrong_status()) };
        let step = change(&mut state, self);
        self.game.state = Some(state);
        let Some(step) = step? else { return Ok(()) };

        if self.game.seats.iter().any(|seat| seat.bot_level().is_some()) {
            self.bytes +=
                serde_json::to_vec(&(&step, &self.events[earlier_events..])).map_or(0, |json| json.len());
        }
        self.ask_after(&asked, &step);
        self.steps.push(step);
        self.finish_if_over();
        Ok(())
    }

    pub(super) fn ask_to_roll(
        &mut self,
        seat: Option<Seat>,
        own_dice: Option<&[Face]>,
    ) -> Result<(), Refusal> {
        self.game.kind().facts().faces.check(own_dice.unwrap_or_default())?;
        let seat = self.take_turn(seat)?;
        self.state()?.check_roll(seat)?;
        match (self.game.terms.dice, own_dice) {
            (DiceSource::Manual, Some(dice)) => self.roll_faces(seat, dice),
            (DiceSource::Manual, None) => {
                Err(Refusal::invalid("dice", "required, since this game has manual dice"))
            }
            (DiceSource::Server | DiceSource::Verifiable, Some(_)) => {
                Err(Refusal::invalid("dice", "the server rolls them in this game"))
            }
            (DiceSource::Server | DiceSource::Verifiable, None) => {
                self.rolling = Some((seat, Vec::new()));
                Ok(())
            }
        }
    }

    pub(super) fn make_move(&mut self, seat: Option<Seat>, sent: &Value) -> Result<(), Refusal> {
        let seat = self.take_turn(seat)?;
        self.game.note_move_of(&self.by);
        self.play(seat, sent)
    }

    fn take_turn(&mut self, named: Option<Seat>) -> Result<Seat, Refusal> {
        let seat = self.game.seat_to_act(&self.by, named)?;
        self.note_turn_taken(seat);
        Ok(seat)
    }

    pub(super) fn note_turn_taken(&mut self, seat: Seat) {
        let Some(player) = self.game.player_in(seat).cloned() else { return };
        self.game.played = true;
        self.game.note_step(seat);
        self.game.yet_to_play.retain(|other| *other != seat);
        self.game.allow_to_propose_again(&player);
        if !self.game.has_proposed(&player, ProposalType::Draw) {
            self.let_proposal_lapse();
        }
    }

    pub(super) fn pause(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing])?;
        self.game.forbid_in_tournament("A tournament game cannot be paused")?;
        if self.game.terms.rated {
            return Err(Refusal::Forbidden("A rated game cannot be paused"));
        }
        if self.late_seats().into_iter().any(|seat| self.game.player_in(seat) == Some(&self.by)) {
            return Err(Refusal::WrongStatus("Your deadline has passed, so you cannot pause".into()));
        }
        self.stop_clock_at(self.now())
    }

    pub(super) fn stop_clock_at(&mut self, moment: Timestamp) -> Result<(), Refusal> {
        let Phase::Playing { deadline } = self.game.phase else { return Err(self.game.wrong_status()) };
        self.announce(CommonEvent::Paused)?;
        self.game.phase = Phase::Paused { left: deadline.map(|deadline| deadline.duration_since(moment)) };
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        let Phase::Paused { left } = self.game.phase else { return Err(self.game.wrong_status()) };
        self.game.phase =
            Phase::Playing { deadline: left.and_then(|left| self.now().checked_add(left).ok()) };
        self.announce(CommonEvent::Resumed)
    }

    /// Whether it is the first version of a game with verifiable dice, which has yet to get its seed.
    pub fn needs_seed(&self) -> bool {
        self.game.terms.dice == DiceSource::Verifiable && self.game.seed.is_none()
    }

    pub fn set_seed(&mut self, seed: Seed) {
        self.game.seed = Some(seed);
    }

    pub fn set_nonce(&mut self, nonce: Nonce) {
        self.nonce = nonce;
    }

    /// Where this version's dice must come from, if they are verifiable.
    pub fn derived_dice(&self) -> Option<DerivedDice> {
        Some(self.game.seed.as_ref()?.dice(&self.game.id, self.game.version, &self.nonce))
    }
}

/// What anybody needs to check verifiable dice.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Fairness {
    /// The SHA-256 of the seed's 32 bytes, in hex.
    pub commitment: String,
    /// In hex. Null until the game is finished or cancelled.
    #[schema(required)]
    pub seed: Option<String>,
}

impl Game {
    /// `None` unless its dice are verifiable.
    pub fn fairness(&self) -> Option<Fairness> {
        let seed = self.seed.as_ref()?;
        Some(Fairness { commitment: seed.commitment(), seed: (!self.is_active()).then(|| seed.to_hex()) })
    }

    /// For a copy in a list, from which no dice are ever derived.
    pub fn without_seed(&self) -> Self {
        Self { seed: None, ..self.clone() }
    }

    /// For a game that waits for a match, and gets an opponent who has not asked for verifiable dice.
    pub fn with_server_dice(mut self) -> Self {
        self.terms.dice = DiceSource::Server;
        Self { seed: None, ..self }
    }
}
