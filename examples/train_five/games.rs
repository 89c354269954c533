//! Games of the search against itself, and the samples that they give.

use std::collections::HashMap;

use anyhow::Context;
use inarow::engine::five::training::{Player, Score};
use inarow::rules::{Aim, Board, Cell, Position};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use serde::{Deserialize, Serialize};

use crate::model::{Sample, sigmoid};

/// The share of a position's target that comes from the next position. The rest comes from its own search.
const LAMBDA: f32 = 0.7;

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// For each move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// The share of random moves. The search meets many positions that good play never reaches
    #[arg(long, default_value_t = 0.08)]
    random_moves: f64,
    /// Most games end when this share of the board is full
    #[arg(long, default_value_t = 0.4)]
    length: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub struct Players(HashMap<Board, Player>);

impl Players {
    pub fn new(weights: &[u8]) -> anyhow::Result<Self> {
        let players =
            [Board::TicTac7x7, Board::TicTac9x9].map(|board| Some((board, Player::new(board.variant(), weights)?)));
        Ok(Self(players.into_iter().collect::<Option<_>>().context("the weight file has the wrong length")?))
    }
}

/// A row and a column.
type Place = (u8, u8);

#[derive(Serialize, Deserialize)]
struct Turn {
    played: Place,
    /// The search's move and its score in points. The moves of the opening have none.
    searched: Option<(Place, i16)>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    board: Board,
    turns: Vec<Turn>,
}

pub fn play(players: &mut Players, plan: &Plan) -> Vec<Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(plan.seed);
    let game = |number| {
        let board = if number % 16 == 0 { Board::TicTac7x7 } else { Board::TicTac9x9 };
        let player = players.0.get_mut(&board).expect("there is a player for both boards");
        Game { board, turns: play_one(player, board, plan, &mut rng) }
    };
    (0..plan.games).map(game).collect()
}

fn play_one(player: &mut Player, board: Board, plan: &Plan, rng: &mut ChaCha8Rng) -> Vec<Turn> {
    let mut position = Position::empty(board.variant());
    let (opening, margin) = (rng.random_range(1..=6), rng.random_range(0..=2));
    // Most long games are dull draws, so few are played to the end.
    let last_ply = position.free().len() as f64 * plan.length * if rng.random_bool(0.15) { 2.0 } else { 1.0 };
    let inner = margin..board.variant().width() - margin;
    let mut turns = Vec::new();
    while position.outcome().is_none() && (position.ply() as f64) < last_ply {
        let free = position.free().iter();
        let random = free.filter(|cell| inner.contains(&cell.row) && inner.contains(&cell.column)).choose(rng);
        let verdict = (position.ply() >= opening).then(|| player.think(&position, rng.random(), plan.nodes));
        let searched = verdict.and_then(|verdict| Some((verdict.best?, verdict.score.points())));
        let may_stray = |_: &Cell| rng.random_bool(plan.random_moves) && is_quiet(player, &position);
        let chosen = match verdict {
            None => random,
            Some(verdict) => verdict.best.map(|best| random.filter(may_stray).unwrap_or(best)),
        };
        let Some(chosen) = chosen else { break };
        let place = |cell: Cell| (cell.row, cell.column);
        turns.push(Turn { played: place(chosen), searched: searched.map(|(best, points)| (place(best), points)) });
        position = position.play_unchecked(chosen);
    }
    turns
}

/// Under a threat only a few moves are candidates, and a random one would just lose.
fn is_quiet(player: &Player, position: &Position) -> bool {
    player.inputs(position).is_some_and(|inputs| inputs.iter().filter(|input| input.is_candidate).count() > 12)
}

impl Game {
    pub fn samples(&self, players: &Players) -> anyhow::Result<Vec<Sample>> {
        let player = players.0.get(&self.board).context("a game is not five in a row")?;
        let cell = |(row, column)| Cell { row, column };
        let mut position = Position::empty(self.board.variant());
        let mut positions = Vec::new();
        for turn in &self.turns {
            positions.push(position);
            position = position.play_unchecked(position.resolve(Aim::Cell(cell(turn.played)))?);
        }
        let (mut samples, mut next_target) = (Vec::new(), None);
        for (turn, position) in self.turns.iter().zip(&positions).rev() {
            let Some((best, points)) = turn.searched else { break };
            let is_forced = points.abs() >= Score::ANY_WIN.points();
            let own = sigmoid(f32::from(points) / f32::from(Score::POINTS_PER_LOGIT));
            let target = match next_target {
                Some(next) if turn.played == best && !is_forced => LAMBDA * (1.0 - next) + (1.0 - LAMBDA) * own,
                _ => own,
            };
            next_target = Some(target);
            // In a lost position the search's move only delays the end.
            let best = (!is_forced || points > 0).then_some(cell(best));
            samples.extend(player.inputs(position).map(|inputs| Sample::new(&inputs, best, target)));
        }
        Ok(samples)
    }
}
