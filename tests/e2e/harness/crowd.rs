//! Plays many random games at once, then audits the results.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use inarow::rating::Standing;
use inarow::room::{RatingStatus, Room};
use inarow::rules::{Position, Side};
use inarow::store::document;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Connection, eventually, grid, move_buttons, room_id};
use crate::fake::{Button, Channel, Content, Id, Message, PATIENCE, Pending, Person, Reply};

pub struct Crowd {
    /// The fraction of clicks that come with a repeated event, a second click or a click on an old button.
    pub clumsiness: f64,
    /// How long a player waits for an answer before clicking again.
    pub patience: Duration,
    /// Moves that have appeared on a board.
    pub moves: usize,
    /// Answers that said "not saved".
    pub unsaved: usize,
    pub answer_times: Vec<Duration>,
    people: Vec<Person>,
    tables: Vec<Table>,
    stories: HashMap<Id, Story>,
    random: ChaCha8Rng,
}

struct Table {
    channel: Channel,
    game: Option<Id>,
    awaited: Vec<(Pending, Instant)>,
}

/// What the players of one game did and saw.
struct Story {
    /// The room's id, read from the custom ids of the board's buttons.
    room: Option<Id>,
    /// In move order. A game against the engine has only one player here.
    players: Vec<Person>,
    board: Option<Message>,
    /// Each click: the number of pieces on the board at that time, and the button's label.
    taps: HashSet<(usize, String)>,
    old_button: Option<(Person, Button)>,
    seen: HashSet<String>,
}

impl Crowd {
    /// Creates one table per channel. Players are picked at random for each game, so one can be in several at once.
    pub fn new(channels: Vec<Channel>, seed: u64) -> Self {
        let people = (0..2 * channels.len()).map(|number| channels[0].person(&format!("player{number}"))).collect();
        let tables = channels.into_iter().map(|channel| Table { channel, game: None, awaited: Vec::new() }).collect();
        let (stories, random) = (HashMap::new(), ChaCha8Rng::seed_from_u64(seed));
        Self {
            clumsiness: 0.0,
            patience: Duration::from_secs(4),
            moves: 0,
            unsaved: 0,

            answer_times: Vec::new(),
            people,
            tables,
            stories,
            random,
        }
    }

