//! Reads the types that cross the wire from this crate's source. It panics at whatever Java couldn't read the same way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, Fields, GenericArgument, Item, PathArguments, Type};

/// Each file, and the Java class in which its types are nested.
const SOURCES: [(&str, &str); 16] = [
    ("space.rs", "Effect"),
    ("players.rs", "Effect"),
    ("ids.rs", "Effect"),
    ("receipt.rs", "Effect"),
    ("outcome.rs", "Effect"),
    ("wire/gate.rs", "Effect"),
    ("wire/location.rs", "Effect"),
    ("wire/effect.rs", "Effect"),
    ("wire/design.rs", "Effect"),
    ("wire/equipment.rs", "Effect"),
    ("wire/look.rs", "Effect"),
    ("wire/elite.rs", "EliteAct"),
    ("wire/event.rs", "Event"),
    ("wire/sighting.rs", "Event"),
    ("wire/hit.rs", "Event"),
    ("wire/decoration.rs", "Decoration"),
];
/// These are generated, with all that they refer to.
const ROOTS: [&str; 6] = ["Effect", "Event", "Typed", "Loot", "Blow", "SwingKind"];
/// Those with a file of their own.
const TOP_LEVEL: [&str; 6] = ["Effect", "Event", "Decoration", "EliteAct", "Blow", "SwingKind"];
/// An enum that the shim only passes on, as the API gives its name.
const AS_STRING: [&str; 1] = ["Outcome"];
/// A `u32` is an `int`, except in these, whose numbers have no small limit.
const UNBOUNDED: [&str; 2] = ["RunId", "Statistics"];

pub struct WireType {
    pub name: String,
    /// The top-level class that it is, or is nested in.
    pub class: String,
    pub source: &'static str,
    pub shape: Shape,
}

pub enum Shape {
    Record(Vec<Field>),
    Enum(Vec<String>),
    /// Tagged with `is`.
    Sealed(Vec<(String, Vec<Field>)>),
}

pub struct Field {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Primitive { plain: &'static str, boxed: &'static str },
    Library(&'static str),
    Wire(String),
    Nullable(Box<Kind>),
    List(Box<Kind>),
    Map(Box<Kind>, Box<Kind>),
}

impl WireType {
    pub fn is_top_level(&self) -> bool {
        self.name == self.class
    }
}

struct Declaration {
    item: Item,
    source: &'static str,
    class: &'static str,
}

struct Reader<'a> {
    declared: &'a BTreeMap<String, Declaration>,
    wanted: Vec<String>,
}

/// Sorted by name.
pub fn read() -> Vec<WireType> {
    let declared = declarations();
    let mut reader = Reader { declared: &declared, wanted: ROOTS.map(String::from).to_vec() };
    let mut seen = BTreeSet::new();
    let mut types = Vec::new();
    while let Some(name) = reader.wanted.pop() {
        if seen.insert(name.clone()) {
            types.push(reader.wire_type(name));
        }
    }
    types.sort_by(|a, b| a.name.cmp(&b.name));
    types
}

fn declarations() -> BTreeMap<String, Declaration> {
    let mut declared = BTreeMap::new();
    for (source, class) in SOURCES {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(source)).expect(source);
        for item in syn::parse_file(&text).expect(source).items {
            let name = match &item {
                Item::Struct(it) => it.ident.to_string(),
                Item::Enum(it) => it.ident.to_string(),
                Item::Type(it) => it.ident.to_string(),
                _ => continue,
            };
            let earlier = declared.insert(name.clone(), Declaration { item, source, class });
            assert!(earlier.is_none(), "Two types are named {name}");
        }
    }
    declared
}

