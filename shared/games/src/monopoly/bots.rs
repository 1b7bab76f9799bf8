use parlour_domain::{Bots, Chance, Die, Level, Rules, Seat};
use rand::{Rng, SeedableRng};

use super::turn::SUGGESTED_PRICE;
use super::{Deed, Monopoly, Move, Options, Stage};
use crate::monopoly_core::{AVERAGE_ROLL, Circuit, Fare, Money};

/// With less than this, a player may miss a purchase.
const LOW_CASH: Money = 100;
/// What a player keeps in hand after redeeming.
const RESERVE: Money = 400;
/// With fewer rounds left, rent is unlikely to repay a redemption's interest.
const ROUNDS_TO_REPAY: u8 = 8;
const PROPERTIES: usize = 28;

/// The hard bot tries each choice against the same futures, of this many rolls.
const FUTURES: usize = 32;
const ROLLS_AHEAD: usize = 60;

impl Bots for Monopoly {
    /// Leaves jail at once, keeps enough cash to buy, and redeems when it is rich.
    fn habit(&self) -> Option<Move> {
        if let Some(offer) = self.open_offer() {
            return Some(if offer.price >= SUGGESTED_PRICE { Move::Accept {} } else { Move::Decline {} });
        }
        let is_short = self.player().cash < LOW_CASH && self.deeds.len() < PROPERTIES;
        let is_opening = self.stage != Stage::Closing;
        let mortgage = (is_short && is_opening).then(|| self.least_missed_mortgage()).flatten();
        let has_time = self.options.rounds - self.round >= ROUNDS_TO_REPAY;
        let redemption = has_time.then(|| self.best_redemption(RESERVE)).flatten();

        let wishes =
            [Some(Move::UseCard {}), Some(Move::PayFine {}), mortgage, redemption, Some(Move::EndTurn {})];
        wishes.into_iter().flatten().find(|wish| self.check(*wish).is_ok())
    }

    /// Plays futures out, and leaves its habit only for a choice that is clearly better in them.
    fn search(&self, chance: &mut Chance) -> Option<Move> {
        let (me, habit) = (self.turn()?.seat, self.habit());
        let seeds: Vec<u64> = (0..FUTURES).map(|_| chance.next_u64()).collect();
        let leads = |choice| seeds.iter().map(move |&seed| self.lead_after(choice, me, seed));
        let usual: Vec<f64> = leads(habit).collect();

        let alternatives = self.shortlist().into_iter().filter(|choice| *choice != habit);
        let gains = alternatives.map(|choice| {
            let gains: Vec<f64> = leads(choice).zip(&usual).map(|(lead, usual)| lead - usual).collect();
            (sure_gain(&gains), choice)
        });
        let best = gains.filter(|(gain, _)| *gain > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(habit, |(_, choice)| choice)
    }

    fn disguised(&self, chance: &mut Chance) -> Option<Self> {
        let mut copy = self.clone();
        copy.piles.shuffle_both(chance);
        Some(copy)
    }

    fn effort(options: &Options, level: Level) -> u64 {
        u64::from(options.rounds) * if level == Level::Hard { 1_600 } else { 7 }
    }
}

/// The mean, less two standard errors.
fn sure_gain(gains: &[f64]) -> f64 {
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
    mean - 2.0 * (variance / count).sqrt()
}

impl Monopoly {
    /// Rent for each thousand that a mortgage raises.
    fn yield_of(&self, deed: &Deed) -> Option<Money> {
        let rent = self.rent(deed.square.property()?, deed.owner, AVERAGE_ROLL, Fare::Usual);
        Some(1000 * rent / deed.square.mortgage_value())
    }

    fn least_missed_mortgage(&self) -> Option<Move> {
        let free = self.deeds_of(self.seat).filter(|deed| !deed.mortgaged);
        free.min_by_key(|deed| self.yield_of(deed)).map(|deed| Move::Mortgage { square: deed.square.index() })
    }

    fn best_redemption(&self, reserve: Money) -> Option<Move> {
        let spare = self.player().cash - reserve;
        let affordable = |deed: &&Deed| deed.mortgaged && deed.square.redemption_cost() <= spare;
        let best = self.deeds_of(self.seat).filter(affordable).max_by_key(|deed| self.yield_of(deed));
        best.map(|deed| Move::Redeem { square: deed.square.index() })
    }

    /// The legal choices, with only the likeliest mortgage and redemption.
    fn shortlist(&self) -> Vec<Option<Move>> {
        let likeliest = [self.least_missed_mortgage(), self.best_redemption(0)];
        let is_worth_trying = |choice: &Option<Move>| match choice {
            Some(Move::Mortgage { .. } | Move::Redeem { .. }) => likeliest.contains(choice),
            _ => true,
        };
        let roll = self.turn().is_some_and(|turn| turn.can_roll).then_some(None);
        self.moves().into_iter().map(Some).filter(is_worth_trying).chain(roll).collect()
    }

    /// How far `me` is ahead of the average opponent, some way into one future in which all follow their habits.
    fn lead_after(&self, first: Option<Move>, me: Seat, seed: u64) -> f64 {
        let chance = &mut Chance::seed_from_u64(seed);
        let mut future = self.disguised(chance).unwrap_or_else(|| self.clone());
        // Counting rolls, not moves, ends every choice's future at the same point.
        let (mut choice, mut rolls) = (first, 0);
        while future.turn().is_some() && rolls < ROLLS_AHEAD {
            match choice {
                Some(chosen) if future.play(chosen, &mut |_, _| {}).is_ok() => {}
                _ => {
                    future.roll(&[Die::random(chance), Die::random(chance)], &mut |_, _| {});
                    rolls += 1;
                }
            }
            choice = future.habit();
        }
        let seats = future.players.len();
        let total: Money = Seat::all(seats).map(|seat| future.net_worth(seat)).sum();
        future.net_worth(me) as f64 - total as f64 / seats as f64
    }
}
