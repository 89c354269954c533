//! A room's state in words: whose turn it is, what was played, and how it ended.

use super::markup::{DOT, mention, relative_time, small};
use super::names::{person_name, side_mention, side_name};
use super::view::{View, piece_label, side_label};
use crate::discord::tiles::TileSet;
use crate::game::{AbortCause, Challenge, ChallengeEnd, DrawCause, Ending, Game, Phase, Rematch, WinCause};
use crate::room::{BoardStyle, Note, RatingStatus, Room, Stage};
use crate::rules::Side;
use crate::text;
use crate::text::Language;

pub fn status(room: &Room, tiles: Option<&TileSet>, language: Language) -> String {
    status_in(room, View { language, ..View::public(room, tiles) })
}

pub fn status_in(room: &Room, view: View) -> String {
    let mut lines = match room.stage() {
        Stage::Challenge(challenge) => vec![challenge_line(room, challenge, view.language)],
        Stage::Game(game) => game_lines(room, game, view),
    };
    lines.extend(room.note().map(|note| note_line(room, note, view.language)));
    lines.join("\n")
}

fn challenge_line(room: &Room, challenge: &Challenge, language: Language) -> String {
    let (name, game) = (person_name(room, challenge.challenger, language), language.board_name(challenge.terms.board));
    let invitation = match (challenge.closed, challenge.target) {
        (None, Some(target)) => {
            text!(language, "challenge-named", opponent = mention(target), name = name, game = game)
        }
        (None, None) => text!(language, "challenge-open", name = name, game = game),
        (Some(ChallengeEnd::Declined), Some(target)) => {
            return text!(language, "challenge-declined", name = person_name(room, target, language), game = game);
        }
        (Some(ChallengeEnd::Expired), _) => return text!(language, "challenge-expired", name = name, game = game),
        (Some(_), _) => {
            let cancelled = text!(language, "challenge-cancelled", name = name, game = game);
            let by = room.stopped_by().map(|it| small(&text!(language, "reason-stopped-by", name = mention(it))));
            return [cancelled].into_iter().chain(by).collect::<Vec<_>>().join("\n");
        }
    };
    [invitation, text!(language, "challenge-expires", time = relative_time(challenge.expiry.deadline))].join(DOT)
}

fn game_lines(room: &Room, game: &Game, view: View) -> Vec<String> {
    let language = view.language;
    let name = |side| side_name(room, game, side, language);
    let next = game.position().side_to_move();
    let last_move = game.history.last_move().map(
        |cell| text!(language, "status-played", name = name(!next), move = game.history.variant().move_name(cell)),
    );
    let mut extras = Vec::new();
    let (headline, details) = match game.phase {
        Phase::Playing { clock, draw_offer } => {
            let (player, piece) = (side_mention(room, game, next, language), piece_label(room, next, view));
            let key = if game.engine_to_move().is_some() { "status-thinking" } else { "status-to-move" };
            let turn = text!(language, key, name = player, piece = piece);
            let time = clock.map(|clock| text!(language, "status-time", time = relative_time(clock.deadline)));
            // The emoji board shows the column. One more line would move the buttons between the two taps.
            let picked_column = view.picked_column.filter(|_| view.style == BoardStyle::Text);
            extras.extend(picked_column.map(|column| text!(language, "status-picked", column = column + 1)));
            extras.extend(draw_offer.map(|side| text!(language, "status-draw-offered", name = name(side))));
            (turn, [last_move, time])
        }
        Phase::Over { ending, rematch } => {
            extras.extend(rating_lines(room, game, view).into_iter().flatten());
            extras.extend(match rematch {
                Rematch::Unasked => None,
                Rematch::AskedBy(side) => room.rematch_expires_at().map(|expiry| {
                    let expiry = text!(language, "challenge-expires", time = relative_time(expiry));
                    format!("{} ({expiry})", text!(language, "status-rematch-asked", name = name(side)))
                }),
                Rematch::Agreed => Some(text!(language, "status-rematch-started")),
            });
            let ended_by_move = Ending::on_board(game.position()).is_some();
            let [result, reason] = ending_parts(room, game, ending, view);
            (format!("## {result}"), [Some(reason), last_move.filter(|_| ended_by_move)])
        }
    };
    let details = details.into_iter().flatten().reduce(|first, second| first + DOT + &second);
    let small_print = details.into_iter().chain(score_line(room, game, language)).map(|line| small(&line));
    std::iter::once(headline).chain(small_print).chain(extras).collect()
}

