//! The use cases. Each service is a small struct that holds only what it uses, and knows nothing about Discord's API.

mod activity;
mod analysis_cache;
mod blocks;
mod bot_moves;
mod deletions;
mod deliveries;
mod departures;
mod engine_pool;
mod entries;
mod error;
mod export;
mod fair_play;
mod fair_queue;
mod flood;
mod games;
mod handover;
mod hints;
mod id_locks;
mod limits;
mod matchmaking;
mod moderation;
mod organising;
mod outages;
mod outbox;
mod players;
mod primary;
mod puzzles;
mod ratings;
mod request;
mod reviews;
mod rooms;
mod scheduler;
mod stats;
mod tournament_sweep;
mod tournaments;
mod trophies;
mod wiring;

use std::sync::Arc;

pub use activity::{Activity, heaviest};
pub use blocks::Blocks;
pub use deletions::Deletions;
pub use deliveries::Deliveries;
pub use departures::{Departures, Presence};
pub use error::{Error, RequestError, Result};
pub use flood::PostKind;
pub use games::{ForfeitCost, SearchArea};
pub use handover::Handover;
pub use limits::{FREE_EXITS, MAX_LIVE_GAMES, MAX_WAITING_CHALLENGES};
pub use matchmaking::{Answer, FirstMove, Matchmaking, NewGame, OpeningKind, Opponent, RematchKind, RematchOutcome};
pub use organising::{Decision, MAX_PER_CHANNEL, MAX_PER_ORGANISER, Official};
pub use outages::Outages;
pub use outbox::OutboxReceiver;
pub use players::Players;
pub use primary::Primary;
pub use puzzles::{Attempt, PuzzleId};
pub use request::{Click, Request};
pub use reviews::{ReviewStep, ReviewSubject, ReviewView};
pub use rooms::Rooms;
pub use scheduler::{GRACE, SWEEP_SLOTS};
pub use stats::{BoardProfile, Leaderboard, PAGE_LENGTH, Profile};
pub use tournaments::Tournaments;
pub use trophies::{Champion, Trophies};
pub use wiring::build;

use self::engine_pool::EnginePool;
use self::entries::Entries;
use self::export::Export;
use self::flood::FloodLimit;
use self::games::Games;
use self::hints::Hints;
use self::moderation::Moderation;
use self::organising::Organising;
use self::puzzles::Puzzles;
use self::reviews::Reviews;
use self::scheduler::Scheduler;
use self::stats::Stats;
use self::tournament_sweep::TournamentSweep;

pub struct Services {
    pub rooms: Arc<Rooms>,
    pub matchmaking: Arc<Matchmaking>,
    pub games: Games,
    pub hints: Hints,
    pub reviews: Reviews,
    pub puzzles: Puzzles,
    pub stats: Stats,
    pub players: Arc<Players>,
    pub export: Export,
    pub deletions: Arc<Deletions>,
    pub departures: Departures,
    pub activity: Activity,
    pub blocks: Blocks,
    pub handover: Handover,
    pub primary: Primary,
    pub moderation: Moderation,
    pub flood_limit: FloodLimit,
    pub engine_pool: Arc<EnginePool>,
    pub deliveries: Arc<Deliveries>,
    pub outages: Arc<Outages>,
    pub scheduler: Scheduler,
    pub tournaments: Arc<Tournaments>,
    pub organising: Organising,
    pub entries: Entries,
    pub trophies: Arc<Trophies>,
    pub tournament_sweep: TournamentSweep,
}
