//! A finished game, move by move: what each move was worth, and which one decided it.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use crate::engine::{Analysis, Budget, Certainty, Engine, MoveValue};
use crate::rules::{History, Outcome, Position, Side};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The position in which the move was played.
    pub before: Position,
    /// The value of every move that was legal there.
    pub analysis: Analysis,
    pub played: MoveValue,
    /// What should have been played: the move itself if none is better.
    pub best: MoveValue,
}

impl ReviewedMove {
    /// Counted from 1 through the moves of both sides.
    pub fn number(&self) -> usize {
        self.before.ply() + 1
    }

    pub fn side(&self) -> Side {
        self.before.side_to_move()
    }

    /// Whether it worsened the result among win, draw and loss. A slower win is no mistake.
    ///
    /// Nor is an unclear move, which may be a slower win.
    pub fn is_mistake(&self) -> bool {
        self.worsens_result(self.played)
    }

    /// How the game would end after this move if both sides played their best.
    pub fn prospect(&self) -> Outcome {
        match self.played.value.result() {
            Ordering::Greater => Outcome::Win(self.side()),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(!self.side()),
        }
    }

    /// An unclear move that was played instead of a win does not count, because it may or may not keep the win.
    fn counts_for_accuracy(&self) -> bool {
        let is_judged = self.is_mistake() || self.played.value.result() == self.best.value.result();
        is_judged && self.analysis.moves().iter().any(|&other| self.worsens_result(other))
    }

    fn worsens_result(&self, candidate: MoveValue) -> bool {
        !candidate.is_unclear() && candidate.value.result() < self.best.value.result()
    }
}

/// In how many positions a side could have made a mistake, and in how many of them it did not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Accuracy {
    pub kept: usize,
    pub chances: usize,
}

impl Accuracy {
    /// Rounded down, so that 100 means no mistake. `None` for a side that could never go wrong.
    pub fn percent(self) -> Option<usize> {
        (100 * self.kept).checked_div(self.chances)
    }
}

/// It depends only on the moves, so a game that ended by forfeit, timeout or agreement can be reviewed too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// The whole review at once. Use a [`Reviewer`] to do other work between the moves.
    pub fn of(game: &History, engine: &mut Engine, budget: &mut Budget) -> Self {
        let mut reviewer = Reviewer::new(game.clone());
        loop {
            match reviewer.step(engine, budget) {
                ControlFlow::Continue(rest) => reviewer = rest,
                ControlFlow::Break(review) => return review,
            }
        }
    }

    /// The same review without the first moves, which the players did not choose.
    pub fn without_opening(&self, moves: usize) -> Self {
        Self { moves: self.moves.iter().skip(moves).cloned().collect() }
    }

    /// In the order of play.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|reviewed| reviewed.is_mistake())
    }

    /// The last mistake. In an exact review the result never changes after it.
    pub fn deciding_move(&self) -> Option<&ReviewedMove> {
        self.mistakes().next_back()
    }

    pub fn accuracy(&self, side: Side) -> Accuracy {
        let chances = self.moves.iter().filter(|reviewed| reviewed.side() == side && reviewed.counts_for_accuracy());
        Accuracy { kept: chances.clone().filter(|reviewed| !reviewed.is_mistake()).count(), chances: chances.count() }
    }

    /// Exact only if every value in it is.
    pub fn certainty(&self) -> Certainty {
        self.moves.iter().map(|reviewed| reviewed.analysis.certainty()).min().unwrap_or(Certainty::Exact)
    }
}

/// A review in progress. It starts at the last move, because the table entries of late positions speed up early ones.
#[derive(Debug)]
pub struct Reviewer {
    game: History,
    last_first: Vec<ReviewedMove>,
}

impl Reviewer {
    pub const fn new(game: History) -> Self {
        Self { game, last_first: Vec::new() }
    }

    /// Reviews one more move. Any engine works, but using the same one for each step is faster.
    pub fn step(mut self, engine: &mut Engine, budget: &mut Budget) -> ControlFlow<Review, Self> {
        let Some((ply, &cell)) = self.game.moves().iter().enumerate().nth_back(self.last_first.len()) else {
            self.last_first.reverse();
            return ControlFlow::Break(Review { moves: self.last_first });
        };
        let before = *self.game.until(ply).position();
        let analysis = match self.last_first.last() {
            Some(next) => engine.analyse_before(&before, cell, &next.analysis, budget),
            None => engine.analyse_last(&before, cell, budget),
        };
        let played = analysis.of(cell).expect("a history holds only legal moves");
        let best = analysis.best().filter(|best| best.value > played.value).unwrap_or(played);
        self.last_first.push(ReviewedMove { before, analysis, played, best });
        ControlFlow::Continue(self)
    }
}
