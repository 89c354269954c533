//! The standings: a table with its tie-breaks, or the bracket of a knockout.

use std::collections::HashMap;

use super::card::status;
use super::names::{entrant_name, round_name, title};
use crate::discord::buttons::{ButtonId, TournamentButton};
use crate::discord::message::{Embed, Message};
use crate::discord::render::games::paged_buttons;
use crate::discord::render::leaderboard::{READER_MARK, medal};
use crate::discord::render::markup::{DOT, link_to, small};
use crate::game::PlayerId;
use crate::rating::GameResult;
use crate::room::{Location, MessageId, RoomId};
use crate::rules::Side;
use crate::text;
use crate::text::Language;
use crate::tournament::{BracketLine, Conclusion, Format, Pairing, Phase, Row, Score, Seed, Status, Tournament};

const PAGE_LENGTH: usize = 10;
/// An arena has no limit on games, so only the last ones are listed.
const ARENA_RESULTS_SHOWN: usize = 7;

/// One line of the table or the bracket.
struct Line {
    /// It is shown above the first of the lines that share it.
    heading: Option<String>,
    text: String,
    details: Option<String>,
    live_game: Option<RoomId>,
    is_readers: bool,
}

/// One page. Its live games are known first, so that only their boards have to be looked up.
pub struct StandingsPage {
    message: Message,
    lines: Vec<Line>,
    language: Language,
}

pub fn standings(tournament: &Tournament, reader: PlayerId, page: u32, language: Language) -> StandingsPage {
    let reader = tournament.seed_of(reader);
    let (lines, legend) = match tournament.plan().format {
        Format::Arena => (table(tournament, reader, language), "legend-arena"),
        Format::Swiss => (table(tournament, reader, language), "legend-swiss"),
        Format::Knockout => (bracket(tournament, reader, language), "rules-knockout"),
    };
    let page_of = |index: usize| u32::try_from(index / PAGE_LENGTH).unwrap_or(u32::MAX);
    let last_page = page_of(lines.len().saturating_sub(1));
    let (page, own_page) = (page.min(last_page), lines.iter().position(|line| line.is_readers).map(page_of));
    let id = |page| ButtonId::Tournament(tournament.id(), TournamentButton::Page(page));
    let (title, footer) = (title(tournament, language), Some(text!(language, legend)));
    let message = Message {
        embed: Some(Embed { title, text: status(tournament, language), footer }),
        rows: paged_buttons(page, page < last_page, own_page, id, language),
        ..Message::default()
    };
    let lines = lines.into_iter().skip(page as usize * PAGE_LENGTH).take(PAGE_LENGTH).collect();
    StandingsPage { message, lines, language }
}

impl StandingsPage {
    pub fn live_games(&self) -> Vec<RoomId> {
        self.lines.iter().filter_map(|line| line.live_game).collect()
    }

    pub fn with_links(self, boards: &HashMap<RoomId, (Location, Option<MessageId>)>) -> Message {
        let (mut texts, mut last_heading) = (Vec::new(), None);
        for Line { heading, text, details, live_game, is_readers } in self.lines {
            if heading != last_heading {
                texts.extend(heading.as_ref().map(|heading| format!("\n__{heading}__")));
                last_heading = heading;
            }
            let link = live_game.and_then(|room| boards.get(&room)).map_or_default(|&(location, board)| {
                format!("{DOT}[{}]({})", text!(self.language, "standings-watch"), link_to(location, board))
            });
            texts.push(format!("{text}{link}{}", if is_readers { READER_MARK } else { "" }));
            texts.extend(details.map(|details| small(&details)));
        }
        let embed = self
            .message
            .embed
            .map(|embed| Embed { text: format!("{}\n\n{}", embed.text, texts.join("\n").trim_start()), ..embed });
        Message { embed, ..self.message }
    }
}

/// The first `count` of `rows`, for the card and the announcement.
pub fn top_lines(tournament: &Tournament, rows: &[Row], count: usize, language: Language) -> String {
    let lines = rows.iter().take(count).zip(1..).map(|(row, rank)| row_text(tournament, row, rank, language));
    lines.collect::<Vec<_>>().join("\n")
}

