//! Players who play a tournament on the real clock with random moves, and the audit afterwards.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use inarow::game::Ending;
use inarow::room::Room;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Connection, Event, move_buttons, to_move};
use crate::fake::{Button, Channel, Content, Id};

/// A tap may be lost, so a player whose board has not changed by then taps again.
const TAP_AGAIN_AFTER: Duration = Duration::from_secs(1);

pub struct Field {
    pub event: Event,
    /// Each message as it was at its last tap.
    tapped: HashMap<Id, (Content, Instant)>,
    /// The messages that need no more taps.
    done: HashSet<Id>,
    random: ChaCha8Rng,
}

impl Field {
    /// Opens and starts a tournament. `series` is the number of games in a match.
    pub fn start(channel: &Channel, format: &str, players: usize, series: Option<&str>) -> Self {
        let players: Vec<_> = (0..players).map(|number| channel.person(&format!("entrant{number}"))).collect();
        let command = players[0].create(format).with("timer", "3d");
        let card = series.into_iter().fold(command, |command, games| command.with("series", games)).run().public();
        for player in &players {
            player.click(&card, "Join");
        }
        players[0].click(&card, "Start now").update();
        let random = ChaCha8Rng::seed_from_u64(players.len() as u64);
        Self { event: Event { card, players }, tapped: HashMap::new(), done: HashSet::new(), random }
    }

    /// Makes one tap on each board that needs one. It waits for no answer.
    pub fn attend(&mut self) {
        let Event { card, players } = &self.event;
        for message in card.thread().iter().chain([self.event.channel()]).flat_map(Channel::messages) {
            let Some(shown) = (!self.done.contains(&message.id)).then(|| message.now()) else { continue };
            if self.tapped.get(&message.id).is_some_and(|(old, at)| *old == shown && at.elapsed() < TAP_AGAIN_AFTER) {
                continue;
            }
            let button = |face: &str| {
                let found = shown.buttons().find(|button| button.face() == face)?;
                Some(Button { message: message.id, custom_id: found.custom_id.clone() })
            };
            if let Some(player) = to_move(&shown, players) {
                player.press(&button(move_buttons(&shown).choose(&mut self.random).unwrap()).unwrap()).abandon();
                self.tapped.insert(message.id, (shown, Instant::now()));
                continue;
            }
            if let Some(next) = button("Next game") {
                self.event.players_of(&message).iter().for_each(|player| player.press(&next).abandon());
            }
            self.done.insert(message.id);
        }
    }

    pub fn finished_boards(&self) -> usize {
        self.done.len()
    }

    /// Checks that every game counts once, and that there is one champion. Returns the number of games.
    pub fn audit(&self, database: &mut Connection) -> usize {
        let channel = self.event.channel();
        let mut tournaments = database.tournaments();
        let tournament = tournaments.extract_if(.., |it| it.plan().location.channel.0 == channel.id).next().unwrap();
        let mut rooms = database.rooms("1 = 1");
        rooms.retain(|room| room.fixture().is_some_and(|fixture| fixture.tournament == tournament.id()));
        // An arena does not count the games that were going on at its end.
        let is_counted = |room: &&Room| tournament.pairings().iter().all(|it| it.room() != Some(room.id()));
        let results = rooms.iter().filter(is_counted).map(|room| room.game()?.ending().and_then(Ending::outcome));
        let counted: u32 = tournament.pairings().iter().map(|pairing| pairing.tally.games()).sum();
        assert_eq!(results.collect::<Option<Vec<_>>>().map(|all| all.len()), Some(counted as usize));

        let winner = tournament.winner().expect("there is a winner").id.0;
        assert_eq!(
            database.count(&format!("trophies WHERE tournament = {} AND player = {winner}", tournament.id().0)),
            1
        );
        let announcements = channel.messages().into_iter().filter(|message| message.now().content.contains('🏆'));
        assert_eq!(announcements.map(|it| it.text().contains(&format!("<@{winner}>"))).collect::<Vec<_>>(), [true]);
        rooms.len()
    }
}
