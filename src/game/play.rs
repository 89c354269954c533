//! A game, and the one function that changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    AbortCause, Action, Actor, Countdown, DrawCause, Ending, GameEvent, PlayerId, RuleError, Seat, Tally, Terms,
    Timestamp, WinCause,
};
use crate::engine::Level;
use crate::rules::{BySide, History, Position, Side};

/// Counts moves and undos, so one number never stands for two states of the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// There is no clock on the engine's turn.
    Playing {
        clock: Option<Countdown>,
        draw_offer: Option<Side>,
    },
    Over {
        ending: Ending,
        rematch: Rematch,
    },
}

/// In a series that is not over, it is about the next game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rematch {
    Unasked,
    AskedBy(Side),
    Agreed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub terms: Terms,
    pub seats: BySide<Seat>,
    #[serde(with = "super::stored_moves")]
    pub history: History,
    /// How many of the moves came with the opening.
    #[serde(default, skip_serializing_if = "super::opening::is_zero")]
    pub opening_moves: usize,
    pub turn: Turn,
    pub phase: Phase,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    /// Includes this game once it is over.
    pub tally: Tally,
    /// What each side's game clock showed after its last turn. Read it with [`Self::time_left`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_time: Option<BySide<Duration>>,
}

impl Game {
    /// With fewer moves than this, a game ends without a result.
    const MOVES_THAT_COUNT: usize = 2;

    pub fn new(terms: Terms, seats: BySide<Seat>, now: Timestamp) -> Self {
        let history =
            terms.opening.map_or_else(|| History::new(terms.board.variant()), |opening| opening.moves(terms.board));
        let mut new = Self {
            terms,
            seats,
            opening_moves: history.moves().len(),
            history,
            turn: Turn::default(),
            phase: Phase::Playing { clock: None, draw_offer: None },
            assisted: false,
            tally: Tally::default(),
            saved_time: None,
        };
        new.restart_clock(now);
        new
    }

    /// The game after `action`, and what happened. After the deadline, any action of a player gives the timeout.
    pub fn apply(&self, actor: Actor, action: Action, now: Timestamp) -> Result<(Self, Vec<GameEvent>), RuleError> {
        let mut next = self.clone();
        let is_late = self.clock().is_some_and(|clock| clock.has_run_out(now));
        let events = match (actor, action) {
            (_, Action::Rematch) => vec![next.ask_for_rematch(self.side_of(actor)?)?],
            (_, Action::CancelRematch) => vec![self.side_of(actor).and_then(|_| next.cancel_rematch())?],
            (Actor::Referee, _) if self.ending().is_some() => return Err(RuleError::GameOver),
            (Actor::Referee, Action::Abort) => vec![next.finish(Ending::Aborted(AbortCause::Stopped))],
            (Actor::Referee, Action::AbortUnseen) => {
                vec![next.finish(Ending::Aborted(AbortCause::Unseen(self.position().side_to_move())))]
            }
            (Actor::Referee, Action::CallTime) if is_late => vec![next.time_out()],
            (Actor::Referee, Action::CallTime) => return Err(RuleError::TimeLeft),
            _ => match self.side_of(actor)? {
                _ if self.ending().is_some() => return Err(RuleError::GameOver),
                _ if is_late => vec![next.time_out()],
                side => next.act(side, action, now)?,
            },
        };
        Ok((next, events))
    }

    pub const fn position(&self) -> &Position {
        self.history.position()
    }

    pub const fn ending(&self) -> Option<Ending> {
        if let Phase::Over { ending, .. } = self.phase { Some(ending) } else { None }
    }

    pub const fn clock(&self) -> Option<Countdown> {
        if let Phase::Playing { clock, .. } = self.phase { clock } else { None }
    }

    pub const fn draw_offer(&self) -> Option<Side> {
        if let Phase::Playing { draw_offer, .. } = self.phase { draw_offer } else { None }
    }

    pub const fn rematch_offer(&self) -> Option<Side> {
        if let Phase::Over { rematch: Rematch::AskedBy(side), .. } = self.phase { Some(side) } else { None }
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.ending().is_none().then(|| self.position().side_to_move())
    }

    pub fn engine_to_move(&self) -> Option<Level> {
        self.seats[self.to_move()?].level()
    }

    pub fn side_played_by(&self, player: PlayerId) -> Option<Side> {
        self.seats.find(|&seat| seat == Seat::Person(player))
    }

    pub fn is_between_people(&self) -> bool {
        self.seats.0.iter().all(|seat| seat.level().is_none())
    }

    /// Whether enough moves were played for a result. Before that, a forfeit or a timeout aborts the game.
    pub fn both_have_moved(&self) -> bool {
        self.own_moves().len() >= Self::MOVES_THAT_COUNT
    }

    pub fn check_draw(&self, side: Side) -> Result<(), RuleError> {
        match self.draw_offer() {
            _ if !self.is_between_people() => Err(RuleError::DrawNeedsPeople),
            _ if !self.both_have_moved() => Err(RuleError::DrawTooEarly),
            Some(offerer) if offerer == side => Err(RuleError::DrawAlreadyOffered),
            _ => Ok(()),
        }
    }

    pub fn check_hint(&self, side: Side) -> Result<(), RuleError> {
        self.seats[!side].level().ok_or(RuleError::HelpNeedsEngine)?;
        self.check_turn(side)
    }

    pub fn check_undo(&self, side: Side) -> Result<(), RuleError> {
        self.check_hint(side)?;
        if self.both_have_moved() { Ok(()) } else { Err(RuleError::NothingToUndo) }
    }

