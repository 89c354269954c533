//! A look at every move of a quiet position before any is searched.
//!
//! Most positions end here: some move wins by force or by follow-up play, or none is left.

use super::bits::{self, Bits, FIRST_COLUMN, WIDTH};
use super::board::{AfterForced, Board, win_at};
use super::follow_up::FollowUp;
use super::shallow;

/// The columns and an idle one, to fill two AVX2 registers.
const LANES: usize = 8;

/// A move that only a search can forward.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub cell: Bits,
    /// The position after the move and all the forced moves that follow.
    pub next: Board,
    /// What keeps follow-up play from deciding `next`.
    pub unstopped: Bits,
    /// How many forced moves follow. A full word, as padding makes a list slow to set up.
    pub forced: i64,
}

impl Candidate {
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
}

/// The candidates of one position.
#[derive(Default)]
pub struct Candidates {
    moves: [Candidate; LANES],
    len: usize,
}

impl Candidates {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Candidate] {
        &self.moves[..self.len.min(WIDTH)]
    }

    /// Collects the moves that may or may not reach `target`. Returns a score of at least
    /// `target` that some move is sure of, or else the most that the moves left out can score.
    #[inline(always)]
    pub fn generate(&mut self, board: &Board, target: i32) -> i32 {
        let ply = board.ply();
        let lanes = Lanes::new(board, ply);
        for cell in bits::each(lanes.all_stopped) {
            let guaranteed = FollowUp::new(&lanes.after(board, cell), ply + 1).guaranteed_score();
            if guaranteed >= target {
                return guaranteed;
            }
        }

        let plies_left = shallow::plies_left(ply, target);
        let mut best = -win_at(ply + 2);
        for cell in bits::each(board.safe_moves()) {
            let mut candidate =
                Candidate { cell, next: lanes.after(board, cell), unstopped: lanes.unstopped[lane(cell)], forced: 0 };
            let (least, mut most) = if cell & lanes.forcing == 0 {
                (-win_at(ply + 4), win_at(ply + 5))
            } else {
                play_out(&mut candidate, ply)
            };
            let plies_left = plies_left - 1 - candidate.forced as i32;
            if least < target && target <= most && plies_left <= shallow::MAX_PLIES {
                if shallow::reaches(&candidate.next, candidate.target(target)) == candidate.keeps_turn() {
                    return target;
                }
                most = target - 1;
            }
            if least >= target {
                return least;
            }
            if most < target {
                best = best.max(most);
            } else {
                self.moves[self.len % LANES] = candidate;
                self.len += 1;
            }
        }
        best
    }
}

/// Follows a forcing move made at `ply` to the end. Returns the least and the most it scores.
#[inline(always)]
fn play_out(candidate: &mut Candidate, ply: i32) -> (i32, i32) {
    let next = match candidate.next.play_forced_moves() {
        AfterForced::Over(score) => return (-score, -score),
        AfterForced::Quiet(next) => next,
    };
    let next_ply = next.ply();
    let follow_up = FollowUp::new(&next, next_ply);
    candidate.next = next;
    candidate.unstopped = follow_up.unstopped();
    candidate.forced = (next_ply - ply - 1).into();

    let least = -win_at(next_ply + 4);
    let most = match candidate.unstopped {
        0 => -follow_up.guaranteed_score(),
        _ => win_at(next_ply + 3),
    };
    if candidate.keeps_turn() { (least, most) } else { (-most, -least) }
}

#[inline(always)]
fn lane(cell: Bits) -> usize {
    bits::index(cell) / 8 % LANES
}

/// The same arithmetic for every column, in a loop that the compiler turns into vector code.
struct Lanes {
    threats: [Bits; LANES],
    unstopped: [Bits; LANES],
    /// The moves after which follow-up play leaves no gap.
    all_stopped: Bits,
    /// The moves that leave the opponent no choice.
    forcing: Bits,
}

impl Lanes {
    #[inline(always)]
    fn new(board: &Board, ply: i32) -> Self {
        let moves = board.safe_moves();
        let (mut threats, mut unstopped) = ([0; LANES], [0; LANES]);
        let (mut all_stopped, mut forcing) = (0, 0);
        for lane in 0..LANES {
            let cell = moves & (FIRST_COLUMN << (8 * lane));
            let next = board.play(cell);
            threats[lane] = next.opponent_threats;
            unstopped[lane] = FollowUp::new(&next, ply + 1).unstopped();
            all_stopped |= cell & bits::all_if(unstopped[lane] == 0);
            forcing |= cell & (bits::all_if(next.must_block() != 0) | bits::all_if(next.safe_moves() == 0));
        }
        Self { threats, unstopped, all_stopped, forcing }
    }

    #[inline(always)]
    fn after(&self, board: &Board, cell: Bits) -> Board {
        board.play_with_threats(cell, self.threats[lane(cell)])
    }
}
