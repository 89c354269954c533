//! The SQLite file: its lock, its permissions and its write-ahead log.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tokio::sync::SetOnce;

use super::OpenError;

/// The offset of the "file format write version" in SQLite's header. It is 1 if the file has no write-ahead log.
const WRITE_VERSION: usize = 18;

/// Checks that the file exists, and that a write-ahead log beside it can be its own.
///
/// SQLite applies any log that it finds, and a log of another database corrupts the file. So this cannot be asked
/// through SQLite.
pub fn check(path: &Path) -> Result<(), OpenError> {
    let mut header = Vec::new();
    File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)).map_err(file_error(path))?;
    let log = beside(&path.canonicalize().map_err(file_error(path))?, "-wal");
    if header.get(WRITE_VERSION) == Some(&1) && log.metadata().is_ok_and(|log| log.len() > 0) {
        return Err(OpenError::ForeignLog(log));
    }
    Ok(())
}

/// The lock is on a separate file, so that it does not disturb SQLite's own locks.
pub struct Lock(File);

/// Closing the file is not enough: a new child process shares it, and the lock, for a moment.
impl Drop for Lock {
    fn drop(&mut self) {
        // If this fails, the lock ends when the last process closes the file.
        let _ = self.0.unlock();
    }
}

pub fn create_and_lock(path: &Path) -> Result<Lock, OpenError> {
    let open_lock = || {
        if !path.try_exists()? {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            private().create(true).open(path)?;
        }
        private().create(true).open(beside(&path.canonicalize()?, ".lock"))
    };
    let lock = open_lock().map_err(file_error(path))?;
    match lock.try_lock() {
        Ok(()) => Ok(Lock(lock)),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(path.to_owned())),
        Err(TryLockError::Error(cause)) => Err(file_error(path)(cause)),
    }
}

/// Notices that the database or its log is no longer at its path. SQLite would go on writing to the deleted file.
pub struct Watch {
    files: Vec<(PathBuf, u64)>,
    deleted: SetOnce<PathBuf>,
}

impl Watch {
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = path.canonicalize()?;
        let files = [beside(&path, ""), beside(&path, "-wal")].map(|file| Ok((file.clone(), inode(&file)?)));
        Ok(Self { files: files.into_iter().collect::<io::Result<_>>()?, deleted: SetOnce::new() })
    }

    /// With every link resolved.
    pub fn database(&self) -> &Path {
        &self.files[0].0
    }

    pub fn check(&self) -> io::Result<()> {
        for (file, known) in &self.files {
            match inode(file) {
                Ok(found) if found == *known => {}
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {
                    // This fails only if another write has noticed it first.
                    let _ = self.deleted.set(file.clone());
                    return Err(io::Error::other("its file is gone"));
                }
            }
        }
        Ok(())
    }

    pub async fn deleted(&self) -> PathBuf {
        self.deleted.wait().await.clone()
    }
}

/// It does not open the file, because closing it again would release SQLite's locks.
fn inode(path: &Path) -> io::Result<u64> {
    #[cfg(unix)]
    return path.metadata().map(|file| std::os::unix::fs::MetadataExt::ino(&file));
    // Windows does not let anyone delete a file that SQLite has open.
    #[cfg(not(unix))]
    path.metadata().map(|_| 0)
}

/// Opens a file for writing. A new one is for its owner only.
pub fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// For a database that was copied into place. Files that SQLite makes later take the database's permissions.
pub fn keep_private(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    for suffix in ["", "-wal", "-shm"] {
        use std::os::unix::fs::PermissionsExt;
        match fs::set_permissions(beside(&path.canonicalize()?, suffix), fs::Permissions::from_mode(0o600)) {
            // Only the owner of a file can change its permissions.
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied) => {}
            outcome => outcome?,
        }
    }
    Ok(())
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn file_error(path: &Path) -> impl Fn(io::Error) -> OpenError {
    |cause| OpenError::File { path: path.to_owned(), cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_ends_when_it_is_dropped_although_its_file_is_shared() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("inarow.db");
        let lock = create_and_lock(&path).unwrap();
        let _shared = lock.0.try_clone().unwrap();
        assert!(matches!(create_and_lock(&path), Err(OpenError::InUse(_))));
        drop(lock);
        assert!(create_and_lock(&path).is_ok());
    }
}
