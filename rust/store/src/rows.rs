//! One table's rows, from one database into another.

use serde_json::Value;

use crate::Result;
use crate::sql::Transaction;

const ROWS_AT_ONCE: usize = 200;
/// Well under any server's `max_allowed_packet`.
const BYTES_AT_ONCE: usize = 500_000;

/// `on_the_way` may change each row, or end the copy.
pub fn copy(
    (from, to): (&mut Transaction, &mut Transaction),
    (table, columns): (&str, &str),
    mut on_the_way: impl FnMut(&mut [Value]) -> Result<()>,
) -> Result<()> {
    let width = columns.split(',').count();
    let marks = format!("({})", vec!["?"; width].join(", "));
    let mut write = |cells: Vec<Value>| {
        let rows = vec![marks.as_str(); cells.len() / width].join(", ");
        to.execute(&format!("REPLACE INTO {{{table}}} ({columns}) VALUES {rows}"), cells).map(drop)
    };
    let (mut cells, mut bytes) = (Vec::new(), 0);
    from.each(&format!("SELECT {columns} FROM {{{table}}}"), (), |mut row| {
        on_the_way(&mut row)?;
        bytes += row.iter().filter_map(Value::as_str).map(str::len).sum::<usize>();
        cells.extend(row);
        if cells.len() < width * ROWS_AT_ONCE && bytes < BYTES_AT_ONCE {
            return Ok(());
        }
        bytes = 0;
        write(std::mem::take(&mut cells))
    })?;
    if cells.is_empty() { Ok(()) } else { write(cells) }
}
