//! Drives a tournament and its games by hand, for the tests of its rules and of its messages.

use super::*;

#[derive(Debug, Clone, Copy)]
pub enum Finish {
    Win(Side),
    Draw,
    NoShow,
    Abort,
}

/// Player 1 has the best rating, player 2 the next, and so on.
pub struct Evening {
    pub tournament: Tournament,
    pub now: Timestamp,
    pub live: Vec<Room>,
    pub finished: Vec<Room>,
    last_id: u64,
}

pub fn plan(format: Format, length: Option<u16>) -> Plan {
    Plan {
        name: None,
        format,
        board: Board::Connect7x6,
        timer: TimeControl::clock(3, 2),
        series: format.usual_series(),
        has_openings: false,
        length,
        starts_at: NOW + 10 * MINUTE,
        repeat: Repeat::Never,
        role: None,
        organiser: Some(PlayerId(1)),
        location: LOCATION,
        appearance: Settings::default().appearance(Language::ENGLISH),
        wants_thread: false,
    }
}

pub(super) fn players_of(room: &Room) -> [u64; 2] {
    Side::BOTH.map(|side| room.person_at(side).unwrap().id.0)
}

pub fn favourite_wins(room: &Room) -> Finish {
    let [first, second] = players_of(room);
    Finish::Win(if first < second { Side::First } else { Side::Second })
}

impl Evening {
    pub fn new(plan: Plan) -> Self {
        let tournament = Tournament::new(TournamentId(u64::MAX), plan, 0, NOW);
        Self { tournament, now: NOW, live: Vec::new(), finished: Vec::new(), last_id: 0 }
    }

    pub(super) fn start(plan: Plan, players: u64) -> Self {
        let mut evening = Self::new(plan);
        (1..=players).for_each(|player| evening.join(player).unwrap());
        evening.tournament.start(NOW).unwrap();
        evening.pass(Duration::ZERO);
        evening
    }

    pub(super) fn join(&mut self, player: u64) -> Result<(), TournamentError> {
        let rating = 2000 - i32::try_from(player).unwrap();
        self.tournament.join(Person::new(PlayerId(player), format!("p{player}")), rating, self.now)
    }

    pub(super) fn leave(&mut self, player: u64) {
        self.tournament.leave(PlayerId(player), self.now).unwrap();
    }

    pub fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        let new_id = || {
            self.last_id += 1;
            RoomId(self.last_id)
        };
        self.live.extend(self.tournament.advance(self.now, new_id).into_iter().map(|(id, new)| Room::new(id, new).0));
        while let Some(job) = self.tournament.posts().next_job(self.now) {
            self.tournament.job_done(job, self.now);
        }
    }

    /// Ends every live game.
    pub fn finish(&mut self, mut choose: impl FnMut(&Room) -> Finish) {
        for mut room in std::mem::take(&mut self.live) {
            let (finish, now) = (choose(&room), self.now);
            let [first, second] = players_of(&room).map(|player| Actor::Person(PlayerId(player)));
            let opening = [first, second].map(|player| (player, Action::Move(Aim::Column(0))));
            let actions = match finish {
                Finish::Win(Side::First) => [&opening[..], &[(second, Action::Forfeit)]].concat(),
                Finish::Win(Side::Second) => [&opening[..], &[(first, Action::Forfeit)]].concat(),
                Finish::Draw => [opening, [(first, Action::OfferDraw), (second, Action::AcceptDraw)]].concat(),
                Finish::NoShow => vec![(Actor::Referee, Action::CallTime)],
                Finish::Abort => vec![(Actor::Referee, Action::Abort)],
            };
            let at = if matches!(finish, Finish::NoShow) { Timestamp::NEVER } else { Timestamp(0) };
            let mut events: Vec<_> = actions.into_iter().flat_map(|(by, it)| room.apply(by, it, at).unwrap()).collect();
            room.end_fixture(room.fixture().unwrap(), &mut events);
            room.commit(&mut events, now);
            self.tournament.record_game(room.id(), Some(&room), now);
            self.finished.push(room);
        }
        self.pass(Duration::ZERO);
    }

    /// It waits only as long as the tournament says, so a time that it forgets to ask for fails the test.
    pub fn play_until(&mut self, is_done: impl Fn(&Tournament) -> bool, mut choose: impl FnMut(&Room) -> Finish) {
        while !is_done(&self.tournament) {
            if self.live.is_empty() {
                self.tournament.posts = Posts::new(&plan(Format::Arena, None), Timestamp::NEVER);
                let due_at = self.tournament.due_at(self.now).filter(|&at| self.now < at && at < Timestamp::NEVER);
                self.pass(due_at.expect("it has stalled").since(self.now));
            } else {
                self.finish(&mut choose);
            }
        }
    }

    pub fn play_out(&mut self, choose: impl FnMut(&Room) -> Finish) {
        self.play_until(|tournament| !tournament.is_open(), choose);
    }

    pub(super) fn play_round(&mut self, choose: impl FnMut(&Room) -> Finish) {
        self.play_until(|tournament| tournament.pairings.iter().all(Pairing::is_decided), choose);
    }

    pub(super) fn all_ask_for_games(&mut self) {
        for player in self.tournament.people().collect::<Vec<_>>() {
            self.tournament.ask_for_game(player, self.now).unwrap();
        }
        self.pass(Duration::ZERO);
    }

    pub(super) fn winner(&self) -> Option<u64> {
        self.tournament.winner().map(|person| person.id.0)
    }

    pub(super) fn row(&self, player: u64) -> Row {
        let seed = self.tournament.seed_of(PlayerId(player)).unwrap();
        self.tournament.standings().into_iter().find(|row| row.seed == seed).unwrap()
    }

    pub(super) fn live_pairs(&self) -> Vec<[u64; 2]> {
        self.live.iter().map(players_of).collect()
    }

    #[track_caller]
    pub(super) fn assert_no_pair_met_twice(&self) {
        let mut pairs = HashSet::new();
        for [one, other] in self.tournament.pairings.iter().map(|pairing| pairing.players.0.map(|seed| seed.0)) {
            assert!(one != other && pairs.insert((one.min(other), one.max(other))));
        }
    }
}
