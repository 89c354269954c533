//! How long a search may go on. A level position is nearly always a draw, so the nodes go where one side leads.

use super::score::Score;

/// Node limits, each for a lead of at least some points. The highest lead is first.
pub struct Effort(&'static [Step]);

struct Step {
    lead: i16,
    nodes: u64,
}

impl Effort {
    pub const MOVE: Self = Self(&[
        Step { lead: 100, nodes: 900_000 },
        Step { lead: 40, nodes: 400_000 },
        Step { lead: 0, nodes: 130_000 },
    ]);
    pub const REVIEW: Self = Self(&[
        Step { lead: 300, nodes: 1_800_000 },
        Step { lead: 150, nodes: 340_000 },
        Step { lead: 0, nodes: 40_000 },
    ]);
    /// Only the budget ends the search.
    pub const UNLIMITED: Self = Self(&[Step { lead: 0, nodes: u64::MAX }]);

    /// The node limit of a search that has found `score` so far. A proof leaves little to look for.
    pub fn nodes(&self, score: Score) -> u64 {
        let lead = if score.is_forced() { 0 } else { score.points().abs() };
        self.0.iter().find(|step| lead >= step.lead).map_or(0, |step| step.nodes)
    }
}
