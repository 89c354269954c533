//! Leaderboards and profiles.

use super::games::page_buttons;
use super::markup::{DOT, escape, relative_time};
use super::names::{period_name, ranking_name, side_name};
use super::puzzle::streak_line;
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, Embed, Message};
use crate::game::PlayerId;
use crate::rating::{GameResult, Ranking, Record, Standing};
use crate::room::Room;
use crate::service::{BoardProfile, Leaderboard, PAGE_LENGTH, Profile};
use crate::store::LeaderboardRow;
use crate::text;
use crate::text::Language;

const MEDALS: [&str; 3] = [" 🥇", " 🥈", " 🥉"];

pub fn leaderboard(page: &Leaderboard, language: Language) -> Message {
    let mut title = vec![language.board_name(page.board), ranking_name(language, page.ranking)];
    if let Ranking::Wins(period) = page.ranking {
        title.push(period_name(language, period));
    }
    let mut lines: Vec<String> = page.lines.iter().map(|row| line(page, row, language)).collect();
    if lines.is_empty() {
        let command = format!("`/{}`", <&str>::from(page.board.game()));
        lines.push(match page.ranking {
            _ if page.page > 0 => text!(language, "leaderboard-past-end"),
            Ranking::Rating => text!(language, "leaderboard-empty", command = command),
            Ranking::Wins(_) | Ranking::Streak => text!(language, "leaderboard-empty-wins", command = command),
            Ranking::Bot => text!(language, "leaderboard-empty-bot", command = command),
        });
    }
    lines.extend(page.own.iter().map(|own| format!("…\n{}", line(page, own, language))));
    let shows_rule = page.ranking.needs_opponents() && !page.lines.is_empty();
    let footer = shows_rule.then(|| text!(language, "leaderboard-rule", count = Standing::OPPONENTS_TO_RANK));

    let button = |number| ButtonId::Leaderboard(page.board, page.ranking, number);
    let mut buttons = page_buttons(page.page, page.has_next_page, button, language);
    let own_page = page.own.as_ref().map(|own| own.rank.saturating_sub(1) / PAGE_LENGTH);
    let far_page = own_page.filter(|own| own.abs_diff(page.page) > 1);
    buttons.extend(far_page.map(|own| Button::new(button(own), text!(language, "button-go-to-page", page = own + 1))));
    Message::from(Embed { title: title.join(DOT), text: lines.join("\n"), footer }).with_row(buttons)
}

fn line(page: &Leaderboard, row: &LeaderboardRow, language: Language) -> String {
    let standing = &row.standing;
    let score = match page.ranking {
        Ranking::Rating => standing.shown_rating().to_string(),
        Ranking::Wins(_) => text!(language, "count-wins", count = page.ranking.count(standing)),
        Ranking::Streak => text!(language, "count-streak", count = standing.best_streak),
        Ranking::Bot => standing.ladder.map(|level| language.level_name(level, page.board)).unwrap_or_default(),
    };
    let medal = MEDALS.get(row.rank.saturating_sub(1) as usize).unwrap_or(&"");
    let mut parts = vec![format!("{}. {} {score}{medal}", row.rank, escape(&row.name))];
    if page.ranking.needs_opponents() && standing.missing_opponents() > 0 {
        parts.push(text!(language, "leaderboard-missing", count = standing.missing_opponents()));
    }
    parts.join(DOT)
}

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
    let opponent = side_name(room, game, !side, language);
    let mut parts = vec![text!(language, key, name = opponent)];
    parts.extend(game.assisted.then(|| text!(language, "profile-assisted")));
    parts.extend([language.board_name(game.terms.board), relative_time(room.ended_at()?)]);
    Some(parts.join(DOT))
}
