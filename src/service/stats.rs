//! Leaderboards and profiles.

use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

use futures::future::try_join_all;
use strum::VariantArray;

use super::{Request, RequestError, Result};
use crate::analysis::Streak;
use crate::game::{PlayerId, Timestamp};
use crate::rating::{Period, Ranking, Record, Standing};
use crate::room::{GuildId, Room, Season, Settings};
use crate::rules::Board;
use crate::store::{
    LeaderboardId, LeaderboardRow, LeaderboardStore, League, PlayerStore, RoomStore, SettingsStore, StandingStore,
    StoredStanding, TrophyStore,
};
use crate::text::Language;

pub const PAGE_LENGTH: u32 = 10;
/// Finding a rank counts everyone ahead, which is slow. So a profile ranks only the boards played most.
const RANKED_BOARDS: usize = 3;
const LAST_GAMES: u8 = 5;
const CHARTED_GAMES: u8 = 100;

pub struct Leaderboard {
    pub board: Board,
    pub ranking: Ranking,
    pub season: Season,
    pub current_season: Season,
    /// Counted from 0.
    pub page: u32,
    pub lines: Vec<LeaderboardRow>,
    pub has_next_page: bool,
    pub reader: PlayerId,
    /// The reader's line, if they have one and it is not on this page.
    pub own: Option<LeaderboardRow>,
    pub public_language: Language,
}

impl Leaderboard {
    pub fn is_past(&self) -> bool {
        self.season < self.current_season
    }
}

pub struct BoardProfile {
    pub board: Board,
    pub standing: Standing,
    pub rank: Option<u32>,
}

pub struct Profile {
    pub player: PlayerId,
    /// The board played most comes first.
    pub boards: Vec<BoardProfile>,
    /// The reader's record against this player.
    pub head_to_head: Record,
    pub last_games: Vec<Room>,
    pub puzzle_streak: Streak,
    pub trophies: u32,
    /// The ratings on the first of `boards`, oldest first. A short list starts with a new player's rating.
    pub ratings: Vec<(Timestamp, f64)>,
    pub public_language: Language,
}

pub struct Stats {
    pub(super) leaderboards: LeaderboardStore,
    pub(super) standings: StandingStore,
    pub(super) rooms: Arc<RoomStore>,
    pub(super) settings: SettingsStore,
    pub(super) players: PlayerStore,
    pub(super) trophies: TrophyStore,
}

impl Stats {
    /// Without a `season`, the current one.
    pub async fn leaderboard(
        &self,
        request: &Request,
        season: Option<Season>,
        board: Board,
        ranking: Ranking,
        page: u32,
    ) -> Result<Leaderboard> {
        let (guild, settings) = self.server(request).await?;
        let (season, current_season) = (season.unwrap_or(settings.season), settings.season);
        // A past season is shown as it was at its end, when it had no current week or month.
        let (at, ranking) = match season.cmp(&current_season) {
            Ordering::Greater => return Err(RequestError::UnknownSeason(current_season).into()),
            Ordering::Equal => (request.at, ranking),
            Ordering::Less => (
                self.settings.end_of(guild, season).await?.unwrap_or_default(),
                if let Ranking::Wins(_) = ranking { Ranking::Wins(Period::All) } else { ranking },
            ),
        };
        let id = LeaderboardId { league: League { guild, season, board }, ranking };
        let (mut lines, mut own) = tokio::try_join!(
            self.leaderboards.page(id, page.saturating_mul(PAGE_LENGTH), PAGE_LENGTH + 1, at),
            self.leaderboards.row_of(id, request.player, at),
        )?;
        if own.as_ref().is_some_and(|own| own.name != request.name) {
            self.save_name(guild, request).await;
            for row in lines.iter_mut().chain(&mut own).filter(|row| row.player == request.player) {
                row.name.clone_from(&request.name);
            }
        }
        let has_next_page = lines.len() > PAGE_LENGTH as usize;
        lines.truncate(PAGE_LENGTH as usize);
        let own = own.filter(|own| lines.iter().all(|line| line.player != own.player));
        let public_language = settings.appearance(request.local_language).language;
        let reader = request.player;
        Ok(Leaderboard {
            board,
            ranking,
            season,
            current_season,
            page,
            lines,
            has_next_page,
            reader,
            own,
            public_language,
        })
    }

    /// A season's top ten on the board where they played most, with no reader marked. `None` if nobody is rated.
    pub async fn top_ten(&self, request: &Request, season: Season) -> Result<Option<Leaderboard>> {
        let first_page = |&board| self.leaderboard(request, Some(season), board, Ranking::Rating, 0);
        let pages = try_join_all(Board::VARIANTS.iter().map(first_page)).await?;
        let games = |page: &Leaderboard| page.lines.iter().map(|row| row.standing.record.games()).sum::<u32>();
        let busiest = pages.into_iter().filter(|page| !page.lines.is_empty()).min_by_key(|page| Reverse(games(page)));
        Ok(busiest.map(|page| Leaderboard { reader: PlayerId::NOBODY, own: None, ..page }))
    }

    pub async fn profile(&self, request: &Request, player: PlayerId) -> Result<Profile> {
        let (guild, settings) = self.server(request).await?;
        let mut standings = self.standings.all_of(player).await?;
        standings.retain(|StoredStanding { league, standing, .. }| {
            (league.guild, league.season) == (guild, settings.season)
                && (standing.record.games() > 0 || standing.ladder.is_some())
        });
        standings.sort_by_key(|stored| (Reverse(stored.standing.record.games()), stored.league.board as u8));
        let mut ratings = match standings.first() {
            Some(most_played) => self.standings.rating_history(most_played, CHARTED_GAMES).await?,
            None => Vec::new(),
        };
        if let Some(&(first_game, _)) = ratings.first().filter(|_| ratings.len() < CHARTED_GAMES.into()) {
            ratings.insert(0, (first_game, Standing::new(first_game).rating));
        }
        let with_rank = |(index, StoredStanding { league, standing, .. })| async move {
            let id = LeaderboardId { league, ranking: Ranking::Rating };
            let row =
                if index < RANKED_BOARDS { self.leaderboards.row_of(id, player, request.at).await? } else { None };
            Result::<_>::Ok(BoardProfile { board: league.board, standing, rank: row.map(|row| row.rank) })
        };
        Ok(Profile {
            player,
            boards: try_join_all(standings.into_iter().enumerate().map(with_rank)).await?,
            head_to_head: self.standings.head_to_head(guild, request.player, player).await?,
            last_games: self.rooms.finished_of(player, Some(guild), LAST_GAMES).await?,
            puzzle_streak: self.players.get(player).await?.puzzles.streak_at(request.at),
            trophies: self.trophies.count_of(guild, player).await?,
            ratings,
            public_language: settings.appearance(request.local_language).language,
        })
    }

    /// A failure does not keep the leaderboard from its reader. Their next look tries again.
    async fn save_name(&self, guild: GuildId, request: &Request) {
        if let Err(error) = self.standings.rename(guild, request.player, &request.name).await {
            tracing::warn!(%error, "a changed name was not saved");
        }
    }

    async fn server(&self, request: &Request) -> Result<(GuildId, Settings)> {
        let guild = request.server()?;
        Ok((guild, self.settings.at(request.location).await?))
    }
}
