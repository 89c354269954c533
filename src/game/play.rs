//! A match, and the one function that changes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    AbortCause, Actor, Countdown, DrawCause, Ending, PlayerId, RuleError, Seat, Tally, Terms, Timestamp, WinCause,
};
use crate::engine::Level;
use crate::rules::{Aim, BySide, History, Position, Side};

/// Rises on every move and every undo, so that it names one state of the board for good.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Aim),
    Forfeit,
    /// Offers a draw, or agrees to the one on offer.
    OfferDraw,
    /// Agrees to the draw on offer, and never makes an offer of its own.
    AcceptDraw,
    /// Takes back the player's last move and the engine's reply.
    Undo,
    /// Notes that the player was told the best move.
    TakeHint,
    Rematch,
    /// Ends the match if its deadline has passed.
    CallTime,
    /// Ends the match with no result, in place of a timeout that would be unfair.
    Excuse,
    Abort,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The engine is never on the clock.
    Playing {
        clock: Option<Countdown>,
        draw_offer: Option<Side>,
    },
    Over {
        ending: Ending,
        rematch: Rematch,
    },
}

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
    pub turn: Turn,
    pub phase: Phase,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    /// Includes this match once it is over.
    pub tally: Tally,
}

impl Game {
    /// With fewer moves than this, a match ends without a result.
    const MOVES_THAT_COUNT: usize = 2;
    const LEAST_FOR_FIRST_MOVE: Duration = Duration::from_mins(1);

    pub fn new(terms: Terms, seats: BySide<Seat>, now: Timestamp) -> Self {
        let mut new = Self {
            terms,
            seats,
            history: History::new(terms.board.variant()),
            turn: Turn::default(),
            phase: Phase::Playing { clock: None, draw_offer: None },
            assisted: false,
            tally: Tally::default(),
        };
        new.restart_clock(now);
        new
    }

    /// The next match of the same pair: each keeps their pieces, and the other one starts.
    pub fn rematch(&self, now: Timestamp) -> Self {
        let terms = Terms { first_piece: !self.terms.first_piece, ..self.terms };
        let tally = Tally { wins: self.tally.wins.swapped(), ..self.tally };
        Self { tally, ..Self::new(terms, self.seats.swapped(), now) }
    }

