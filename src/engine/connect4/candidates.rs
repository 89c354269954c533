//! Move generation: examines every move of a quiet position before any of them is searched.
//!
//! Most nodes end here, because a move wins by forced moves or by follow-up, or because no move can be good enough.

use super::bits::Bits;
use super::board::{AfterForced, Board};
use super::follow_up::FollowUp;
use super::shallow;
use super::size::Size;

/// A move that has to be searched.
#[derive(Clone, Copy, Default)]
pub struct Candidate<S: Size> {
    pub cell: S::Bits,
    /// The position after the move and all the forced moves that follow.
    pub next: Board<S>,
    /// The fours in `next` that follow-up does not stop.
    pub unstopped: S::Bits,
    /// How many forced moves follow. It has 64 bits because padding would make the list slower to initialise.
    pub forced: i64,
}

impl<S: Size> Candidate<S> {
    /// Whether the forced moves end with the same side to move again.
    #[inline(always)]
    pub fn keeps_turn(&self) -> bool {
        self.forced & 1 == 1
    }

    /// The target in `next` that answers whether this move reaches `target`.
    #[inline(always)]
    pub fn target(&self, target: i32) -> i32 {
        if self.keeps_turn() { target } else { 1 - target }
    }

    /// A score in `next`, as the side that makes this move sees it.
    #[inline(always)]
    pub fn score(&self, score: i32) -> i32 {
        if self.keeps_turn() { score } else { -score }
    }

    /// The same move on the mirror image, as an input of a network. `unstopped` is kept: only its rough size is used.
    #[inline(always)]
    pub fn mirrored(&self) -> Self {
        Self { cell: self.cell.mirror(S::WIDTH), next: self.next.mirrored(), ..*self }
    }
}

/// The candidates of one position.
#[derive(Default)]
pub struct Candidates<S: Size> {
    moves: S::PerColumn<Candidate<S>>,
    len: usize,
}

impl<S: Size> Candidates<S> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Candidate<S>] {
        &self.moves.as_ref()[..self.len.min(S::WIDTH as usize)]
    }

    /// Collects the moves that need a search. If a move reaches `target` without one, returns a lower
    /// bound of at least `target`. Otherwise returns an upper bound for the moves that it left out.
    #[inline(always)]
    pub fn generate(&mut self, board: &Board<S>, target: i32) -> i32 {
        let ply = board.ply();
        let lanes = Lanes::new(board, ply);
        for cell in lanes.all_stopped.each() {
            let guaranteed = FollowUp::new(&lanes.after(board, cell), ply + 1).guaranteed_score();
            if guaranteed >= target {
                return guaranteed;
            }
        }

        let plies_left = shallow::plies_left::<S>(ply, target);
        let mut best = -S::win_at(ply + 2);
        for cell in board.safe_moves().each() {
            let mut candidate =
                Candidate { cell, next: lanes.after(board, cell), unstopped: lanes.unstopped.of(cell), forced: 0 };
            let (lower, mut upper) = if (cell & lanes.forcing).is_empty() {
                (-S::win_at(ply + 4), S::win_at(ply + 5))
            } else {
                follow_forced_moves(&mut candidate, ply)
            };
            let plies_left = plies_left - 1 - candidate.forced as i32;
            if lower < target && target <= upper && plies_left <= shallow::MAX_PLIES {
                if shallow::reaches(&candidate.next, candidate.target(target)) == candidate.keeps_turn() {
                    return target;
                }
                upper = target - 1;
            }
            if lower >= target {
                return lower;
            }
            if upper < target {
                best = best.max(upper);
            } else {
                let moves = self.moves.as_mut();
                moves[self.len % moves.len()] = candidate;
                self.len += 1;
            }
        }
        best
    }
}

/// Plays the forced moves after a move made at `ply`. Returns a lower and an upper bound on its score.
#[inline(always)]
fn follow_forced_moves<S: Size>(candidate: &mut Candidate<S>, ply: i32) -> (i32, i32) {
    let next = match candidate.next.play_forced_moves() {
        AfterForced::Over(score) => return (-score, -score),
        AfterForced::Quiet(next) => next,
    };
    let next_ply = next.ply();
    let follow_up = FollowUp::new(&next, next_ply);
    candidate.next = next;
    candidate.unstopped = follow_up.unstopped();
    candidate.forced = (next_ply - ply - 1).into();

    let lower = -S::win_at(next_ply + 4);
    let upper = if candidate.unstopped.is_empty() { -follow_up.guaranteed_score() } else { S::win_at(next_ply + 3) };
    if candidate.keeps_turn() { (lower, upper) } else { (-upper, -lower) }
}

/// The threats and the follow-up test after each move. The compiler turns the loop into vector code.
struct Lanes<S: Size> {
    threats: Boards<S>,
    unstopped: Boards<S>,
    /// The moves after which follow-up stops every four of the opponent.
    all_stopped: S::Bits,
    /// The moves that leave the opponent no choice.
    forcing: S::Bits,
}

impl<S: Size> Lanes<S> {
    #[inline(always)]
    fn new(board: &Board<S>, ply: i32) -> Self {
        let moves = board.safe_moves();
        let (mut threats, mut unstopped) = (Boards::default(), Boards::default());
        let (mut all_stopped, mut forcing) = (S::Bits::EMPTY, S::Bits::EMPTY);
        let mut columns = Boards::<S>::default();
        for column in 0..columns.len() {
            columns.set(column, S::Bits::truncate(0xff << (8 * column)));
        }
        for column in 0..columns.len() {
            let cell = moves & columns.get(column);
            let next = board.play(cell);
            let fours = FollowUp::new(&next, ply + 1).unstopped();
            threats.set(column, next.opponent_threats);
            unstopped.set(column, fours);
            all_stopped |= cell & S::Bits::all_if(fours.is_empty());
            forcing |=
                cell & (S::Bits::all_if(next.must_block().any()) | S::Bits::all_if(next.safe_moves().is_empty()));
        }
        Self { threats, unstopped, all_stopped, forcing }
    }

    #[inline(always)]
    fn after(&self, board: &Board<S>, cell: S::Bits) -> Board<S> {
        board.play_with_threats(cell, self.threats.of(cell))
    }
}

/// A bitboard for each column. The low and the high words are kept apart, or else the compiler
/// does not make vector code for nine columns.
#[derive(Default)]
struct Boards<S: Size> {
    low: S::PerColumn<u64>,
    high: S::PerColumn<u64>,
}

impl<S: Size> Boards<S> {
    #[inline(always)]
    fn len(&self) -> usize {
        self.low.as_ref().len()
    }

    #[inline(always)]
    fn get(&self, column: usize) -> S::Bits {
        S::Bits::from_words([self.low.as_ref()[column], self.high.as_ref()[column]])
    }

    #[inline(always)]
    fn set(&mut self, column: usize, bits: S::Bits) {
        let [low, high] = bits.words();
        self.low.as_mut()[column] = low;
        if S::WIDTH > 8 {
            self.high.as_mut()[column] = high;
        }
    }

    /// The bitboard for the column of `cell`. The remainder only saves a bounds check.
    #[inline(always)]
    fn of(&self, cell: S::Bits) -> S::Bits {
        self.get(cell.index() / 8 % self.len())
    }
}
