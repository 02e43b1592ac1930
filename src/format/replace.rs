//! Replacing a file all at once, on whatever file system it lives.
//!
//! The new contents go into a temporary file beside it, which is renamed over it once they are safe.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::progress;

const TEMPORARY_PREFIX: &str = ".hitlab-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// The most symbolic links that are followed, one to the next. Linux has the same limit.
const MAX_LINKS: usize = 40;
/// The age at which a temporary file counts as abandoned, where its lock cannot tell.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    /// Those who could read the old file, or who usually can read a new one.
    Usual,
    OwnerOnly,
}

/// Makes `bytes` the contents of the file at `path`. If that fails, the old file is untouched.
pub(super) fn replace_file(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    let path = follow_links(path)?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        check_writable(&path, old)?;
    }
    let folder = path.parent().unwrap_or(&path);
    clear_abandoned_files(folder);

    let mut new = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| create(path, old.as_ref(), readers))?;
    // Lock the new file, where the disk has locks, to show that it is in use for as long as this process lives.
    let _ = new.as_file().try_lock();
    if let (Some(old), Readers::Usual) = (old, readers) {
        unless_refused_by_the_disk(new.as_file().set_permissions(old.permissions()))?;
    }
    new.write_all(bytes)?;
    flush(new.as_file())?;
    progress::check().map_err(io::Error::other)?;
    new.persist(&path)?;
    Ok(())
}

/// The absolute path that `path` leads to through any symbolic links, even if no file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a symbolic link that leads round in a loop"))
}

/// Fails unless the user could write over the file itself. A rename asks only the folder's leave.
fn check_writable(path: &Path, metadata: &Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    File::options().write(true).open(path).map(drop)
}

/// Creates a file that never has more readers than it is to end up with.
#[cfg(unix)]
fn create(path: &Path, old: Option<&Metadata>, readers: Readers) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
    let mode = match readers {
        Readers::Usual => old.map_or(0o666, |old| old.mode() & 0o777),
        Readers::OwnerOnly => 0o600,
    };
    File::options().write(true).create_new(true).mode(mode).open(path)
}

/// Creates a file, which takes its readers from its folder.
#[cfg(not(unix))]
fn create(path: &Path, _: Option<&Metadata>, _: Readers) -> io::Result<File> {
    File::create_new(path)
}

/// Waits until the file is on the disk, as far as its file system can promise that.
fn flush(file: &File) -> io::Result<()> {
    let result = file.sync_all();
    // Fall back on a plain flush, since macOS asks for a full one that a network share may lack.
    #[cfg(unix)]
    let result = match result {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    match result {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

/// Treats a change of permissions as done if the disk has none to change, like FAT or a Windows share.
fn unless_refused_by_the_disk(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_unsupported(&error) || error.kind() == ErrorKind::PermissionDenied => {
            Ok(())
        }
        other => other,
    }
}

/// Whether `error` says that the file system has no such operation, and not that the operation failed.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes =
        [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|errno| errno.raw_os_error());
    // Count Windows's ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED as unsupported.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Deletes the temporary files in `folder` that a process left when it was killed in mid-save.
fn clear_abandoned_files(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let is_temporary = name.to_str().is_some_and(|name| {
            name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
        });
        if is_temporary && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether no process is writing the temporary file at `path`.
fn is_abandoned(path: &Path) -> io::Result<bool> {
    let metadata = fs::symlink_metadata(path)?;
    if !metadata.is_file() {
        return Ok(false);
    }
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
    Ok(match File::options().write(true).open(path)?.try_lock() {
        // Spare a file that is new and empty, since its maker may be about to lock it.
        Ok(()) => metadata.len() > 0 || is_old,
        Err(fs::TryLockError::WouldBlock) => false,
        Err(fs::TryLockError::Error(_)) => is_old,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn what_a_disk_cannot_do_is_no_failure_and_what_goes_wrong_is() {
        for code in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOSYS] {
            assert!(is_unsupported(&code.into()), "{code}");
        }
        assert!(unless_refused_by_the_disk(Err(Errno::PERM.into())).is_ok());
        for code in [Errno::IO, Errno::NOSPC, Errno::DQUOT, Errno::ROFS] {
            assert!(
                !is_unsupported(&code.into())
                    && unless_refused_by_the_disk(Err(code.into())).is_err(),
                "{code}"
            );
        }
    }

    /// A pipe refuses a flush with `EINVAL`, just as some network file systems do.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_flushed_counts_as_flushed() {
        let (_reader, writer) = io::pipe().unwrap();
        let file = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(file.sync_all().is_err() && flush(&file).is_ok());
    }
}
