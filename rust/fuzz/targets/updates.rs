//! A start after an update. The input is `.shipped`, and after a zero byte a file that the owner wrote for 0.1.0.

#![no_main]

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use cinderdeep_files::{ORIGINALS, upgrade, write_defaults};
use cinderdeep_fuzz::{confined, corpus};
use libfuzzer_sys::fuzz_target;

const OWNERS: &str = "blades.yml";
const WORDS: &[&str] = &["00000000 ", "ffffffff ", "+1 ", "../", "/", "\r\n", "dungeons/abyss", "lang/en.yml", OWNERS];

/// Its examples are deleted, as checking them would take most of each input's time.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = corpus::folder().expect("./dev fuzz names a folder").join("plugin");
    fs::create_dir_all(folder.join("dungeons")).unwrap();
    write_defaults(&folder).unwrap();
    folder
});

fuzz_target!(init: corpus::prepare(seeds, &[], WORDS), |input: &[u8]| confined(|| start(input)));

fn start(input: &[u8]) {
    let mut parts = input.splitn(2, |byte| *byte == 0);
    let (manifest, written) =
        (parts.next().unwrap_or_default(), [parts.next().unwrap_or_default(), b"\n# Mine"].concat());
    let (path, mut converted) = (FOLDER.join(OWNERS), Vec::new());
    fs::write(&path, &written).unwrap();
    upgrade(&FOLDER, &mut converted).unwrap();
    fs::remove_file(FOLDER.join(".format")).unwrap();
    let upgraded = fs::read(&path).unwrap();
    let original = if converted.is_empty() { path.clone() } else { FOLDER.join(ORIGINALS).join(OWNERS) };
    assert_eq!(fs::read(original).unwrap(), written);

    fs::write(FOLDER.join(".shipped"), manifest).unwrap();
    write_defaults(&FOLDER).unwrap();
    assert_eq!(fs::read(&path).unwrap(), upgraded, "an owner's file is replaced");
}

fn seeds() -> Vec<Vec<u8>> {
    let first = corpus::texts("rust/files/src/shipped-0.1.0.txt", "").concat();
    let short: Vec<_> = first.lines().filter(|line| !line.contains("/rooms/")).collect();
    let files: [&[u8]; 3] = [b"enabled: true", b"a: \xc9\xee\xd4\xa8", b"\xff\xfea\0"];
    files.map(|file| [short.join("\n").as_bytes(), b"\0", file].concat()).into()
}
