//! How much a search may spend. The engine never reads a clock: its caller lends it one.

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

    /// Searches report their nodes in batches, so that asking the clock costs next to nothing.
    pub fn spend(&mut self, nodes: u64) -> Result<(), Exhausted> {
        self.nodes_left = self.nodes_left.saturating_sub(nodes);
        if self.nodes_left == 0 || (self.should_stop)() { Err(Exhausted) } else { Ok(()) }
    }
}
