//! A hint: one move, and its reason.

use super::values::qualified;
use crate::analysis::{Hint, Reason};
use crate::rules::Variant;
use crate::text;
use crate::text::Language;

pub fn hint(hint: Hint, variant: Variant, language: Language) -> String {
    let (key, moves) = match hint.reason {
        Reason::WinsIn(moves) => ("hint-wins", moves),
        Reason::LastsLongest(moves) => ("hint-lasts", moves),
        Reason::Blocks => ("hint-blocks", 0),
        Reason::OnlyMoveThatHolds => ("hint-only-move", 0),
        Reason::KeepsTheDraw => ("hint-draws", 0),
        Reason::LooksBest => ("hint-looks-best", 0),
    };
    qualified(text!(language, key, move = variant.move_name(hint.cell), moves = moves), hint.certainty, language)
}
