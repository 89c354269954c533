//! Which tiles there are, their names, and their ids in one application.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::id::EmojiId;
use strum::VariantArray;

use super::unicode;
use crate::game::Piece;
use crate::pictures::{Face, Tile, Worth};
use crate::room::Theme;
use crate::rules::Gravity;

/// Part of every name. Raise it when a tile's picture changes, because Discord cannot replace an emoji's picture.
const VERSION: u8 = 1;
const LONGEST_SIDE: u8 = 9;

/// One of the application's emoji.
#[derive(Debug, Clone, Deserialize)]
pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
}

/// An emoji for every tile, with the markup that shows it.
#[derive(Debug)]
pub struct TileSet(HashMap<Tile, (Emoji, String)>);

impl TileSet {
    /// Finds the tiles among the application's emoji. The error lists the missing ones, with their names.
    pub fn among(owned: &[Emoji]) -> Result<Self, Vec<(Tile, String)>> {
        let (mut found, mut missing) = (HashMap::new(), Vec::new());
        for (tile, name) in named_tiles() {
            match owned.iter().find(|emoji| emoji.name == name) {
                Some(emoji) => drop(found.insert(tile, (emoji.clone(), format!("<:{name}:{}>", emoji.id)))),
                None => missing.push((tile, name)),
            }
        }
        if missing.is_empty() { Ok(Self(found)) } else { Err(missing) }
    }

    /// With ids as long as ids can be.
    #[cfg(test)]
    pub fn example() -> Self {
        let emoji = |(index, (_, name))| Emoji { id: EmojiId::new(u64::MAX - index), name };
        Self::among(&(0..).zip(named_tiles()).map(emoji).collect::<Vec<_>>()).unwrap()
    }

    pub(super) fn is_among(&self, owned: &[Emoji]) -> bool {
        self.0.values().all(|(emoji, _)| owned.iter().any(|it| it.id == emoji.id))
    }

    pub fn emoji(&self, tile: Tile) -> Option<&Emoji> {
        self.0.get(&tile).map(|(emoji, _)| emoji)
    }

    pub fn markup(&self, tile: Tile) -> Option<&str> {
        self.0.get(&tile).map(|(_, markup)| markup.as_str())
    }

    /// A request's JSON with Unicode in place of the tiles, or `None` if it has no tile.
    pub(super) fn replace_in(&self, request: &[u8]) -> Option<Vec<u8>> {
        let original: Value = serde_json::from_slice(request).ok()?;
        let mut replaced = original.clone();
        for (&tile, (emoji, markup)) in &self.0 {
            replace(&mut replaced, &emoji.name, markup, unicode(tile, Theme::Tiles));
        }
        (replaced != original).then(|| replaced.to_string().into())
    }
}

/// A player's name never holds the markup, because names are escaped.
fn replace(value: &mut Value, name: &str, markup: &str, unicode: &str) {
    match value {
        Value::String(text) => *text = text.replace(markup, unicode),
        Value::Array(items) => items.iter_mut().for_each(|item| replace(item, name, markup, unicode)),
        Value::Object(fields) => {
            for (key, field) in fields {
                if key == "emoji" && field["name"] == name {
                    *field = json!({ "name": unicode });
                }
                replace(field, name, markup, unicode);
            }
        }
        _ => {}
    }
}

/// The names are short, because each counts towards a message's length. They are words, because screen readers say them.
fn named_tiles() -> impl Iterator<Item = (Tile, String)> {
    let mut tiles = vec![
        (Tile::Corner, "corner".to_owned()),
        (Tile::Nobody, "nobody".to_owned()),
        (Tile::Cell(Gravity::Off, Face::Picked), "picked".to_owned()),
    ];
    for (index, letter) in (0..LONGEST_SIDE).zip('a'..) {
        tiles.push((Tile::Column(index), format!("col{}", index + 1)));
        tiles.push((Tile::Row(index), format!("row_{letter}")));
    }
    for (gravity, free, colours) in [(Gravity::On, "hole", ["red", "yellow"]), (Gravity::Off, "cell", ["x", "o"])] {
        let cell = |face| Tile::Cell(gravity, face);
        tiles.push((cell(Face::Empty), free.to_owned()));
        for (piece, name) in [Piece::RedOrX, Piece::YellowOrO].into_iter().zip(colours) {
            tiles.push((cell(Face::Placed(piece)), name.to_owned()));
            tiles.push((cell(Face::Last(piece)), format!("{name}_last")));
            tiles.push((cell(Face::Winning(piece)), format!("{name}_line")));
            tiles.push((Tile::Piece(gravity, piece), format!("{name}_piece")));
        }
        for &worth in Worth::VARIANTS {
            let name: &str = worth.into();
            tiles.push((cell(Face::Possible(worth)), format!("{free}_{name}")));
            tiles.push((cell(Face::Played(worth)), format!("{free}_{name}_played")));
        }
    }
    tiles.into_iter().map(|(tile, name)| (tile, format!("{name}_{VERSION}")))
}
