//! The files in memory, as a disk that can fail.

use std::cell::RefCell;

use cinderdeep_base::folder::{Disk, Folder};

use super::Files;

pub struct FailingDisk<'a> {
    pub files: &'a mut Files,
    pub changes_left: &'a mut usize,
    /// Each folder that was read whole.
    pub folders_read: &'a RefCell<Vec<String>>,
}

impl Files {
    pub fn bytes(&self, path: &str) -> Option<Vec<u8>> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        self.find(folder)?.files.get(name)?.clone().ok()
    }

    fn find(&self, path: &str) -> Option<&Folder> {
        path.split_terminator('/').try_fold(&self.0, |folder, name| folder.folders.get(name))
    }
}

impl FailingDisk<'_> {
    fn change(&mut self) -> Result<&mut Folder, String> {
        *self.changes_left = self.changes_left.checked_sub(1).ok_or("no space left")?;
        Ok(&mut self.files.0)
    }
}

impl Disk for FailingDisk<'_> {
    fn outline(&self) -> Folder {
        let mut outline = self.files.0.clone();
        let dungeons = outline.folders.get_mut("dungeons").into_iter().flat_map(|all| all.folders.values_mut());
        dungeons.for_each(|dungeon| *dungeon = Folder::default());
        outline
    }

    fn folder(&self, path: &str) -> Folder {
        self.folders_read.borrow_mut().push(path.to_owned());
        self.files.find(path).cloned().unwrap_or_default()
    }

    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.bytes(path))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), String> {
        self.change().map(|root| root.insert(path, bytes))
    }

    fn create_folder(&mut self, path: &str, files: &[(&str, &str)]) -> Result<bool, String> {
        let is_new = self.files.find(path).is_none();
        let root = self.change()?;
        files.iter().filter(|_| is_new).for_each(|(name, text)| root.insert(&format!("{path}/{name}"), *text));
        Ok(is_new)
    }

    fn remove(&mut self, path: &str) -> Result<(), String> {
        let (folder, name) = path.rsplit_once('/').unwrap();
        let folder = folder.split('/').try_fold(self.change()?, |folder, name| folder.folders.get_mut(name));
        folder.map(|folder| folder.files.remove(name));
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let ((parent, from), (_, to)) = (from.split_once('/').unwrap(), to.split_once('/').unwrap());
        if let Some(parent) = self.change()?.folders.get_mut(parent) {
            let moved = parent.folders.remove(from);
            parent.folders.extend(moved.map(|folder| (to.to_owned(), folder)));
        }
        Ok(())
    }
}
