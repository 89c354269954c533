//! Button ids. Each describes itself, so that it works for as long as its message exists.
//!
//! An id is a format version and then JSON, such as `1{"room":[1325,{"drop":[6,3]}]}`. Posted buttons outlive
//! releases: add variants freely, but never rename or reorder what is here.

use serde::{Deserialize, Serialize};

use crate::analysis::Day;
use crate::app::{PuzzleId, Way};
use crate::matches::{PlayerId, Turn};
use crate::rating::Ranking;
use crate::rooms::MatchId;
use crate::rules::Board;

const FORMAT: &str = "1";
/// Discord's limit.
const LONGEST_ID: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Room(MatchId, Press),
    /// A page of the caller's games.
    Games(u32),
    Leaderboard(Board, Ranking, u32),
    /// Confirms a new season, for one player or for all.
    Reset(Option<PlayerId>),
    /// Confirms the deletion of the caller's data.
    Erase,
    /// Answers no to a confirmation.
    Dismiss,
    /// The step of the review that is shown, and where to go from it.
    Review(MatchId, usize, Way),
    ShareGame(MatchId),
    /// The step of the puzzle that is shown, then a column.
    Puzzle(PuzzleId, u8, u8),
    SharePuzzle(Day),
    AnotherPuzzle,
}

/// Columns and rows count from 0. A press with a turn does nothing on any other state of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Accept,
    PlayBot,
    TurnDown,
    Drop(Turn, u8),
    /// Row, then column.
    Place(Turn, u8, u8),
    /// The first of two taps, or with no column the way back from it.
    Pick(Turn, Option<u8>),
    Undo(Turn),
    Forfeit,
    ConfirmForfeit,
    /// Confirms a forfeit that was offered as having no result.
    ConfirmLeave,
    OfferDraw,
    AcceptDraw,
    Rematch,
    Stop,
    Hint(Turn),
    Review,
}

impl Button {
    pub fn id(self) -> String {
        FORMAT.to_owned() + &serde_json::to_string(&self).expect("a button holds nothing that JSON cannot")
    }

    pub fn from_id(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(FORMAT).filter(|_| id.len() <= LONGEST_ID)?).ok()
    }

    pub const fn room(self) -> Option<MatchId> {
        if let Self::Room(id, _) = self { Some(id) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rating::Period;
    use crate::testing::seeded;

    /// Ids as they stand in people's channels.
    const POSTED: [(&str, Button); 32] = [
        (r#"1{"room":[7,"accept"]}"#, Button::Room(MatchId(7), Press::Accept)),
        (r#"1{"room":[7,"play_bot"]}"#, Button::Room(MatchId(7), Press::PlayBot)),
        (r#"1{"room":[7,"turn_down"]}"#, Button::Room(MatchId(7), Press::TurnDown)),
        (r#"1{"room":[7,{"drop":[6,3]}]}"#, Button::Room(MatchId(7), Press::Drop(Turn(6), 3))),
        (r#"1{"room":[7,{"place":[6,1,2]}]}"#, Button::Room(MatchId(7), Press::Place(Turn(6), 1, 2))),
        (r#"1{"room":[7,{"pick":[6,null]}]}"#, Button::Room(MatchId(7), Press::Pick(Turn(6), None))),
        (r#"1{"room":[7,{"undo":6}]}"#, Button::Room(MatchId(7), Press::Undo(Turn(6)))),
        (r#"1{"room":[7,"forfeit"]}"#, Button::Room(MatchId(7), Press::Forfeit)),
        (r#"1{"room":[7,"confirm_forfeit"]}"#, Button::Room(MatchId(7), Press::ConfirmForfeit)),
        (r#"1{"room":[7,"confirm_leave"]}"#, Button::Room(MatchId(7), Press::ConfirmLeave)),
        (r#"1{"room":[7,"offer_draw"]}"#, Button::Room(MatchId(7), Press::OfferDraw)),
        (r#"1{"room":[7,"accept_draw"]}"#, Button::Room(MatchId(7), Press::AcceptDraw)),
        (r#"1{"room":[7,"rematch"]}"#, Button::Room(MatchId(7), Press::Rematch)),
        (r#"1{"room":[7,"stop"]}"#, Button::Room(MatchId(7), Press::Stop)),
        (r#"1{"games":1}"#, Button::Games(1)),
        (r#"1{"leaderboard":["3x3","rating",0]}"#, Button::Leaderboard(Board::TicTac3x3, Ranking::Rating, 0)),
        (
            r#"1{"leaderboard":["7x6",{"wins":"week"},2]}"#,
            Button::Leaderboard(Board::Connect7x6, Ranking::Wins(Period::Week), 2),
        ),
        (r#"1{"reset":5}"#, Button::Reset(Some(PlayerId(5)))),
        (r#"1"erase""#, Button::Erase),
        (r#"1"dismiss""#, Button::Dismiss),
        (r#"1{"room":[7,{"hint":6}]}"#, Button::Room(MatchId(7), Press::Hint(Turn(6)))),
        (r#"1{"room":[7,"review"]}"#, Button::Room(MatchId(7), Press::Review)),
        (r#"1{"review":[7,4,"first"]}"#, Button::Review(MatchId(7), 4, Way::First)),
        (r#"1{"review":[7,4,"previous"]}"#, Button::Review(MatchId(7), 4, Way::Previous)),
        (r#"1{"review":[7,4,"next"]}"#, Button::Review(MatchId(7), 4, Way::Next)),
        (r#"1{"review":[7,4,"last"]}"#, Button::Review(MatchId(7), 4, Way::Last)),
        (r#"1{"review":[7,4,"mistake"]}"#, Button::Review(MatchId(7), 4, Way::Mistake)),
        (r#"1{"share_game":7}"#, Button::ShareGame(MatchId(7))),
        (r#"1{"puzzle":[{"daily":20820},1,3]}"#, Button::Puzzle(PuzzleId::Daily(Day(20820)), 1, 3)),
        (r#"1{"puzzle":[{"practice":9},1,3]}"#, Button::Puzzle(PuzzleId::Practice(9), 1, 3)),
        (r#"1{"share_puzzle":20820}"#, Button::SharePuzzle(Day(20820))),
        (r#"1"another_puzzle""#, Button::AnotherPuzzle),
    ];

    #[test]
    fn posted_buttons_keep_their_meaning() {
        for (id, button) in POSTED {
            assert_eq!((Button::from_id(id), button.id().as_str()), (Some(button), id));
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_damaged_id_is_refused_or_is_some_whole_button(index in 0..POSTED.len(), at in 0..40usize, junk in "\\PC{0,3}|[0-9]{1,25}") {
            let mut id = POSTED[index].0.to_owned();
            let at = at % id.len();
            id.replace_range(at..=at, &junk);
            if let Some(button) = Button::from_id(&id) {
                prop_assert_eq!(Button::from_id(&button.id()), Some(button));
            }
        }
    }
}
