//! The shipped files, at the first start of a new jar on a folder that 0.1.0 wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cinderdeep_base::registry::Registry;
use cinderdeep_config::Codes;
use cinderdeep_files::{read_plugin, read_settings, upgrade, write_defaults};
use cinderdeep_game::content::Content;
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

const ABYSS: &str = "dungeons/abyss";
const SETTINGS: [&str; 8] =
    ["config.yml", "world-scaling.yml", "blades.yml", "shop.yml", "seasons.yml", "lang", ABYSS, "dungeons/belfry"];

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Each file by its path within `path`.
fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(path).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| (file.path().strip_prefix(path).unwrap().into(), fs::read(file.path()).unwrap())).collect()
}

fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn released() -> TempDir {
    let folder = tempdir().unwrap();
    for (path, bytes) in contents(&project("tests/release-0.1.0")) {
        put(&folder.path().join(path), bytes);
    }
    put(&folder.path().join("schemas/config.schema.json"), "{}");
    folder
}

/// Returns what the owner is told.
fn start(folder: &Path) -> String {
    upgrade(folder, &mut Vec::new()).unwrap();
    let news = write_defaults(folder).unwrap();
    let content = Content::read(&read_settings(&project("resources")), &Registry::default(), "en");
    news.iter().map(|text| content.languages.of_server().render(text, Codes::Removed)).collect::<Vec<_>>().join("\n")
}

fn is_todays(folder: &Path, path: &str) -> bool {
    contents(&folder.join(path)) == contents(&project("resources").join(path))
}

#[test]
fn an_unedited_folder_becomes_that_of_a_fresh_install_and_the_owner_is_told_once() {
    let folder = released();
    let told = start(folder.path());
    assert_eq!(SETTINGS.map(|path| is_todays(folder.path(), path)), [true; 8]);
    assert!(told.contains("New in this version: shop.yml, seasons.yml, lang/zh_TW.yml, dungeons/belfry."), "{told}");
    assert!(told.contains("lang/en.yml, lang/zh_CN.yml, dungeons/abyss."), "{told}");
    assert_eq!(fs::read_dir(folder.path().join("dungeons")).unwrap().count(), 2);
    assert!(told.contains("Read what is new in plugins/Cinderdeep/updates/CHANGELOG.md"), "{told}");
    let offered: Vec<_> = fs::read_dir(folder.path().join("updates")).unwrap().flatten().map(|it| it.path()).collect();
    assert_eq!(offered, [folder.path().join("updates/CHANGELOG.md")]);
    assert_eq!(fs::read_to_string(&offered[0]).unwrap(), include_str!("../../../CHANGELOG.md"));
    assert_eq!(start(folder.path()), "");
}

#[test]
fn a_first_start_has_no_news() {
    let folder = tempdir().unwrap();
    put(&folder.path().join("config.yml"), "max-runs: 3");
    assert_eq!([start(folder.path()), start(folder.path())], ["", ""]);
}

#[test]
fn the_same_jar_restores_a_deleted_file_and_leaves_all_else_alone() {
    let folder = tempdir().unwrap();
    start(folder.path());
    put(&folder.path().join("config.yml"), "max-runs: 3");
    fs::remove_dir_all(folder.path().join(ABYSS)).unwrap();
    let before = contents(folder.path());
    assert_eq!(start(folder.path()), "");
    assert!(contents(folder.path()) == before);
    fs::remove_file(folder.path().join("lang/en.yml")).unwrap();
    assert_eq!(start(folder.path()), "");
    assert!(contents(folder.path()) == before);
}

