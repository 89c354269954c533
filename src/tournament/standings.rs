//! The standings of each format. They are computed from the results every time, and never stored.

use std::cmp::Reverse;
use std::fmt;
use std::iter::Sum;

use super::{Format, Seed, Status, Tournament};
use crate::rating::GameResult;
use crate::rules::Side;

/// In an arena, a match after this many wins in a row counts double.
const WINS_FOR_STREAK: usize = 2;
/// A win counts as a performance this far above the opponent's rating, and a loss this far below.
const PERFORMANCE_MARGIN: i64 = 500;

/// In quarters, because Sonneborn-Berger halves half points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    const ONE: Self = Self(4);

    pub(super) const fn halves(self) -> u32 {
        self.0 / 2
    }

    /// All of it for a win, and half for a draw.
    const fn share(self, result: GameResult) -> Self {
        match result {
            GameResult::Win => self,
            GameResult::Draw => Self(self.0 / 2),
            GameResult::Loss => Self(0),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", f64::from(self.0) / f64::from(Self::ONE.0))
    }
}

/// One decided match, or a bye.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub round: u8,
    /// `None` for a bye.
    pub opponent: Option<Seed>,
    pub result: GameResult,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub seed: Seed,
    /// In a knockout, the matches won.
    pub points: Points,
    /// Oldest first.
    pub scores: Vec<Score>,
    /// Only in a Swiss: the opponents' points without the lowest. A round without an opponent counts 0.
    pub buchholz: Points,
    /// Only in a Swiss: the points of the opponents beaten, and half of those drawn with.
    pub sonneborn_berger: Points,
    /// Only in an arena, after the first match.
    pub performance: Option<i64>,
}

impl Row {
    /// Whether the next match of an arena counts double.
    pub fn is_on_streak(&self) -> bool {
        ends_with_streak(&self.scores)
    }

    /// Byes alone win no tournament.
    pub(super) fn has_scored(&self) -> bool {
        self.matches().any(|(_, result)| result != GameResult::Loss)
    }

    fn matches(&self) -> impl Iterator<Item = (Seed, GameResult)> {
        self.scores.iter().filter_map(|score| Some((score.opponent?, score.result)))
    }

    fn wins(&self) -> usize {
        self.matches().filter(|&(_, result)| result == GameResult::Win).count()
    }
}

fn ends_with_streak(scores: &[Score]) -> bool {
    scores.last_chunk::<WINS_FOR_STREAK>().is_some_and(|last| last.iter().all(|score| score.result == GameResult::Win))
}

impl Tournament {
    /// The leader comes first. Players who were removed come last, and only if they have played.
    pub fn standings(&self) -> Vec<Row> {
        let mut rows = self.rows();
        match self.plan.format {
            Format::Arena => rows.iter_mut().for_each(|row| row.performance = self.performance(row)),
            Format::Swiss => add_tie_breaks(&mut rows),
            Format::Knockout => {}
        }
        let is_removed = |row: &Row| self.entrant(row.seed).status == Status::Removed;
        rows.retain(|row| !is_removed(row) || !row.scores.is_empty());
        rows.sort_by_cached_key(|row| {
            let is_knockout = self.plan.format == Format::Knockout;
            // Points would put a win above a bye. A player with no open match is already in the next round.
            let place = is_knockout.then(|| {
                (self.lost_in(row.seed).unwrap_or(u8::MAX), self.lead_in_open_match(row.seed).unwrap_or(i64::MAX))
            });
            let merit = (row.points, row.performance, row.buchholz, row.sonneborn_berger, row.wins());
            (is_removed(row), Reverse((place, (!is_knockout).then_some(merit))), row.seed)
        });
        rows
    }

    /// In order of seed, without tie-breaks.
    fn rows(&self) -> Vec<Row> {
        let mut all_scores = vec![Vec::new(); self.entrants.len()];
        for pairing in &self.pairings {
            for side in Side::BOTH {
                let score = |result| Score { round: pairing.round, opponent: Some(pairing.players[!side]), result };
                all_scores[pairing.players[side].0].extend(pairing.result_of(side).map(score));
            }
        }
        for &(round, seed) in &self.byes {
            all_scores[seed.0].push(Score { round, opponent: None, result: GameResult::Win });
        }
        let row = |(seed, mut scores): (Seed, Vec<Score>)| {
            scores.sort_by_key(|score| score.round);
            let points = (0..scores.len()).map(|index| self.win_after(&scores[..index]).share(scores[index].result));
            let (points, zero) = (points.sum(), Points::default());
            Row { seed, points, scores, buchholz: zero, sonneborn_berger: zero, performance: None }
        };
        self.seeds().zip(all_scores).map(row).collect()
    }

    /// What a win is worth after these results.
    fn win_after(&self, earlier: &[Score]) -> Points {
        match self.plan.format {
            Format::Arena if ends_with_streak(earlier) => Points(4 * Points::ONE.0),
            Format::Arena => Points(2 * Points::ONE.0),
            Format::Knockout | Format::Swiss => Points::ONE,
        }
    }

    fn performance(&self, row: &Row) -> Option<i64> {
        let performance = |(opponent, result)| {
            i64::from(self.entrant(opponent).rating)
                + match result {
                    GameResult::Win => PERFORMANCE_MARGIN,
                    GameResult::Draw => 0,
                    GameResult::Loss => -PERFORMANCE_MARGIN,
                }
        };
        row.matches().map(performance).sum::<i64>().checked_div(row.scores.len().try_into().ok()?)
    }
}

fn add_tie_breaks(rows: &mut [Row]) {
    let points: Vec<Points> = rows.iter().map(|row| row.points).collect();
    let rounds = rows.iter().flat_map(|row| &row.scores).map(|score| usize::from(score.round)).max().unwrap_or(0);
    for row in rows {
        let mut opponents: Vec<Points> = row.matches().map(|(opponent, _)| points[opponent.0]).collect();
        opponents.resize(rounds, Points::default());
        opponents.sort_unstable();
        row.buchholz = opponents.into_iter().skip(1).sum();
        row.sonneborn_berger = row.matches().map(|(opponent, result)| points[opponent.0].share(result)).sum();
    }
}
