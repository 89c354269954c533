//! Snapshots of messages, and a check that every message in every language is within Discord's limits.

use std::collections::HashSet;
use std::fmt::Write;

use strum::VariantArray;

use super::grid::Grid;
use super::markup::escape;
use super::skin::Skin;
use super::*;
use crate::analysis::Streak;
use crate::discord::message::{Label, MAX_ROWS, Message};
use crate::discord::rows::fits;
use crate::discord::tiles::TileSet;
use crate::engine::Level;
use crate::game::{Action, Actor, Challenge, ChallengeEnd, Game, PlayerId, Seat, Timestamp};
use crate::rating::{Period, Ranking, Record, ShownRating, Standing, Unrated};
use crate::room::{
    BoardStyle, ChannelAccess, DeadRoute, Delivery, PingKind, Preferences, RatingStatus, Room, RoomId, Season,
    Settings, Stage, Theme,
};
use crate::rules::{Aim, Board, BySide, History, Side};
use crate::service::{BoardProfile, Leaderboard, Profile};
use crate::store::LeaderboardRow;
use crate::testing::{ANN, BEN, BOARD_MESSAGE, FRIENDS, LOCATION, NOW, new_game, random_game, room_with, terms};
use crate::text::Language;

/// The longest that names get: each character escaped, or each two UTF-16 units.
const LONGEST_NAMES: [&str; 2] = ["********************************", "𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲𝒲"];

fn room_at(stage: Stage) -> Room {
    room_with(RoomId(u64::MAX), stage)
}

fn challenge(board: Board, target: Option<PlayerId>, closed: Option<ChallengeEnd>) -> Room {
    room_at(Stage::Challenge(Challenge { closed, ..Challenge::new(terms(board), ANN, Side::First, target, NOW) }))
}

fn replayed(board: Board, seats: [Seat; 2], moves: &History) -> Room {
    let mut room = room_at(new_game(board, seats));
    for (ply, &cell) in moves.moves().iter().enumerate() {
        room =
            after(&room, seats[ply % 2].person().map_or(Actor::Engine, Actor::Person), Action::Move(Aim::Cell(cell)));
    }
    rated(room)
}

fn rated(mut room: Room) -> Room {
    let ratings = |points| BySide([points, 3000 - points].map(|points| ShownRating { points, provisional: true }));
    let status = match room.game().map(Game::is_between_people) {
        Some(true) => RatingStatus::Rated { before: ratings(1500), after: (!room.is_open()).then(|| ratings(1662)) },
        _ => RatingStatus::Unrated(Unrated::AgainstEngine),
    };
    room.set_rating(status, Season::default());
    room
}

fn played(board: Board, seats: [Seat; 2], moves: &str) -> Room {
    replayed(board, seats, &History::parse(board.variant(), moves).unwrap())
}

/// The room after `action`, or as it was if that is refused. A call of time comes late enough to end any game.
fn after(room: &Room, actor: Actor, action: Action) -> Room {
    let (mut next, now) = (room.clone(), if action == Action::CallTime { Timestamp::NEVER } else { NOW });
    let Ok(mut events) = next.apply(actor, action, now) else { return room.clone() };
    next.commit(&mut events, NOW);
    let revision = next.display().revision();
    next.record_delivery(Delivery::Confirmed { message: Some(BOARD_MESSAGE), revision, at: NOW });
    next
}

fn every_state(board: Board) -> Vec<Room> {
    let moves = (0..20).map(|seed| random_game(board.variant(), seed)).max_by_key(|game| game.moves().len()).unwrap();
    let mut rooms = vec![challenge(board, None, None), challenge(board, Some(BEN), None)];
    rooms.extend(
        [ChallengeEnd::Declined, ChallengeEnd::Cancelled, ChallengeEnd::Expired]
            .map(|how| challenge(board, Some(BEN), Some(how))),
    );
    let engine = Seat::Engine(Level::Perfect);
    for seats in [FRIENDS, [Seat::Person(ANN), engine], [engine; 2]] {
        for ply in [0, 1, 4, moves.moves().len() - 1, moves.moves().len()] {
            let mut room = replayed(board, seats, &moves.until(ply));
            let own = [Action::Forfeit, Action::OfferDraw, Action::Undo, Action::Rematch];
            rooms.extend(own.map(|action| after(&room, Actor::Person(ANN), action)));
            rooms.extend(
                [Action::CallTime, Action::AbortUnseen, Action::Abort]
                    .map(|action| after(&room, Actor::Referee, action)),
            );
            room.remove_route(&DeadRoute::Channel(ChannelAccess::Gone));
            room.relocate(ANN, LOCATION, NOW);
            room.set_rating(RatingStatus::Unrated(Unrated::DailyLimit), Season::default());
            rooms.push(room);
        }
    }
    rooms.dedup();
    for room in &mut rooms {
        room.rename(ANN, LONGEST_NAMES[0]);
        room.rename(BEN, LONGEST_NAMES[1]);
    }
    rooms
}

