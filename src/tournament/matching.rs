//! Finds the pairs with the least total cost.

use integer_blossom::min_weight_perfect_matching;

/// The cost of a pair that must not play. The other costs of a whole field must add up to less.
pub const FORBIDDEN: i64 = 1 << 52;

/// Pairs the numbers below `count`, each pair in order. Whoever is in no pair has no opponent.
///
/// With an odd count one is left over, at the cost `alone`. More are left over only if `cost` forbids their pairs.
pub fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> i64,
    alone: impl Fn(usize) -> i64,
) -> Vec<[usize; 2]> {
    let size = count.next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for low in 0..count {
        for high in low + 1..size {
            costs[low * size + high] = if high < count { cost(low, high) } else { alone(low) };
        }
    }
    let mates = min_weight_perfect_matching(&costs, size).into_iter().enumerate();
    let is_pair = |&(low, high): &(usize, usize)| low < high && high < count && costs[low * size + high] < FORBIDDEN;
    mates.filter(is_pair).map(Into::into).collect()
}

/// A count as a cost. No count in a tournament comes near the limit.
pub fn as_cost(count: usize) -> i64 {
    u32::try_from(count).unwrap_or(u32::MAX).into()
}