impl Reader<'_> {
    fn wire_type(&mut self, name: String) -> WireType {
        let Declaration { item, source, class } = &self.declared[&name];
        let shape = match item {
            Item::Struct(it) => {
                allow_only(&it.attrs, &[], &name);
                Shape::Record(self.fields(&it.fields, &name))
            }
            Item::Enum(it) => self.variants(it, &name),
            _ => panic!("{name} is no struct or enum"),
        };
        let class = if TOP_LEVEL.contains(&name.as_str()) { name.clone() } else { (*class).to_owned() };
        WireType { name, class, source, shape }
    }

    fn variants(&mut self, item: &syn::ItemEnum, name: &str) -> Shape {
        let options = serde_options(&item.attrs);
        let variants: Vec<_> = (item.variants.iter())
            .map(|variant| {
                allow_only(&variant.attrs, &[], name);
                (variant.ident.to_string(), self.fields(&variant.fields, name))
            })
            .collect();
        if options == [r#"tag = "is""#] {
            return Shape::Sealed(variants);
        }
        // A root enum crosses as an ordinal, and not as JSON.
        let has_java_names = options == [r#"rename_all = "SCREAMING_SNAKE_CASE""#] || ROOTS.contains(&name);
        assert!(
            has_java_names && variants.iter().all(|(_, fields)| fields.is_empty()),
            "{name} must have no fields, and #[serde(rename_all = \"SCREAMING_SNAKE_CASE\")]"
        );
        Shape::Enum(variants.into_iter().map(|(variant, _)| variant).collect())
    }

    fn fields(&mut self, fields: &Fields, owner: &str) -> Vec<Field> {
        (fields.iter())
            .map(|field| {
                // Gson leaves out a null too.
                allow_only(&field.attrs, &["default", r#"default , skip_serializing_if = "Option::is_none""#], owner);
                let name = field.ident.as_ref().unwrap_or_else(|| panic!("The fields of {owner} need names"));
                Field { name: name.to_string(), kind: self.kind(&field.ty, owner) }
            })
            .collect()
    }

    fn kind(&mut self, rust: &Type, owner: &str) -> Kind {
        let last = match rust {
            Type::Array(array) => return Kind::List(Box::new(self.kind(&array.elem, owner))),
            Type::Path(path) => path.path.segments.last().unwrap(),
            _ => panic!("{owner} has a {}, which has no Java type", rust.to_token_stream()),
        };
        let name = last.ident.to_string();
        let mut argument = |index| Box::new(self.kind(type_argument(&last.arguments, index), owner));
        match name.as_str() {
            "bool" => Kind::Primitive { plain: "boolean", boxed: "Boolean" },
            "u32" if UNBOUNDED.contains(&owner) => Kind::Primitive { plain: "long", boxed: "Long" },
            "i16" | "i32" | "u32" => Kind::Primitive { plain: "int", boxed: "Integer" },
            "i64" | "u64" => Kind::Primitive { plain: "long", boxed: "Long" },
            "f32" => Kind::Primitive { plain: "float", boxed: "Float" },
            "f64" => Kind::Primitive { plain: "double", boxed: "Double" },
            "Uuid" => Kind::Library("UUID"),
            "Option" => Kind::Nullable(argument(0)),
            "Box" => *argument(0),
            "Vec" => Kind::List(argument(0)),
            "BTreeMap" => Kind::Map(argument(0), argument(1)),
            text if text == "String" || AS_STRING.contains(&text) => Kind::Library("String"),
            _ => match self.declared.get(&name).map(|found| &found.item) {
                Some(Item::Type(alias)) => self.kind(&alias.ty, &name),
                Some(_) => {
                    self.wanted.push(name.clone());
                    Kind::Wire(name)
                }
                None => panic!("{owner} has a {name}. Add its file to SOURCES, or give it a Java type in `kind`"),
            },
        }
    }
}

fn type_argument(arguments: &PathArguments, index: usize) -> &Type {
    match arguments {
        PathArguments::AngleBracketed(list) if index < list.args.len() => match &list.args[index] {
            GenericArgument::Type(argument) => argument,
            other => panic!("{} is no type", other.to_token_stream()),
        },
        _ => panic!("A type argument is missing"),
    }
}

fn serde_options(attributes: &[Attribute]) -> Vec<String> {
    (attributes.iter())
        .filter(|attribute| attribute.path().is_ident("serde"))
        .map(|attribute| attribute.meta.require_list().unwrap().tokens.to_string())
        .collect()
}

/// Gson knows nothing of serde's options, so one that changes the JSON would break the wire.
fn allow_only(attributes: &[Attribute], harmless: &[&str], owner: &str) {
    for option in serde_options(attributes) {
        assert!(harmless.contains(&option.as_str()), "Java can't follow #[serde({option})] in {owner}");
    }
}
