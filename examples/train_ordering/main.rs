//! Trains the networks that order the solver's moves. `docs/solver.md` has the recipe.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "costs and weights are approximate"
)]

mod collect;
mod fit;
mod sample;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};
use inarow::engine::connect4::training::{BASIC, DETAILED, LARGE, LAST_LARGE_PLY, SMALL};

use crate::sample::Sample;

#[derive(Parser)]
#[command(about = "Trains the networks that order the solver's moves")]
enum Command {
    /// Measures what each move costs to prove, in searches from random positions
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
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Network {
    Small,
    Large,
}

fn main() -> anyhow::Result<()> {
    let (file, bytes) = match Command::parse() {
        Command::Collect { file, plan } => {
            (file, collect::samples(&plan).into_iter().flat_map(Sample::to_bytes).collect())
        }
        Command::Fit { network, file, samples } => (file, weights(network, &samples)?),
    };
    fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

fn weights(network: Network, files: &[PathBuf]) -> anyhow::Result<Vec<u8>> {
    // Each network also learns from a few plies beyond those that it is used for.
    let plies = match network {
        Network::Small => LAST_LARGE_PLY - 1..=32,
        Network::Large => 0..=LAST_LARGE_PLY + 4,
    };
    let mut samples = Vec::new();
    for file in files {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let all = bytes.as_chunks().0.iter().map(Sample::from_bytes);
        samples.extend(all.filter(|sample| plies.contains(&sample.query.ply())));
    }
    ensure!(!samples.is_empty(), "there are no samples for plies {plies:?}");
    Ok(match network {
        Network::Small => fit::weights::<SMALL>(BASIC, &samples),
        Network::Large => fit::weights::<LARGE>(DETAILED, &samples),
    })
}
