//! The reference in docs/ is what the declarations say.

use std::path::Path;
use std::{env, fs};

use cinderdeep_files::Reference;

#[test]
fn the_reference_is_current() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    for (name, reference) in [("reference.md", Reference::English), ("zh-CN/reference.md", Reference::Chinese)] {
        let (path, page) = (docs.join(name), reference.page());
        if env::var_os("UPDATE_REFERENCE").is_some() {
            fs::write(&path, &page).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n") == page,
            "docs/{name} is out of date. Regenerate it: UPDATE_REFERENCE=1 cargo test --workspace --test schemas"
        );
    }
}
