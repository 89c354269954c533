//! The terminal game's input, output and clock, as a trait so that tests can replace them.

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
    /// Whether the input comes from a person at a terminal, and not from a pipe or a file.
    fn is_attended(&self) -> bool;

    fn now(&self) -> Timestamp;

    /// Fails once Ctrl-C has been pressed.
    fn check_interrupt(&self) -> Result<(), Stop>;

    /// Prints text. Colour codes are removed if the output should not be coloured.
    fn write(&mut self, text: &str) -> Result<(), Stop>;

    /// Replaces the line above the prompt, if the terminal supports that. Keeps what the player is typing.
    fn rewrite_line_above(&mut self, text: &str) -> Result<(), Stop>;

    /// Waits briefly for the next line and returns it trimmed, or `None` if no line arrives.
    fn poll_line(&mut self) -> Result<Option<String>, Stop>;

    /// Ends the current prompt without an answer, and discards what the player has typed so far.
    fn abandon_prompt(&mut self) -> Result<(), Stop>;

    fn say(&mut self, text: &str) -> Result<(), Stop> {
        self.write(&format!("{text}\n"))
    }

    /// Like [`Self::poll_line`], but `q` or `quit` returns [`Stop::Quit`].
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
