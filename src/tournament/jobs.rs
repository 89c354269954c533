//! A tournament's messages in Discord, and the calls that it still owes. They are stored, so a restart loses none.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Conclusion, Plan, Tournament};
use crate::game::Timestamp;
use crate::room::{ChannelId, MessageId, Revision};

const CARD_EDITS_APART: Duration = Duration::from_secs(10);
/// The answer to a tap may draw the card too. An edit waits this long, so that it arrives after that answer.
const CARD_EDIT_DELAY: Duration = Duration::from_secs(2);
/// The answer to the command is normally the card. If none has appeared by then, the bot posts it.
const WAIT_FOR_CARD: Duration = Duration::from_secs(20);
const REMIND_BEFORE: Duration = Duration::from_mins(5);
const RETRY_PAUSE: Duration = Duration::from_secs(10);
/// Discord does not report a deleted thread, so the bot asks. It asks often enough to save the games in it.
const CHECKS_PER_MOVE: u32 = 8;
const SHORTEST_CHECK_PAUSE: Duration = Duration::from_secs(15);
const LONGEST_CHECK_PAUSE: Duration = Duration::from_hours(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Edits the card, or posts it if there is none.
    DrawCard,
    Remind,
    OpenThread,
    /// Asks whether the place of the boards can still be used.
    CheckVenue,
    Announce,
    PassRole,
    Tell(Notice),
}

/// Something that the organiser should know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    CardDeleted,
    ThreadLost,
    RoleNotGiven,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    None,
    /// No game starts until it is known whether there will be one.
    Wanted,
    Open(ChannelId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posts {
    card: Option<MessageId>,
    /// How many cards have been deleted, modulo 256.
    lost_cards: u8,
    revision: Revision,
    drawn_at: Timestamp,
    thread: Thread,
    /// Each job is here at most once, with the time when it is due.
    jobs: Vec<(Job, Timestamp)>,
    /// Discord has refused the bot's calls to the channel, so no more are made.
    is_cut_off: bool,
}

impl Posts {
    pub(super) fn new(plan: &Plan, now: Timestamp) -> Self {
        let reminder = Some((Job::Remind, plan.starts_at - REMIND_BEFORE)).filter(|&(_, at)| at > now);
        Self {
            card: None,
            lost_cards: 0,
            revision: Revision::default(),
            drawn_at: Timestamp::default(),
            thread: Thread::None,
            jobs: reminder.into_iter().chain([(Job::DrawCard, now + WAIT_FOR_CARD)]).collect(),
            is_cut_off: false,
        }
    }

    pub const fn card(&self) -> Option<MessageId> {
        self.card
    }

    pub const fn lost_cards(&self) -> u8 {
        self.lost_cards
    }

    pub const fn thread(&self) -> Thread {
        self.thread
    }

    pub fn next_job(&self, now: Timestamp) -> Option<Job> {
        self.jobs.iter().filter(|&&(_, at)| at <= now).min_by_key(|&&(_, at)| at).map(|&(job, _)| job)
    }

    pub(super) fn due_at(&self) -> Option<Timestamp> {
        self.jobs.iter().map(|&(_, at)| at).min()
    }

    /// If the job is there already, the earlier time counts.
    pub(super) fn schedule(&mut self, job: Job, at: Timestamp) {
        match self.jobs.iter_mut().find(|(known, _)| *known == job) {
            Some((_, due_at)) => *due_at = at.min(*due_at),
            None if self.is_cut_off => {}
            None => self.jobs.push((job, at)),
        }
    }

    pub(super) fn redraw_card(&mut self, now: Timestamp) {
        self.revision.0 += 1;
        // A card that is on its way is drawn again when it has arrived.
        if self.card.is_some() {
            self.schedule(Job::DrawCard, (now + CARD_EDIT_DELAY).max(self.drawn_at + CARD_EDITS_APART));
        }
    }

    pub(super) fn begin(&mut self, plan: &Plan, now: Timestamp) {
        self.remove(Job::Remind);
        if plan.wants_thread {
            self.thread = Thread::Wanted;
            self.schedule(Job::OpenThread, now);
        }
        self.schedule(Job::CheckVenue, now + check_pause(plan));
        self.redraw_card(now);
    }

    pub(super) fn conclude(&mut self, has_role_to_pass: bool, now: Timestamp) {
        self.jobs.retain(|(job, _)| matches!(job, Job::DrawCard | Job::Tell(_)));
        if has_role_to_pass {
            self.schedule(Job::PassRole, now);
        }
        self.schedule(Job::Announce, now);
        self.redraw_card(now);
    }

    fn remove(&mut self, job: Job) {
        self.jobs.retain(|&(known, _)| known != job);
    }
}

fn check_pause(plan: &Plan) -> Duration {
    (plan.timer.longest_move() / CHECKS_PER_MOVE).clamp(SHORTEST_CHECK_PAUSE, LONGEST_CHECK_PAUSE)
}

/// What Discord has said about a job.
impl Tournament {
    pub fn job_done(&mut self, job: Job, now: Timestamp) {
        self.posts.remove(job);
        if job == Job::CheckVenue && self.is_running() {
            self.posts.schedule(job, now + check_pause(&self.plan));
        }
    }

    /// `wait` is what Discord has asked for, if anything.
    pub fn retry_job(&mut self, job: Job, wait: Duration, now: Timestamp) {
        if let Some((_, at)) = self.posts.jobs.iter_mut().find(|(known, _)| *known == job) {
            *at = now + wait.max(RETRY_PAUSE);
        }
    }

    /// `shown` is the tournament as it was drawn. Of two cards, the first one stays the card.
    pub fn card_drawn(&mut self, card: MessageId, shown: &Self, now: Timestamp) {
        if *self.posts.card.get_or_insert(card) == card {
            self.posts.remove(Job::DrawCard);
            self.posts.drawn_at = now;
            if shown.posts.revision != self.posts.revision {
                self.posts.redraw_card(now);
            }
        }
    }

    /// The card is posted again, unless the tournament is over.
    pub fn card_deleted(&mut self, now: Timestamp) {
        (self.posts.card, self.posts.lost_cards) = (None, self.posts.lost_cards.wrapping_add(1));
        if self.is_open() {
            self.tell(Notice::CardDeleted, now);
        } else {
            self.posts.remove(Job::DrawCard);
        }
    }

    /// With `None`, the games are played in the channel.
    pub fn thread_opened(&mut self, thread: Option<ChannelId>) {
        self.posts.remove(Job::OpenThread);
        self.posts.thread = thread.map_or(Thread::None, Thread::Open);
    }

    pub fn leave_thread(&mut self, now: Timestamp) {
        if let Thread::Open(_) = self.posts.thread {
            self.posts.thread = Thread::None;
            self.posts.redraw_card(now);
            self.tell(Notice::ThreadLost, now);
        }
    }

    pub fn tell(&mut self, notice: Notice, now: Timestamp) {
        self.posts.schedule(Job::Tell(notice), now);
    }

    /// The bot can post nothing more, so the tournament ends where it stands and is not repeated.
    pub fn channel_lost(&mut self, now: Timestamp) {
        if self.is_running() {
            self.finish(now);
        } else if self.is_open() {
            self.conclude(Conclusion::Cancelled, now);
        }
        self.posts.jobs.retain(|&(job, _)| job == Job::PassRole);
        (self.posts.is_cut_off, self.is_next_edition_due) = (true, false);
    }
}
