//! Creates the services and connects them.

use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::activity::Meter;
use super::analysis_cache::AnalysisCache;
use super::bot_moves::BotMoves;
use super::fair_play::FairPlay;
use super::limits::Limits;
use super::ratings::Ratings;
use super::{
    Activity, Blocks, Deletions, Deliveries, Departures, EnginePool, Entries, Export, FloodLimit, Games, Handover,
    Hints, Matchmaking, Moderation, Organising, Outages, OutboxReceiver, Players, Primary, Puzzles, Result, Reviews,
    Rooms, SWEEP_SLOTS, Scheduler, Services, Stats, TournamentSweep, Tournaments, Trophies, outbox,
};
use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::shard::Shards;
use crate::store::{
    AbuseStore, Database, DeletionStore, HandoverStore, HeartbeatStore, LeaderboardStore, PlayerStore, RoomStore,
    ServerStore, SettingsStore, StandingStore, TournamentStore, TrophyStore,
};
use crate::tasks::Tasks;

/// The receiver gets the calls that the services want made to Discord.
#[expect(clippy::too_many_lines, reason = "it is one list of parts, with no logic")]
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
    let (servers, primary, deliveries) =
        (ServerStore(database.clone()), Primary::default(), Arc::<Deliveries>::default());
    let abuse = AbuseStore(database.clone());
    let meter = Arc::<Meter>::default();
    let engine_pool = Arc::new(EnginePool::new(clock.clone(), meter.clone()));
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
    let deletions = Arc::new(Deletions {
        store: DeletionStore(database.clone()),
        rooms: rooms.clone(),
        room_store: store.clone(),
        limits: limits.clone(),
        players: players.clone(),
        servers: servers.clone(),
        tournaments: tournaments.clone(),
    });
    let services = Services {
        organising: Organising::new(database, &tournaments, &rooms),
        entries: Entries::new(database, &tournaments),
        trophies: Arc::new(Trophies::new(database)),
        tournament_sweep: TournamentSweep {
            tournaments: tournaments.clone(),
            store: TournamentStore(database.clone()),
            outages: outages.clone(),
            primary: primary.clone(),
            tasks: tasks.clone(),
            clock: clock.clone(),
        },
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
            limits,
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
        export: Export {
            abuse: abuse.clone(),
            store: store.clone(),
            players,
            standings: standings.clone(),
            tournaments: tournaments.clone(),
            trophies: trophies.clone(),
        },
        activity: Activity {
            meter,
            deletions: DeletionStore(database.clone()),
            abuse: abuse.clone(),
            servers: servers.clone(),
        },
        departures: Departures { store: servers, deletions: deletions.clone() },
        blocks: Blocks {
            store: abuse.clone(),
            rooms: rooms.clone(),
            tournaments: tournaments.clone(),
            blocked: Mutex::default(),
        },
        handover: Handover::new(
            HandoverStore(database.clone()),
            shards,
            outages.clone(),
            primary.clone(),
            clock.clone(),
        ),
        moderation: Moderation { rooms: rooms.clone(), store: store.clone(), settings, standings, trophies },
        flood_limit: FloodLimit::new(clock.clone()),
        scheduler: Scheduler {
            rooms: rooms.clone(),
            store: store.clone(),
            deliveries: deliveries.clone(),
            outages: outages.clone(),
            bot_moves,
            slots: Arc::new(Semaphore::new(SWEEP_SLOTS)),
            primary: primary.clone(),
            tasks: tasks.clone(),
            clock: clock.clone(),
        },
        deletions,
        primary,
        rooms,
        tournaments,
        engine_pool,
        deliveries,
        outages,
    };
    Ok((services, receiver))
}
