//! A copy of unsaved work that outlives a crash.
//!
//! Each window keeps its own, beside a file that it holds a lock on. The system drops the lock when
//! the process ends, however it ends, so a copy whose lock can be taken has been left behind.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::format::{FileError, has_extension, load, save_private, size_of_file};
use crate::gui::platform::Origin;
use crate::scene::Scene;

/// The words before the JSON of an [`Origin`], in the comment on a copy's first line.
const ORIGIN_LABEL: &str = "Unsaved changes to";
/// The most of that line that is read.
const MAX_ORIGIN_BYTES: u64 = 1 << 16;

/// The file that holds one window's unsaved work. No other window can claim it while this exists.
pub(in crate::gui) struct RecoveryFile {
    lock_path: PathBuf,
    _lock: File,
}

impl RecoveryFile {
    /// Claims a new recovery file in `folder`. It holds nothing yet.
    pub(super) fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        make_private(folder);
        let (lock, lock_path) =
            tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.lock()?;
        Ok(Self { lock_path, _lock: lock })
    }

    /// Claims the recovery files in `folder` that no running window has, newest first.
    pub(super) fn left_behind(folder: &Path) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
        make_private(folder);
        let files = entries.flatten().map(|entry| entry.path());
        let mut copies: Vec<_> = files.filter(|path| has_extension(path, "ron")).collect();
        copies.sort_by_cached_key(|path| {
            path.metadata().and_then(|metadata| metadata.modified()).ok()
        });
        let claim = |copy: PathBuf| {
            let lock_path = copy.with_extension("lock");
            // Open the lock file for reading and writing, since Windows will not lock one that is only for appending.
            let lock = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&lock_path)
                .ok()?;
            lock.try_lock().ok()?;
            Some(Self { lock_path, _lock: lock })
        };
        copies.into_iter().rev().filter_map(claim).collect()
    }

    /// Reads the work that it holds, and the file that the work came from, if it names one.
    ///
    /// The error says where the copy is, and what is wrong with it.
    pub fn load(&self) -> Result<(Scene, Option<Origin>), String> {
        Ok((load(self.copy_path()).map_err(|error| error.to_string())?, self.read_origin()))
    }

    /// A few words on where it comes from. One window's copy is like another's, so it has none.
    pub fn provenance(&self) -> Option<&'static str> {
        None
    }

    /// The origin in the copy's first line, if it has one.
    fn read_origin(&self) -> Option<Origin> {
        let copy = File::open(self.copy_path()).ok()?.take(MAX_ORIGIN_BYTES);
        let line = BufReader::new(copy).lines().next()?.ok()?;
        serde_json::from_str(line.strip_prefix("// ")?.strip_prefix(ORIGIN_LABEL)?).ok()
    }

    /// Makes `scene` the work that it holds. The `origin` goes in the same file, so they always agree.
    pub(super) fn save(&self, scene: &Scene, origin: Option<&Origin>) -> Result<(), FileError> {
        // Keep the work without its file's name if the path is not Unicode, and so has no JSON.
        let json = serde_json::to_string(&origin).unwrap_or_else(|_| "null".to_owned());
        save_private(scene, &format!("{ORIGIN_LABEL} {json}"), &self.copy_path())
    }

    /// The size of the copy in bytes.
    pub fn size(&self) -> u64 {
        size_of_file(&self.copy_path())
    }

    /// The path of the scene file itself, which is beside the lock file.
    fn copy_path(&self) -> PathBuf {
        self.lock_path.with_extension("ron")
    }

    /// How long ago the work was last written.
    pub fn age(&self) -> Duration {
        let modified = self.copy_path().metadata().and_then(|metadata| metadata.modified());
        modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default()
    }

    /// Deletes the work that it holds.
    pub fn clear(&self) {
        let _ = fs::remove_file(self.copy_path());
    }
}

impl Drop for RecoveryFile {
    fn drop(&mut self) {
        if !self.copy_path().exists() {
            let _ = fs::remove_file(&self.lock_path);
        }
    }
}

/// Keeps other users out of `folder`, and so out of any copies that an earlier release left readable.
///
/// Some disks have no permissions to set, and on Windows the folder is the user's own already.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn make_private(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}
