//! Trains the network for five in a row on its own games. `docs/engine.md` has the recipe.
#![allow(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "weights are approximate")]

mod fit;
mod games;
mod model;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Parser, Subcommand};
use inarow::engine::five::training::layout;

#[derive(Parser)]
#[command(about = "Trains the network for five in a row on its own games")]
struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Plays games, and records the search's score and move in each position
    Play {
        /// Where to write the games
        file: PathBuf,
        /// The players' weights. Without it they are all zero
        #[arg(long)]
        weights: Option<PathBuf>,
        #[command(flatten)]
        plan: games::Plan,
    },
    /// Fits a new network to games
    Fit {
        /// Where to write the weights
        file: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 8)]
        epochs: usize,
    },
}

fn read(file: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

fn main() -> anyhow::Result<()> {
    let zeros = vec![0; 2 * layout::END];
    let (file, bytes) = match Args::parse().command {
        Command::Play { file, weights, plan } => {
            let weights = weights.map_or(Ok(zeros), |file| read(&file))?;
            (file, serde_json::to_vec(&games::play(&mut games::Players::new(&weights)?, &plan))?)
        }
        Command::Fit { file, games, epochs } => {
            let (players, mut samples) = (games::Players::new(&zeros)?, Vec::new());
            for file in games {
                let games: Vec<games::Game> = serde_json::from_slice(&read(&file)?)?;
                for game in games {
                    samples.extend(game.samples(&players).with_context(|| format!("in {}", file.display()))?);
                }
            }
            (file, fit::weights(samples, epochs))
        }
    };
    fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
}
