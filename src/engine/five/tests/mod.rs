//! Five in a row against plain code that knows only the rules.

mod patterns;
mod proofs;

use crate::rules::{Board, Variant};

const VARIANTS: [Variant; 2] = [Board::TicTac7x7.variant(), Board::TicTac9x9.variant()];
