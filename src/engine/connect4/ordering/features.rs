//! What the networks see of a position and of a move, as numbered features that are on or off.

use crate::engine::connect4::bits::{self, ACROSS, BOARD, Bits};
use crate::engine::connect4::board::{Board, win_at};
use crate::engine::connect4::candidates::Candidate;

/// Features come in planes of 64, most of them one feature for each cell or each line.
const PLANE: usize = 64;

/// Each plane is there twice, once for each player.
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
    // Only for the large network.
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
    const fn start(self, player: usize) -> usize {
        (2 * self as usize + player) * PLANE
    }
}

/// How many features there are, without and with the details.
pub const BASIC: usize = Plane::Stones.start(0);
pub const DETAILED: usize = Plane::ConcededThreats.start(2);
/// A move's output is chosen by its player and its cell.
pub const OUTPUTS: usize = 2 * PLANE;

/// How much a network sees.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Basic,
    Full,
}

impl Detail {
    /// That of a network with so many features.
    #[inline(always)]
    pub const fn of(features: usize) -> Self {
        if features == DETAILED { Self::Full } else { Self::Basic }
    }
}

/// A set of level and slanting lines, one bit each: the first cells of the level ones in the
/// low half, and of the slanting ones, which never share a first cell, in the high half.
type Lines = u64;

#[inline(always)]
const fn pack([level, rising, falling]: [Bits; 3]) -> Lines {
    level | (rising | falling) << 32
}

/// The lines through each cell.
static THROUGH: [Lines; PLANE] = {
    let mut through = [0; PLANE];
    let mut index = 0;
    while index < PLANE {
        let mut starts = [0; 3];
        let mut direction = 0;
        while direction < ACROSS.len() {
            let (cell, step) = (1 << index, ACROSS[direction]);
            let near = cell | cell >> step | cell >> (2 * step) | cell >> (3 * step);
            starts[direction] = near & bits::fours(BOARD, step);
            direction += 1;
        }
        through[index] = pack(starts);
        index += 1;
    }
    through
};

/// The lines that a player can still complete, by the number of stones he has in them.
#[derive(Clone, Copy)]
struct OpenLines {
    singles: Lines,
    pairs: Lines,
}

impl OpenLines {
    #[inline(always)]
    fn new(stones: Bits, opposing: Bits) -> Self {
        let (mut singles, mut pairs) = ([0; 3], [0; 3]);
        for (direction, step) in ACROSS.into_iter().enumerate() {
            let open = bits::fours(BOARD ^ opposing, step);
            let (one, two) = (stones ^ (stones >> step), stones & (stones >> step));
            let (far_one, far_two) = (one >> (2 * step), two >> (2 * step));
            let odd = one ^ far_one;
            let several = two | far_two | (one & far_one);
            singles[direction] = open & odd & !several;
            pairs[direction] = open & !odd & several;
        }
        Self { singles: pack(singles), pairs: pack(pairs) }
    }
}

/// Takes the features that are on.
pub trait FeatureSink {
    fn add(&mut self, feature: usize);

    #[inline(always)]
    fn add_each(&mut self, start: usize, mut set: u64) {
        while set != 0 {
            self.add(start + bits::index(set));
            set &= set - 1;
        }
    }
}

/// A position, ready to describe itself and its moves.
pub struct Features<'a> {
    board: &'a Board,
    ply: i32,
    /// 0 if the first player is to move, else 1.
    player: usize,
    own: OpenLines,
    opposing: OpenLines,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(board: &'a Board) -> Self {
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
        let spare_moves = win_at(self.ply + 5) - target.max(1 - target);
        let mut counts = Counts(Plane::Target.start(us));
        sink.add(counts.next(target + 6, 14));
        sink.add(counts.next(2 * spare_moves.clamp(-1, 11) + 2 + i32::from(target > 0), 26));
        sink.add(counts.next(self.ply / 2, 21));
        sink.add_each(Plane::Threats.start(us), board.mover_threats);
        sink.add_each(Plane::Threats.start(them), board.opponent_threats);
        sink.add_each(Plane::Playable.start(us), board.playable());
        if detail == Detail::Full {
            for (player, stones, lines) in [(us, board.mover, self.own), (them, board.opponent, self.opposing)] {
                sink.add_each(Plane::Stones.start(player), stones);
                sink.add_each(Plane::Singles.start(player), lines.singles);
                sink.add_each(Plane::Pairs.start(player), lines.pairs);
            }
        }
    }

    /// Describes a move, and returns the number of its output.
    #[inline(always)]
    pub fn of_move(&self, candidate: &Candidate, detail: Detail, sink: &mut impl FeatureSink) -> usize {
        let (board, next, us) = (self.board, &candidate.next, self.player);
        let cell = bits::index(candidate.cell) % PLANE;
        let (through, above) = (THROUGH[cell], THROUGH[(cell + 1) % PLANE]);
        let (threats, opposing_threats) = if candidate.keeps_turn() {
            (next.mover_threats, next.opponent_threats)
        } else {
            (next.opponent_threats, next.mover_threats)
        };
        let forced = candidate.forced as i32;
        let given_up = board.mover_threats & !threats != 0;
        sink.add(Plane::Cell.start(us) + cell);
        sink.add_each(Plane::NewThreats.start(us), threats & !board.mover_threats);

        let mut counts = Counts(Plane::Counts.start(us));
        sink.add(counts.next(2 * forced.min(3) + i32::from(given_up), 8));
        let turn = i32::from(candidate.keeps_turn());
        sink.add(counts.next(2 * bits::count(candidate.unstopped) + turn, 24));
        sink.add(counts.next(bits::count(next.safe_moves()), 8));
        sink.add(counts.next(bits::count(through & self.own.singles), 6));
        sink.add(counts.next(bits::count(through & self.opposing.singles), 6));
        sink.add(counts.next(bits::count(through & self.opposing.pairs), 4));
        sink.add(counts.next(bits::count(above & self.opposing.pairs), 4));
        sink.add(counts.next(bits::count(above & self.own.pairs), 4));
        let mut counts = Counts(Plane::MoreCounts.start(us));
        let upright = |stones: Bits| {
            let below = |rows: u32| stones & (candidate.cell >> rows) != 0;
            i32::from(below(1)) + i32::from(below(1) & below(2))
        };
        let row = (cell % 8) as i32;
        sink.add(counts.next(5 * row + 2 + upright(board.mover) - upright(board.opponent), 30));
        let useful = threats & !(opposing_threats << 1);
        let stacked = i32::from(useful & (useful >> 1) != 0);
        let near = i32::from(useful & (next.playable() << 1) != 0);
        sink.add(counts.next(4 * bits::count(useful).min(4) + 2 * stacked + near, 20));

        if detail == Detail::Full {
            sink.add_each(Plane::ExtendedSingles.start(us), through & self.own.singles);
            sink.add_each(Plane::BlockedSingles.start(us), through & self.opposing.singles);
            sink.add_each(Plane::BlockedPairs.start(us), through & self.opposing.pairs);
            sink.add_each(Plane::OpenedPairs.start(us), above & self.opposing.pairs);
            sink.add_each(Plane::ConcededThreats.start(us), opposing_threats & !board.opponent_threats);
        }
        us * PLANE + cell
    }
}

/// Lays small numbers side by side in a plane, with a feature for each value.
struct Counts(usize);

impl Counts {
    #[inline(always)]
    fn next(&mut self, value: i32, values: u8) -> usize {
        let feature = self.0 + value.clamp(0, i32::from(values) - 1) as usize;
        self.0 += usize::from(values);
        feature
    }
}
