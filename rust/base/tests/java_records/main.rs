//! Generates the shim's records from the wire's types. They are committed, so that javac needs no cargo.

mod java;
mod types;

use std::path::Path;
use std::{env, fs};

const REGENERATE: &str = "UPDATE_JAVA=1 cargo test -p cinderdeep-base --test java_records";
const PACKAGE_FOLDER: &str = "../../java-shim/src/main/java/dev/cinderdeep/bridge";

#[test]
fn the_java_records_match_the_wire() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(PACKAGE_FOLDER);
    let update = env::var_os("UPDATE_JAVA").is_some_and(|value| value == "1");
    let types = types::read();
    let mut stale = Vec::new();
    for class in types.iter().filter(|it| it.is_top_level()) {
        let name = format!("{}.java", class.name);
        let path = folder.join(&name);
        let wanted = java::file(class, &types, REGENERATE);
        // Git may check the files out with CRLF.
        if fs::read_to_string(&path).is_ok_and(|found| found.lines().eq(wanted.lines())) {
            continue;
        }
        if update {
            fs::write(&path, wanted).unwrap();
        } else {
            stale.push(name);
        }
    }
    assert!(stale.is_empty(), "Out of date with rust/base/src/wire: {}. Run:\n    {REGENERATE}", stale.join(", "));
}
