//! Looking into NBT whose shape differs between versions.

use cinderdeep_base::space::Pos;
use fastnbt::Value;

pub(super) fn field<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    if let Value::Compound(fields) = value { fields.get(key) } else { None }
}

pub(super) fn text<'a>(value: &'a Value, key: &str) -> Option<&'a str> {
    field(value, key)?.as_str()
}

/// Of any width. `None` also when it doesn't fit.
pub(super) fn number<T: TryFrom<i64>>(value: &Value, key: &str) -> Option<T> {
    field(value, key)?.as_i64()?.try_into().ok()
}

pub(super) fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    if let Some(Value::List(items)) = field(value, key) { items } else { &[] }
}

/// Of a block entity. Sponge has one array for it, and the game three numbers.
pub(super) fn position(entity: &Value) -> Option<Pos> {
    match field(entity, "Pos") {
        Some(Value::IntArray(pos)) if pos.len() == 3 => Some(Pos::new(pos[0], pos[1], pos[2])),
        _ => Some(Pos::new(number(entity, "x")?, number(entity, "y")?, number(entity, "z")?)),
    }
}