#[test]
fn other_ends_of_lines_and_a_file_managers_litter_are_no_edits() {
    let folder = released();
    for path in ["lang/en.yml", "dungeons/abyss/floors.yml"].map(|path| folder.path().join(path)) {
        put(&path, fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
    }
    put(&folder.path().join("dungeons/abyss/rooms/.DS_Store"), "x");
    start(folder.path());
    assert!(is_todays(folder.path(), "lang") && is_todays(folder.path(), ABYSS));
}

#[test]
fn an_edited_file_is_kept_with_the_new_one_in_updates() {
    let folder = released();
    put(&folder.path().join("lang/en.yml"), "comma: '; '");
    assert!(start(folder.path()).contains("Your lang/en.yml is kept as it is. The new version is updates/lang/en.yml"));
    assert_eq!(fs::read_to_string(folder.path().join("lang/en.yml")).unwrap(), "comma: '; '");
    assert!(is_todays(&folder.path().join("updates"), "lang/en.yml") && is_todays(folder.path(), "lang/zh_CN.yml"));
    assert_eq!(start(folder.path()), "");
}

#[test]
fn a_dungeon_with_any_change_is_left_whole() {
    let changes: [fn(&Path); 4] = [
        |abyss| put(&abyss.join("rooms/arena/room.yml"), "type: combat"),
        |abyss| put(&abyss.join("rooms/mine/room.yml"), "type: combat"),
        |abyss| put(&abyss.join(".git/HEAD"), "ref: refs/heads/main"),
        |abyss| fs::remove_dir_all(abyss.join("rooms/arena")).unwrap(),
    ];
    for change in changes {
        let folder = released();
        change(&folder.path().join(ABYSS));
        let before = contents(&folder.path().join("dungeons"));
        let told = start(folder.path());
        assert!(told.contains("move updates/dungeons/abyss to dungeons/abyss_new"), "{told}");
        assert!(told.contains("move updates/dungeons/belfry into"), "{told}");
        assert!(contents(&folder.path().join("dungeons")) == before);
        assert!(is_todays(&folder.path().join("updates"), ABYSS));
    }
}

#[test]
fn the_new_dungeon_plays_beside_the_edited_one_as_the_log_says() {
    let folder = released();
    put(&folder.path().join("dungeons/abyss/notes.txt"), "ours");
    start(folder.path());
    fs::rename(folder.path().join("updates").join(ABYSS), folder.path().join("dungeons/abyss_new")).unwrap();
    let content = Content::read(&read_plugin(folder.path()), &Registry::default(), "en");
    assert_eq!(content.playable().map(|dungeon| &dungeon.id).collect::<Vec<_>>(), ["abyss", "abyss_new"]);
    assert!(content.dungeons["abyss_new"].problems.is_empty());
}

#[test]
fn a_deleted_dungeon_stays_deleted_and_no_other_opens_unasked() {
    let folder = released();
    fs::remove_dir_all(folder.path().join(ABYSS)).unwrap();
    start(folder.path());
    assert_eq!(fs::read_dir(folder.path().join("dungeons")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_what_it_leads_to_is_left_alone() {
    let (folder, shared) = (released(), released());
    fs::remove_dir_all(folder.path().join(ABYSS)).unwrap();
    fs::remove_file(folder.path().join("config.yml")).unwrap();
    let before = contents(shared.path());
    for path in [ABYSS, "config.yml"] {
        std::os::unix::fs::symlink(shared.path().join(path), folder.path().join(path)).unwrap();
    }
    start(folder.path());
    assert!([ABYSS, "config.yml"].iter().all(|path| folder.path().join(path).is_symlink()));
    assert!(contents(shared.path()) == before);
}

#[test]
fn a_kill_in_the_middle_of_replacing_a_dungeon_loses_none() {
    let folder = released();
    let workplace = folder.path().join("dungeons/.abyss.cinderdeep-update");
    put(&workplace.join("new/dungeons/abyss/dungeon.yml"), "na");
    fs::rename(folder.path().join(ABYSS), workplace.join("old")).unwrap();
    start(folder.path());
    assert!(is_todays(folder.path(), ABYSS) && !workplace.exists());
}

#[test]
fn a_file_that_cannot_be_replaced_holds_up_no_other_and_is_tried_again() {
    let folder = released();
    let obstacle = folder.path().join("config.cinderdeep-draft");
    fs::create_dir(&obstacle).unwrap();
    let told = start(folder.path());
    assert!(told.contains("config.yml could not be updated") && is_todays(folder.path(), ABYSS), "{told}");
    fs::remove_dir(obstacle).unwrap();
    assert!(start(folder.path()).contains("edited them: config.yml."));
}
