//! Puzzles. Progress in a player's latest daily puzzle is stored. For any other puzzle, only the buttons hold it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::analysis_cache::AnalysisCache;
use super::engine_pool::EnginePool;
use super::{Request, RequestError, Result};
use crate::analysis::{Day, Puzzle, PuzzleRecord, Verdict};
use crate::engine::Engine;
use crate::game::RuleError;
use crate::room::{Appearance, BoardStyle};
use crate::rules::Aim;
use crate::store::{PlayerStore, SettingsStore};

/// Part of posted button ids: never rename these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleId {
    Daily(Day),
    Practice(u32),
}

/// A player's progress in a puzzle.
pub struct Attempt {
    pub id: PuzzleId,
    pub puzzle: Arc<Puzzle>,
    /// The moves found so far.
    pub step: u8,
    /// The column just tried, and what came of it.
    pub tried: Option<(u8, Verdict)>,
    /// `None` for a puzzle that does not count.
    pub record: Option<PuzzleRecord>,
    pub appearance: Appearance,
    pub style: BoardStyle,
}

impl Attempt {
    pub fn is_solved(&self) -> bool {
        self.step >= self.puzzle.length()
    }

    /// The record, once the puzzle is solved or has been missed.
    pub fn result(&self) -> Option<PuzzleRecord> {
        self.record.filter(|record| self.is_solved() || record.misses > 0)
    }
}

pub struct Puzzles {
    pub(super) analysis: Arc<AnalysisCache>,
    pub(super) engine_pool: Arc<EnginePool>,
    pub(super) settings: SettingsStore,
    pub(super) players: PlayerStore,
}

impl Puzzles {
    /// Today's puzzle, where the player left it.
    pub async fn daily(&self, request: &Request) -> Result<Attempt> {
        self.attempt(request, PuzzleId::Daily(Day::of(request.at)), Day::of(request.at)).await
    }

    pub async fn practice(&self, request: &Request) -> Result<Attempt> {
        self.attempt(request, PuzzleId::Practice(rand::random()), Day::of(request.at)).await
    }

    /// The player's finished attempt at a day's puzzle, if it is still their latest attempt.
    pub async fn result(&self, request: &Request, day: Day) -> Result<(Attempt, PuzzleRecord)> {
        let attempt = self.attempt(request, PuzzleId::Daily(day), day).await?;
        let record = attempt.result().ok_or(RequestError::PuzzleGone)?;
        Ok((attempt, record))
    }

    /// In a puzzle that counts, a move for another step than the stored one changes nothing.
    pub async fn try_column(&self, request: &Request, id: PuzzleId, step: u8, column: u8) -> Result<Attempt> {
        let day = match id {
            // A puzzle that was opened before midnight still counts after it.
            PuzzleId::Daily(day) if day.next() == Day::of(request.at) => day,
            _ => Day::of(request.at),
        };
        let attempt = self.attempt(request, id, day).await?;
        if attempt.record.is_some_and(|record| record.step != step) {
            return Ok(attempt);
        }
        if step >= attempt.puzzle.length() {
            return Err(RequestError::PuzzleGone.into());
        }
        let puzzle = Arc::clone(&attempt.puzzle);
        let judge = move |engine: &mut Engine| puzzle.judge(step, Aim::Column(column), engine);
        let verdict = self.engine_pool.run_quick(request, judge).await?.map_err(RuleError::Illegal)?;
        let Some(PuzzleRecord { day, .. }) = attempt.record else {
            let is_right = matches!(verdict, Verdict::Right { .. } | Verdict::Solved);
            return Ok(Attempt { step: step + u8::from(is_right), tried: Some((column, verdict)), ..attempt });
        };
        let mut tried = None;
        let saved = self.players.edit(request.player, |data| {
            // Another tap may have been saved while this one was judged.
            let record = data.puzzles.on(day, request.at);
            if (record.day, record.step) == (day, step) {
                (data.puzzles, tried) = (record.after(verdict, request.at), Some((column, verdict)));
            }
        });
        let record = Some(saved.await?.puzzles.on(day, request.at))
            .filter(|record| record.day == day)
            .ok_or(RequestError::PuzzleGone)?;
        Ok(Attempt { step: record.step, tried, record: Some(record), ..attempt })
    }

    /// The puzzle with the player's record as of `day`, if that record is about this puzzle.
    async fn attempt(&self, request: &Request, id: PuzzleId, day: Day) -> Result<Attempt> {
        if matches!(id, PuzzleId::Daily(day) if day > Day::of(request.at)) {
            return Err(RequestError::PuzzleGone.into());
        }
        let puzzle = self.analysis.puzzle(request, id).await?;
        let appearance = self.settings.at(request.location).await?.appearance(request.local_language);
        let data = self.players.get(request.player).await?;
        let record = Some(data.puzzles.on(day, request.at)).filter(|record| id == PuzzleId::Daily(record.day));
        let step = record.map_or(0, |record| record.step);
        Ok(Attempt { id, puzzle, step, tried: None, record, appearance, style: data.preferences.board })
    }
}
