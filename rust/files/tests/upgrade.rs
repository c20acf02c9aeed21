//! The first start on a folder that the first release left.

use std::fs;
use std::path::Path;

use cinderdeep_base::registry::Registry;
use cinderdeep_files::{read_settings, upgrade, write_defaults};
use cinderdeep_game::content::Content;
use encoding_rs::GBK;

const FLOORS: &str = "dungeons/abyss/floors.yml";
const TEXT: &str = "names: { 1: 深渊回廊 }\r\n";

fn start(folder: &Path) -> Vec<String> {
    let mut converted = Vec::new();
    upgrade(folder, &mut converted).unwrap();
    write_defaults(folder).unwrap();
    converted
}

#[test]
fn its_gbk_files_are_converted_once_and_the_originals_kept() {
    let (folder, gbk) = (tempfile::tempdir().unwrap(), GBK.encode(TEXT).0);
    let path = |name: &str| folder.path().join(name);
    write_defaults(folder.path()).unwrap();
    fs::write(path(FLOORS), &gbk).unwrap();
    fs::write(path("lang/en.yml"), "comma: Long Vương").unwrap();

    assert_eq!(start(folder.path()), [FLOORS]);
    assert_eq!(fs::read_to_string(path(FLOORS)).unwrap(), TEXT);
    assert_eq!(fs::read(path("gbk-originals").join(FLOORS)).unwrap(), *gbk);
    assert_eq!(fs::read_to_string(path("lang/en.yml")).unwrap(), "comma: Long Vương");

    fs::write(path(FLOORS), &gbk).unwrap();
    assert_eq!(start(folder.path()), [""; 0]);
}

#[test]
fn files_that_no_release_has_read_are_left_as_they_are() {
    let (folder, gbk) = (tempfile::tempdir().unwrap(), GBK.encode(TEXT).0);
    fs::create_dir_all(folder.path().join("dungeons/abyss")).unwrap();
    fs::write(folder.path().join(FLOORS), &gbk).unwrap();
    (0..2).for_each(|_| drop(start(folder.path())));
    assert_eq!(fs::read(folder.path().join(FLOORS)).unwrap(), *gbk);
}

#[test]
fn a_new_language_is_written_unless_the_owner_has_their_own() {
    let comma_after_start = |own: Option<&str>| {
        let folder = tempfile::tempdir().unwrap();
        let languages = folder.path().join("lang");
        write_defaults(folder.path()).unwrap();
        fs::remove_file(languages.join("zh_TW.yml")).unwrap();
        if let Some(name) = own {
            fs::write(languages.join(name), "comma: 、").unwrap();
        }
        start(folder.path());
        assert!(languages.join(own.unwrap_or("zh_TW.yml")).is_file());
        let content = Content::read(&read_settings(folder.path()), &Registry::default(), "zh_TW");
        content.languages.of_server().phrases["comma"].clone()
    };
    assert_eq!([None, Some("zh_TW.yml"), Some("zh-tw.yml")].map(comma_after_start), ["，", "、", "、"]);
}
