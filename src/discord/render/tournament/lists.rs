//! `/tournament list`, and the leaderboard of trophies.

use super::card::status;
use super::names::{card_link, title};
use crate::discord::buttons::ButtonId;
use crate::discord::message::{Embed, Menu, Message};
use crate::discord::render::games::paged_buttons;
use crate::discord::render::leaderboard::{READER_MARK, medal, trophies_option};
use crate::discord::render::markup::{DOT, escape, relative_time, small};
use crate::discord::render::names::ranking_name;
use crate::game::PlayerId;
use crate::rating::{Period, Ranking};
use crate::rules::GameKind;
use crate::service::{Champion, PAGE_LENGTH};
use crate::store::Trophy;
use crate::text;
use crate::text::Language;
use crate::tournament::Tournament;

/// More could pass Discord's limit on the length of an embed.
pub const MAX_LISTED: usize = 10;

pub fn list(open: &[Tournament], winners: &[Trophy], language: Language) -> Message {
    let entry = |tournament: &Tournament| {
        let players = text!(language, "tournament-players", count = tournament.standings().len());
        // The name is not the link's text, because Discord shows no escaped text there.
        let link = format!("[{}]({})", text!(language, "list-view"), card_link(tournament));
        let details = [status(tournament, language), players].join(DOT);
        format!("**{}**{DOT}{link}\n{}", title(tournament, language), small(&details))
    };
    let mut lines: Vec<String> = open.iter().take(MAX_LISTED).map(entry).collect();
    lines.extend((open.len() > MAX_LISTED).then(|| "…".to_owned()));
    lines.extend(open.is_empty().then(|| text!(language, "list-empty")));
    lines.extend((!winners.is_empty()).then(|| format!("\n**{}**", text!(language, "list-winners"))));
    lines.extend(winners.iter().map(|Trophy { name, board, won_at, .. }| {
        [format!("🏆 {}", escape(name)), language.board_name(*board), relative_time(*won_at)].join(DOT)
    }));
    Embed { title: text!(language, "list-title"), text: lines.join("\n"), footer: None }.into()
}

pub fn champions(all: &[Champion], reader: PlayerId, page: u32, language: Language) -> Message {
    let ranked = || all.iter().zip(1_u32..);
    let page_of = |rank: u32| rank.saturating_sub(1) / PAGE_LENGTH;
    let last_page = ranked().last().map_or(0, |(_, rank)| page_of(rank));
    let (page, own) = (page.min(last_page), ranked().find(|(champion, _)| champion.latest.player == reader));
    let line = |(Champion { latest, trophies }, rank): (&Champion, u32)| {
        let mark = if latest.player == reader { READER_MARK } else { "" };
        format!("{rank}. {} **{trophies}** 🏆{}{mark}", escape(&latest.name), medal(rank))
    };
    let mut lines: Vec<String> = ranked().filter(|&(_, rank)| page_of(rank) == page).map(line).collect();
    lines.extend(own.filter(|&(_, rank)| page_of(rank) != page).map(|own| format!("…\n{}", line(own))));
    lines.extend(all.is_empty().then(|| text!(language, "leaderboard-empty-trophies")));
    let board = GameKind::default().usual_board();
    let others = [Ranking::Rating, Ranking::Wins(Period::All), Ranking::Streak, Ranking::Bot];
    let others = others.map(|ranking| (ButtonId::Leaderboard(board, ranking, 0), ranking_name(language, ranking)));
    let lists = others.into_iter().chain([trophies_option(language)]);
    Message {
        embed: Some(Embed { title: text!(language, "ranking-trophies"), text: lines.join("\n"), footer: None }),
        rows: paged_buttons(page, page < last_page, own.map(|(_, rank)| page_of(rank)), ButtonId::Trophies, language),
        menus: vec![Menu::new(text!(language, "option-by"), lists).showing(ButtonId::Trophies(0))],
        ..Message::default()
    }
}