    /// The match after `action`. Whatever a player does after the deadline, the result is the timeout.
    pub fn apply(&self, actor: Actor, action: Action, now: Timestamp) -> Result<Self, RuleError> {
        let mut next = self.clone();
        let late = self.clock().is_some_and(|clock| clock.has_run_out(now));
        match (actor, action) {
            (_, Action::Rematch) => next.phase = self.check_rematch(self.side_of(actor)?)?,
            (Actor::Referee, _) if self.ending().is_some() => return Err(RuleError::GameOver),
            (Actor::Referee, Action::Abort) => next.finish(Ending::Aborted(AbortCause::Stopped)),
            (Actor::Referee, Action::Excuse) => {
                next.finish(Ending::Aborted(AbortCause::Unseen(self.position().side_to_move())));
            }
            (Actor::Referee, Action::CallTime) if late => next.time_out(),
            (Actor::Referee, Action::CallTime) => return Err(RuleError::TimeLeft),
            _ => match self.side_of(actor)? {
                _ if self.ending().is_some() => return Err(RuleError::GameOver),
                _ if late => next.time_out(),
                side => next.act(side, action, now)?,
            },
        }
        Ok(next)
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

    /// `None` once the match is over.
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

    /// Whether stopping now would give a result rather than an abort.
    pub fn counts(&self) -> bool {
        self.history.moves().len() >= Self::MOVES_THAT_COUNT
    }

    pub fn check_draw(&self, side: Side) -> Result<(), RuleError> {
        match self.draw_offer() {
            _ if !self.is_between_people() => Err(RuleError::DrawNeedsPeople),
            _ if !self.counts() => Err(RuleError::DrawTooEarly),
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
        if self.counts() { Ok(()) } else { Err(RuleError::NothingToUndo) }
    }

    /// The phase that asking would lead to.
    pub fn check_rematch(&self, side: Side) -> Result<Phase, RuleError> {
        let Phase::Over { ending, rematch } = self.phase else { return Err(RuleError::GameNotOver) };
        self.seats[side].person().ok_or(RuleError::NotAPlayer)?;
        let rematch = match (rematch, self.seats[!side]) {
            (Rematch::Agreed, _) => return Err(RuleError::RematchStarted),
            (_, Seat::Forgotten) => return Err(RuleError::OpponentGone),
            (Rematch::AskedBy(asker), _) if asker == side => return Err(RuleError::RematchAlreadyAsked),
            (Rematch::AskedBy(_), _) | (_, Seat::Engine(_)) => Rematch::Agreed,
            (Rematch::Unasked, Seat::Person(_)) => Rematch::AskedBy(side),
        };
        Ok(Phase::Over { ending, rematch })
    }

    /// Takes back an agreed rematch that could not be started.
    pub const fn reopen_rematch(&mut self, as_if: Rematch) {
        if let Phase::Over { rematch: rematch @ Rematch::Agreed, .. } = &mut self.phase {
            *rematch = as_if;
        }
    }

    /// Gives the side to move its whole time from `now`, and lets a draw offer lapse.
    pub fn restart_clock(&mut self, now: Timestamp) {
        let Some(side) = self.to_move() else { return };
        let least = if self.counts() { Duration::ZERO } else { Self::LEAST_FOR_FIRST_MOVE };
        let timer = self.terms.timer.filter(|_| self.seats[side].level().is_none());
        let clock = timer.map(|timer| Countdown::start(now, timer.duration().max(least)));
        // An offer stands until the other side answers it, with a move if nothing else.
        let draw_offer = self.draw_offer().filter(|&offerer| offerer != side);
        self.phase = Phase::Playing { clock, draw_offer };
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

    fn act(&mut self, side: Side, action: Action, now: Timestamp) -> Result<(), RuleError> {
        match action {
            Action::Move(aim) => {
                self.check_turn(side)?;
                self.history.play(aim)?;
                self.next_turn(now);
            }
            Action::Undo => {
                self.check_undo(side)?;
                self.history = self.history.until(self.history.moves().len() - 2);
                self.assisted = true;
                self.next_turn(now);
            }
            Action::TakeHint => {
                self.check_hint(side)?;
                self.assisted = true;
            }
            Action::Forfeit => self.lose(side, WinCause::Forfeit, AbortCause::Left(side)),
            Action::OfferDraw | Action::AcceptDraw => {
                self.check_draw(side)?;
                match self.draw_offer() {
                    Some(_) => self.finish(Ending::Draw(DrawCause::Agreed)),
                    None if action == Action::AcceptDraw => return Err(RuleError::NoDrawOffer),
                    None => self.phase = Phase::Playing { clock: self.clock(), draw_offer: Some(side) },
                }
            }
            Action::Rematch | Action::CallTime | Action::Excuse | Action::Abort => return Err(RuleError::NotAPlayer),
        }
        Ok(())
    }

    fn next_turn(&mut self, now: Timestamp) {
        self.turn.0 += 1;
        match Ending::on_board(self.position()) {
            Some(ending) => self.finish(ending),
            None => self.restart_clock(now),
        }
    }

    fn time_out(&mut self) {
        let side = self.position().side_to_move();
        self.lose(side, WinCause::Timeout, AbortCause::NoFirstMove(side));
    }

    fn lose(&mut self, side: Side, cause: WinCause, too_early: AbortCause) {
        self.finish(if self.counts() { Ending::Win(!side, cause) } else { Ending::Aborted(too_early) });
    }

    fn finish(&mut self, ending: Ending) {
        if let Some(outcome) = ending.outcome() {
            self.tally.count(outcome);
        }
        self.phase = Phase::Over { ending, rematch: Rematch::Unasked };
    }
}
