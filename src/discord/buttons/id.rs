//! Button ids. An id holds everything that its button needs, so the button works as long as its message exists.
//!
//! An id is a format version and then JSON, such as `1{"room":[1325,{"drop":[6,3]}]}`. Buttons stay in
//! channels for ever. You may add variants, but never change the stored name or the field order of one.

use serde::{Deserialize, Serialize};

use super::PastedButton;
use crate::analysis::Day;
use crate::engine::Level;
use crate::game::{PlayerId, Turn};
use crate::rating::Ranking;
use crate::room::{Preference, RoomId, Season, Setting, TournamentId};
use crate::rules::Board;
use crate::service::{PuzzleId, ReviewStep};

const FORMAT: &str = "1";
/// Discord's limit.
const MAX_LENGTH: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonId {
    Room(RoomId, GameButton),
    /// A page of the caller's games.
    Games(u32),
    Leaderboard(Board, Ranking, u32),
    /// Confirms a new season for one player. Buttons from version 0.1.0 have none, for all.
    Reset(Option<PlayerId>),
    /// Confirms the deletion of the caller's data.
    Erase,
    /// Answers no to a confirmation.
    Dismiss,
    /// The step of the review that is shown, and where to go from it.
    Review(RoomId, usize, ReviewStep),
    Pasted(PastedButton),
    ShareGame(RoomId),
    /// The step of the puzzle that is shown, then a column.
    #[serde(rename = "puzzle2")]
    Puzzle(PuzzleId, u8, u8),
    /// From version 0.1.0, which made other puzzles. Its move would be judged on the wrong board, so it opens today's.
    #[serde(rename = "puzzle")]
    FormerPuzzle(PuzzleId, u8, u8),
    SharePuzzle(Day),
    AnotherPuzzle,
    Shortcut(Shortcut),
    Setting(Setting),
    Preference(Preference),
    /// Confirms the end of this season, so a second tap cannot end the next one.
    EndSeason(Season),
    PastLeaderboard(Season, Board, Ranking, u32),
    Tournament(TournamentId, TournamentButton),
    /// A page of the leaderboard of trophies.
    Trophies(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentButton {
    Join,
    Leave,
    Start,
    MyGame,
    NextGame,
    /// Opens the standings in a new message.
    Standings,
    /// Turns to a page of the standings.
    Page(u32),
}

/// The buttons under `/help`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortcut {
    Play(Board),
    Puzzle,
    Leaderboard,
}

/// Columns and rows count from 0. A button with a turn works only at that turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameButton {
    Accept,
    PlayBot,
    #[serde(rename = "turn_down")]
    Decline,
    Drop(Turn, u8),
    /// Row, then column.
    Place(Turn, u8, u8),
    /// The first of two taps, or `Back` if there is no column.
    Pick(Turn, Option<u8>),
    Undo(Turn),
    Forfeit,
    ConfirmForfeit,
    /// Confirms a forfeit that was offered as having no result.
    ConfirmLeave,
    OfferDraw,
    AcceptDraw,
    Rematch,
    CancelRematch,
    Stop,
    Hint(Turn),
    Review,
    /// Picked in the menu under the board.
    Level(Level),
    /// Opens that menu in a private message, for a board that has no space for it.
    AskLevel,
    /// Picked in that private message.
    ConfirmLevel(Level),
    NextLevel,
}

