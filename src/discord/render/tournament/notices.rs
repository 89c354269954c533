//! The messages that a tournament posts in its channel, apart from its card.

use super::button;
use super::card::status;
use super::names::{card_link, title};
use super::standings::top_lines;
use crate::discord::buttons::TournamentButton;
use crate::discord::message::{Embed, Message};
use crate::discord::render::markup::{DOT, mention, relative_time, small};
use crate::game::PlayerId;
use crate::pictures::Ink;
use crate::text;
use crate::tournament::{Conclusion, Notice, Phase, Repeat, Tournament};

const PODIUM: usize = 3;
/// More would not fit in a message.
const PINGS_PER_MESSAGE: usize = 64;

pub fn reminders(tournament: &Tournament, players: &[PlayerId]) -> Vec<Message> {
    let (plan, language) = (tournament.plan(), tournament.plan().appearance.language);
    let (name, time) = (title(tournament, language), relative_time(plan.starts_at));
    let words = text!(language, "tournament-reminder", tournament = name, time = time);
    let reminder = |players: &[PlayerId]| {
        let mentions: Vec<String> = players.iter().copied().map(mention).collect();
        let content = format!("{words} {}\n{}", card_link(tournament), mentions.join(" "));
        Message { pings: players.to_vec(), ..content.into() }
    };
    players.chunks(PINGS_PER_MESSAGE).map(reminder).collect()
}

/// How it ended. It notifies nobody unless the caller adds that.
pub fn announcement(tournament: &Tournament) -> Message {
    let (plan, language) = (tournament.plan(), tournament.plan().appearance.language);
    let name = title(tournament, language);
    let mut message = Message::from(match tournament.winner() {
        Some(winner) => {
            format!("## 🏆 {}", text!(language, "tournament-champion", name = mention(winner.id)))
        }
        None => [format!("**{name}**"), status(tournament, language)].join(DOT),
    });
    if plan.repeat != Repeat::Never && tournament.is_last_edition() {
        message = message.with_line(&small(&text!(language, "tournament-repeats-no-more")));
    }
    if !matches!(tournament.phase(), Phase::Over(Conclusion::Finished { winner: Some(_) })) {
        return message;
    }
    let text = top_lines(tournament, &tournament.standings(), PODIUM, language);
    Message { embed: Some(Embed { title: name, text, footer: None }), accent: Some(Ink::Yellow.rgb()), ..message }
        .with_row(vec![button(tournament.id(), TournamentButton::Standings, language)])
}

/// It calls the organiser, who is the one to act on it.
pub fn notice(tournament: &Tournament, notice: Notice) -> Message {
    let (plan, language) = (tournament.plan(), tournament.plan().appearance.language);
    let key = match notice {
        Notice::CardDeleted => "notice-card-deleted",
        Notice::ThreadLost => "notice-thread-lost",
        Notice::RoleNotGiven => "notice-role-not-given",
    };
    let heading = plan.organiser.map(mention).into_iter().chain([format!("**{}**", title(tournament, language))]);
    let message = Message::from(heading.collect::<Vec<_>>().join(DOT)).with_line(&text!(language, key));
    Message { pings: plan.organiser.into_iter().collect(), ..message }
}
