//! The console on standard input and output.
//! It never changes the terminal's mode, so there is nothing to restore on exit.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::console::{Console, Stop};
use crate::cli::lines::{Line, lines};
use crate::game::Timestamp;

pub struct Stdio {
    /// A separate thread reads standard input, so that the countdown continues while a player thinks.
    lines: Receiver<io::Result<Line>>,
    interrupted: Arc<AtomicBool>,
    opened: Instant,
}

impl Stdio {
    const MOMENT: Duration = Duration::from_millis(50);

    pub fn open() -> io::Result<Self> {
        let interrupted = Arc::default();
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
        let (sender, receiver) = mpsc::sync_channel(0);
        std::thread::spawn(move || lines(io::stdin().lock()).try_for_each(|line| sender.send(line)));
        Ok(Self { lines: receiver, interrupted, opened: Instant::now() })
    }

    fn can_move_cursor(&self) -> bool {
        self.is_attended() && io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb")
    }
}

fn send(mut screen: impl Write, text: &str) -> Result<(), Stop> {
    screen.write_all(text.as_bytes())?;
    Ok(screen.flush()?)
}

impl Console for Stdio {
    fn is_attended(&self) -> bool {
        io::stdin().is_terminal()
    }

    fn now(&self) -> Timestamp {
        Timestamp::default() + self.opened.elapsed()
    }

    fn check_interrupt(&self) -> Result<(), Stop> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Stop::Quit) } else { Ok(()) }
    }

    fn write(&mut self, text: &str) -> Result<(), Stop> {
        send(anstream::stdout(), text)
    }

    fn rewrite_line_above(&mut self, text: &str) -> Result<(), Stop> {
        if !self.can_move_cursor() {
            return Ok(());
        }
        // Save the cursor, move up, write, clear the rest of the line, and restore the cursor.
        // This bypasses `anstream`, which would remove these escape codes when colour is off.
        send(io::stdout(), &format!("\x1b7\x1b[A\r{text}\x1b[K\x1b8"))
    }

    fn poll_line(&mut self) -> Result<Option<String>, Stop> {
        match self.check_interrupt().map(|()| self.lines.recv_timeout(Self::MOMENT)) {
            Ok(Ok(line)) => {
                let line = line?.text;
                if !self.is_attended() {
                    // The terminal does not echo piped input, so print it here.
                    self.say(&line.replace(char::is_control, " "))?;
                }
                Ok(Some(line))
            }
            Ok(Err(RecvTimeoutError::Timeout)) => Ok(None),
            Ok(Err(RecvTimeoutError::Disconnected)) | Err(_) => Err(Stop::Quit),
        }
    }

    fn abandon_prompt(&mut self) -> Result<(), Stop> {
        #[cfg(unix)]
        if self.is_attended() {
            rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush).map_err(io::Error::from)?;
        }
        self.say("")
    }
}
