//! Collects samples by walking down the proofs that the solver makes with its present weights.

use std::collections::HashSet;

use inarow::engine::connect4::training::{Choice, ProofSizer, QUERY_BYTES, Query, Size, random_quiet_position};
use inarow::engine::connect4::{Score, Solver};
use inarow::engine::{Budget, Engine, Level};
use inarow::rules::Position;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::sample::{Cost, Costs, Sample};

/// The share of start positions that come from games between levels. The others come from random moves.
const REAL_PLAY_SHARE: f64 = 0.7;
/// Searches with fewer nodes give no samples.
const LEAST_NODES: u64 = 3;
/// How many moves are followed, on average, where all have to be refuted.
const BRANCHING: f32 = 3.4;

#[derive(clap::Args)]
pub struct Plan {
    /// How many positions to start from
    #[arg(long)]
    positions: u32,
    /// The fewest moves in such a position; the most are seven more
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=40))]
    first_ply: u8,
    /// The ply at which to stop following a proof
    #[arg(long, default_value_t = 63)]
    last_ply: i32,
    /// A start position that takes more nodes to solve is replaced by a later one
    #[arg(long, default_value_t = 1_000_000)]
    max_nodes: u64,
    #[arg(long)]
    seed: u64,
}

pub fn samples<S: Size>(plan: &Plan) -> Vec<Sample<S>> {
    let rng = StdRng::seed_from_u64(plan.seed);
    let mut walk =
        Walk { sizer: ProofSizer::default(), rng, last_ply: plan.last_ply, seen: HashSet::new(), samples: Vec::new() };
    let (mut solver, mut engine) = (Solver::without_book(), Engine::new());
    for done in 1..=plan.positions {
        walk.seen.clear();
        if let Some((position, score, nodes)) = solved_start::<S>(plan, &mut solver, &mut engine, &mut walk.rng) {
            // The two targets that prove the score, and sometimes a distant one.
            let reach = S::CELLS as i8 / 4 + 1;
            let far = walk.rng.random_bool(0.5).then(|| walk.rng.random_range(-reach..=reach + 1));
            let targets = [score.get(), score.get() + 1].into_iter().chain(far);
            for query in targets.filter_map(|target| Query::new(&position, Score::new(target))) {
                walk.follow(query, nodes);
            }
        }
        if done.is_multiple_of(500) {
            eprintln!("{done} positions, {} samples", walk.samples.len());
        }
    }
    walk.samples
}

/// A start position, its score, and the nodes that the score took. `None` if the game ends first.
fn solved_start<S: Size>(
    plan: &Plan,
    solver: &mut Solver,
    engine: &mut Engine,
    rng: &mut StdRng,
) -> Option<(Position, Score, u64)> {
    let mut next = |position: Position, level: Option<Level>, rng: &mut StdRng| {
        let cell = match level {
            Some(level) => engine.choose(&position, level, rng.random(), &mut Budget::unlimited()),
            None => position.legal_moves().iter().choose(rng),
        };
        cell.map(|cell| position.play_unchecked(cell))
    };
    let ply = plan.first_ply + rng.random_range(0..8);
    let mut position = if rng.random_bool(REAL_PLAY_SHARE) {
        (0..ply).try_fold(Position::empty(S::VARIANT), |position, _| {
            next(position, Some(if rng.random_bool(0.15) { Level::Easy } else { Level::Hard }), rng)
        })?
    } else {
        random_quiet_position::<S>(ply, rng)
    };
    loop {
        let before = solver.nodes();
        if let Ok(score) = solver.score(&position, None, &mut Budget::nodes(plan.max_nodes)) {
            return Some((position, score, solver.nodes() - before));
        }
        // One good move and one arbitrary move, as on a path through a proof.
        position = next(position, Some(Level::Hard), rng)?;
        position = next(position, None, rng)?;
    }
}

struct Walk<S: Size> {
    sizer: ProofSizer<S>,
    rng: StdRng,
    last_ply: i32,
    seen: HashSet<[u8; QUERY_BYTES]>,
    samples: Vec<Sample<S>>,
}

impl<S: Size> Walk<S> {
    /// `expected` is about the number of nodes that the query takes.
    fn follow(&mut self, query: Query<S>, expected: u64) {
        if expected < LEAST_NODES || query.ply() > self.last_ply || !self.seen.insert(query.to_bytes()) {
            return;
        }
        let choices = query.choices();
        let (costs, nodes) = self.measure(&choices, expected);
        let proofs = (0..choices.len()).filter(|&index| costs[choices[index].column] < Cost::GIVEN_UP);
        if let Some(cheapest) = proofs.min_by_key(|&index| nodes[index]) {
            if choices.len() > 1 {
                self.samples.push(Sample { query, costs });
            }
            // Sometimes follow the solver's own first choice, because real searches reach those positions too.
            let follows_solver = nodes[0] < 4 * nodes[cheapest] && self.rng.random_bool(0.25);
            let index = if follows_solver { 0 } else { cheapest };
            self.follow(choices[index].next, nodes[index]);
        } else if !costs.contains(&Cost::GIVEN_UP) {
            // Every move is refuted. Stopped searches are not followed, because the limit would grow at each step.
            // Costly refutations matter more, but take longer to learn from.
            let weight = |nodes: u64| (nodes as f32).powf(0.7);
            let total: f32 = nodes.iter().copied().map(weight).sum();
            for (choice, nodes) in choices.iter().zip(nodes) {
                if self.rng.random::<f32>() < BRANCHING * weight(nodes) / total {
                    self.follow(choice.next, nodes);
                }
            }
        }
    }

    /// The cost of each column, and the nodes spent on each choice.
    fn measure(&mut self, choices: &[Choice<S>], expected: u64) -> (Costs, Vec<u64>) {
        let (mut costs, mut spent) = ([Cost::FAILS; _], Vec::new());
        let mut limit = 4 * expected + 200;
        for choice in choices {
            let answer = self.sizer.answer(&choice.next, limit);
            spent.push(answer.map_or(limit, |(_, nodes)| nodes));
            match answer {
                None => costs[choice.column] = Cost::GIVEN_UP,
                Some((answer, nodes)) if answer == choice.wanted => {
                    costs[choice.column] = Cost::of(nodes);
                    limit = limit.min(nodes * 5 / 2 + 4);
                }
                Some(_) => {}
            }
        }
        (costs, spent)
    }
}
