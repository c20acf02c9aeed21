//! The page of `simulate --html`, as headless Chromium lays it out. `./dev test` finds a browser and runs these.
#![cfg(unix)]

pub mod support;

use std::os::unix::fs::MetadataExt;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use support::Dungeon;
use tempfile::TempDir;

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // The probe reads the page in its frames.
    "--allow-file-access-from-files",
    "--dump-dom",
];

/// Returns the report, and what the probe saw of its page: wide and light, then narrow and dark.
fn look(dungeon: &Dungeon, options: &str) -> (Value, [Value; 2]) {
    let folder = TempDir::new().unwrap();
    let report = dungeon.simulate(&format!("--html page.html {options}"));
    fs::copy(dungeon.dir.join("page.html"), folder.path().join("page.html")).unwrap();
    fs::write(folder.path().join("probe.html"), include_str!("../../../tests/report/probe.html")).unwrap();
    let is_root = fs::metadata(folder.path()).unwrap().uid() == 0;
    let output = Command::new(env::var_os("CINDERDEEP_BROWSER").unwrap_or_else(|| "chromium".into()))
        .args(FLAGS)
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}/profile", folder.path().display()))
        .arg(format!("file://{}/probe.html", folder.path().display()))
        .output()
        .expect("Chromium is on the PATH, or named by CINDERDEEP_BROWSER");
    let dom = String::from_utf8(output.stdout).unwrap();
    let seen = dom.split_once("<output>").and_then(|(_, rest)| rest.split_once("</output>"));
    let seen = seen.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr))).0;
    let views: [Value; 2] = serde_json::from_str(seen).unwrap();
    for view in &views {
        assert_eq!(view["faults"], json!([]));
    }
    (report, views)
}

fn shows(view: &Value, text: &str) -> bool {
    view["text"].as_str().unwrap().contains(text)
}

#[test]
#[ignore = "needs Chromium"]
fn the_charts_show_the_reports_figures_in_light_and_dark() {
    let (report, [light, dark]) = look(&Dungeon::abyss(), "--runs 30");
    assert!(light["brightness"].as_f64() > Some(0.8) && dark["brightness"].as_f64() < Some(0.1));
    assert_eq!([&light["columns"], &dark["columns"]], [2, 1]);
    assert_eq!(light["charts"].as_object().unwrap().len(), 8);

    let bars = light["charts"]["Crystals earned"]["bars"].as_array().unwrap();
    let floors = report["by-floor"].as_array().unwrap();
    let pixels_each: Vec<_> = bars
        .iter()
        .zip(floors)
        .map(|(bar, floor)| bar.as_f64().unwrap() / floor["crystals"].as_f64().unwrap())
        .collect();
    assert_eq!(pixels_each.len(), 3);
    assert!(pixels_each.iter().all(|pixels| *pixels > 5.0 && (pixels / pixels_each[0] - 1.0).abs() < 0.01));
    assert!(shows(&dark, &format!("{:.2}", floors[0]["crystals"].as_f64().unwrap())));
}

#[test]
#[ignore = "needs Chromium"]
fn a_chinese_page_marks_where_a_cap_bites() {
    let abyss = Dungeon::abyss().file("../../config.yml", "language: zh_CN");
    let (_, [_, narrow]) = look(&abyss, "--runs 1 --mode endless --floors 100");
    assert_eq!(narrow["language"], "zh-CN");
    assert!(shows(&narrow, "深渊回廊") && !shows(&narrow, "simulate."));
    assert_eq!(narrow["charts"]["伤害倍率"]["caps"], json!(["cap.damage 10，第 92 层"]));
    assert_eq!(narrow["charts"]["生命倍率"]["caps"], json!([]));
}

#[test]
#[ignore = "needs Chromium"]
fn names_from_the_files_stay_text() {
    let name = |whose| format!(r#"{whose}</title></svg>"'><script>alert(1)</script><img src=x>&#60;"#);
    let quoted = |whose| json!(format!("&c{}", name(whose))).to_string();
    let id = r#""><img src=x onerror='alert(1)'>"#;
    let dungeon = Dungeon::pit()
        .file("dungeon.yml", &format!("name: {}\nmodes: {{ m: {{ name: {} }} }}", quoted("Dungeon"), quoted("Mode")))
        .file("floors.yml", &format!("names: {{ default: {} }}", quoted("Floor")))
        .room(id, &format!("type: combat\nname: {}", quoted("Seen")))
        .room(&format!("off{id}"), &format!("type: combat\nweight: 0\nname: {}", quoted("Unseen")));
    let (_, [wide, _]) = look(&dungeon, "--runs 5");
    for text in ["Dungeon", "Mode", "Floor", "Seen", "Unseen"].map(name) {
        assert!(shows(&wide, &text), "{text}");
    }
    assert!(shows(&wide, &format!("Never behind a door: off{id}.")) && !shows(&wide, "&c"));
    assert_eq!(wide["title"], format!("{}: simulation", name("Dungeon")));
    assert!(wide["tips"].as_array().unwrap().contains(&id.into()));
}
