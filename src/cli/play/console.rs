//! All that the game needs of the world: a keyboard, a screen and a clock. Tests bring their own.

use std::io;

use crate::game::Timestamp;
use crate::rules::plain;

/// Why play ends early.
#[derive(Debug)]
pub enum Stop {
    /// `q`, Ctrl-C or the end of input.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub trait Console {
    /// Whether a person is typing, as opposed to a pipe or a file.
    fn is_attended(&self) -> bool;

    fn now(&self) -> Timestamp;

    /// Fails once Ctrl-C has been pressed.
    fn check_interrupt(&self) -> Result<(), Stop>;

    /// Shows text, whose colours are dropped where they are not wanted.
    fn write(&mut self, text: &str) -> Result<(), Stop>;

    /// Replaces the line above the prompt, where the screen allows, and leaves what is being typed alone.
    fn rewrite_line_above(&mut self, text: &str) -> Result<(), Stop>;

    /// The next line, trimmed, if one arrives within a moment.
    fn poll_line(&mut self) -> Result<Option<String>, Stop>;

    /// Leaves a prompt unanswered, and forgets what was half typed at it.
    fn abandon_prompt(&mut self) -> Result<(), Stop>;

    fn say(&mut self, text: &str) -> Result<(), Stop> {
        self.write(&format!("{text}\n"))
    }

    /// As [`Self::poll_line`], except that `q` quits.
    fn poll_answer(&mut self) -> Result<Option<String>, Stop> {
        match self.poll_line()? {
            Some(line) if matches!(plain(&line).as_str(), "q" | "quit") => Err(Stop::Quit),
            answer => Ok(answer),
        }
    }

    fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        self.write(&format!("{prompt} "))?;
        loop {
            if let Some(answer) = self.poll_answer()? {
                return Ok(answer);
            }
        }
    }
}