    /// The state of the rematch if `side` asks for one now.
    pub fn check_rematch(&self, side: Side) -> Result<Rematch, RuleError> {
        let Phase::Over { rematch, .. } = self.phase else { return Err(RuleError::GameNotOver) };
        self.seats[side].person().ok_or(RuleError::NotAPlayer)?;
        match (rematch, self.seats[!side]) {
            (Rematch::Agreed, _) if self.has_next_game() => Err(RuleError::NextGameStarted),
            (Rematch::AskedBy(asker), _) if asker == side && self.has_next_game() => Err(RuleError::AlreadyReady),
            (Rematch::Agreed, _) => Err(RuleError::RematchStarted),
            (_, Seat::Forgotten) => Err(RuleError::OpponentGone),
            (Rematch::AskedBy(asker), _) if asker == side => Err(RuleError::RematchAlreadyAsked),
            (Rematch::AskedBy(_), _) | (_, Seat::Engine(_)) => Ok(Rematch::Agreed),
            (Rematch::Unasked, Seat::Person(_)) => Ok(Rematch::AskedBy(side)),
        }
    }

    /// Does nothing while the game goes on.
    pub const fn set_rematch(&mut self, state: Rematch) {
        if let Phase::Over { rematch, .. } = &mut self.phase {
            *rematch = state;
        }
    }

    /// Replaces an abort by an early exit with a loss for the side that left.
    pub fn count_exit_as_loss(&mut self) -> Option<GameEvent> {
        let (side, cause) = self.ending()?.early_exit()?;
        Some(self.finish(Ending::Win(!side, cause)))
    }

    fn side_of(&self, actor: Actor) -> Result<Side, RuleError> {
        match actor {
            Actor::Person(player) => self.side_played_by(player).ok_or(RuleError::NotAPlayer),
            Actor::Engine => self.engine_to_move().and(self.to_move()).ok_or(RuleError::NotYourTurn),
            Actor::Referee => Err(RuleError::NotAPlayer),
        }
    }

    pub fn check_turn(&self, side: Side) -> Result<(), RuleError> {
        if self.to_move() == Some(side) { Ok(()) } else { Err(RuleError::NotYourTurn) }
    }

    fn act(&mut self, side: Side, action: Action, now: Timestamp) -> Result<Vec<GameEvent>, RuleError> {
        let event = match action {
            Action::Move(aim) => {
                self.check_turn(side)?;
                self.charge_time(side, now);
                self.add_increment(side);
                self.history.play(aim)?;
                return Ok(self.next_turn(GameEvent::Moved, now));
            }
            Action::Undo => {
                self.check_undo(side)?;
                self.charge_time(side, now);
                self.history = self.history.until(self.history.moves().len() - 2);
                self.assisted = true;
                return Ok(self.next_turn(GameEvent::Undone, now));
            }
            Action::TakeHint => {
                self.check_hint(side)?;
                let was_assisted = std::mem::replace(&mut self.assisted, true);
                return Ok(if was_assisted { Vec::new() } else { vec![GameEvent::FirstHint] });
            }
            Action::ChangeLevel(level) => return self.change_level(side, level, now),
            Action::Forfeit => self.lose(side, WinCause::Forfeit, AbortCause::Left(side)),
            Action::OfferDraw | Action::AcceptDraw => {
                self.check_draw(side)?;
                match self.draw_offer() {
                    Some(_) => self.finish(Ending::Draw(DrawCause::Agreed)),
                    None if action == Action::AcceptDraw => return Err(RuleError::NoDrawOffer),
                    None => {
                        self.phase = Phase::Playing { clock: self.clock(), draw_offer: Some(side) };
                        GameEvent::DrawOffered
                    }
                }
            }
            Action::Rematch | Action::CancelRematch | Action::CallTime | Action::AbortUnseen | Action::Abort => {
                return Err(RuleError::NotAPlayer);
            }
        };
        Ok(vec![event])
    }

    fn next_turn(&mut self, cause: GameEvent, now: Timestamp) -> Vec<GameEvent> {
        self.turn.0 += 1;
        if let Some(ending) = Ending::on_board(self.position()) {
            return vec![cause, self.finish(ending)];
        }
        let declines_draw = self.draw_offer() == self.to_move();
        self.restart_clock(now);
        if declines_draw { vec![cause, GameEvent::DrawDeclined] } else { vec![cause] }
    }

    fn ask_for_rematch(&mut self, side: Side) -> Result<GameEvent, RuleError> {
        let state = self.check_rematch(side)?;
        self.set_rematch(state);
        Ok(if state == Rematch::Agreed { GameEvent::RematchAgreed } else { GameEvent::RematchOffered })
    }

    fn cancel_rematch(&mut self) -> Result<GameEvent, RuleError> {
        self.rematch_offer().ok_or(RuleError::ChallengeOver)?;
        self.set_rematch(Rematch::Unasked);
        Ok(GameEvent::RematchCancelled)
    }

    fn time_out(&mut self) -> GameEvent {
        let side = self.position().side_to_move();
        if !self.position().can_be_won_by(!side) {
            return self.finish(Ending::Draw(DrawCause::Timeout));
        }
        self.lose(side, WinCause::Timeout, AbortCause::NoFirstMove(side))
    }

    fn lose(&mut self, side: Side, cause: WinCause, too_early: AbortCause) -> GameEvent {
        self.finish(if self.both_have_moved() { Ending::Win(!side, cause) } else { Ending::Aborted(too_early) })
    }

    fn finish(&mut self, ending: Ending) -> GameEvent {
        if let Some(outcome) = ending.outcome() {
            self.tally.count(outcome);
        }
        self.phase = Phase::Over { ending, rematch: Rematch::Unasked };
        GameEvent::Ended(ending)
    }
}