/// A line for each player, such as "ann 1500 → 1516 (+16)".
fn rating_lines(room: &Room, game: &Game, view: View) -> Option<[String; 2]> {
    let Some(RatingStatus::Rated { before, after: Some(after) }) = room.rating() else { return None };
    Some(Side::BOTH.map(|side| {
        let (name, before, after) = (side_label(room, game, side, view), before[side], after[side]);
        format!("{name} {before} → **{after}** ({:+})", after.points - before.points)
    }))
}

/// The result, then the reason.
pub fn ending_parts(room: &Room, game: &Game, ending: Ending, view: View) -> [String; 2] {
    let language = view.language;
    let name = |side| side_name(room, game, side, language);
    let result = match ending {
        Ending::Win(side, _) => {
            text!(
                language,
                "status-wins",
                name = side_mention(room, game, side, language),
                piece = piece_label(room, side, view)
            )
        }
        Ending::Draw(_) => text!(language, "status-draw"),
        Ending::Aborted(_) => text!(language, "status-aborted"),
    };
    let reason = match ending {
        Ending::Win(_, WinCause::Line) => text!(language, "reason-line", line = game.history.variant().line()),
        Ending::Win(side, WinCause::Forfeit) => text!(language, "reason-forfeit", name = name(!side)),
        Ending::Win(side, WinCause::Timeout) => text!(language, "reason-timeout", name = name(!side)),
        Ending::Draw(DrawCause::Full) => text!(language, "reason-full"),
        Ending::Draw(DrawCause::Blocked) => text!(language, "reason-blocked"),
        Ending::Draw(DrawCause::Agreed) => text!(language, "reason-agreed"),
        Ending::Draw(DrawCause::Timeout) => {
            let side = game.position().side_to_move();
            text!(language, "reason-timeout-draw", name = name(side), opponent = name(!side))
        }
        Ending::Aborted(AbortCause::Left(side)) => text!(language, "reason-left", name = name(side)),
        Ending::Aborted(AbortCause::NoFirstMove(side)) => text!(language, "reason-no-first-move", name = name(side)),
        Ending::Aborted(AbortCause::Unseen(side)) => text!(language, "reason-unseen", name = name(side)),
        Ending::Aborted(AbortCause::Stopped) => match room.stopped_by() {
            Some(moderator) => text!(language, "reason-stopped-by", name = mention(moderator)),
            None => text!(language, "reason-stopped"),
        },
    };
    [result, reason]
}

/// Only from the second game of a pair on.
fn score_line(room: &Room, game: &Game, language: Language) -> Option<String> {
    let this_game = u32::from(game.ending().and_then(Ending::outcome).is_some());
    (game.tally.games() > this_game).then(|| {
        let [first, second] = Side::BOTH.map(|side| side_name(room, game, side, language));
        let score = format!("{first} {}–{} {second}", game.tally.wins[Side::First], game.tally.wins[Side::Second]);
        text!(language, "status-score", score = score, draws = game.tally.draws)
    })
}

fn note_line(room: &Room, note: Note, language: Language) -> String {
    match note {
        Note::Undone => text!(language, "remark-undone"),
        Note::DrawDeclined => text!(language, "remark-draw-declined"),
        Note::TimeGivenBack => text!(language, "remark-time-given-back"),
        Note::Relocated => {
            let players: Vec<String> = room.people().iter().map(|person| mention(person.id)).collect();
            text!(language, "remark-relocated", players = players.join(" "))
        }
    }
}
