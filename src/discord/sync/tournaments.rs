//! Makes the calls that a tournament owes, and records what Discord says about each.

use std::sync::Arc;
use std::time::Duration;

use serenity::model::id::{GuildId, RoleId, UserId};

use super::SyncError;
use crate::clock::Clock;
use crate::discord::api::{Api, ApiError};
use crate::discord::message::Message;
use crate::discord::permissions::Member;
use crate::discord::render::tournament as draw;
use crate::game::Timestamp;
use crate::room::{ChannelId, MessageId};
use crate::service::{Players, Result, Services, Tournaments, Trophies};
use crate::tournament::{Job, Notice, Repeat, Thread, Tournament};

type Outcome = std::result::Result<Tournament, SyncError>;

pub struct TournamentSync {
    tournaments: Arc<Tournaments>,
    players: Arc<Players>,
    trophies: Arc<Trophies>,
    api: Api,
    clock: Clock,
}

impl TournamentSync {
    pub fn new(services: &Services, api: Api, clock: Clock) -> Self {
        let Services { tournaments, players, trophies, .. } = services;
        Self { tournaments: tournaments.clone(), players: players.clone(), trophies: trophies.clone(), api, clock }
    }

    /// Does the job that has been due longest. Recording it makes the tournament due again, which brings the next.
    pub async fn do_job(self: Arc<Self>, tournament: Tournament) -> Result<()> {
        let Some(job) = tournament.posts().next_job(self.clock.now()) else { return Ok(()) };
        let error = match Box::pin(self.run(&tournament, job)).await {
            Ok(_) => return Ok(()),
            Err(SyncError::Service(error)) => return Err(error),
            Err(SyncError::Api(error)) => error,
        };
        tracing::debug!(%error, tournament = tournament.id().0, ?job, "a tournament's call failed");
        let record = |it: &mut Tournament, now| match (&error, job) {
            // The players are waiting, so the games go to the channel at once.
            (_, Job::OpenThread) => it.thread_opened(None),
            (ApiError::Later(wait), _) => it.retry_job(job, *wait, now),
            (ApiError::Unreachable(_) | ApiError::BadBotToken, _) => it.retry_job(job, Duration::ZERO, now),
            (_, Job::PassRole) => {
                it.job_done(job, now);
                it.tell(Notice::RoleNotGiven, now);
            }
            (ApiError::MessageGone, Job::DrawCard) => it.card_deleted(now),
            (ApiError::ChannelGone | ApiError::Forbidden, _) => it.channel_lost(now),
            _ => it.job_done(job, now),
        };
        self.tournaments.record(tournament.id(), record).await.map(drop)
    }

    async fn run(&self, tournament: &Tournament, job: Job) -> Outcome {
        match job {
            Job::DrawCard => return self.draw_card(tournament).await,
            Job::OpenThread => return self.open_thread(tournament).await,
            Job::Remind => return self.remind(tournament).await,
            Job::CheckVenue => self.check_venue(tournament).await?,
            Job::PassRole => self.pass_role(tournament).await?,
            Job::Announce => {
                let pings = self
                    .players
                    .wanting_pings(tournament.winner().map(|winner| winner.id).into_iter().collect())
                    .await?;
                self.post(tournament, "a", Message { pings, ..draw::announcement(tournament) }).await?;
            }
            Job::Tell(notice) => {
                let key = format!("n{}{:x}", notice as u8, tournament.posts().lost_cards());
                self.post(tournament, &key, draw::notice(tournament, notice)).await?;
            }
        }
        self.record(tournament, |it, now| it.job_done(job, now)).await
    }

    async fn draw_card(&self, shown: &Tournament) -> Outcome {
        let card = if let Some(card) = shown.posts().card() {
            let channel = shown.plan().location.channel;
            self.api.try_edit_message(channel.into(), card.into(), draw::card(shown).body()).await?;
            card
        } else {
            self.post(shown, &format!("c{:x}", shown.posts().lost_cards()), draw::card(shown)).await?
        };
        self.record(shown, |it, now| it.card_drawn(card, shown, now)).await
    }

    async fn open_thread(&self, tournament: &Tournament) -> Outcome {
        let (channel, card) = (tournament.plan().location.channel, tournament.posts().card());
        let card = card.ok_or(ApiError::MessageGone)?;
        let thread = self.api.open_thread(channel.into(), card.into(), &draw::thread_name(tournament)).await?;
        self.record(tournament, |it, _| it.thread_opened(Some(ChannelId(thread.get())))).await
    }

    /// It is recorded before it is sent. So a crash can lose it, but never repeats it.
    async fn remind(&self, tournament: &Tournament) -> Outcome {
        let players = self.players.wanting_pings(tournament.active_players().map(|person| person.id).collect()).await?;
        let tournament = self.record(tournament, |it, now| it.job_done(Job::Remind, now)).await?;
        for (index, reminder) in draw::reminders(&tournament, &players).into_iter().enumerate() {
            self.post(&tournament, &format!("r{index}"), reminder).await?;
        }
        Ok(tournament)
    }

    async fn check_venue(&self, tournament: &Tournament) -> Result<(), SyncError> {
        let usable = match self.api.channel(tournament.venue().channel.into()).await {
            Ok(channel) if channel.is_locked() => Err(ApiError::Forbidden),
            outcome => outcome.map(drop),
        };
        match (usable, tournament.posts().thread()) {
            (Err(ApiError::ChannelGone | ApiError::Forbidden), Thread::Open(_)) => {
                Ok(self.tournaments.leave_thread(tournament).await.map(drop)?)
            }
            (usable, _) => Ok(usable?),
        }
    }

    /// The last holder loses the role first, so that a failure never leaves a holder whom the bot has forgotten.
    async fn pass_role(&self, tournament: &Tournament) -> Result<(), SyncError> {
        let (plan, trophies) = (tournament.plan(), &self.trophies);
        let Some(((guild, role), winner)) = plan.location.guild.zip(plan.role).zip(tournament.winner()) else {
            return Ok(());
        };
        let (guild_id, role_id) = (GuildId::new(guild.0), RoleId::new(role.0));
        // A series of editions can outlast the rights that its organiser had at the start.
        if plan.repeat != Repeat::Never {
            let organiser = UserId::new(plan.organiser.ok_or(ApiError::Forbidden)?.0);
            if !Member::fetch(&self.api, guild_id, organiser).await?.may_give(role_id) {
                return Err(ApiError::Forbidden.into());
            }
        }
        if let Some(last) = trophies.holder_of(role).await?.filter(|&last| last != winner.id) {
            self.api.remove_role(guild_id, UserId::new(last.0), role_id).await?;
        }
        self.api.add_role(guild_id, UserId::new(winner.id.0), role_id).await?;
        Ok(trophies.set_holder(guild, role, winner.id).await?)
    }

    /// Discord posts only one message for each `key` of a tournament.
    async fn post(&self, tournament: &Tournament, key: &str, message: Message) -> Result<MessageId, ApiError> {
        let (channel, nonce) = (tournament.plan().location.channel, format!("{:x}{key}", tournament.id().0));
        Ok(MessageId(self.api.create_message(channel.into(), &nonce, message.body()).await?.get()))
    }

    async fn record(&self, tournament: &Tournament, change: impl Fn(&mut Tournament, Timestamp)) -> Outcome {
        Ok(self.tournaments.record(tournament.id(), change).await?)
    }
}
