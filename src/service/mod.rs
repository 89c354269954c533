//! The use cases. Each service is a small struct that holds only what it uses, and knows nothing about Discord's API.

mod analysis_cache;
mod bot_moves;
mod deliveries;
mod engine_pool;
mod entries;
mod error;
mod fair_play;
mod fair_queue;
mod flood;
mod games;
mod hints;
mod id_locks;
mod limits;
mod matchmaking;
mod moderation;
mod organising;
mod outages;
mod outbox;
mod players;
mod privacy;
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

use std::sync::Arc;

use tokio::sync::Semaphore;

pub use deliveries::Deliveries;
pub use error::{Error, RequestError, Result};
pub use flood::PostKind;
pub use games::{ForfeitCost, SearchArea};
pub use limits::{FREE_EXITS, MAX_LIVE_GAMES, MAX_WAITING_CHALLENGES};
pub use matchmaking::{Answer, FirstMove, Matchmaking, NewGame, OpeningKind, Opponent, RematchKind, RematchOutcome};
pub use organising::{Decision, MAX_PER_CHANNEL, MAX_PER_ORGANISER, Official};
pub use outages::Outages;
pub use outbox::OutboxReceiver;
pub use players::Players;
pub use puzzles::{Attempt, PuzzleId};
pub use request::{Click, Request};
pub use reviews::{ReviewStep, ReviewSubject, ReviewView};
pub use rooms::Rooms;
pub use scheduler::{GRACE, SWEEP_SLOTS};
pub use stats::{BoardProfile, Leaderboard, PAGE_LENGTH, Profile};
pub use tournaments::Tournaments;
pub use trophies::Champion;

use self::analysis_cache::AnalysisCache;
use self::bot_moves::BotMoves;
use self::engine_pool::EnginePool;
use self::entries::Entries;
use self::fair_play::FairPlay;
use self::flood::FloodLimit;
use self::games::Games;
use self::hints::Hints;
use self::limits::Limits;
use self::moderation::Moderation;
use self::organising::Organising;
use self::privacy::Privacy;
use self::puzzles::Puzzles;
use self::ratings::Ratings;
use self::reviews::Reviews;
use self::scheduler::Scheduler;
use self::stats::Stats;
use self::tournament_sweep::TournamentSweep;
use self::trophies::Trophies;
use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::shard::Shards;
use crate::store::{
    Database, HeartbeatStore, LeaderboardStore, PlayerStore, RoomStore, SettingsStore, StandingStore, TournamentStore,
    TrophyStore,
};
use crate::tasks::Tasks;

pub struct Services {
    pub rooms: Arc<Rooms>,
    pub matchmaking: Arc<Matchmaking>,
    pub games: Games,
    pub hints: Hints,
    pub reviews: Reviews,
    pub puzzles: Puzzles,
    pub stats: Stats,
    pub players: Arc<Players>,
    pub privacy: Privacy,
    pub moderation: Moderation,
    pub flood_limit: FloodLimit,
    pub engine_pool: Arc<EnginePool>,
    pub deliveries: Arc<Deliveries>,
    pub outages: Arc<Outages>,
    pub scheduler: Scheduler,
    pub tournaments: Arc<Tournaments>,
    pub organising: Organising,
    pub entries: Entries,
    pub trophies: Trophies,
    pub tournament_sweep: TournamentSweep,
}

/// Creates the services and connects them. The receiver gets the calls that they want made to Discord.
pub async fn build(
    database: &Arc<Database>,
    store: &Arc<RoomStore>,
    shards: Shards,
    metrics: &Arc<Metrics>,
    tasks: &Tasks,
    clock: &Clock,
) -> Result<(Services, OutboxReceiver)> {
    let (settings, players) = (SettingsStore(database.clone()), PlayerStore(database.clone()));
    let standings = StandingStore(database.clone());
    let (outbox, receiver) = outbox::channel(tasks);
    let (engine_pool, deliveries) = (Arc::new(EnginePool::new(clock.clone())), Arc::<Deliveries>::default());
    let outages = Arc::new(Outages::load(HeartbeatStore(database.clone()), shards, clock.clone()).await?);
    let limits = Arc::new(Limits::new(store.clone(), players.clone(), engine_pool.clone()));
    let rooms = Arc::new(Rooms {
        store: store.clone(),
        deliveries: deliveries.clone(),
        outages: outages.clone(),
        limits: limits.clone(),
        ratings: Ratings { standings: standings.clone(), settings: settings.clone() },
        outbox,
        metrics: metrics.clone(),
        clock: clock.clone(),
        last_id: 0.into(),
    });
    let bot_moves = Arc::new(BotMoves::new(rooms.clone(), engine_pool.clone(), tasks.clone(), clock.clone()));
    let analysis = Arc::new(AnalysisCache::new(engine_pool.clone(), clock.clone()));
    let fair_play = FairPlay { clock: clock.clone(), store: store.clone() };
    let trophies = TrophyStore(database.clone());
    let tournaments = Arc::new(Tournaments::new(TournamentStore(database.clone()), rooms.clone(), clock.clone()));
    let services = Services {
        organising: Organising::new(database, &tournaments, &rooms),
        entries: Entries::new(database, &tournaments),
        trophies: Trophies::new(database),
        tournament_sweep: TournamentSweep::new(database, &tournaments, &outages, tasks, clock),
        matchmaking: Arc::new(Matchmaking {
            rooms: rooms.clone(),
            limits: limits.clone(),
            bot_moves: bot_moves.clone(),
            settings: settings.clone(),
            players: players.clone(),
            clock: clock.clone(),
        }),
        games: Games {
            rooms: rooms.clone(),
            store: store.clone(),
            bot_moves: bot_moves.clone(),
            fair_play: fair_play.clone(),
            limits: limits.clone(),
        },
        hints: Hints::new(rooms.clone(), analysis.clone(), fair_play.clone()),
        reviews: Reviews {
            rooms: rooms.clone(),
            settings: settings.clone(),
            players: players.clone(),
            analysis: analysis.clone(),
            fair_play,
            tournaments: tournaments.clone(),
        },
        puzzles: Puzzles {
            analysis,
            engine_pool: engine_pool.clone(),
            settings: settings.clone(),
            players: players.clone(),
        },
        stats: Stats {
            trophies: trophies.clone(),
            leaderboards: LeaderboardStore(database.clone()),
            standings: standings.clone(),
            rooms: store.clone(),
            settings: settings.clone(),
            players: players.clone(),
        },
        players: Arc::new(Players::new(players.clone(), rooms.clone(), store.clone())),
        privacy: Privacy {
            rooms: rooms.clone(),
            store: store.clone(),
            limits,
            players,
            standings: standings.clone(),
            tournaments: tournaments.clone(),
            trophies: trophies.clone(),
        },
        moderation: Moderation { rooms: rooms.clone(), store: store.clone(), settings, standings, trophies },
        flood_limit: FloodLimit::new(clock.clone()),
        scheduler: Scheduler {
            rooms: rooms.clone(),
            store: store.clone(),
            deliveries: deliveries.clone(),
            outages: outages.clone(),
            bot_moves,
            slots: Arc::new(Semaphore::new(SWEEP_SLOTS)),
            tasks: tasks.clone(),
            clock: clock.clone(),
        },
        rooms,
        tournaments,
        engine_pool,
        deliveries,
        outages,
    };
    Ok((services, receiver))
}
