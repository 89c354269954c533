//! Every screen, as a snapshot and against Discord's limits.