    /// Plays until `moves` more moves have appeared. Some clicks may still be unanswered when it returns.
    pub fn play(&mut self, moves: usize) {
        let (goal, mut progressed) = (self.moves + moves, Instant::now());
        while self.moves < goal {
            let before = self.moves;
            (0..self.tables.len()).for_each(|table| self.attend(table));
            if self.moves > before {
                progressed = Instant::now();
            } else {
                assert!(progressed.elapsed() < PATIENCE, "no table has moved for a long time");
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Plays until someone is told that their tap was not saved.
    pub fn play_until_unsaved(&mut self) {
        let before = self.unsaved;
        eventually("a tap not to be saved", || {
            (0..self.tables.len()).for_each(|table| self.attend(table));
            (self.unsaved > before).then_some(())
        });
    }

    /// Collects the answers that have arrived, and abandons the other interactions.
    pub fn stop_waiting(&mut self) {
        (0..self.tables.len()).for_each(|table| self.collect(table, Duration::ZERO));
    }

    fn attend(&mut self, table: usize) {
        self.collect(table, self.patience);
        if !self.tables[table].awaited.is_empty() {
            return;
        }
        let sent = match self.tables[table].game.filter(|id| self.stories[id].board.is_some()) {
            Some(id) => self.tap(table, id),
            None => vec![self.start_game(table)],
        };
        self.tables[table].awaited.extend(sent.into_iter().map(|pending| (pending, Instant::now())));
    }

    fn collect(&mut self, table: usize, patience: Duration) {
        for (pending, sent) in std::mem::take(&mut self.tables[table].awaited) {
            match pending.answer_within(Duration::ZERO) {
                Some(answer) => {
                    self.answer_times.push(answer.took);
                    let story = self.stories.get_mut(&self.tables[table].game.unwrap()).unwrap();
                    match &answer.reply {
                        Reply::Update(_, content) => self.moves += story.see(content),
                        Reply::Public(_, content) => {
                            story.room = story.room.or(room_id(content));
                            story.board = Some(answer.public());
                        }
                        Reply::Private(_, content) => self.unsaved += usize::from(content.text().contains("not saved")),
                        Reply::Choices(_) => {}
                    }
                }
                None if sent.elapsed() >= patience => pending.abandon(),
                None => self.tables[table].awaited.push((pending, sent)),
            }
        }
    }

    fn start_game(&mut self, table: usize) -> Pending {
        let Table { channel, game, .. } = &mut self.tables[table];
        let size = if self.random.random_ratio(1, 5) { "3x3" } else { "7x6" };
        let seats = if self.random.random_ratio(1, 10) { 1 } else { 2 };
        let players: Vec<_> = self.people.sample(&mut self.random, seats).map(|person| person.at(channel)).collect();
        let command = players[0].new_game(size).with("timer", "3d");
        let pending = match players.get(1) {
            Some(opponent) => command.with("opponent", opponent).send(),
            None => command.with("level", "beginner").send(),
        };
        let story =
            Story { room: None, players, board: None, taps: HashSet::new(), old_button: None, seen: HashSet::new() };
        self.stories.insert(*game.insert(pending.id), story);
        pending
    }

    fn tap(&mut self, table: usize, id: Id) -> Vec<Pending> {
        let story = self.stories.get_mut(&id).unwrap();
        let (message, shown) = story.board.as_ref().map(|board| (board.id, board.now())).unwrap();
        self.moves += story.see(&shown);
        let button = |face: &str| {
            let found = shown.buttons().find(|button| button.face() == face)?;
            Some(Button { message, custom_id: found.custom_id.clone() })
        };
        if let Some(accept) = button("Accept") {
            return vec![story.players[1].press(&accept)];
        }
        if button("Forfeit").is_none() {
            self.tables[table].game = None;
            return Vec::new();
        }
        let (ply, faces) = (pieces(&grid(&shown)), move_buttons(&shown));
        let Some(player) = story.players.get(ply % 2).cloned() else { return Vec::new() };
        let mut choose = |random: &mut ChaCha8Rng| {
            let face = *faces.choose(random).unwrap();
            story.taps.insert((ply, face.to_owned()));
            button(face).unwrap()
        };
        let chosen = choose(&mut self.random);
        let mut sent = vec![player.press(&chosen)];
        if self.random.random_bool(self.clumsiness) {
            match self.random.random_range(0..3) {
                0 => sent[0].repeat(),
                1 => sent.push(player.press(&choose(&mut self.random))),
                _ => sent.extend(story.old_button.iter().map(|(player, old)| player.press(old))),
            }
        }
        story.old_button = Some((player, chosen));
        sent
    }

    /// Checks the stored games and ratings against what the players did and saw, and returns a summary.
    /// The bot must be running with no injected faults.
    pub fn audit(mut self, database: &mut Connection) -> String {
        eventually("the last answers", || {
            (0..self.tables.len()).for_each(|table| self.collect(table, self.patience));
            self.tables.iter().all(|table| table.awaited.is_empty()).then_some(())
        });
        let rooms = eventually("the engine's last moves", || {
            let rooms = database.rooms("1 = 1");
            rooms.iter().filter_map(Room::game).all(|game| game.engine_to_move().is_none()).then_some(rooms)
        });
        let rated = audit_ratings(&rooms, database);
        let (mut moves, mut live) = (0, 0);
        let channels: HashSet<Id> = self.tables.iter().map(|table| table.channel.id).collect();
        let own_rooms = rooms.iter().filter(|room| channels.contains(&room.location().channel.0));
        let games: Vec<_> = own_rooms.filter_map(|room| Some((room.id().0, room.game()?))).collect();
        let mut stories: HashMap<Id, Story> =
            self.stories.into_values().filter_map(|story| Some((story.room?, story))).collect();
        for &(id, game) in &games {
            let Some(story) = stories.remove(&id) else {
                assert!(game.history.moves().is_empty(), "game {id} has moves, but its players never got its board");
                continue;
            };
            story.audit(id, game);
            moves += game.history.moves().len();
            live += usize::from(game.ending().is_none());
        }
        assert!(stories.values().all(|story| story.seen.is_empty()), "a game that was shown is not stored");
        format!("{moves} moves in {} games, of which {rated} were rated and {live} are still live", games.len())
    }
}

impl Story {
    /// Records the board, and returns the number of moves that were not seen before.
    fn see(&mut self, board: &Content) -> usize {
        let (cells, known) = (grid(board), self.seen.iter().map(|cells| pieces(cells)).max().unwrap_or(0));
        let news = pieces(&cells).saturating_sub(known);
        self.seen.extend(Some(cells).filter(|cells| !cells.is_empty()));
        news
    }

    fn audit(&self, id: Id, game: &inarow::game::Game) {
        let (history, variant) = (&game.history, game.history.variant());
        let states: Vec<_> = (0..=history.moves().len()).map(|ply| draw(history.until(ply).position())).collect();
        for cells in &self.seen {
            assert!(states.contains(cells), "game {id} showed {cells}, which is no part of {history}");
        }
        for (ply, &cell) in history.moves().iter().enumerate().filter(|(ply, _)| ply % 2 < self.players.len()) {
            assert!(self.taps.contains(&(ply, variant.move_name(cell))), "nobody made move {ply} of {history} in {id}");
        }
        if let Some(board) = &self.board {
            let stored = draw(game.position());
            board.until(&format!("the stored {history} of {id}"), |shown| (grid(shown) == stored).then_some(()));
        }
        if game.ending().is_none() {
            let name = variant.move_name(game.position().legal_moves().iter().next().unwrap());
            let player = &self.players[history.moves().len() % 2];
            let board = player.command("move").with("move", &*name).with("game", &*id.to_string()).run().public();
            assert!(pieces(&grid(&board.now())) > history.moves().len(), "game {id} took no move");
        }
    }
}

/// Checks that each rated game counts once for each of its players. Returns the number of rated games.
fn audit_ratings(rooms: &[Room], database: &mut Connection) -> usize {
    let mut expected: HashMap<Id, u32> = HashMap::new();
    let mut rated = 0;
    for room in rooms.iter().filter(|room| !room.is_open()) {
        let Some(RatingStatus::Rated { after, .. }) = room.rating() else { continue };
        assert!(after.is_some(), "game {} was never rated", room.id().0);
        room.people().iter().for_each(|person| *expected.entry(person.id.0).or_default() += 1);
        rated += 1;
    }
    let mut counted: HashMap<Id, u32> = HashMap::new();
    for (player, standing) in database.rows::<(i64, String)>("SELECT player, standing FROM standings") {
        let standing: Standing = document::decode(&standing).unwrap();
        *counted.entry(player.cast_unsigned()).or_default() += standing.record.games();
    }
    counted.retain(|_, games| *games > 0);
    assert_eq!(counted, expected);
    assert_eq!(database.count("rated_games"), 2 * rated);
    rated
}

fn pieces(cells: &str) -> usize {
    cells.bytes().filter(|&cell| cell != b'.').count()
}

/// The position in the same format as [`grid`].
fn draw(position: &Position) -> String {
    let winning = position.winning_cells();
    let cell = |cell| match position.at(cell) {
        _ if winning.contains(cell) => '*',
        Some(Side::First) => 'x',
        Some(Side::Second) => 'o',
        None => '.',
    };
    position.variant().rows().flatten().map(cell).collect()
}
