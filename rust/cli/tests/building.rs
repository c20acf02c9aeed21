//! `new`, `room` and `completions`, and the tutorial that uses them.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use fastnbt::{ByteArray, IntArray, nbt};
use serde_json::{Value, json};
use tempfile::TempDir;

/// The exit status, and all that was printed.
fn run(folder: &Path, line: &str) -> (i32, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_cinderdeep"));
    let output = program.args(line.split(' ')).current_dir(folder).env("LC_ALL", "C").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn json(folder: &Path, line: &str) -> Value {
    serde_json::from_str(run(folder, &format!("{line} --json")).1.lines().next().unwrap()).unwrap()
}

/// A floor of 11 by 11, with a chain and the tutorial's three signs on it.
fn throne() -> Vec<u8> {
    let signs = [(5, 9, "[entry]"), (5, 1, "[door]"), (5, 5, "[boss]")];
    let mut data = [[1; 121], [0; 121]].concat();
    data[121] = 3;
    signs.iter().for_each(|(x, z, _)| data[(121 + z * 11 + x) as usize] = 2);
    let entities = signs.map(
        |(x, z, line)| nbt!({ "Pos": IntArray::new(vec![x, 1, z]), "Text1": json!({ "text": line }).to_string() }),
    );
    let palette = nbt!({ "minecraft:air": 0, "minecraft:stone": 1, "minecraft:oak_sign": 2, "minecraft:chain": 3 });
    let root = nbt!({
        "Version": 2, "Width": 11i16, "Height": 2i16, "Length": 11i16,
        "Palette": palette, "BlockData": ByteArray::new(data), "BlockEntities": entities.to_vec(),
    });
    fastnbt::to_bytes(&root).unwrap()
}

#[test]
fn the_tutorial_ends_in_two_floors_with_an_imported_boss_room() {
    let plugins = TempDir::new().unwrap();
    let plugin = &plugins.path().join("Cinderdeep");
    cinderdeep_files::write_defaults(plugin).unwrap();
    fs::create_dir_all(plugins.path().join("WorldEdit/schematics")).unwrap();
    fs::write(plugins.path().join("WorldEdit/schematics/throne.schem"), throne()).unwrap();

    let parts: Vec<_> = include_str!("../../../docs/tutorial.md").split("```").collect();
    for (prose, (kind, code)) in parts.chunks_exact(2).map(|pair| (pair[0], pair[1].split_once('\n').unwrap())) {
        if kind != "sh" {
            fs::write(plugin.join(prose.rsplit('`').nth(1).unwrap()), code).unwrap();
            continue;
        }
        for (program, rest) in code.lines().map(|line| line.split_once(' ').unwrap()) {
            match (program, rest.split_once(' ')) {
                ("mkdir", None) => fs::create_dir(plugin.join(rest)).unwrap(),
                ("cp", Some((from, to))) => _ = fs::copy(plugin.join(from), plugin.join(to)).unwrap(),
                _ => {
                    let (status, said) = run(plugin, rest);
                    assert!(program == "cinderdeep" && status == 0 && !said.contains("warning:"), "{rest}: {said}");
                }
            }
        }
    }

    let floors = json(plugin, "preview dungeons/tomb")["floors"].take();
    let bosses = floors
        .as_array()
        .unwrap()
        .iter()
        .map(|floor| &floor["steps"].as_array().unwrap().last().unwrap()["doors"][0]["room"]);
    assert_eq!(bosses.collect::<Vec<_>>(), ["boss_1", "throne"]);
    assert_eq!(floors[0]["steps"][0]["doors"][0]["room"], "chapel");
    assert_eq!(json(plugin, "room dungeons/tomb/rooms/throne")["markers"]["boss"], json!([[5, 1, 5]]));
    assert!(plugin.join("throne.png").is_file() && plugin.join("tomb.html").is_file());
}

#[test]
fn a_new_dungeon_finds_its_schemas_anywhere_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    assert_eq!(run(folder.path(), "new a/tomb").0, 0);
    let room = folder.path().join("a/tomb/rooms/boss_1");
    let text = fs::read_to_string(room.join("room.yml")).unwrap();
    assert!(room.join(text.lines().next().unwrap().split_once("$schema=").unwrap().1).is_file());
    assert_eq!(json(folder.path(), "check a/tomb"), json!({ "playable": true, "diagnostics": [] }));
    let empty = folder.path().join("empty");
    fs::create_dir(&empty).unwrap();
    assert_eq!(["new .", "check ."].map(|line| run(&empty, line).0), [0, 0]);
    assert_eq!(["new a/tomb", "new a.b"].map(|line| run(folder.path(), line).0), [1, 2]);
}

