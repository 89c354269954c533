//! The inputs of the networks: numbered features of a position and of a move, each on or off.

use super::lines::{OpenLines, line_bits, through};
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::Board;
use crate::engine::connect4::candidates::Candidate;
use crate::engine::connect4::size::Size;

/// Features come in planes of equal length. Most planes have one feature for each cell or each line.
const fn plane_len<S: Size>() -> usize {
    if line_bits::<S>() > 64 { line_bits::<S>() as usize } else { 64 }
}

/// Each plane exists twice, once for each player.
#[derive(Clone, Copy)]
enum Plane {
    // The position.
    Target,
    Threats,
    Playable,
    // The move, for the player who makes it.
    Cell,
    Counts,
    MoreCounts,
    NewThreats,
    // Only with `Detail::Full`.
    Stones,
    Singles,
    Pairs,
    ExtendedSingles,
    BlockedSingles,
    BlockedPairs,
    OpenedPairs,
    ConcededThreats,
}

impl Plane {
    #[inline(always)]
    const fn start<S: Size>(self, player: usize) -> usize {
        (2 * self as usize + player) * plane_len::<S>()
    }
}

/// Which features a network gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Basic,
    Full,
}

/// The number of features.
pub const fn inputs<S: Size>(detail: Detail) -> usize {
    match detail {
        Detail::Basic => Plane::Stones.start::<S>(0),
        Detail::Full => Plane::ConcededThreats.start::<S>(2),
    }
}

/// The number of outputs: one for each player and cell.
pub const fn outputs<S: Size>() -> usize {
    2 * plane_len::<S>()
}

/// Receives the features that are on.
pub trait FeatureSink {
    fn add(&mut self, feature: usize);

    #[inline(always)]
    fn add_each<B: Bits>(&mut self, start: usize, mut set: B) {
        while set.any() {
            self.add(start + set.index());
            set = set ^ set.lowest();
        }
    }
}

/// Computes the features of one position and its moves.
pub struct Features<'a, S: Size> {
    board: &'a Board<S>,
    ply: i32,
    /// 0 if the first player is to move, else 1.
    player: usize,
    own: OpenLines<S>,
    opposing: OpenLines<S>,
}

impl<'a, S: Size> Features<'a, S> {
    #[inline(always)]
    pub fn new(board: &'a Board<S>) -> Self {
        let ply = board.ply();
        Self {
            board,
            ply,
            player: usize::from(ply & 1 == 1),
            own: OpenLines::new(board.mover, board.opponent),
            opposing: OpenLines::new(board.opponent, board.mover),
        }
    }

    #[inline(always)]
    pub fn of_position(&self, target: i32, detail: Detail, sink: &mut impl FeatureSink) {
        let (board, us, them) = (self.board, self.player, 1 - self.player);
        let spare_moves = S::win_at(self.ply + 5) - target.max(1 - target);
        let mut counts = Counts(Plane::Target.start::<S>(us));
        sink.add(counts.next(target + 6, 14));
        sink.add(counts.next(2 * spare_moves.clamp(-1, 11) + 2 + i32::from(target > 0), 26));
        sink.add(counts.next(self.ply / 2, S::CELLS as u8 / 2));
        sink.add_each(Plane::Threats.start::<S>(us), board.mover_threats);
        sink.add_each(Plane::Threats.start::<S>(them), board.opponent_threats);
        sink.add_each(Plane::Playable.start::<S>(us), board.playable());
        if detail == Detail::Full {
            for (player, stones, lines) in [(us, board.mover, self.own), (them, board.opponent, self.opposing)] {
                sink.add_each(Plane::Stones.start::<S>(player), stones);
                sink.add_each(Plane::Singles.start::<S>(player), lines.singles);
                sink.add_each(Plane::Pairs.start::<S>(player), lines.pairs);
            }
        }
    }

    /// Describes a move, and returns the number of its output.
    #[inline(always)]
    pub fn of_move(&self, candidate: &Candidate<S>, detail: Detail, sink: &mut impl FeatureSink) -> usize {
        let (board, next, us) = (self.board, &candidate.next, self.player);
        let cell = candidate.cell.index() % plane_len::<S>();
        let (through, above) = (through::<S>(cell), through::<S>(cell + 1));
        let (threats, opposing_threats) = if candidate.keeps_turn() {
            (next.mover_threats, next.opponent_threats)
        } else {
            (next.opponent_threats, next.mover_threats)
        };
        let forced = candidate.forced as i32;
        let given_up = (board.mover_threats & !threats).any();
        sink.add(Plane::Cell.start::<S>(us) + cell);
        sink.add_each(Plane::NewThreats.start::<S>(us), threats & !board.mover_threats);

        let mut counts = Counts(Plane::Counts.start::<S>(us));
        sink.add(counts.next(2 * forced.min(3) + i32::from(given_up), 8));
        let turn = i32::from(candidate.keeps_turn());
        sink.add(counts.next(2 * candidate.unstopped.count() + turn, 24));
        sink.add(counts.next(next.safe_moves().count(), S::WIDTH as u8 + 1));
        sink.add(counts.next((through & self.own.singles).count(), 6));
        sink.add(counts.next((through & self.opposing.singles).count(), 6));
        sink.add(counts.next((through & self.opposing.pairs).count(), 4));
        sink.add(counts.next((above & self.opposing.pairs).count(), 4));
        sink.add(counts.next((above & self.own.pairs).count(), 4));
        let mut counts = Counts(Plane::MoreCounts.start::<S>(us));
        let vertical = |stones: S::Bits| {
            let below = |rows: u32| (stones & (candidate.cell >> rows)).any();
            i32::from(below(1)) + i32::from(below(1) & below(2))
        };
        let row = (cell % 8) as i32;
        sink.add(counts.next(5 * row + 2 + vertical(board.mover) - vertical(board.opponent), 5 * S::HEIGHT as u8));
        let useful = threats & !(opposing_threats << 1);
        let stacked = i32::from((useful & (useful >> 1)).any());
        let near = i32::from((useful & (next.playable() << 1)).any());
        sink.add(counts.next(4 * useful.count().min(4) + 2 * stacked + near, 20));

        if detail == Detail::Full {
            sink.add_each(Plane::ExtendedSingles.start::<S>(us), through & self.own.singles);
            sink.add_each(Plane::BlockedSingles.start::<S>(us), through & self.opposing.singles);
            sink.add_each(Plane::BlockedPairs.start::<S>(us), through & self.opposing.pairs);
            sink.add_each(Plane::OpenedPairs.start::<S>(us), above & self.opposing.pairs);
            sink.add_each(Plane::ConcededThreats.start::<S>(us), opposing_threats & !board.opponent_threats);
        }
        us * plane_len::<S>() + cell
    }
}

/// Encodes small numbers one after another in a plane, with one feature for each value.
struct Counts(usize);

impl Counts {
    #[inline(always)]
    fn next(&mut self, value: i32, values: u8) -> usize {
        let feature = self.0 + value.clamp(0, i32::from(values) - 1) as usize;
        self.0 += usize::from(values);
        feature
    }
}
