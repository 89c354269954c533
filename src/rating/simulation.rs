//! The order of the leaderboards on simulated servers, with known strengths, newcomers and uneven activity.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{GameResult, Period, Ranking, Standing};
use crate::game::Timestamp;
use crate::testing::NOW;

const SIZES: [usize; 8] = [2, 3, 4, 6, 12, 30, 80, 200];
const SEEDS: u64 = 10;
const GAMES_PER_PLAYER: usize = 15;
const LISTS: [Ranking; 3] = [Ranking::Rating, Ranking::Wins(Period::All), Ranking::Streak];

struct Player {
    strength: f64,
    standing: Standing,
    beaten_or_drawn: BTreeSet<usize>,
    /// On each of [`LISTS`].
    merits: [Option<i64>; 3],
    /// On each of [`LISTS`]: the count of opponents and the score, and since when the player has had both.
    places: [((u32, i64), Timestamp); 3],
}

struct Server {
    players: Vec<Player>,
    now: Timestamp,
    random: ChaCha8Rng,
}

impl Server {
    /// Every third player joins late, and the keenest play twenty times as often as the least keen.
    fn simulate(size: usize, seed: u64) -> Self {
        let mut server = Self { players: Vec::new(), now: NOW, random: ChaCha8Rng::seed_from_u64(seed) };
        let (games, mut tickets, mut joiners) = (size * GAMES_PER_PLAYER, Vec::new(), Vec::new());
        for number in 0..size {
            let strength = (0..3).map(|_| server.random.random_range(250.0..750.0)).sum();
            let joins_at = if number % 3 == 2 { server.random.random_range(0..games) } else { 0 };
            joiners.push((server.join(strength), joins_at, 20 / server.random.random_range(1..=20_usize)));
        }
        for game in 0..games {
            for &(player, _, activity) in joiners.iter().filter(|&&(_, joins_at, _)| joins_at == game) {
                tickets.extend(std::iter::repeat_n(player, activity));
            }
            let first = tickets[server.random.random_range(0..tickets.len())];
            let mut draws = std::iter::repeat_with(|| tickets[server.random.random_range(0..tickets.len())]);
            let second = draws.find(|&second| second != first).unwrap();
            server.play_honestly(first, second);
        }
        server
    }

    fn join(&mut self, strength: f64) -> usize {
        let (standing, places) = (Standing::new(self.now), [((0, 0), self.now); 3]);
        self.players.push(Player { strength, standing, beaten_or_drawn: BTreeSet::new(), merits: [None; 3], places });
        self.players.len() - 1
    }

    /// Elo's odds, with up to one draw in ten games.
    fn play_honestly(&mut self, first: usize, second: usize) {
        let gap = self.players[second].strength - self.players[first].strength;
        let (expected, luck) = (1.0 / (1.0 + 10_f64.powf(gap / 400.0)), self.random.random::<f64>());
        let result = match expected - luck {
            margin if margin.abs() < 0.2 * expected * (1.0 - expected) => GameResult::Draw,
            margin if margin > 0.0 => GameResult::Win,
            _ => GameResult::Loss,
        };
        self.play(first, second, result);
    }

    fn play(&mut self, first: usize, second: usize, result: GameResult) {
        self.now = self.now + Duration::from_mins(20);
        let [first_before, second_before] = [first, second].map(|player| self.players[player].standing);
        self.players[first].record(second, &second_before, result, self.now);
        self.players[second].record(first, &first_before, result.reversed(), self.now);
    }

    /// The players on one of [`LISTS`], the best first.
    fn order(&self, list: usize) -> Vec<&Player> {
        let mut listed: Vec<_> = self.players.iter().filter(|player| player.merits[list].is_some()).collect();
        listed.sort_by_key(|player| Reverse(player.merits[list]));
        listed
    }

