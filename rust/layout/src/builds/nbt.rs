//! The guard before fastnbt, which has no limit on depth and believes any length.

use std::borrow::Cow;
use std::io;
use std::io::Read;

use cinderdeep_base::folder::MOST_BYTES;
use cinderdeep_config::{Text, say};
use flate2::read::GzDecoder;

const DEEPEST: usize = 64;
/// Besides a structure's own rows of blocks. Each may become a value in memory.
const MOST_TAGS: usize = 1_000_000;

const END: u8 = 0;
const LIST: u8 = 9;
const COMPOUND: u8 = 10;

pub(super) fn unpack(file: &[u8]) -> Result<Cow<'_, [u8]>, Text> {
    let too_large = || say!("problem.build.too-large", limit = MOST_BYTES >> 20);
    if file.len() > MOST_BYTES {
        return Err(too_large());
    }
    if !file.starts_with(&[0x1f, 0x8b]) {
        return Ok(file.into());
    }
    // It is measured first, so that a bomb costs no memory.
    let cut = |_| say!("problem.build.cut");
    let length =
        io::copy(&mut GzDecoder::new(file).take(MOST_BYTES as u64 + 1), &mut io::sink()).map_err(cut)? as usize;
    if length > MOST_BYTES {
        return Err(too_large());
    }
    let mut nbt = vec![0; length];
    GzDecoder::new(file).read_exact(&mut nbt).map_err(cut)?;
    Ok(nbt.into())
}

/// Walks the whole file without keeping any of it. Returns the root's keys.
pub(super) fn vet(nbt: &[u8]) -> Result<Vec<String>, Text> {
    let [COMPOUND, rest @ ..] = nbt else { return Err(say!("problem.build.foreign")) };
    let mut walker = Walker { rest, tags: 0 };
    walker.name()?;
    let mut keys = Vec::new();
    while let Some((tag, name)) = walker.entry()? {
        walker.tags += 1;
        walker.skip(tag, 1, if name == b"blocks" { Within::Rows } else { Within::Other })?;
        keys.push(String::from_utf8_lossy(name).into_owned());
    }
    Ok(keys)
}

/// The rows of a structure are many, but each is read straight into a few bytes.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Rows,
    Other,
}

struct Walker<'a> {
    rest: &'a [u8],
    tags: usize,
}

impl<'a> Walker<'a> {
    fn skip(&mut self, tag: u8, depth: usize, within: Within) -> Result<(), Text> {
        self.tags += usize::from(within == Within::Other);
        if depth > DEEPEST {
            return Err(say!("problem.build.too-deep", limit = DEEPEST));
        }
        if self.tags > MOST_TAGS {
            return Err(say!("problem.build.too-many-tags", limit = MOST_TAGS));
        }
        let length = match tag {
            1 => 1,
            2 => 2,
            3 | 5 => 4,
            4 | 6 => 8,
            7 => self.count()?,
            8 => return self.name().map(drop),
            11 => self.count()?.saturating_mul(4),
            12 => self.count()?.saturating_mul(8),
            LIST => {
                let (element, count) = (self.take(1)?[0], self.count()?);
                if count > super::LARGEST.volume() {
                    return Err(say!("problem.build.too-many-tags", limit = MOST_TAGS));
                }
                return (0..count).try_for_each(|_| self.skip(element, depth + 1, within));
            }
            COMPOUND => {
                while let Some((tag, name)) = self.entry()? {
                    let is_of_a_row = depth == 2 && matches!(name, b"pos" | b"state");
                    self.skip(tag, depth + 1, if is_of_a_row { within } else { Within::Other })?;
                }
                return Ok(());
            }
            _ => return Err(say!("problem.build.foreign")),
        };
        self.take(length).map(drop)
    }

    /// `None` at a compound's end.
    fn entry(&mut self) -> Result<Option<(u8, &'a [u8])>, Text> {
        match self.take(1)?[0] {
            END => Ok(None),
            tag => Ok(Some((tag, self.name()?))),
        }
    }

    fn name(&mut self) -> Result<&'a [u8], Text> {
        let length = self.number(2)?;
        self.take(length)
    }

    fn count(&mut self) -> Result<usize, Text> {
        self.number(4)
    }

    fn number(&mut self, bytes: usize) -> Result<usize, Text> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Text> {
        self.rest.split_off(..length).ok_or_else(|| say!("problem.build.cut"))
    }
}
