use std::fs;

use cinderdeep_base::registry::Registry;
use cinderdeep_files::{read_plugin, write_defaults};
use cinderdeep_game::content::Content;
use tempfile::TempDir;

fn installed() -> TempDir {
    let folder = TempDir::new().unwrap();
    write_defaults(folder.path()).unwrap();
    folder
}

fn problems(folder: &TempDir) -> Vec<String> {
    let content = Content::read(&read_plugin(folder.path()), &Registry::default(), "en");
    let language = content.languages.of_server();
    content
        .all_problems()
        .map(|(path, problem)| format!("{path}{}: {}", problem.place.file(), problem.message(language)))
        .collect()
}

#[test]
fn the_defaults_load_without_a_warning() {
    let folder = installed();
    assert_eq!(problems(&folder), [""; 0]);
    assert!(folder.path().join("dungeons/abyss/rooms/boss_lich/room.yml").is_file());
    assert!(folder.path().join("dungeons/belfry/rooms/tower/room.yml").is_file());
}

#[test]
fn a_later_start_overwrites_nothing_and_brings_back_no_deleted_dungeon() {
    let folder = installed();
    fs::write(folder.path().join("config.yml"), "max-runs: 3").unwrap();
    fs::remove_dir_all(folder.path().join("dungeons/abyss")).unwrap();
    fs::remove_file(folder.path().join("lang/en.yml")).unwrap();

    write_defaults(folder.path()).unwrap();

    assert_eq!(fs::read_to_string(folder.path().join("config.yml")).unwrap(), "max-runs: 3");
    assert!(!folder.path().join("dungeons/abyss").exists());
    assert!(folder.path().join("lang/en.yml").is_file());
}

#[test]
fn a_huge_file_and_a_crowded_folder_are_refused_by_their_limits() {
    let folder = installed();
    let abyss = folder.path().join("dungeons/abyss");
    fs::File::create(abyss.join("floors.yml")).unwrap().set_len(1 << 40).unwrap();
    (0..1000).for_each(|index| fs::create_dir(abyss.join(format!("rooms/{index}"))).unwrap());
    assert_eq!(
        problems(&folder),
        [
            "dungeons/abyss/floors.yml: this file is over the limit of 1 MiB; shorten it",
            "dungeons/abyss/rooms/: this folder is over the limit of 1000 entries; move some out"
        ]
    );
}
