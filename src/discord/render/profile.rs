//! A player's profile.

use super::markup::{DOT, escape, relative_time};
use super::names::side_name;
use super::puzzle::streak_line;
use crate::discord::message::{Embed, Message};
use crate::game::PlayerId;
use crate::rating::{GameResult, Record};
use crate::room::Room;
use crate::service::{BoardProfile, Profile};
use crate::text;
use crate::text::Language;

pub fn profile(profile: &Profile, name: &str, reader_name: &str) -> Message {
    let language = profile.public_language;
    let mut sections: Vec<String> = profile.boards.iter().map(|board| board_section(board, language)).collect();
    if profile.puzzle_streak.best > 0 {
        sections.push(streak_line(profile.puzzle_streak, language));
    }
    if profile.head_to_head.games() > 0 {
        let (caller, record) = (escape(reader_name), record(profile.head_to_head, language));
        let name = escape(name);
        sections.push(text!(language, "profile-head-to-head", caller = caller, name = name, record = record));
    }
    let games: Vec<String> =
        profile.last_games.iter().filter_map(|room| game_line(room, profile.player, language)).collect();
    if !games.is_empty() {
        sections.push(format!("**{}**\n{}", text!(language, "profile-last-games"), games.join("\n")));
    }
    if sections.is_empty() {
        sections.push(text!(language, "profile-empty"));
    }
    let charted = profile.boards.first().filter(|_| !profile.ratings.is_empty());
    let footer = charted.map(|top| text!(language, "profile-chart", game = language.board_name(top.board)));
    Embed { title: escape(name), text: sections.join("\n\n"), footer }.into()
}

fn board_section(BoardProfile { board, standing, rank }: &BoardProfile, language: Language) -> String {
    let mut heading = vec![format!("**{}**", language.board_name(*board))];
    let mut details = Vec::new();
    if standing.record.games() > 0 {
        heading.push(standing.shown_rating().to_string());
        heading.extend(rank.map(|rank| text!(language, "profile-rank", rank = rank)));
        if standing.missing_opponents() > 0 {
            details.push(text!(language, "profile-unranked", count = standing.missing_opponents()));
        }
        details.push(record(standing.record, language));
        details.push(text!(language, "profile-streak", current = standing.streak, best = standing.best_streak));
    }
    details.extend(
        standing.ladder.map(|level| text!(language, "profile-ladder", level = language.level_name(level, *board))),
    );
    format!("{}\n{}", heading.join(DOT), details.join("\n"))
}

fn record(record: Record, language: Language) -> String {
    let counts = [("count-wins", record.wins), ("count-draws", record.draws), ("count-losses", record.losses)];
    counts.map(|(key, count)| text!(language, key, count = count)).join(", ")
}

fn game_line(room: &Room, player: PlayerId, language: Language) -> Option<String> {
    let game = room.game()?;
    let side = game.side_played_by(player)?;
    let key = match GameResult::of(game.ending()?.outcome()?, side) {
        GameResult::Win => "profile-won",
        GameResult::Draw => "profile-drew",
        GameResult::Loss => "profile-lost",
    };
    let name = side_name(room, game, !side, language);
    // Nobody's name can be bold, so a friend who is called "Perfect" cannot pass for the bot.
    let opponent = if game.seats[!side].level().is_some() { format!("**{name}**") } else { name };
    let mut parts = vec![text!(language, key, name = opponent)];
    parts.extend(game.assisted.then(|| text!(language, "profile-assisted")));
    parts.extend([language.board_name(game.terms.board), relative_time(room.ended_at()?)]);
    Some(parts.join(DOT))
}
