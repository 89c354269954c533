//! A page of a leaderboard, with the buttons and menus that lead to the others.

use strum::VariantArray;

use super::games::page_buttons;
use super::markup::{DOT, escape};
use super::names::{period_name, ranking_name};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, Embed, Menu, Message};
use crate::rating::{Period, Ranking, Record, Standing};
use crate::rules::Board;
use crate::service::{Leaderboard, PAGE_LENGTH};
use crate::store::LeaderboardRow;
use crate::text;
use crate::text::Language;

const MEDALS: [&str; 3] = [" 🥇", " 🥈", " 🥉"];
const READER_MARK: &str = " ⬅️";
/// In some languages a third button would wrap on a phone.
const BUTTONS_PER_ROW: usize = 2;

pub fn leaderboard(page: &Leaderboard, language: Language) -> Message {
    let title = [language.board_name(page.board), list_name(page.ranking, language)].join(DOT);
    Message {
        embed: Some(Embed { title, text: lines(page, language).join("\n"), footer: footer(page, language) }),
        rows: buttons(page, language).chunks(BUTTONS_PER_ROW).map(<[_]>::to_vec).collect(),
        menus: menus(page, language),
        ..Message::default()
    }
}

fn list_name(ranking: Ranking, language: Language) -> String {
    match ranking {
        Ranking::Wins(period) => [ranking_name(language, ranking), period_name(language, period)].join(DOT),
        _ => ranking_name(language, ranking),
    }
}

/// Players who are not ranked come in groups, each under a heading that says what they are missing.
fn lines(page: &Leaderboard, language: Language) -> Vec<String> {
    let mut lines = if page.lines.is_empty() { vec![why_empty(page, language)] } else { Vec::new() };
    let mut group = 0;
    for (index, row) in rows(page).enumerate() {
        let missing = missing_opponents(page, row);
        if index == page.lines.len() {
            lines.push("…".to_owned());
        } else if index > 0 && missing != group {
            lines.push(String::new());
        }
        if missing != group {
            lines.extend((missing > 0).then(|| format!("-# {}", text!(language, "profile-unranked", count = missing))));
            group = missing;
        }
        lines.push(line(page, row, language));
    }
    lines
}

fn rows(page: &Leaderboard) -> impl Iterator<Item = &LeaderboardRow> {
    page.lines.iter().chain(&page.own)
}

fn missing_opponents(page: &Leaderboard, row: &LeaderboardRow) -> u32 {
    if page.ranking.needs_opponents() { row.standing.missing_opponents() } else { 0 }
}

fn why_empty(page: &Leaderboard, language: Language) -> String {
    let command = format!("`/{}`", <&str>::from(page.board.game()));
    match page.ranking {
        _ if page.page > 0 => text!(language, "leaderboard-past-end"),
        Ranking::Rating => text!(language, "leaderboard-empty", command = command),
        Ranking::Wins(_) | Ranking::Streak => text!(language, "leaderboard-empty-wins", command = command),
        Ranking::Bot => text!(language, "leaderboard-empty-bot", command = command),
    }
}

fn line(page: &Leaderboard, row: &LeaderboardRow, language: Language) -> String {
    let standing = &row.standing;
    let score = match page.ranking {
        Ranking::Rating => standing.shown_rating().to_string(),
        Ranking::Wins(_) => text!(language, "count-wins", count = page.ranking.count(standing)),
        Ranking::Streak => text!(language, "count-streak", count = standing.best_streak),
        Ranking::Bot => standing.ladder.map_or_default(|level| language.level_name(level, page.board)),
    };
    let Record { wins, draws, losses } = standing.record;
    let record = if shows_records(page.ranking) { format!(" `{wins}–{draws}–{losses}`") } else { String::new() };
    let (rank, name) = (row.rank, escape(&row.name));
    let medal = MEDALS.get(rank.saturating_sub(1) as usize).unwrap_or(&"");
    if row.player == page.reader {
        format!("{rank}. **{name} {score}**{record}{medal}{READER_MARK}")
    } else {
        format!("{rank}. {name} **{score}**{record}{medal}")
    }
}

/// A record counts the rated games of the whole season, so it would mislead beside any other score.
const fn shows_records(ranking: Ranking) -> bool {
    matches!(ranking, Ranking::Rating | Ranking::Wins(Period::All) | Ranking::Streak)
}

/// It explains only what is on the page.
fn footer(page: &Leaderboard, language: Language) -> Option<String> {
    let legend = (shows_records(page.ranking) && !page.lines.is_empty()).then(|| text!(language, "leaderboard-legend"));
    let has_unranked = rows(page).any(|row| missing_opponents(page, row) > 0);
    let rule = has_unranked.then(|| text!(language, "leaderboard-rule", count = Standing::OPPONENTS_TO_RANK));
    legend.into_iter().chain(rule).reduce(|legend, rule| legend + DOT + &rule)
}

fn buttons(page: &Leaderboard, language: Language) -> Vec<Button> {
    let button = |number| ButtonId::Leaderboard(page.board, page.ranking, number);
    let mut buttons = page_buttons(page.page, page.has_next_page, button, language);
    let own_page = page.own.as_ref().map(|own| own.rank.saturating_sub(1) / PAGE_LENGTH);
    let far_page = own_page.filter(|own| own.abs_diff(page.page) > 1);
    buttons.extend(far_page.map(|own| Button::new(button(own), text!(language, "button-go-to-page", page = own + 1))));
    buttons
}

fn menus(page: &Leaderboard, language: Language) -> Vec<Menu> {
    let first_page = |board, ranking| ButtonId::Leaderboard(board, ranking, 0);
    let boards = Board::VARIANTS.iter().map(|&board| (first_page(board, page.ranking), language.board_name(board)));
    let lists = Ranking::ALL.map(|ranking| (first_page(page.board, ranking), list_name(ranking, language)));
    let menus = [Menu::new(text!(language, "option-game"), boards), Menu::new(text!(language, "option-by"), lists)];
    menus.map(|menu| menu.showing(first_page(page.board, page.ranking))).into()
}
