//! The stored form of a game's moves: `7x6:4453`. Reading it replays them through the rules.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::rules::{Board, History};

pub fn serialize<S: Serializer>(history: &History, out: S) -> Result<S::Ok, S::Error> {
    let variant = history.variant();
    out.collect_str(&format_args!("{}x{}:{history}", variant.width(), variant.height()))
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<History, D::Error> {
    let written = String::deserialize(input)?;
    let (size, moves) = written.split_once(':').ok_or_else(|| Error::custom("the moves lack their board"))?;
    let board: Board = size.parse().map_err(Error::custom)?;
    History::parse(board.variant(), moves).map_err(Error::custom)
}