    /// Spearman's, between the rating list and the true strengths.
    #[expect(clippy::cast_precision_loss, reason = "a few hundred players")]
    fn rank_correlation(&self) -> f64 {
        let order = self.order(0);
        let true_rank = |player: &Player| order.iter().filter(|other| other.strength > player.strength).count();
        let squares: usize = order.iter().enumerate().map(|(rank, own)| rank.abs_diff(true_rank(own)).pow(2)).sum();
        1.0 - 6.0 * squares as f64 / (order.len().pow(3) - order.len()) as f64
    }
}

impl Player {
    fn record(&mut self, opponent: usize, theirs: &Standing, result: GameResult, now: Timestamp) {
        let others = self.beaten_or_drawn.iter().filter(|&&other| other != opponent).count();
        let after = self.standing.after_game(theirs, result, others.try_into().unwrap(), now);
        self.beaten_or_drawn.extend((result != GameResult::Loss).then_some(opponent));
        let scores = [after.shown_rating().points.into(), after.record.wins.into(), after.best_streak.into()];
        for (list, ranking) in LISTS.into_iter().enumerate() {
            let entry = Ranking::changes(&self.standing, &after, now).find(|entry| entry.ranking == ranking);
            self.merits[list] = entry.map(|entry| entry.merit).or(self.merits[list]);
            let place = (self.beaten_or_drawn.len().min(3).try_into().unwrap(), scores[list]);
            if place != self.places[list].0 {
                self.places[list] = (place, now);
            }
        }
        self.standing = after;
    }
}

fn servers() -> impl Iterator<Item = Server> {
    SIZES.into_iter().flat_map(|size| (0..SEEDS).map(move |seed| Server::simulate(size, seed)))
}

#[test]
fn an_unbeaten_newcomer_is_above_everyone_they_out_rate() {
    let mut compared = 0;
    for mut server in servers() {
        let (size, newcomer) = (server.players.len(), server.join(2500.0));
        let first = server.random.random_range(0..size);
        for game in 0..5 {
            let result = if game == 1 { GameResult::Draw } else { GameResult::Win };
            server.play(newcomer, (first + game % 3) % size, result);
        }
        let own = &server.players[newcomer];
        let points = |player: &Player| player.standing.shown_rating().points;
        for other in server.players.iter().filter(|other| points(other) < points(own)) {
            assert!(own.merits[0] > other.merits[0], "{:?} is below {:?}", own.standing, other.standing);
            compared += 1;
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn extra_accounts_and_thrown_games_earn_no_place_above_a_ranked_player() {
    let mut compared = 0;
    for (number, mut server) in servers().enumerate() {
        let (size, farmer) = (server.players.len(), server.join(1000.0));
        let accounts: Vec<usize> = (0..=number % 2).map(|_| server.join(1000.0)).collect();
        for &account in accounts.iter().cycle().take(server.random.random_range(4..200)) {
            server.play(farmer, account, GameResult::Win);
        }
        for honest in 0..size.min(number % 5) {
            server.play(farmer, honest, GameResult::Loss);
        }
        for ranked in server.players.iter().filter(|player| player.standing.missing_opponents() == 0) {
            for (theirs, farmed) in ranked.merits.into_iter().zip(server.players[farmer].merits) {
                assert!(theirs.is_none() || theirs > farmed, "{:?} is below the farmer", ranked.standing);
                compared += 1;
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn every_list_follows_the_rule_and_equals_are_in_the_order_they_got_there() {
    let mut equals = [0; 3];
    for server in servers() {
        for (list, equals) in equals.iter_mut().enumerate() {
            let places: Vec<_> = server.order(list).iter().map(|player| player.places[list]).collect();
            assert!(places.is_sorted_by_key(|&(place, since)| (Reverse(place), since)), "{places:?}");
            *equals += places.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
        }
    }
    assert!(equals.iter().all(|&pairs| pairs > 50), "{equals:?}");
}

#[test]
fn the_rating_list_follows_true_strength() {
    for size in SIZES.into_iter().filter(|&size| size >= 12) {
        let correlations = (0..20).map(|seed| Server::simulate(size, seed).rank_correlation());
        let mean = correlations.sum::<f64>() / 20.0;
        assert!(mean > 0.7, "{mean} with {size} players");
    }
}
