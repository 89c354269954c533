//! What the moves in a reviewed position are worth: as marks on the board, or in words.

use std::cmp::{Ordering, Reverse};

use strum::VariantArray;

use super::skin::Skin;
use crate::engine::{Analysis, Certainty, MoveValue, Value};
use crate::pictures::{Face, Tile, Worth};
use crate::rules::{Cell, Variant};
use crate::text;
use crate::text::Language;

/// The face of a free cell. It is marked if a piece could go there.
pub fn mark(analysis: &Analysis, played: Option<Cell>, cell: Cell) -> Face {
    match analysis.of(cell) {
        Some(known) if Some(cell) == played => Face::Played(worth(known)),
        Some(known) => Face::Possible(worth(known)),
        None => Face::Empty,
    }
}

/// A line for each kind of mark on the board, the best first, such as "Wins in 2–12".
pub fn legend(analysis: &Analysis, variant: Variant, skin: Skin, language: Language) -> Vec<String> {
    let line = |&kind: &Worth| {
        let alike = || analysis.moves().iter().filter(|&&known| worth(known) == kind);
        let (worst, best) = (alike().map(|known| known.value).min()?, alike().map(|known| known.value).max()?);
        let certainty = alike().map(|known| known.certainty).min()?;
        let mark = skin.emoji(Tile::Cell(variant.gravity(), Face::Possible(kind)));
        Some(format!("{mark}\u{a0}{}", claim(worst, best, certainty, language)))
    };
    Worth::VARIANTS.iter().filter_map(line).collect()
}

/// A line for each value, the best first, with all the moves that have it.
pub fn lists(analysis: &Analysis, variant: Variant, language: Language) -> Vec<String> {
    let order = |known: &MoveValue| Reverse((known.value, known.certainty));
    let mut moves = analysis.moves().to_vec();
    moves.sort_by_cached_key(|known| (order(known), variant.move_name(known.cell)));
    let line = |alike: &[MoveValue]| {
        let MoveValue { value, certainty, .. } = alike[0];
        let names: Vec<String> = alike.iter().map(|known| variant.move_name(known.cell)).collect();
        format!("{}: {}", claim(value, value, certainty, language), names.join(", "))
    };
    moves.chunk_by(|one, other| order(one) == order(other)).map(line).collect()
}

pub fn qualified(claim: String, certainty: Certainty, language: Language) -> String {
    match certainty {
        Certainty::Exact => claim,
        Certainty::Estimate => text!(language, "value-estimated", claim = claim),
    }
}

fn worth(known: MoveValue) -> Worth {
    match (known.value.result(), known.certainty) {
        (Ordering::Greater, _) => Worth::Win,
        (Ordering::Equal, Certainty::Exact) => Worth::Draw,
        (Ordering::Equal, Certainty::Estimate) => Worth::Unclear,
        (Ordering::Less, _) => Worth::Loss,
    }
}

/// Describes a range of values that all have the same result.
fn claim(worst: Value, best: Value, certainty: Certainty, language: Language) -> String {
    let (key, soonest, latest) = match (worst, best) {
        (Value::WinsIn(latest), Value::WinsIn(soonest)) => ("value-wins", soonest, latest),
        (Value::LosesIn(soonest), Value::LosesIn(latest)) => ("value-loses", soonest, latest),
        _ if certainty == Certainty::Exact => return text!(language, "value-draws"),
        _ => return text!(language, "value-unclear"),
    };
    // The grammar of a range follows its last number.
    let claim = text!(language, key, moves = latest);
    let claim = if soonest == latest {
        claim
    } else {
        claim.replacen(&latest.to_string(), &format!("{soonest}–{latest}"), 1)
    };
    qualified(claim, certainty, language)
}
