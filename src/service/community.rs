//! Leaderboards and profiles.

use std::cmp::Reverse;

use futures::future::try_join_all;

use super::{App, Request, RequestError, Result};
use crate::analysis::{Day, Streak};
use crate::game::{PlayerId, Timestamp};
use crate::rating::{Ranking, Record, Standing};
use crate::room::{GuildId, Room, Settings};
use crate::rules::Board;
use crate::store::{LeaderboardRow, League, List};
use crate::text::Language;

pub const PAGE_LENGTH: u32 = 10;
/// A rank costs a count of everyone ahead, so a profile ranks only the boards played most.
const RANKED_BOARDS: usize = 3;
const LAST_GAMES: u8 = 5;
const CHARTED_GAMES: u8 = 100;

pub struct Leaderboard {
    pub board: Board,
    pub ranking: Ranking,
    /// Counted from 0.
    pub page: u32,
    pub lines: Vec<LeaderboardRow>,
    pub has_next_page: bool,
    /// The caller's line, if they have one and it is not on this page.
    pub own: Option<LeaderboardRow>,
    pub public_language: Language,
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
    /// The caller's record against this player.
    pub head_to_head: Record,
    pub last_games: Vec<Room>,
    pub puzzle_streak: Streak,
    /// The ratings on the first of `boards`, oldest first, from the newcomer's rating on if there are few.
    pub ratings: Vec<(Timestamp, f64)>,
    pub public_language: Language,
}

impl App {
    pub async fn leaderboard(
        &self,
        request: &Request,
        board: Board,
        ranking: Ranking,
        page: u32,
    ) -> Result<Leaderboard> {
        let (guild, settings) = self.server(request).await?;
        let (list, now) =
            (List { league: League { guild, season: settings.season, board }, ranking }, self.clock.now());
        let (mut lines, own) = tokio::try_join!(
            self.store.page(list, page.saturating_mul(PAGE_LENGTH), PAGE_LENGTH + 1, now),
            self.store.place_of(list, request.player, now),
        )?;
        let has_next_page = lines.len() > PAGE_LENGTH as usize;
        lines.truncate(PAGE_LENGTH as usize);
        let own = own.filter(|own| lines.iter().all(|line| line.player != own.player));
        let public_language = settings.look(request.local_language).language;
        Ok(Leaderboard { board, ranking, page, lines, has_next_page, own, public_language })
    }

    pub async fn profile(&self, request: &Request, player: PlayerId) -> Result<Profile> {
        let (guild, settings) = self.server(request).await?;
        let league = |board| League { guild, season: settings.season, board };
        let mut standings = self.store.standings_of(player, guild, settings.season).await?;
        standings.retain(|(_, standing)| standing.record.games() > 0 || standing.ladder.is_some());
        standings.sort_by_key(|(board, standing)| (Reverse(standing.record.games()), *board as u8));
        let mut ratings = match standings.first() {
            Some((board, top)) => self.store.rating_history(league(*board), player, top.since, CHARTED_GAMES).await?,
            None => Vec::new(),
        };
        if let Some(&(first_game, _)) = ratings.first().filter(|_| ratings.len() < CHARTED_GAMES.into()) {
            ratings.insert(0, (first_game, Standing::new(first_game).rating));
        }
        let with_rank = |(index, (board, standing))| async move {
            let list = List { league: league(board), ranking: Ranking::Rating };
            let placed =
                if index < RANKED_BOARDS { self.store.place_of(list, player, request.at).await? } else { None };
            Result::<_>::Ok(BoardProfile { board, standing, rank: placed.map(|placed| placed.rank) })
        };
        Ok(Profile {
            player,
            boards: try_join_all(standings.into_iter().enumerate().map(with_rank)).await?,
            head_to_head: self.store.head_to_head(guild, request.player, player).await?,
            last_games: self.store.finished_rooms(player, Some(guild), LAST_GAMES).await?,
            puzzle_streak: self.store.player(player).await?.puzzles.on(Day::of(request.at)).streak,
            ratings,
            public_language: settings.look(request.local_language).language,
        })
    }

    async fn server(&self, request: &Request) -> Result<(GuildId, Settings)> {
        let guild = request.place.league().ok_or(RequestError::NeedsServer)?;
        Ok((guild, self.store.settings(Some(guild)).await?))
    }
}
