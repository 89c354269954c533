//! A room as a row of the table `rooms`, and the statements that write such rows.

use sqlx::any::AnyArguments;
use sqlx::query::QueryScalar;
use sqlx::{Any, AnyExecutor};

use super::columns::{Bigint, with_rows};
use super::{Result, document};
use crate::game::{Ending, Game, PlayerId};
use crate::room::{Room, RoomId};
use crate::rules::{BySide, Side};

/// The columns that an ordinary move does not change.
#[derive(PartialEq, Eq)]
pub(super) struct Columns {
    status: &'static str,
    host: Option<i64>,
    guest: Option<i64>,
    ended_at: Option<i64>,
    watch_channel: Option<i64>,
    result: ResultColumns,
}

/// All of them are NULL until a game ends.
#[derive(Default, PartialEq, Eq)]
struct ResultColumns {
    board: Option<&'static str>,
    players: BySide<Option<i64>>,
    result: Option<&'static str>,
    reason: Option<&'static str>,
    moves: Option<String>,
}

impl Columns {
    pub(super) fn of(room: &Room) -> Self {
        let person = |index: usize| room.people().get(index).map(|person| person.id.bigint());
        // If the challenger deletes their data, the target stays the guest. Otherwise it would count as their challenge.
        let has_lost_host = room.challenge().is_some_and(|challenge| challenge.challenger == PlayerId::NOBODY);
        let (host, guest) = if has_lost_host { (None, person(0)) } else { (person(0), person(1)) };
        Self {
            status: match room.game().map(Game::ending) {
                None => "challenge",
                Some(None) => "live",
                Some(Some(Ending::Win(..) | Ending::Draw(_))) if !room.is_exhibition() => "finished",
                Some(Some(_)) => "void",
            },
            host,
            guest,
            ended_at: room.ended_at().map(|at| at.0),
            watch_channel: (room.is_exhibition() && room.is_open()).then(|| room.location().channel.bigint()),
            result: room.game().and_then(ResultColumns::of).unwrap_or_default(),
        }
    }
}

impl ResultColumns {
    fn of(game: &Game) -> Option<Self> {
        let (result, reason) = match game.ending()? {
            Ending::Win(Side::First, cause) => ("first", cause.into()),
            Ending::Win(Side::Second, cause) => ("second", cause.into()),
            Ending::Draw(cause) => ("draw", cause.into()),
            Ending::Aborted(cause) => ("aborted", cause.into()),
        };
        Some(Self {
            board: Some(game.terms.board.size()),
            players: BySide::from_fn(|side| game.seats[side].person().map(Bigint::bigint)),
            result: Some(result),
            reason: Some(reason),
            moves: Some(game.history.to_string()),
        })
    }
}

type Query<'q> = QueryScalar<'q, Any, i64, AnyArguments>;

fn bind_state<'q>(query: Query<'q>, room: &Room) -> Result<Query<'q>> {
    let query = query.bind(room.id().bigint()).bind(room.version().bigint());
    Ok(query.bind(room.due_at().map(|at| at.0)).bind(document::encode(room)?))
}

const INSERT: &str = "INSERT INTO rooms (id, version, due_at, document, guild, status, host, guest, ended_at,
    watch_channel, board, first_player, second_player, result, reason, moves) SELECT * FROM (VALUES";

/// Writes each room that is new or whose version follows the stored one. Returns the ids of those rooms.
///
/// A room that has been deleted stays so, although a process may still have it in its cache.
pub(super) async fn upsert(executor: impl AnyExecutor<'_>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let tail = ") AS newer WHERE column2 = 1 OR EXISTS (SELECT 1 FROM rooms WHERE id = column1)
        ON CONFLICT (id) DO UPDATE SET
            version = excluded.version, due_at = excluded.due_at, document = excluded.document,
            status = excluded.status, host = excluded.host, guest = excluded.guest, ended_at = excluded.ended_at,
            watch_channel = excluded.watch_channel, board = excluded.board, first_player = excluded.first_player,
            second_player = excluded.second_player, result = excluded.result, reason = excluded.reason,
            moves = excluded.moves
        WHERE rooms.version = excluded.version - 1 RETURNING id";
    write_whole(executor, rooms, tail).await
}

/// For rooms of any version that have no row yet.
pub(super) async fn insert(executor: impl AnyExecutor<'_>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    write_whole(executor, rooms, ") AS newer RETURNING id").await
}

async fn write_whole(executor: impl AnyExecutor<'_>, rooms: &[&Room], tail: &str) -> Result<Vec<RoomId>> {
    let sql = with_rows(INSERT, (rooms.len(), 16), tail);
    let mut query = sqlx::query_scalar(sql);
    for room in rooms {
        let Columns { status, host, guest, ended_at, watch_channel, result } = Columns::of(room);
        let ResultColumns { board, players: BySide([first, second]), result, reason, moves } = result;
        query = bind_state(query, room)?.bind(room.location().guild.bigint()).bind(status);
        query = query.bind(host).bind(guest).bind(ended_at).bind(watch_channel);
        query = query.bind(board).bind(first).bind(second).bind(result).bind(reason).bind(moves);
    }
    written_ids(executor, query, rooms).await
}

/// A faster [`upsert`] for rooms whose [`Columns`] have not changed. SQLite then leaves most indexes alone.
pub(super) async fn update_documents(executor: impl AnyExecutor<'_>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let sql = with_rows(
        "UPDATE rooms SET version = column2, due_at = column3, document = column4 FROM (VALUES",
        (rooms.len(), 4),
        ") AS newer WHERE id = column1 AND version = column2 - 1 RETURNING id",
    );
    written_ids(executor, rooms.iter().copied().try_fold(sqlx::query_scalar(sql), bind_state)?, rooms).await
}

async fn written_ids(executor: impl AnyExecutor<'_>, query: Query<'_>, rooms: &[&Room]) -> Result<Vec<RoomId>> {
    let ids = if rooms.is_empty() { Vec::new() } else { query.fetch_all(executor).await? };
    Ok(ids.into_iter().map(|id| RoomId(id.cast_unsigned())).collect())
}
