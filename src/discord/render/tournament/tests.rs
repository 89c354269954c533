//! A tournament's messages against Discord's limits, in every language.

use strum::VariantArray;

use super::*;
use crate::discord::message::Message;
use crate::discord::render::tests::{assert_no_row_wraps, assert_within_limits};
use crate::discord::render::{View, room};
use crate::game::PlayerId;
use crate::room::{Appearance, Person, RoleId, Theme};
use crate::rules::Board;
use crate::service::Champion;
use crate::store::Trophy;
use crate::testing::{BOARD_MESSAGE, LOCATION, NOW};
use crate::tournament::tests::{Evening, Finish, favourite_wins, plan};
use crate::tournament::{Format, Notice, Plan, Repeat, Tournament};

/// As long as a name can become, with as many emoji as it can keep.
fn worst_name(length: usize) -> String {
    "😀".repeat(8) + &"*".repeat(length - 8)
}

fn messages(tournament: &Tournament, language: Language) -> Vec<Message> {
    let players: Vec<PlayerId> = tournament.people().collect();
    let page = |number| {
        let page = standings(tournament, players[0], number, language);
        let boards = page.live_games().into_iter().map(|room| (room, (LOCATION, Some(BOARD_MESSAGE)))).collect();
        page.with_links(&boards)
    };
    let trophy = Trophy { player: players[0], name: worst_name(32), board: Board::TicTac9x9, won_at: NOW };
    let all: Vec<_> = (0..30).map(|_| Champion { latest: trophy.clone(), trophies: 100 }).collect();
    let mut messages = vec![card(tournament), announcement(tournament), notice(tournament, Notice::RoleNotGiven)];
    messages.extend([page(0), page(2), page(u32::MAX), champions(&all, players[0], 2, language)]);
    messages.extend(tournament.is_open().then(|| list(&vec![tournament.clone(); 11], &vec![trophy; 5], language)));
    messages.extend(players.iter().chain([&PlayerId(9)]).map(|&player| situation(tournament, player, language)));
    messages.extend(reminders(tournament, &[players[0]; 256]));
    messages
}

#[test]
fn every_message_of_a_tournament_fits_discord_in_every_language() {
    for (language, &format) in Language::all().flat_map(|it| Format::VARIANTS.iter().map(move |format| (it, format))) {
        let mut evening = Evening::new(Plan {
            name: Some(worst_name(50)),
            repeat: Repeat::Weekly,
            role: Some(RoleId(u64::MAX)),
            organiser: None,
            appearance: Appearance { theme: Theme::Classic, language },
            ..plan(format, None)
        });
        for player in 0..23 {
            evening.tournament.join(Person::new(PlayerId(u64::MAX - player), worst_name(32)), 1500, NOW).unwrap();
        }
        let mut all = messages(&evening.tournament, language);
        evening.tournament.start(NOW).unwrap();
        evening.pass(std::time::Duration::ZERO);
        all.extend(messages(&evening.tournament, language));
        evening.finish(|_| Finish::NoShow);
        evening.play_out(favourite_wins);
        all.extend(messages(&evening.tournament, language));
        all.extend(evening.finished.iter().take(20).map(|game| room(game, View::public(game, None))));
        for message in &all {
            assert_within_limits(message);
            assert_no_row_wraps(message);
        }
        assert!(
            [summary(&evening.tournament, language), thread_name(&evening.tournament)]
                .iter()
                .all(|text| text.encode_utf16().count() <= 100)
        );
    }
}