fn emoji_in(text: &str) -> usize {
    text.chars().filter(|c| matches!(c, '\u{20e3}' | '\u{2600}'..='\u{2bff}' | '\u{1f000}'..)).count()
        + text.matches("<:").count()
}

#[track_caller]
pub(super) fn assert_within_limits(message: &Message) {
    let length = |text: &str| text.encode_utf16().count();
    assert!(length(&message.content) <= 2000 && (message.embed.is_some() || !message.content.is_empty()), "{message}");
    if let Some(embed) = &message.embed {
        let lengths = [&embed.title, &embed.text, embed.footer.as_deref().unwrap_or_default()].map(length);
        assert!(
            lengths[0] <= 256 && (1..=4096).contains(&lengths[1]) && lengths.iter().sum::<usize>() <= 6000,
            "{message}"
        );
        assert!(emoji_in(&embed.text) < 200, "{message}");
    }
    assert!(
        message.rows.len() + message.menus.len() <= MAX_ROWS && message.rows.iter().all(|row| row.len() <= 5),
        "{message}"
    );
    for menu in &message.menus {
        let values: HashSet<String> = menu.options.iter().map(|(id, _)| id.encode()).collect();
        assert!(values.len() == menu.options.len() && values.len() <= 25, "{message}");
        let mut texts = values.iter().chain(menu.options.iter().map(|(_, label)| label)).chain([&menu.title]);
        assert!(texts.all(|text| (1..=100).contains(&length(text))), "{message}");
    }
    let mut ids = HashSet::new();
    for key in message.rows.iter().flatten() {
        assert!(key.id.encode().len() <= 100 && ids.insert(key.id.encode()), "{message}");
        assert!(!matches!(&key.label, Label::Text(label) if !(1..=38).contains(&length(label))), "{message}");
    }
}

#[track_caller]
pub(super) fn assert_no_row_wraps(message: &Message) {
    assert!(message.rows.iter().all(|row| fits(row)), "{message}");
}

#[test]
fn every_size_in_every_state_and_language_fits_discord() {
    let tiles = TileSet::example();
    for room in Board::VARIANTS.iter().flat_map(|&board| every_state(board)) {
        for language in Language::all() {
            for (style, picked_column) in
                [(BoardStyle::Emoji, None), (BoardStyle::Emoji, Some(0)), (BoardStyle::Text, Some(0))]
            {
                let message = super::room(&room, View { language, style, picked_column, tiles: Some(&tiles) });
                assert_within_limits(&message);
                if style == BoardStyle::Emoji {
                    assert_no_row_wraps(&message);
                }
            }
            assert!(summary(&room, language).encode_utf16().count() <= 100);
        }
    }
}

#[test]
fn every_grid_fits_a_phone_and_no_letters_touch() {
    let tiles = TileSet::example();
    for (&board, &theme) in
        Board::VARIANTS.iter().flat_map(|board| Theme::VARIANTS.iter().map(move |theme| (board, theme)))
    {
        for game in every_state(board).iter().filter_map(Room::game) {
            let skin = Skin::new(theme, Some(&tiles));
            let grid = Grid { history: &game.history, terms: game.terms, skin, picked_column: None }
                .draw(BoardStyle::Emoji, Language::ENGLISH);
            assert!(theme != Theme::Tiles || grid.is_ascii(), "a tile is missing in {grid}");
            let widths: HashSet<usize> = grid.lines().map(emoji_in).collect();
            assert!(widths.len() == 1 && widths.iter().all(|&width| width <= 10) && !grid.contains(' '), "{grid}");
            assert!(grid.lines().all(|line| line.matches(|c| ('🇦'..='🇿').contains(&c)).count() <= 1), "{grid}");
        }
    }
}

fn row(rank: u32, name: &str) -> LeaderboardRow {
    let record = Record { wins: 12, draws: 1, losses: 2 };
    let standing = Standing { record, best_streak: 5, week_wins: 1, ladder: Some(Level::Hard), ..Standing::new(NOW) };
    let standing = Standing { opponents: if rank <= 3 { 3 } else { 1 }, ..standing };
    LeaderboardRow { rank, player: PlayerId(rank.into()), name: name.into(), standing }
}

fn page_of(ranking: Ranking, names: &[&str], own: Option<LeaderboardRow>) -> Leaderboard {
    let lines = (1..).zip(names).map(|(rank, name)| row(rank, name)).collect();
    let (board, public_language) = (Board::Connect7x6, Language::ENGLISH);
    Leaderboard {
        board,
        ranking,
        page: 0,
        lines,
        has_next_page: own.is_some(),
        reader: PlayerId(57),
        own,
        public_language,
    }
}

