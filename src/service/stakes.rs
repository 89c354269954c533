//! What a match is played for, and what its result does to the standings.

use super::{App, Result};
use crate::game::{Ending, Game, Timestamp, WinCause};
use crate::rating::{GameResult, PairHistory, PastGame, Ranking, ShownRating, Standing, Unrated};
use crate::room::{Person, RatingStatus, Room, Version};
use crate::rules::{BySide, Outcome, Side};
use crate::store::{League, Ledger, RatedGame, StandingRow, Write};

/// A player's standing as it was read.
struct Account<'a> {
    person: &'a Person,
    version: Version,
    standing: Standing,
}

impl Account<'_> {
    fn updated(&self, league: League, standing: Standing, now: Timestamp) -> StandingRow {
        StandingRow {
            league,
            player: self.person.id,
            version: self.version.next(),
            name: self.person.name.clone(),
            entries: Ranking::changes(&self.standing, &standing, now).collect(),
            standing,
        }
    }
}

fn league_of(room: &Room) -> Option<League> {
    room.place.league().map(|guild| League { guild, season: room.season, board: room.terms().board })
}

fn both_people(room: &Room) -> Option<[&Person; 2]> {
    Some([room.person_at(Side::First)?, room.person_at(Side::Second)?])
}

impl App {
    pub(super) async fn set_stakes(&self, room: &mut Room, now: Timestamp) -> Result<()> {
        let settings = self.store.settings(room.place.league()).await?;
        room.season = settings.season;
        room.stakes = Some(match (both_people(room), league_of(room)) {
            (None, _) => RatingStatus::Unrated(Unrated::AgainstEngine),
            (_, None) => RatingStatus::Unrated(Unrated::NoServer),
            _ if !settings.rated => RatingStatus::Unrated(Unrated::ServerChoice),
            _ if !room.wishes.rated => RatingStatus::Unrated(Unrated::PlayerChoice),
            (Some(people), Some(league)) => {
                let (accounts, earlier) = self.accounts(league, people, now).await?;
                match earlier.check_limit(now) {
                    Ok(()) => RatingStatus::Rated { before: badges(&accounts), after: None },
                    Err(reason) => RatingStatus::Unrated(reason),
                }
            }
        });
        Ok(())
    }

    /// Adds to `write` what a match that has just ended does to ratings, or to the ladder of levels beaten.
    pub(super) async fn settle_stakes(&self, room: &mut Room, now: Timestamp, write: &mut Write) -> Result<()> {
        let (Some(game), Some(league)) = (room.game(), league_of(room)) else { return Ok(()) };
        match (room.stakes, both_people(room), game.ending().and_then(Ending::outcome)) {
            (Some(RatingStatus::Rated { .. }), Some(people), Some(outcome)) => {
                room.stakes = Some(self.rate(room, league, people, outcome, now, write).await?);
            }
            (Some(RatingStatus::Rated { .. }), ..) => room.stakes = Some(RatingStatus::Unrated(Unrated::Aborted)),
            _ => write.standings.extend(self.climb_ladder(room, game, league, now).await?),
        }
        Ok(())
    }

    async fn rate(
        &self,
        room: &Room,
        league: League,
        people: [&Person; 2],
        outcome: Outcome,
        now: Timestamp,
        write: &mut Write,
    ) -> Result<RatingStatus> {
        let moves = room.game().map(|game| game.history.to_string()).unwrap_or_default();
        let meeting = |side| PastGame { ended_at: now, verdict: GameResult::of(outcome, side), moves: moves.clone() };
        let (accounts, earlier) = self.accounts(league, people, now).await?;
        if let Err(reason) = earlier.check_finished(&meeting(Side::First)) {
            return Ok(RatingStatus::Unrated(reason));
        }
        let after = BySide::from_fn(|side| {
            let (own, other, meeting) = (&accounts[side], &accounts[!side], meeting(side));
            let standing = own.standing.after_game(&other.standing, meeting.verdict, &earlier, now);
            let (player, opponent) = (own.person.id, other.person.id);
            write.standings.push(own.updated(league, standing, now));
            write.rated_games.push(RatedGame {
                league,
                id: room.id,
                player,
                opponent,
                meeting,
                rating_after: standing.rating,
            });
            standing.shown_rating()
        });
        Ok(RatingStatus::Rated { before: badges(&accounts), after: Some(after) })
    }

    async fn climb_ladder(
        &self,
        room: &Room,
        game: &Game,
        league: League,
        now: Timestamp,
    ) -> Result<Option<StandingRow>> {
        let Some(Ending::Win(side, WinCause::Line)) = game.ending().filter(|_| !game.assisted) else { return Ok(None) };
        let (Some(winner), Some(level)) = (room.person_at(side), game.seats[!side].level()) else { return Ok(None) };
        let (BySide([account, _]), _) = self.accounts(league, [winner; 2], now).await?;
        let is_higher = account.standing.ladder < Some(level);
        Ok(is_higher.then(|| account.updated(league, account.standing.after_beating(level), now)))
    }

    /// Also the pair's last games. One that ends after this read shows up as a conflict on the standings.
    async fn accounts<'a>(
        &self,
        league: League,
        people: [&'a Person; 2],
        now: Timestamp,
    ) -> Result<(BySide<Account<'a>>, PairHistory)> {
        let Ledger { standings, meetings } =
            self.store.ledger(league, people.map(|person| person.id), now - PairHistory::MEMORY).await?;
        let account = |side| {
            let (version, standing) =
                BySide(standings)[side].unwrap_or_else(|| (Version::default(), Standing::new(now)));
            Account { person: BySide(people)[side], version, standing }
        };
        Ok((BySide::from_fn(account), meetings))
    }
}

fn badges(accounts: &BySide<Account>) -> BySide<ShownRating> {
    BySide::from_fn(|side| accounts[side].standing.shown_rating())
}
