//! A page of a leaderboard, with the buttons and menus that lead to the others.

use strum::VariantArray;

use super::games::paged_buttons;
use super::markup::{DOT, escape};
use super::names::{period_name, ranking_name};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Button, Embed, Menu, Message};
use crate::rating::{Period, Ranking, Record, Standing};
use crate::room::Season;
use crate::rules::Board;
use crate::service::{Leaderboard, PAGE_LENGTH};
use crate::store::LeaderboardRow;
use crate::text;
use crate::text::Language;

const MEDALS: [&str; 3] = [" 🥇", " 🥈", " 🥉"];
pub(super) const READER_MARK: &str = " ⬅️";
/// Discord's limit on the options of a menu.
const LISTED_SEASONS: usize = 25;

pub fn leaderboard(page: &Leaderboard, language: Language) -> Message {
    let list = [language.board_name(page.board), list_name(page, page.ranking, language)];
    let season = page.is_past().then(|| season_name(page.season, language));
    let title = list.into_iter().chain(season).collect::<Vec<_>>().join(DOT);
    Message {
        embed: Some(Embed { title, text: lines(page, language).join("\n"), footer: footer(page, language) }),
        rows: buttons(page, language),
        menus: menus(page, language),
        ..Message::default()
    }
}

pub fn end_of_season(top_ten: &Leaderboard) -> Message {
    let language = top_ten.public_language;
    let content = text!(language, "season-ended", number = top_ten.season.number());
    Message { content, ..leaderboard(top_ten, language) }
}

fn season_name(season: Season, language: Language) -> String {
    text!(language, "season-name", number = season.number())
}

fn list_name(page: &Leaderboard, ranking: Ranking, language: Language) -> String {
    match ranking {
        Ranking::Wins(period) if !page.is_past() => {
            [ranking_name(language, ranking), period_name(language, period)].join(DOT)
        }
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
        _ if page.is_past() => text!(language, "season-empty"),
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
    let medal = medal(rank);
    if row.player == page.reader {
        format!("{rank}. **{name} {score}**{record}{medal}{READER_MARK}")
    } else {
        format!("{rank}. {name} **{score}**{record}{medal}")
    }
}

/// With a space before it, or nothing.
pub(super) fn medal(rank: u32) -> &'static str {
    MEDALS.get(rank.saturating_sub(1) as usize).unwrap_or(&"")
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

fn buttons(page: &Leaderboard, language: Language) -> Vec<Vec<Button>> {
    let button = |number| button_id(page, page.season, page.board, page.ranking, number);
    let own_page = page.own.as_ref().map(|own| own.rank.saturating_sub(1) / PAGE_LENGTH);
    paged_buttons(page.page, page.has_next_page, own_page, button, language)
}

fn menus(page: &Leaderboard, language: Language) -> Vec<Menu> {
    let first_page = |board, ranking| button_id(page, page.season, board, ranking, 0);
    let boards = Board::VARIANTS.iter().map(|&board| (first_page(board, page.ranking), language.board_name(board)));
    let is_offered =
        |ranking: &Ranking| !(page.is_past() && matches!(ranking, Ranking::Wins(Period::Month | Period::Week)));
    let list = |ranking| (first_page(page.board, ranking), list_name(page, ranking, language));
    let lists = Ranking::ALL.into_iter().filter(is_offered).map(list).chain([trophies_option(language)]);
    let season = |season| (button_id(page, season, page.board, page.ranking, 0), season_name(season, language));
    let seasons = (0..=page.current_season.0).rev().take(LISTED_SEASONS).map(Season).map(season);
    let mut menus =
        vec![Menu::new(text!(language, "option-game"), boards), Menu::new(text!(language, "option-by"), lists)];
    menus.extend(
        (page.current_season > Season::default()).then(|| Menu::new(text!(language, "option-season"), seasons)),
    );
    menus.into_iter().map(|menu| menu.showing(first_page(page.board, page.ranking))).collect()
}

fn button_id(page: &Leaderboard, season: Season, board: Board, ranking: Ranking, number: u32) -> ButtonId {
    if season == page.current_season {
        ButtonId::Leaderboard(board, ranking, number)
    } else {
        ButtonId::PastLeaderboard(season, board, ranking, number)
    }
}

pub(super) fn trophies_option(language: Language) -> (ButtonId, String) {
    (ButtonId::Trophies(0), text!(language, "ranking-trophies"))
}