#[test]
fn a_room_is_counted_by_todays_names_and_drawn_with_its_markers() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.schem"), throne()).unwrap();
    let figures = json(folder.path(), "room a.schem --png a.png");
    assert_eq!(figures["size"], json!([11, 2, 11]));
    assert_eq!(
        figures["blocks"],
        json!({ "minecraft:iron_chain": 1, "minecraft:oak_sign": 3, "minecraft:stone": 121 })
    );

    let mut png = png::Decoder::new(Cursor::new(fs::read(folder.path().join("a.png")).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    let width = png.next_frame(&mut pixels).unwrap().width as usize;
    let block = width / 15;
    let near_corner =
        |x: usize, z: usize| pixels.as_chunks::<3>().0[((z + 2) * block + 6) * width + (x + 2) * block + 6];
    assert_eq!([near_corner(5, 9), near_corner(5, 1)], [[0x3d, 0xdc, 0x68], [0x4c, 0xc9, 0xff]]);
}

#[test]
fn a_refused_file_and_a_room_that_cannot_be_played_are_named_and_exit_with_1() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cut.schem"), &throne()[..99]).unwrap();
    fs::write(folder.path().join("room.schem"), throne()).unwrap();
    fs::write(folder.path().join("room.yml"), "type: boss\nmarkers: { entry: [5, 3, 5] }").unwrap();
    for (line, part) in
        [("room cut.schem", "cut.schem"), ("room gone.nbt", "gone.nbt"), ("room .", "headroom at 5, 3, 5")]
    {
        let (status, said) = run(folder.path(), line);
        assert!(status == 1 && said.contains(part), "{said}");
    }
}

#[test]
fn a_refused_room_has_every_field_of_the_json_and_still_exits_with_1() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("whole"), throne()).unwrap();
    fs::write(folder.path().join("room.schem"), &throne()[..99]).unwrap();
    fs::write(folder.path().join("room.yml"), "type: boss").unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    let fields = |figures: &Value| figures.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    for (path, file) in
        [("room.schem", "room.schem"), (".", "room.schem"), ("gone.nbt", "gone.nbt"), ("empty", "empty")]
    {
        let figures = json(folder.path(), &format!("room {path} --png a.png"));
        assert_eq!(fields(&figures), fields(&json(folder.path(), "room whole")));
        assert_eq!([&figures["playable"], &figures["size"]], [&json!(false), &json!([0, 0, 0])]);
        assert_eq!([&figures["diagnostics"][0]["severity"], &figures["diagnostics"][0]["file"]], ["error", file]);
        assert_eq!(run(folder.path(), &format!("room {path} --json")).0, 1);
    }
    assert!(!folder.path().join("a.png").exists());
}

#[test]
fn a_rooms_file_is_read_from_the_disk_under_each_of_its_names() {
    for name in ["room.schem", "room.nbt", "room.litematic", "room.schematic"] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(name), throne()).unwrap();
        fs::write(folder.path().join("room.yml"), "type: boss").unwrap();
        assert_eq!(json(folder.path(), "room .")["size"], json!([11, 2, 11]), "{name}");
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let (status, script) = run(Path::new("."), &format!("completions {shell}"));
        assert!(status == 0 && script.contains("simulate") && script.contains("png"), "{shell}");
    }
}
