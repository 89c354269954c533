//! The real console. The terminal's mode is never changed, so there is no way to leave it broken.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::console::{Console, Stop};
use crate::matches::Timestamp;

pub struct Stdio {
    /// Standard input has a thread of its own, so that the clock runs while a player thinks.
    lines: Receiver<io::Result<String>>,
    interrupted: Arc<AtomicBool>,
    opened: Instant,
}

impl Stdio {
    const MOMENT: Duration = Duration::from_millis(50);

    pub fn open() -> io::Result<Self> {
        let interrupted = Arc::default();
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line().transpose()).try_for_each(|line| sender.send(line))
        });
        Ok(Self { lines, interrupted, opened: Instant::now() })
    }

    fn can_move_cursor(&self) -> bool {
        self.is_attended() && io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb")
    }
}

/// `None` at the end of input. The tail of a line that is longer than any answer is dropped.
fn read_line() -> io::Result<Option<String>> {
    const LONGEST: usize = 256;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut line)?;
    if length == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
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
        // Save the cursor, go up, write, clear the rest, restore. `anstream` would drop these along with colours.
        send(io::stdout(), &format!("\x1b7\x1b[A\r{text}\x1b[K\x1b8"))
    }

    fn poll_line(&mut self) -> Result<Option<String>, Stop> {
        match self.check_interrupt().map(|()| self.lines.recv_timeout(Self::MOMENT)) {
            Ok(Ok(line)) => {
                let line = line?;
                if !self.is_attended() {
                    // Nothing else echoes piped input.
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
