//! A server whose games misbehave, and whose `pile` has the rules that `RULES` names. Tests run it as a process of its
//! own, since nothing can stop a thread that is stuck.

#![allow(clippy::panic)]

use std::process::ExitCode;

use parlour::Games;
use parlour_domain::prelude::*;
use serde_json::Value;

/// Each seat takes one or two from twenty-one, and whoever takes the last wins.
macro_rules! pile {
    ($module:ident, $left:ident, $count:ident, $version:literal, $fault:literal) => {
        mod $module {
            use super::*;

            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
            pub struct Pile {
                $left: u8,
                seat: Seat,
            }

            #[derive(Clone, Serialize, Deserialize, ToSchema)]
            #[serde(tag = "type", rename_all = "camelCase")]
            pub enum Move {
                Take { $count: u8 },
            }

            impl Rules for Pile {
                const FACTS: Facts = Facts { has_moves: true, version: $version, ..Facts::titled("Pile") };

                type Options = NoOptions;
                type Position = NoPosition;
                type Move = Move;
                type Event = Move;
                type Board = Self;
                type Layout = NoLayout;

                fn start(_: usize, _: &NoOptions, _: NoPosition, _: &mut Chance) -> Result<Self, BadSetup> {
                    Ok(Self { $left: 21, seat: Seat::FIRST })
                }

                fn turn(&self) -> Option<Turn> {
                    fail_if($fault == "turn");
                    (self.$left > 0).then(|| Turn::to_move(self.seat))
                }

                fn moves(&self) -> Vec<Move> {
                    (1..=self.$left.min(2)).map(|$count| Move::Take { $count }).collect()
                }

                fn play(&mut self, Move::Take { $count }: Move, emit: Emit<Move>) -> Result<(), Illegal> {
                    fail_if($fault == "play" && $count == 2);
                    Illegal::unless((1..=self.$left.min(2)).contains(&$count), "Take one or two")?;
                    emit(self.seat, Move::Take { $count });
                    (self.$left, self.seat) = (self.$left - $count, self.seat.next(2));
                    Ok(())
                }

                fn places(&self) -> Places {
                    Places::by(Seat::all(2).map(|seat| seat != self.seat))
                }

                fn board(&self) -> Self {
                    self.clone()
                }

                fn describe(&self, Move::Take { $count }: &Move, who: &Name, _: &[Name]) -> String {
                    fail_if($fault == "describe");
                    format!("{who} takes {}", $count)
                }

                fn upgrade(from: u32, part: Part, json: &mut Value) {
                    upgrade(from, part, json);
                }
            }

            impl Bots for Pile {
                fn habit(&self) -> Option<Move> {
                    fail_if($fault == "habit");
                    while std::hint::black_box($fault == "stuck") {}
                    Some(Move::Take { $count: (self.$left % 3).max(1) })
                }
            }
        }
    };
}

pile!(first, left, count, 1, "");
pile!(renamed, stones, amount, 1, "");
pile!(upgraded, stones, amount, 2, "");
pile!(stuck, left, count, 1, "stuck");
pile!(bad_turn, left, count, 1, "turn");
pile!(bad_play, left, count, 1, "play");
pile!(bad_habit, left, count, 1, "habit");
pile!(bad_describe, left, count, 1, "describe");

fn fail_if(is_due: bool) {
    if is_due {
        panic!("on purpose");
    }
}

fn upgrade(from: u32, part: Part, json: &mut Value) {
    match (from, part) {
        (1, Part::State | Part::Board) => rename(json, "left", "stones"),
        (1, Part::Move | Part::Event) => rename(json, "count", "amount"),
        _ => {}
    }
}

fn rename(json: &mut Value, old: &str, new: &str) {
    json[new] = json.as_object_mut().and_then(|fields| fields.shift_remove(old)).unwrap_or_default();
}

fn main() -> ExitCode {
    let games = Games::new()
        .with_rules::<stuck::Pile>("stuck")
        .with_rules::<bad_play::Pile>("bad_play")
        .with_rules::<bad_habit::Pile>("bad_habit")
        .with_rules::<bad_describe::Pile>("bad_describe");
    parlour::main(match std::env::var("RULES").as_deref() {
        Ok("renamed") => games.with_rules::<renamed::Pile>("pile"),
        Ok("upgraded") => games.with_rules::<upgraded::Pile>("pile"),
        Ok("bad_turn") => games.with_rules::<bad_turn::Pile>("pile"),
        _ => games.with_rules::<first::Pile>("pile"),
    })
}
