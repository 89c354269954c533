//! The summary of a review, for both Discord and the terminal.

use super::Language;
use crate::analysis::Review;
use crate::engine::{Certainty, Value};
use crate::game::Ending;
use crate::rules::{BySide, Outcome, Side};
use crate::text;

impl Language {
    /// Describes the deciding move, each player's accuracy, and who was winning after each move.
    /// The caller must escape `names`.
    ///
    /// The last of these is a row with one `symbol` per move: the winning side's piece, or a neutral sign for a draw.
    pub fn review_summary(self, review: &Review, names: &BySide<String>, symbol: impl Fn(Outcome) -> String) -> String {
        let mut lines = self.review_verdict(review, names);
        lines.extend(Side::BOTH.map(|side| self.review_accuracy(review, side, &names[side])));
        if !review.moves().is_empty() {
            lines.push(text!(self, "review-strip", level = symbol(Outcome::Draw)));
            lines.push(review.moves().iter().map(|reviewed| symbol(reviewed.prospect())).collect());
        }
        if review.certainty() == Certainty::Estimate {
            lines.push(text!(self, "review-estimate"));
        }
        lines.join("\n")
    }

    /// The deciding move, and what would have been better.
    pub fn review_verdict(self, review: &Review, names: &BySide<String>) -> Vec<String> {
        let Some((decider, last)) = review.deciding_move().zip(review.moves().last()) else {
            return vec![text!(self, "review-no-mistake")];
        };
        let (number, name) = (decider.number(), &names[decider.side()]);
        let [played, best] = [decider.played, decider.best].map(|known| decider.before.variant().move_name(known.cell));
        // With estimated values, the expected result can change again after the last proved mistake.
        let result_stood = decider.prospect() == last.prospect();
        let mistake = if result_stood && Ending::on_board(&last.before.play_unchecked(last.played.cell)).is_some() {
            text!(self, "review-decider", number = number, name = name, played = played)
        } else {
            text!(self, "review-last-mistake", number = number, name = name, played = played)
        };
        let remedy = match decider.best.value {
            Value::WinsIn(moves) => text!(self, "review-best-wins", best = best, moves = moves),
            _ if decider.best.is_unclear() => text!(self, "review-best-unclear", best = best),
            _ => text!(self, "review-best-draws", best = best),
        };
        vec![mistake, remedy]
    }

    fn review_accuracy(self, review: &Review, side: Side, name: &str) -> String {
        let accuracy = review.accuracy(side);
        let (kept, chances) = (accuracy.kept, accuracy.chances);
        let Some(percent) = accuracy.percent() else { return text!(self, "review-no-chances", name = name) };
        text!(self, "review-accuracy", name = name, percent = percent, kept = kept, chances = chances)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Engine};
    use crate::rules::{Board, History};

    fn summary(board: Board, moves: &str) -> String {
        let game = History::parse(board.variant(), moves).unwrap();
        let review = Review::of(&game, &mut Engine::new(), &mut Budget::nodes(100_000));
        let symbol = |outcome| match outcome {
            Outcome::Win(side) => BySide(["a", "b"])[side].to_owned(),
            Outcome::Draw => "=".to_owned(),
        };
        Language::ENGLISH.review_summary(&review, &BySide(["ann", "ben"].map(str::to_owned)), symbol)
    }

    #[test]
    fn a_missed_win_says_how_near_it_was() {
        let summary = summary(Board::TicTac3x3, "142596");
        assert!(summary.starts_with("Move 5 decided the game: ann played 9.\nPlaying 3 would have won at once.\n"));
        assert!(summary.ends_with("\n=aaabb"), "{summary}");
    }

    #[test]
    fn a_mistake_did_not_decide_a_game_that_ended_off_the_board() {
        assert!(summary(Board::TicTac3x3, "12").starts_with("The last mistake was move 2: ben played 2.\n"));
    }

    #[test]
    fn a_game_without_moves_has_no_mistake_accuracy_or_strip() {
        let summary = summary(Board::TicTac3x3, "");
        assert!(summary.starts_with("Neither player made a mistake.\nAccuracy of ann: no move could"));
        assert_eq!(summary.lines().count(), 3);
    }

    #[test]
    fn only_a_proved_draw_is_said_to_hold() {
        assert!(summary(Board::TicTac3x3, "12").contains("would have held the draw"));
        let summary = summary(Board::Connect9x7, "5566774");
        assert!(summary.contains("might have held") && !summary.contains("the draw"), "{summary}");
    }

    #[test]
    fn an_unfinished_search_is_called_an_estimate() {
        assert!(summary(Board::TicTac9x9, "e5").contains("estimate"));
        assert!(!summary(Board::TicTac3x3, "5").contains("estimate"));
    }
}
