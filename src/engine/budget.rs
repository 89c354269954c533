//! The limit on a search: a number of nodes, or a stop condition. The engine itself never reads a clock.

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of budget")]
pub struct Exhausted;

pub struct Budget<'a> {
    nodes_left: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// A limit that gives the same result on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes_left: nodes, should_stop: &|| false }
    }

    pub fn until(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { nodes_left: u64::MAX, should_stop }
    }

    /// Searches report their nodes in batches, so that the stop condition is not checked at every node.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Exhausted> {
        self.nodes_left = if (self.should_stop)() { 0 } else { self.nodes_left.saturating_sub(nodes) };
        if self.nodes_left == 0 { Err(Exhausted) } else { Ok(()) }
    }

    pub(super) fn nodes_left(&self) -> u64 {
        self.nodes_left
    }

    /// Counts one node, for a search that does not count in batches.
    pub(super) fn spend_one(&mut self) -> Result<(), Exhausted> {
        const NODES_PER_CHECK: u64 = 512;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self.nodes_left.is_multiple_of(NODES_PER_CHECK) { self.spend(0) } else { Ok(()) }
    }

    /// Runs `search` with at most `nodes` of this budget. Nodes that it does not use stay in the budget.
    pub(super) fn with_limit<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.nodes_left.saturating_sub(nodes);
        self.nodes_left -= kept;
        let found = search(self);
        self.nodes_left += kept;
        found
    }
}
