//! Gathers samples by walking down the proofs that the present solver makes.

use inarow::engine::Budget;
use inarow::engine::connect4::training::{Choice, ProofSizer, Query, random_quiet_position};
use inarow::engine::connect4::{Score, Solver};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::sample::{Cost, Sample};

/// Searches with fewer nodes give no samples.
const LEAST_NODES: u64 = 3;
/// How many moves are followed, on average, where all have to be refuted.
const BRANCHING: f32 = 3.4;

#[derive(clap::Args)]
pub struct Plan {
    /// How many random positions to start from
    #[arg(long)]
    positions: u32,
    /// The fewest moves in such a position; the most are seven more
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=30))]
    first_ply: u8,
    /// The ply at which to stop following a proof
    #[arg(long, default_value_t = 42)]
    last_ply: i32,
    #[arg(long)]
    seed: u64,
}

pub fn samples(plan: &Plan) -> Vec<Sample> {
    let rng = StdRng::seed_from_u64(plan.seed);
    let mut walk = Walk { sizer: ProofSizer::default(), rng, last_ply: plan.last_ply, samples: Vec::new() };
    let mut solver = Solver::without_book();
    for done in 1..=plan.positions {
        let ply = plan.first_ply + walk.rng.random_range(0..8);
        let position = random_quiet_position(ply, &mut walk.rng);
        let before = solver.nodes();
        let score = solver.score(&position, None, &mut Budget::unlimited()).expect("the budget has no limit").get();
        // The two targets that prove the score, and sometimes a distant one.
        let far = walk.rng.random_bool(0.5).then(|| walk.rng.random_range(-11..=12));
        for target in [score, score + 1].into_iter().chain(far) {
            let query = Query::new(&position, Score::new(target)).expect("the position is quiet");
            walk.follow(query, solver.nodes() - before);
        }
        if done.is_multiple_of(500) {
            eprintln!("{done} positions, {} samples", walk.samples.len());
        }
    }
    walk.samples
}

struct Walk {
    sizer: ProofSizer,
    rng: StdRng,
    last_ply: i32,
    samples: Vec<Sample>,
}

impl Walk {
    /// `expected` is about the number of nodes that the query takes.
    fn follow(&mut self, query: Query, expected: u64) {
        if expected < LEAST_NODES || query.ply() > self.last_ply {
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
        } else {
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
    fn measure(&mut self, choices: &[Choice], expected: u64) -> ([Cost; 7], Vec<u64>) {
        let (mut costs, mut spent) = ([Cost::FAILS; 7], Vec::new());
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
