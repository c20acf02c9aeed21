//! Writes the wire's types as Java that passes the shim's Checkstyle rules.

use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use crate::types::{Field, Kind, Shape, WireType};

const LINE_WIDTH: usize = 120;
const INDENT: &str = "    ";
/// What shows that a file needs each import.
const IMPORTS: [(&str, &str); 4] = [
    ("List<", "java.util.List"),
    ("Map<", "java.util.Map"),
    ("UUID", "java.util.UUID"),
    ("@Nullable", "org.jspecify.annotations.Nullable"),
];

pub fn file(class: &WireType, types: &[WireType], regenerate: &str) -> String {
    let body = Writer { class, types }.top_level();
    let imports: String =
        IMPORTS.iter().filter(|(sign, _)| body.contains(sign)).map(|(_, name)| format!("import {name};\n")).collect();
    let gap = if imports.is_empty() { "" } else { "\n" };
    let source = class.source;
    format!(
        "// Generated. Don't edit this file: change the Rust type, then run\n\
         // {regenerate}\n\
         package dev.cinderdeep.bridge;\n\n\
         {imports}{gap}\
         /** Generated from rust/base/src/{source}, which has the documentation. */\n\
         {body}"
    )
}

struct Writer<'a> {
    class: &'a WireType,
    types: &'a [WireType],
}

impl Writer<'_> {
    fn top_level(&self) -> String {
        let name = &self.class.name;
        let nested = self.types.iter().filter(|it| &it.class == name && !it.is_top_level());
        let mut members: Vec<_> = nested.map(|it| self.nested(it)).collect();
        let head = match &self.class.shape {
            Shape::Enum(variants) => return enumeration("", "public ", name, variants),
            Shape::Record(fields) => wrap("", &format!("public record {name}("), &self.components(fields), ") {"),
            Shape::Sealed(variants) => {
                let tail = format!(") implements {name} {{ }}");
                members.extend(variants.iter().map(|(variant, fields)| {
                    wrap(INDENT, &format!("record {variant}("), &self.components(fields), &tail)
                }));
                format!("public sealed interface {name} {{\n")
            }
        };
        format!("{head}{}}}\n", members.join("\n"))
    }

    fn nested(&self, member: &WireType) -> String {
        // An interface's members are public as they are.
        let access = if matches!(self.class.shape, Shape::Sealed(_)) { "" } else { "public " };
        let name = &member.name;
        match &member.shape {
            Shape::Record(fields) => {
                wrap(INDENT, &format!("{access}record {name}("), &self.components(fields), ") { }")
            }
            Shape::Enum(variants) => enumeration(INDENT, access, name, variants),
            Shape::Sealed(_) => panic!("{name} is tagged, but Wire.java reads and writes tags only of whole messages"),
        }
    }

    fn components(&self, fields: &[Field]) -> Vec<String> {
        let component = |Field { name, kind }: &Field| {
            let java = if let Kind::Primitive { plain, .. } = kind { (*plain).to_owned() } else { self.boxed(kind) };
            format!("{java} {}", name.to_lower_camel_case())
        };
        fields.iter().map(component).collect()
    }

    fn boxed(&self, kind: &Kind) -> String {
        match kind {
            Kind::Primitive { boxed: name, .. } | Kind::Library(name) => (*name).to_owned(),
            Kind::Wire(name) => self.qualifier(name) + name,
            // A type annotation stands after the qualifier.
            Kind::Nullable(inner) => match &**inner {
                Kind::Wire(name) => format!("{}@Nullable {name}", self.qualifier(name)),
                other => format!("@Nullable {}", self.boxed(other)),
            },
            Kind::List(element) => format!("List<{}>", self.boxed(element)),
            Kind::Map(key, value) => format!("Map<{}, {}>", self.boxed(key), self.boxed(value)),
        }
    }

    fn qualifier(&self, name: &str) -> String {
        let named = self.types.iter().find(|it| it.name == name).unwrap();
        if named.is_top_level() || named.class == self.class.name { String::new() } else { format!("{}.", named.class) }
    }
}

fn enumeration(indent: &str, access: &str, name: &str, variants: &[String]) -> String {
    let constants: Vec<_> = variants.iter().map(|variant| variant.to_shouty_snake_case()).collect();
    wrap(indent, &format!("{access}enum {name} {{ "), &constants, " }")
}

/// Joins the items with commas, on as few lines as they fit.
fn wrap(indent: &str, head: &str, items: &[String], tail: &str) -> String {
    if items.is_empty() {
        return format!("{indent}{head}{tail}\n");
    }
    let mut lines = vec![format!("{indent}{head}")];
    for (index, item) in items.iter().enumerate() {
        let piece = format!("{item}{}", if index + 1 == items.len() { tail } else { "," });
        let gap = if index == 0 { "" } else { " " };
        let line = lines.last_mut().unwrap();
        if line.len() + gap.len() + piece.len() <= LINE_WIDTH {
            *line += gap;
            *line += &piece;
        } else {
            lines.push(format!("{indent}{INDENT}{INDENT}{piece}"));
        }
    }
    lines.join("\n") + "\n"
}