fn profile_on(boards: &[Board], last_games: Vec<Room>, public_language: Language) -> Profile {
    let standing = row(1, "").standing;
    let boards = boards.iter().map(|&board| BoardProfile { board, standing, rank: Some(3) }).collect();
    let (head_to_head, ratings) = (standing.record, vec![(NOW, 1500.0)]);
    let puzzle_streak = Streak { current: 2, best: 9 };
    Profile { player: ANN, boards, head_to_head, last_games, puzzle_streak, ratings, public_language }
}

#[test]
fn every_list_and_dialog_in_every_language_fits_discord() {
    let rooms = every_state(Board::TicTac9x9);
    let finished: Vec<Room> = rooms.iter().filter(|room| !room.is_open()).rev().step_by(3).take(5).cloned().collect();
    let [name, _] = LONGEST_NAMES;
    for language in Language::all() {
        let mut messages =
            vec![help(LOCATION, language), settings(Settings::default(), language), confirm_erase(language)];
        messages.extend([preferences(Preferences::default(), language), confirm_reset(Some(ANN), language)]);
        messages.extend((0..=u32::try_from(rooms.len() / 10).unwrap()).map(|page| games(&rooms, ANN, page, language)));
        messages.push(profile(&profile_on(Board::VARIANTS, finished.clone(), language), name, name));
        for ranking in Ranking::ALL {
            messages.push(leaderboard(&page_of(ranking, &[name; 10], Some(row(99_999, name))), language));
            messages.push(leaderboard(&page_of(ranking, &[], None), language));
        }
        messages.iter().for_each(assert_within_limits);
        messages.iter().for_each(assert_no_row_wraps);
    }
}

#[test]
fn a_name_is_shown_as_typed_and_touches_nothing_else() {
    for (name, shown) in [
        ("@everyone", r"\@everyone"),
        ("_a_ **b", r"\_a\_ \*\*b"),
        ("`x", r"\`x"),
        ("[a](https://b)", r"\[a\]\(https\:\/\/b\)"),
        ("<@1> :x:", r"\<\@1\> \:x\:"),
        ("a\\", r"a\\"),
        ("a\n# b\u{202e}", r"a\# b"),
    ] {
        assert_eq!(escape(name), shown);
    }
}

fn transcript(messages: impl IntoIterator<Item = Message>) -> String {
    messages.into_iter().fold(String::new(), |mut all, message| {
        writeln!(all, "{message}").unwrap();
        all
    })
}

fn in_public(room: &Room) -> Message {
    super::room(room, View::public(room, None))
}

#[test]
fn connect_four_from_challenge_to_rematch() {
    let board = Board::Connect7x6;
    let won = played(board, FRIENDS, "76655454414");
    let rematch = rated(room_at(Stage::Game(won.game().unwrap().rematch(NOW))));
    let rooms = [
        challenge(board, Some(BEN), None),
        challenge(board, Some(BEN), Some(ChallengeEnd::Declined)),
        after(&played(board, FRIENDS, "555555"), Actor::Person(BEN), Action::OfferDraw),
        after(&won, Actor::Person(BEN), Action::Rematch),
        rematch,
    ];
    insta::assert_snapshot!(transcript(rooms.iter().map(in_public)));
}

#[test]
fn tic_tac_toe_with_one_tap_and_with_two() {
    let large = played(Board::TicTac5x5, [Seat::Person(ANN), Seat::Engine(Level::Hard)], "c3 b2");
    let picked = super::room(&large, View { picked_column: Some(1), ..View::public(&large, None) });
    let in_words = super::room(&large, View { style: BoardStyle::Text, ..View::public(&large, None) });
    let small = [played(Board::TicTac3x3, FRIENDS, "51"), played(Board::TicTac4x4, FRIENDS, "b2")];
    insta::assert_snapshot!(transcript(small.iter().map(in_public).chain([picked, in_words])));
}

#[test]
fn lists_and_dialogs() {
    let (english, board) = (Language::ENGLISH, Board::Connect7x6);
    let live = [played(board, FRIENDS, "4"), played(board, FRIENDS, "44"), challenge(board, None, None)];
    insta::assert_snapshot!(transcript([
        games(&live, ANN, 0, english),
        leaderboard(&page_of(Ranking::Rating, &["ann", "ben", "cat", "_dan_"], Some(row(57, "eve"))), english),
        leaderboard(&page_of(Ranking::Wins(Period::Week), &[], None), english),
        profile(&profile_on(&[board], vec![played(board, FRIENDS, "7171717")], english), "ann", "ben"),
        ping(&live[1], ANN, PingKind::LittleTimeLeft, None),
        settings(Settings::default(), english),
        help(LOCATION, english),
    ]));
}
