//! Trains the networks that order the solver's moves, and the value networks. `docs/solver.md` has the recipe.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "costs and weights are approximate"
)]

mod collect;
mod fit;
mod network;
mod sample;
mod self_play;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::{Parser, Subcommand, ValueEnum};
use inarow::engine::connect4::training::{Detail, LARGE, SMALL, Size, Size6x5, Size7x6, Size8x7, Size9x7};
use inarow::rules::Board;

use crate::sample::Sample;

#[derive(Parser)]
#[command(about = "Trains the networks that order the solver's moves, and the value networks")]
struct Args {
    /// 6x5, 7x6, 8x7 or 9x7
    size: Board,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Measures the size of the proof after each move, in searches from played and random positions
    Collect {
        /// Where to write the samples
        file: PathBuf,
        #[command(flatten)]
        plan: collect::Plan,
    },
    /// Fits a network to samples
    Fit {
        network: Network,
        /// Where to write the weights
        file: PathBuf,
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        #[command(flatten)]
        schedule: fit::Schedule,
    },
    /// Trains the value network on games against itself
    SelfPlay {
        /// Where to write the weights
        file: PathBuf,
        #[command(flatten)]
        plan: self_play::Plan,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Network {
    Small,
    Large,
}

fn main() -> anyhow::Result<()> {
    let Args { size, command } = Args::parse();
    match size {
        Board::Connect6x5 => run::<Size6x5>(command),
        Board::Connect7x6 => run::<Size7x6>(command),
        Board::Connect8x7 => run::<Size8x7>(command),
        Board::Connect9x7 => run::<Size9x7>(command),
        _ => bail!("{} is not a Connect Four board", size.size()),
    }
}

fn run<S: Size>(command: Command) -> anyhow::Result<()> {
    let (file, bytes) = match command {
        Command::Collect { file, plan } => {
            (file, collect::samples::<S>(&plan).into_iter().flat_map(Sample::to_bytes).collect())
        }
        Command::Fit { network, file, samples, schedule } => (file, weights::<S>(network, &samples, &schedule)?),
        Command::SelfPlay { file, plan } => (file, self_play::weights::<S>(&plan)?),
    };
    fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

fn weights<S: Size>(network: Network, files: &[PathBuf], schedule: &fit::Schedule) -> anyhow::Result<Vec<u8>> {
    // Each network also learns from a few plies beyond those that it is used for.
    let plies = match network {
        Network::Small => S::TUNING.last_large_ply - 1..=S::CELLS - 10,
        Network::Large => 0..=S::TUNING.last_large_ply + 4,
    };
    let mut samples = Vec::new();
    for file in files {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let all = bytes.as_chunks().0.iter().map(Sample::<S>::from_bytes);
        samples.extend(all.filter(|sample| plies.contains(&sample.query.ply())));
    }
    ensure!(!samples.is_empty(), "there are no samples for plies {plies:?}");
    match network {
        Network::Small => fit::weights::<S, SMALL>(Detail::Basic, &samples, schedule),
        Network::Large => fit::weights::<S, LARGE>(Detail::Full, &samples, schedule),
    }
}
