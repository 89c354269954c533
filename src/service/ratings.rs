//! Decides whether a game is rated, and updates the standings when it ends.

use super::Result;
use crate::game::{Ending, Game, PlayerId, Timestamp, WinCause};
use crate::rating::{GameResult, PastGame, Ranking, ShownRating, Standing, Unrated};
use crate::room::{Person, RatingStatus, Room, Season};
use crate::rules::{BySide, Outcome, Side};
use crate::store::{League, RatedGame, SettingsStore, StandingStore, StandingUpdate, StoredStanding, Write};

pub(super) struct Ratings {
    pub(super) standings: StandingStore,
    pub(super) settings: SettingsStore,
}

impl Ratings {
    /// Decides whether a new challenge or game is rated. A challenge that was shown as unrated stays so.
    pub(super) async fn decide_status(&self, room: &mut Room, now: Timestamp) -> Result<()> {
        let settings = self.settings.at(room.location()).await?;
        let status = match (room.rating(), league_of(room, settings.season)) {
            _ if room.game().is_some() && both_people(room).is_none() => RatingStatus::Unrated(Unrated::AgainstEngine),
            (Some(shown @ RatingStatus::Unrated(_)), _) => shown,
            (_, None) => RatingStatus::Unrated(Unrated::NoServer),
            _ if !settings.rated => RatingStatus::Unrated(Unrated::ServerChoice),
            _ if !room.requested().rated => RatingStatus::Unrated(Unrated::PlayerChoice),
            (_, Some(league)) => self.status_in(league, room, now).await?,
        };
        room.set_rating(status, settings.season);
        Ok(())
    }

    async fn status_in(&self, league: League, room: &Room, now: Timestamp) -> Result<RatingStatus> {
        let people = match (both_people(room), room.people()) {
            (Some(seated), _) => seated,
            (None, [challenger, target]) => BySide([challenger, target]),
            (None, people) => {
                let challenger = people.first().map_or(PlayerId::NOBODY, |person| person.id);
                let challenger = self.standings.get(league, challenger, now).await?.standing.shown_rating();
                return Ok(RatingStatus::Offered { challenger, target: None });
            }
        };
        let stored = self.standings_of(league, people, now).await?;
        let before = shown_ratings(&stored);
        Ok(match self.standings.pair_history(stored.0.each_ref(), now).await?.check_limit(now) {
            Err(reason) => RatingStatus::Unrated(reason),
            Ok(()) if room.game().is_some() => RatingStatus::Rated { before, after: None },
            Ok(()) => RatingStatus::Offered { challenger: before.0[0], target: Some(before.0[1]) },
        })
    }

    /// Adds the new ratings, or the new highest level beaten, to `write`.
    pub(super) async fn game_ended(&self, room: &mut Room, now: Timestamp, write: &mut Write) -> Result<()> {
        let (Some(game), Some(league)) = (room.game(), league_of(room, room.season())) else { return Ok(()) };
        if !matches!(room.rating(), Some(RatingStatus::Rated { .. })) {
            write.standings.extend(self.climb_ladder(room, game, league, now).await?);
            return Ok(());
        }
        let status = match both_people(room).zip(game.ending().and_then(Ending::outcome)) {
            Some((people, outcome)) => self.rate(room, league, people, outcome, now, write).await?,
            None => RatingStatus::Unrated(Unrated::Aborted),
        };
        room.set_rating(status, league.season);
        Ok(())
    }

    async fn rate(
        &self,
        room: &Room,
        league: League,
        people: BySide<&Person>,
        outcome: Outcome,
        now: Timestamp,
        write: &mut Write,
    ) -> Result<RatingStatus> {
        let moves = room.game().map_or_default(|game| game.history.to_string());
        let game_of = |side| PastGame { ended_at: now, result: GameResult::of(outcome, side), moves: moves.clone() };
        // The standings are read first. If another game of either player ends after that, the write has a conflict.
        let before = self.standings_of(league, people, now).await?;
        let history = self.standings.pair_history(before.0.each_ref(), now).await?;
        // All early exits have the same few moves. If they counted as repeats, they would be free again.
        let is_early_exit = room.game().is_some_and(|game| !game.both_have_moved());
        let allowed =
            if is_early_exit { history.check_limit(now) } else { history.check_finished(&game_of(Side::First)) };
        if let Err(reason) = allowed {
            return Ok(RatingStatus::Unrated(reason));
        }
        let mut others = BySide([0; 2]);
        for side in [Side::First, Side::Second] {
            if before[side].standing.can_advance_with(GameResult::of(outcome, side)) {
                others[side] = self.standings.count_beaten_or_drawn(&before[side], before[!side].player).await?;
            }
        }
        let after = BySide::from_fn(|side| {
            let (own, other, game) = (&before[side], &before[!side], game_of(side));
            let standing = own.standing.after_game(&other.standing, game.result, others[side], now);
            write.standings.push(update(own, people[side], standing, now));
            let (player, opponent, rating_after) = (own.player, other.player, standing.rating);
            write.rated_games.push(RatedGame { league, room: room.id(), player, opponent, game, rating_after });
            standing.shown_rating()
        });
        Ok(RatingStatus::Rated { before: shown_ratings(&before), after: Some(after) })
    }

    async fn climb_ladder(
        &self,
        room: &Room,
        game: &Game,
        league: League,
        now: Timestamp,
    ) -> Result<Option<StandingUpdate>> {
        let Some(Ending::Win(side, WinCause::Line)) = game.ending().filter(|_| !game.assisted) else { return Ok(None) };
        let (Some(winner), Some(level)) = (room.person_at(side), game.seats[!side].level()) else { return Ok(None) };
        let stored = self.standings.get(league, winner.id, now).await?;
        let is_higher = stored.standing.ladder < Some(level);
        Ok(is_higher.then(|| update(&stored, winner, stored.standing.after_beating(level), now)))
    }

    async fn standings_of(
        &self,
        league: League,
        people: BySide<&Person>,
        now: Timestamp,
    ) -> Result<BySide<StoredStanding>> {
        Ok(BySide(self.standings.get_pair(league, people.0.map(|person| person.id), now).await?))
    }
}

fn league_of(room: &Room, season: Season) -> Option<League> {
    room.location().guild_with_bot().map(|guild| League { guild, season, board: room.terms().board })
}

fn both_people(room: &Room) -> Option<BySide<&Person>> {
    Some(BySide([room.person_at(Side::First)?, room.person_at(Side::Second)?]))
}

fn shown_ratings(stored: &BySide<StoredStanding>) -> BySide<ShownRating> {
    BySide::from_fn(|side| stored[side].standing.shown_rating())
}

fn update(stored: &StoredStanding, person: &Person, standing: Standing, now: Timestamp) -> StandingUpdate {
    StandingUpdate {
        row: StoredStanding { version: stored.version.next(), name: person.name.clone(), standing, ..*stored },
        entries: Ranking::changes(&stored.standing, &standing, now).collect(),
    }
}
