//! Brings a plugin folder that the first release left up to date, once.

use std::path::Path;
use std::{fs, io};

use cinderdeep_config::MAX_FILE_BYTES;
use encoding_rs::{Encoding, GB18030};

use crate::{manifest, read_file, replace_file};

/// The folder that keeps each converted file as it was.
pub const ORIGINALS: &str = "gbk-originals";
/// Holds the folder's format. The first had no such file.
const FORMAT_FILE: &str = ".format";
/// That release kept no list of what it wrote.
const FIRST_MANIFEST: &[u8] = include_bytes!("shipped-0.1.0.txt");
/// `dungeons/<id>/rooms/<id>/`.
const DEPTH: usize = 4;

/// Adds each file that was GBK, which that release read, to `converted`.
pub fn upgrade(folder: &Path, converted: &mut Vec<String>) -> io::Result<()> {
    if folder.join(FORMAT_FILE).exists() {
        return Ok(());
    }
    // Every start leaves these. Files that an owner put in place before the first may be in any encoding.
    if ["schemas/config.schema.json", "cinderdeep.db"].iter().any(|file| folder.join(file).exists()) {
        convert_all(folder, "", DEPTH, converted)?;
        replace_file(&folder.join(manifest::FILE), FIRST_MANIFEST)?;
    }
    fs::create_dir_all(folder)?;
    replace_file(&folder.join(FORMAT_FILE), b"2\n")
}

fn convert_all(folder: &Path, within: &str, depth: usize, converted: &mut Vec<String>) -> io::Result<()> {
    // What can't be read here is reported when the files are.
    for entry in fs::read_dir(folder.join(within)).into_iter().flatten().flatten() {
        let name = format!("{within}{}", entry.file_name().display());
        let is_ours = !within.is_empty() || ["dungeons", "lang"].contains(&name.as_str());
        if entry.path().is_dir() && is_ours && depth > 0 {
            convert_all(folder, &format!("{name}/"), depth - 1, converted)?;
        } else if name.ends_with(".yml") && convert(folder, &name)? {
            converted.push(name);
        }
    }
    Ok(())
}

/// Returns whether it was GBK.
fn convert(folder: &Path, name: &str) -> io::Result<bool> {
    let bytes = read_file(&folder.join(name)).unwrap_or_default();
    if bytes.len() > MAX_FILE_BYTES || str::from_utf8(&bytes).is_ok() || Encoding::for_bom(&bytes).is_some() {
        return Ok(false);
    }
    let Some(text) = GB18030.decode_without_bom_handling_and_without_replacement(&bytes) else { return Ok(false) };
    let original = folder.join(ORIGINALS).join(name);
    original.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(&original, &bytes)?;
    replace_file(&folder.join(name), text.as_bytes()).map(|()| true)
}
