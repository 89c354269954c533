//! A person's turn: the prompt, the countdown above it, and the error messages for illegal moves.

use super::console::{Console, Stop};
use crate::game::{Action, Actor, Game, PlayerId, RuleError, Timestamp};
use crate::rules::{Gravity, IllegalMove, Position};
use crate::text;
use crate::text::{Language, clock_face};

/// Asks until the player makes a legal move or runs out of time, and returns the game after that.
pub fn take(
    console: &mut dyn Console,
    language: Language,
    game: &Game,
    player: PlayerId,
    name: &str,
) -> Result<Game, Stop> {
    let moves = valid_moves(game.position());
    let listed: Vec<String> = moves.chunks(MOVES_PER_LINE).map(|line| line.join(" ")).collect();
    loop {
        console.say(&text!(language, "terminal-valid-moves", moves = listed.join("\n  ")))?;
        let mut countdown = time_left(language, game, console.now());
        if let Some(countdown) = &countdown {
            console.say(countdown)?;
        }
        console.write(&format!("{} ", text!(language, "terminal-to-move", name = name)))?;

        let typed = loop {
            if let Ok((timed_out, _)) = game.apply(Actor::Referee, Action::CallTime, console.now()) {
                console.abandon_prompt()?;
                return Ok(timed_out);
            }
            if let Some(typed) = console.poll_answer()? {
                break typed;
            }
            if let Some(newer) = time_left(language, game, console.now()).filter(|new| Some(new) != countdown.as_ref())
            {
                console.rewrite_line_above(countdown.insert(newer))?;
            }
        };

        let aim = game.history.variant().read_move(&typed).map_err(RuleError::from);
        let reason = match aim.and_then(|aim| game.apply(Actor::Person(player), Action::Move(aim), console.now())) {
            Ok((next, _)) => return Ok(next),
            Err(RuleError::Illegal(IllegalMove::ColumnFull)) => text!(language, "terminal-column-full"),
            Err(RuleError::Illegal(IllegalMove::CellTaken)) => text!(language, "terminal-cell-taken"),
            Err(RuleError::Illegal(IllegalMove::OffBoard)) => text!(language, "terminal-off-board"),
            Err(_) => text!(language, "terminal-unreadable", example = moves.get(moves.len() / 2).cloned()),
        };
        console.say(&reason)?;
    }
}

/// The number of coordinates that fit in a line of 80 columns.
const MOVES_PER_LINE: usize = 18;

fn valid_moves(position: &Position) -> Vec<String> {
    let variant = position.variant();
    let mut cells: Vec<_> = position.legal_moves().iter().collect();
    if variant.gravity() == Gravity::On {
        cells.sort_by_key(|cell| cell.column);
    }
    cells.into_iter().map(|cell| variant.move_name(cell)).collect()
}

/// The countdown text. With game clocks, it also has the opponent's time.
fn time_left(language: Language, game: &Game, now: Timestamp) -> Option<String> {
    let time = clock_face(game.clock()?.deadline.since(now));
    let Some(other) = game.time_left(!game.to_move()?).filter(|_| game.has_game_clock()) else {
        return Some(text!(language, "terminal-time-left", time = time));
    };
    Some(text!(language, "terminal-both-clocks", time = time, other = clock_face(other)))
}
