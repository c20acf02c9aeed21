//! Dungeons on disk, and the program run in them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Dungeon {
    _plugin: TempDir,
    pub dir: PathBuf,
}

impl Dungeon {
    pub fn abyss() -> Self {
        Self::shipped("abyss")
    }

    pub fn shipped(id: &str) -> Self {
        let plugin = TempDir::new().unwrap();
        cinderdeep_files::write_defaults(plugin.path()).unwrap();
        Self { dir: plugin.path().join("dungeons").join(id), _plugin: plugin }
    }

    /// Three floors, each of two fights with three zombies for 10 gold, and a lone boss who pays none.
    pub fn pit() -> Self {
        let plugin = TempDir::new().unwrap();
        Self { dir: plugin.path().join("dungeons/pit"), _plugin: plugin }
            .file("dungeon.yml", "floors: 3")
            .file("floors.yml", "default: { rooms: 2 }")
            .room("pit", "type: combat\ngold: 10\nwaves: [{ mobs: [{ type: zombie, count: 3 }] }]")
            .room("lair", "type: boss\ngold: 0\nwaves: [{ mobs: [{ type: zombie, boss: true }] }]")
    }

    pub fn file(self, path: &str, text: &str) -> Self {
        let path = self.dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn room(self, id: &str, text: &str) -> Self {
        self.file(&format!("rooms/{id}/room.yml"), text)
    }

    pub fn run(&self, line: &str) -> Output {
        let mut program = Command::new(env!("CARGO_BIN_EXE_cinderdeep"));
        program.args(line.split(' ')).arg(".").current_dir(&self.dir).env("LC_ALL", "C").output().unwrap()
    }

    pub fn json_lines(&self, line: &str) -> Vec<Value> {
        let output = self.run(&format!("{line} --json"));
        str::from_utf8(&output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn simulate(&self, options: &str) -> Value {
        let output = self.run(&format!("simulate --json {options}"));
        assert!(output.status.success(), "{}", stderr(&output));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// A folder with these files, to run the program in.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    pub fn run(&self, line: &str) -> Output {
        let mut program = Command::new(env!("CARGO_BIN_EXE_cinderdeep"));
        program.args(line.split(' ')).current_dir(self.0.path()).env("LC_ALL", "C").output().unwrap()
    }

    /// Of a command that succeeds.
    pub fn stdout(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{}", stderr(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn mobs(&self, options: &str) -> Vec<Value> {
        let lines = self.stdout(&format!("mob world-scaling.yml --json {options}"));
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn level(&self, options: &str) -> i64 {
        self.mobs(options)[0]["level"].as_i64().unwrap()
    }
}

pub fn stderr(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}
