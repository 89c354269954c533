//! The public card: what the tournament is, when it starts, who is in and who leads.

use super::button;
use super::names::{entrant_name, format_name, repeat_name, round_name, title};
use super::standings::top_lines;
use crate::discord::buttons::TournamentButton::{Join, Leave, MyGame, Standings, Start};
use crate::discord::message::{Embed, Message};
use crate::discord::render::markup::{DOT, escape, mention, relative_time, small};
use crate::discord::render::names::{opening_name, series_name, timer_name};
use crate::pictures::Ink;
use crate::service::OpeningKind;
use crate::text;
use crate::text::Language;
use crate::tournament::{Conclusion, Format, Phase, Repeat, Thread, Tournament};

/// Each name can hold eight emoji, and Discord draws 199 in a block.
const NAMES_SHOWN: usize = 20;
const LEADERS_SHOWN: usize = 5;

pub fn card(tournament: &Tournament) -> Message {
    let language = tournament.plan().appearance.language;
    let text = [terms(tournament, language), players(tournament, language)].join("\n\n");
    let footer = tournament.is_open().then(|| rules(tournament.plan().format, language));
    let (rows, accent): (&[&[_]], _) = match tournament.phase() {
        Phase::SignUp => (&[&[Join, Leave, Start]], None),
        Phase::Arena(_) | Phase::Rounds { .. } => (&[&[MyGame, Standings], &[Join, Leave]], None),
        Phase::Over(Conclusion::Finished { .. }) => (&[&[Standings]], Some(Ink::Yellow.rgb())),
        Phase::Over(_) => (&[], Some(Ink::Grey.rgb())),
    };
    let embed = Some(Embed { title: title(tournament, language), text, footer });
    let card = Message { content: heading(tournament, language), embed, accent, ..Message::default() };
    rows.iter()
        .fold(card, |card, row| card.with_row(row.iter().map(|&it| button(tournament.id(), it, language)).collect()))
}

/// Where it stands, in a few words.
pub fn status(tournament: &Tournament, language: Language) -> String {
    let round = || round_name(tournament.current_round(), language);
    match tournament.phase() {
        Phase::SignUp => text!(language, "tournament-starts", time = relative_time(tournament.plan().starts_at)),
        Phase::Arena(end) => text!(language, "tournament-ends", time = relative_time(end.deadline)),
        Phase::Rounds { .. } => round(),
        Phase::Over(Conclusion::Finished { winner: Some(winner) }) => {
            text!(language, "tournament-won-by", name = entrant_name(tournament, winner, language))
        }
        Phase::Over(Conclusion::Finished { winner: None }) => text!(language, "tournament-no-winner"),
        Phase::Over(Conclusion::TooFewPlayers) => text!(language, "tournament-too-few"),
        Phase::Over(Conclusion::Cancelled) => text!(language, "tournament-cancelled"),
    }
}

/// Mentions belong here, because an embed may show them as raw ids.
fn heading(tournament: &Tournament, language: Language) -> String {
    let plan = tournament.plan();
    let mut lines = vec![format!("**{}**", status(tournament, language))];
    lines.extend((tournament.phase() == Phase::SignUp).then(|| small(&format!("<t:{}:F>", plan.starts_at.seconds()))));
    if let Thread::Open(thread) = tournament.posts().thread() {
        lines.push(text!(language, "tournament-boards", thread = format!("<#{}>", thread.0)));
    }
    let organiser = plan.organiser.map(|player| text!(language, "tournament-organiser", name = mention(player)));
    let prize = plan.role.map(|role| text!(language, "tournament-prize", role = format!("<@&{}>", role.0)));
    lines.extend(organiser.into_iter().chain(prize).map(|line| small(&line)));
    lines.join("\n")
}

fn terms(tournament: &Tournament, language: Language) -> String {
    let plan = tournament.plan();
    let rounds = if tournament.has_started() { Some(tournament.rounds().into()) } else { plan.length };
    let length = match plan.format {
        Format::Arena => Some(text!(language, "time-minutes", count = plan.arena_minutes())),
        Format::Knockout | Format::Swiss => rounds.map(|rounds| text!(language, "tournament-rounds", count = rounds)),
    };
    // Without a name, these two are the title.
    let kind = plan.name.iter().flat_map(|_| [format_name(language, plan.format), language.board_name(plan.board)]);
    let mut lines = Vec::from_iter(kind.chain(length).reduce(|line, part| line + DOT + &part));
    lines.push(timer_name(language, plan.timer));
    if !plan.series.is_single() {
        lines.push(text!(language, "tournament-match-length", series = series_name(language, plan.series)));
    }
    lines.extend(plan.has_openings.then(|| opening_name(language, OpeningKind::Balanced)));
    if plan.format == Format::Swiss && plan.length > rounds {
        lines.push(text!(language, "tournament-fewer-rounds"));
    }
    if plan.repeat != Repeat::Never && tournament.is_open() {
        let start = plan.starts_at.utc();
        let hour = format!("{:02}:{:02}", start.hour(), start.minute());
        lines.push(text!(language, "tournament-repeats", repeat = repeat_name(language, plan.repeat), hour = hour));
    }
    lines.join("\n")
}

fn players(tournament: &Tournament, language: Language) -> String {
    let (count, names) = if tournament.has_started() && !tournament.pairings().is_empty() {
        let rows = tournament.standings();
        (rows.len(), top_lines(tournament, &rows, LEADERS_SHOWN, language))
    } else {
        let count = tournament.active_players().count();
        let names = tournament.active_players().take(NAMES_SHOWN).map(|person| escape(&person.name));
        (count, names.chain((count > NAMES_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(", "))
    };
    format!("**{}**\n{names}", text!(language, "tournament-players", count = count)).trim_end().to_owned()
}

fn rules(format: Format, language: Language) -> String {
    match format {
        Format::Arena => text!(language, "rules-arena"),
        Format::Knockout => text!(language, "rules-knockout"),
        Format::Swiss => text!(language, "rules-swiss"),
    }
}