fn row_text(tournament: &Tournament, row: &Row, rank: u32, language: Language) -> String {
    let name = entrant_name(tournament, row.seed, language);
    let is_knockout = tournament.plan().format == Format::Knockout;
    let points = if is_knockout { String::new() } else { format!(" **{}**", row.points) };
    let mark = match (tournament.phase(), tournament.entrant(row.seed).status) {
        (_, Status::Removed) => " 🚫",
        (Phase::Over(Conclusion::Finished { winner: Some(_) }), _) => medal(rank),
        (Phase::Over(_), _) => "",
        _ if tournament.is_knocked_out(row.seed) => " ✖️",
        (_, Status::Paused) => " ⏸️",
        (Phase::Arena(_), _) if row.is_on_streak() => " 🔥",
        _ => "",
    };
    format!("{rank}. {name}{points}{mark}")
}

fn table(tournament: &Tournament, reader: Option<Seed>, language: Language) -> Vec<Line> {
    let rows = tournament.standings();
    let ranks: HashMap<Seed, u32> = rows.iter().map(|row| row.seed).zip(1..).collect();
    let result = |score: &Score| {
        let sign = match score.result {
            GameResult::Win => '+',
            GameResult::Draw => '=',
            GameResult::Loss => '−',
        };
        let rank = score.opponent.and_then(|opponent| ranks.get(&opponent));
        rank.map_or_else(|| text!(language, "standings-bye"), |rank| format!("{sign}{rank}"))
    };
    let details = |row: &Row| {
        let (tie_breaks, skipped) = match row.performance {
            Some(performance) => (performance.to_string(), row.scores.len().saturating_sub(ARENA_RESULTS_SHOWN)),
            None => (format!("BH {}{DOT}SB {}", row.buchholz, row.sonneborn_berger), 0),
        };
        let results = (skipped > 0).then(|| "…".to_owned()).into_iter().chain(row.scores[skipped..].iter().map(result));
        format!("{tie_breaks}{DOT}{}", results.collect::<Vec<_>>().join(" "))
    };
    let line = |(row, rank): (&Row, u32)| Line {
        heading: None,
        text: row_text(tournament, row, rank, language),
        details: (!row.scores.is_empty()).then(|| details(row)),
        live_game: tournament.open_pairing_of(row.seed).and_then(Pairing::room),
        is_readers: Some(row.seed) == reader,
    };
    rows.iter().zip(1..).map(line).collect()
}

/// The newest round comes first, because its games are the ones to watch.
fn bracket(tournament: &Tournament, reader: Option<Seed>, language: Language) -> Vec<Line> {
    let name = |seed| entrant_name(tournament, seed, language);
    let line = |round, line: BracketLine| {
        let (text, live_game, is_readers) = match line {
            BracketLine::Bye(seed) => {
                (format!("{}{DOT}{}", name(seed), text!(language, "standings-bye")), None, Some(seed) == reader)
            }
            BracketLine::Match(pairing) => {
                let [first, second] = Side::BOTH.map(|side| match pairing.result_of(side) {
                    Some(GameResult::Win) => format!("**{}**", name(pairing.players[side])),
                    Some(_) => format!("~~{}~~", name(pairing.players[side])),
                    None => name(pairing.players[side]),
                });
                let ([won, lost], live_game) =
                    (pairing.tally.wins.0, pairing.room().filter(|_| tournament.is_running()));
                let is_readers = reader.is_some_and(|seed| pairing.side_of(seed).is_some());
                (format!("{first} `{won}–{lost}` {second}"), live_game, is_readers)
            }
        };
        Line {
            heading: Some(round_name(tournament.round_name(round), language)),
            text,
            details: None,
            live_game,
            is_readers,
        }
    };
    tournament.bracket().rev().flat_map(|(round, lines)| lines.into_iter().map(move |it| line(round, it))).collect()
}
