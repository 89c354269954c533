//! Runs the real program as a child process and captures its output.

use std::process::{Child, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

use super::eventually;
use crate::fake::{BOT_TOKEN, INTERACTION_TOKEN};

/// Dropping this kills the process. The test fails if the output contains a panic or a token.
pub struct Process {
    child: Child,
    log: NamedTempFile,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let output = || log.as_file().try_clone().unwrap();
        Self { child: command.stdin(Stdio::null()).stdout(output()).stderr(output()).spawn().unwrap(), log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error together, so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.log.path()).unwrap()).into_owned()
    }

    /// `name` is `TERM`, `INT`, `STOP` or the like.
    pub fn signal(&self, name: &str) {
        let status = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.id())).status().unwrap();
        assert!(status.success());
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the process to exit", || self.child.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        let output = self.output();
        let forbidden = [BOT_TOKEN, INTERACTION_TOKEN, "panicked at"].into_iter().find(|text| output.contains(text));
        if std::thread::panicking() {
            let last: Vec<_> = output.lines().rev().take(40).collect();
            last.iter().rev().for_each(|line| eprintln!("bot: {line}"));
        } else if let Some(text) = forbidden {
            panic!("{text:?} is in the bot's output:\n{output}");
        }
    }
}
