//! Tournaments, from the command to the trophy. The rules of pairing have their own tests in `src/tournament`.

mod organising;
mod playing;
mod trouble;
mod winners;

use std::time::Duration;

const MINUTE: Duration = Duration::from_mins(1);
