//! The standings and every round's results, as CSV.

use parlour_domain::tournament::{Pairing, Place, Score, Tournament, Withdrawal};

/// Without it, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 6] = ["tournament", "rank", "name", "points", "tieBreak", "withdrawn"];
/// Last, so that the other columns are where a club's own sheet expects them.
const REASON: &str = "withdrawnBecause";
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

pub fn write(tournament: &Tournament) -> csv::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let rounds = (1..=tournament.round()).map(|round| format!("round {round}"));
    file.write_record(COLUMNS.into_iter().map(String::from).chain(rounds).chain([REASON.into()]))?;
    for place in tournament.standings() {
        file.write_record(row(tournament, place))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

fn row(tournament: &Tournament, place: Place) -> Vec<String> {
    let entrant = &tournament.entrants()[place.entrant];
    let mut cells = vec![
        as_text(&tournament.name),
        place.rank.to_string(),
        as_text(tournament.shown(&entrant.name).as_str()),
        place.points.to_string(),
        place.tie_break.to_string(),
        entrant.withdrawn.is_some().to_string(),
    ];
    for round in tournament.rounds() {
        let own = round.iter().find(|pairing| pairing.has(place.entrant));
        cells.push(own.map(|pairing| describe(tournament, pairing, place.entrant)).unwrap_or_default());
    }
    cells.push(String::from(match entrant.withdrawn_because() {
        Some(Withdrawal::Left) => "left",
        Some(Withdrawal::Absent) => "absent",
        Some(Withdrawal::Removed) => "removed",
        None => "",
    }));
    cells
}

/// It begins with a word, so that the opponent's name cannot make it a formula.
fn describe(tournament: &Tournament, pairing: &Pairing, entrant: usize) -> String {
    let by_hand = if pairing.by_hand { " (set by hand)" } else { "" };
    let Some(second) = pairing.second else {
        let points = pairing.points().filter(|_| pairing.by_hand).map(|[own, _]| format!(" worth {own}"));
        return format!("bye{}{by_hand}", points.unwrap_or_default());
    };
    let is_first = pairing.first == entrant;
    let won = pairing.score == Some(if is_first { Score::FirstWins } else { Score::SecondWins });
    let what = match (pairing.score, pairing.was_played()) {
        (None, _) => "playing",
        (Some(Score::Void), _) => "no result against",
        (Some(Score::Draw), _) => "drew with",
        (_, true) if won => "beat",
        (_, true) => "lost to",
        (_, false) if won => "walkover against",
        (_, false) => "forfeit to",
    };
    let opponent =
        tournament.shown(&tournament.entrants()[if is_first { second } else { pairing.first }].name);
    let unplayed = if pairing.score.is_some() && !pairing.was_played() { " (not played)" } else { "" };
    let is_left_out = tournament.has_left_early(if is_first { second } else { pairing.first });
    format!("{what} {opponent}{unplayed}{by_hand}{}", if is_left_out { " (not counted)" } else { "" })
}

/// Quotation marks do not stop a spreadsheet from evaluating a cell, but a leading apostrophe does.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let (word, rest) = lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
    let is_truth_value = matches!(lower.trim_end(), "true" | "false");
    let is_month = word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    let is_date = is_month && rest.contains(char::is_numeric) && !rest.contains(char::is_alphabetic);
    if word.is_empty() || is_truth_value || is_date { format!("'{name}") } else { name.into() }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_a_spreadsheet_would_convert_is_marked_as_text() {
        for name in
            ["=1+1", "-Ada", "+1", "@SUM(A1)", " =1", "\t=1", "\r=1", "007", "1e5", "TRUE", "May 5", "sept-1"]
        {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["Ada", "May", "Mara 5", "Élodie", "李", "a=b", "March of 2027"] {
            assert_eq!(as_text(name), name);
        }
    }
}