impl ButtonId {
    pub fn encode(self) -> String {
        FORMAT.to_owned() + &serde_json::to_string(&self).expect("a button holds nothing that JSON cannot")
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(FORMAT).filter(|_| id.len() <= MAX_LENGTH)?).ok()
    }

    pub const fn room(self) -> Option<RoomId> {
        if let Self::Room(id, _) = self { Some(id) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::TimeControl;
    use crate::rating::Period;
    use crate::room::{BoardStyle, Theme};
    use crate::testing::seeded;
    use crate::text::Language;

    /// Ids that are already in people's channels.
    const POSTED: [(&str, ButtonId); 51] = [
        (r#"1{"room":[7,"accept"]}"#, ButtonId::Room(RoomId(7), GameButton::Accept)),
        (r#"1{"room":[7,"play_bot"]}"#, ButtonId::Room(RoomId(7), GameButton::PlayBot)),
        (r#"1{"room":[7,"turn_down"]}"#, ButtonId::Room(RoomId(7), GameButton::Decline)),
        (r#"1{"room":[7,{"drop":[6,3]}]}"#, ButtonId::Room(RoomId(7), GameButton::Drop(Turn(6), 3))),
        (r#"1{"room":[7,{"place":[6,1,2]}]}"#, ButtonId::Room(RoomId(7), GameButton::Place(Turn(6), 1, 2))),
        (r#"1{"room":[7,{"pick":[6,null]}]}"#, ButtonId::Room(RoomId(7), GameButton::Pick(Turn(6), None))),
        (r#"1{"room":[7,{"undo":6}]}"#, ButtonId::Room(RoomId(7), GameButton::Undo(Turn(6)))),
        (r#"1{"room":[7,"forfeit"]}"#, ButtonId::Room(RoomId(7), GameButton::Forfeit)),
        (r#"1{"room":[7,"confirm_forfeit"]}"#, ButtonId::Room(RoomId(7), GameButton::ConfirmForfeit)),
        (r#"1{"room":[7,"confirm_leave"]}"#, ButtonId::Room(RoomId(7), GameButton::ConfirmLeave)),
        (r#"1{"room":[7,"offer_draw"]}"#, ButtonId::Room(RoomId(7), GameButton::OfferDraw)),
        (r#"1{"room":[7,"accept_draw"]}"#, ButtonId::Room(RoomId(7), GameButton::AcceptDraw)),
        (r#"1{"room":[7,"rematch"]}"#, ButtonId::Room(RoomId(7), GameButton::Rematch)),
        (r#"1{"room":[7,"cancel_rematch"]}"#, ButtonId::Room(RoomId(7), GameButton::CancelRematch)),
        (r#"1{"room":[7,"stop"]}"#, ButtonId::Room(RoomId(7), GameButton::Stop)),
        (r#"1{"games":1}"#, ButtonId::Games(1)),
        (r#"1{"leaderboard":["3x3","rating",0]}"#, ButtonId::Leaderboard(Board::TicTac3x3, Ranking::Rating, 0)),
        (
            r#"1{"leaderboard":["7x6",{"wins":"week"},2]}"#,
            ButtonId::Leaderboard(Board::Connect7x6, Ranking::Wins(Period::Week), 2),
        ),
        (r#"1{"end_season":2}"#, ButtonId::EndSeason(Season(2))),
        (
            r#"1{"past_leaderboard":[2,"3x3","rating",0]}"#,
            ButtonId::PastLeaderboard(Season(2), Board::TicTac3x3, Ranking::Rating, 0),
        ),
        (r#"1{"reset":5}"#, ButtonId::Reset(Some(PlayerId(5)))),
        (r#"1"erase""#, ButtonId::Erase),
        (r#"1"dismiss""#, ButtonId::Dismiss),
        (r#"1{"room":[7,{"hint":6}]}"#, ButtonId::Room(RoomId(7), GameButton::Hint(Turn(6)))),
        (r#"1{"room":[7,"review"]}"#, ButtonId::Room(RoomId(7), GameButton::Review)),
        (r#"1{"review":[7,4,"first"]}"#, ButtonId::Review(RoomId(7), 4, ReviewStep::First)),
        (r#"1{"review":[7,4,"previous"]}"#, ButtonId::Review(RoomId(7), 4, ReviewStep::Previous)),
        (r#"1{"review":[7,4,"next"]}"#, ButtonId::Review(RoomId(7), 4, ReviewStep::Next)),
        (r#"1{"review":[7,4,"last"]}"#, ButtonId::Review(RoomId(7), 4, ReviewStep::Last)),
        (r#"1{"review":[7,4,"mistake"]}"#, ButtonId::Review(RoomId(7), 4, ReviewStep::Mistake)),
        (r#"1{"share_game":7}"#, ButtonId::ShareGame(RoomId(7))),
        (r#"1{"puzzle":[{"daily":20820},1,3]}"#, ButtonId::FormerPuzzle(PuzzleId::Daily(Day(20820)), 1, 3)),
        (r#"1{"puzzle":[{"practice":9},1,3]}"#, ButtonId::FormerPuzzle(PuzzleId::Practice(9), 1, 3)),
        (r#"1{"puzzle2":[{"daily":20820},1,3]}"#, ButtonId::Puzzle(PuzzleId::Daily(Day(20820)), 1, 3)),
        (r#"1{"puzzle2":[{"practice":9},1,3]}"#, ButtonId::Puzzle(PuzzleId::Practice(9), 1, 3)),
        (r#"1{"share_puzzle":20820}"#, ButtonId::SharePuzzle(Day(20820))),
        (r#"1"another_puzzle""#, ButtonId::AnotherPuzzle),
        (r#"1{"room":[7,{"level":"hard"}]}"#, ButtonId::Room(RoomId(7), GameButton::Level(Level::Hard))),
        (r#"1{"room":[7,"ask_level"]}"#, ButtonId::Room(RoomId(7), GameButton::AskLevel)),
        (r#"1{"room":[7,{"confirm_level":"easy"}]}"#, ButtonId::Room(RoomId(7), GameButton::ConfirmLevel(Level::Easy))),
        (r#"1{"room":[7,"next_level"]}"#, ButtonId::Room(RoomId(7), GameButton::NextLevel)),
        (r#"1{"shortcut":{"play":"7x6"}}"#, ButtonId::Shortcut(Shortcut::Play(Board::Connect7x6))),
        (r#"1{"shortcut":"puzzle"}"#, ButtonId::Shortcut(Shortcut::Puzzle)),
        (r#"1{"shortcut":"leaderboard"}"#, ButtonId::Shortcut(Shortcut::Leaderboard)),
        (r#"1{"setting":{"theme":"hearts"}}"#, ButtonId::Setting(Setting::Theme(Theme::Hearts))),
        (r#"1{"setting":{"timer":30}}"#, ButtonId::Setting(Setting::Timer(TimeControl::seconds(30)))),
        (r#"1{"setting":{"rated":false}}"#, ButtonId::Setting(Setting::Rated(false))),
        (r#"1{"setting":{"language":"en-US"}}"#, ButtonId::Setting(Setting::Language(Some(Language::ENGLISH)))),
        (r#"1{"preference":{"pings":true}}"#, ButtonId::Preference(Preference::Pings(true))),
        (r#"1{"preference":{"board":"text"}}"#, ButtonId::Preference(Preference::Board(BoardStyle::Text))),
        (r#"1{"preference":{"language":null}}"#, ButtonId::Preference(Preference::Language(None))),
    ];

    #[test]
    fn posted_tournament_buttons_keep_their_meaning() {
        use TournamentButton::{Join, Leave, MyGame, NextGame, Page, Standings, Start};
        let names = [
            r#""join""#,
            r#""leave""#,
            r#""start""#,
            r#""my_game""#,
            r#""next_game""#,
            r#""standings""#,
            r#"{"page":2}"#,
        ];
        for (name, button) in names.into_iter().zip([Join, Leave, Start, MyGame, NextGame, Standings, Page(2)]) {
            let id = format!(r#"1{{"tournament":[7,{name}]}}"#);
            assert_eq!(ButtonId::parse(&id), Some(ButtonId::Tournament(TournamentId(7), button)));
        }
        assert_eq!(ButtonId::parse(r#"1{"trophies":1}"#), Some(ButtonId::Trophies(1)));
    }

    #[test]
    fn posted_buttons_keep_their_meaning() {
        for (id, button) in POSTED {
            assert_eq!((ButtonId::parse(id), button.encode().as_str()), (Some(button), id));
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_damaged_id_is_refused_or_is_some_whole_button(index in 0..POSTED.len(), at in 0..40usize, junk in "\\PC{0,3}|[0-9]{1,25}") {
            let mut id = POSTED[index].0.to_owned();
            let at = at % id.len();
            id.replace_range(at..=at, &junk);
            if let Some(button) = ButtonId::parse(&id) {
                prop_assert_eq!(ButtonId::parse(&button.encode()), Some(button));
            }
        }
    }
}
