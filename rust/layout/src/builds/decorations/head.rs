use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use cinderdeep_base::wire::Head;
use fastnbt::Value;
use serde_json::json;

use super::{Fields, compound, field, items, text};

pub(super) fn read(entity: &Value) -> Option<Head> {
    let profile = ["profile", "SkullOwner", "Owner", "ExtraType"].into_iter().find_map(|key| field(entity, key))?;
    let owner =
        profile.as_str().or(text(profile, "name")).or(text(profile, "Name")).filter(|name| is_player_name(name));
    let new = items(profile, "properties").iter().find(|property| text(property, "name") == Some("textures"));
    let old = field(profile, "Properties").and_then(|properties| items(properties, "textures").first());
    let textures = new.and_then(|property| text(property, "value")).or_else(|| text(old?, "Value"));
    let head = Head { skin: textures.and_then(skin), owner: owner.map(str::to_owned) };
    (head.skin.is_some() || head.owner.is_some()).then_some(head)
}

pub(super) fn write(Head { skin, owner }: &Head) -> Fields {
    let properties = skin.as_ref().map(|url| {
        let textures = BASE64_STANDARD.encode(json!({ "textures": { "SKIN": { "url": url } } }).to_string());
        ("properties", Value::List(vec![compound([("name", "textures".into()), ("value", textures.into())])]))
    });
    vec![("profile", compound(properties.into_iter().chain(owner.as_deref().map(|name| ("name", name.into())))))]
}

/// The server accepts no other host.
fn skin(textures: &str) -> Option<String> {
    let json = BASE64_STANDARD_NO_PAD.decode(textures.trim_end_matches('=')).ok()?;
    let json: serde_json::Value = serde_json::from_slice(&json).ok()?;
    let url = json.pointer("/textures/SKIN/url")?.as_str()?;
    let hash = url
        .strip_prefix("http://")
        .or(url.strip_prefix("https://"))?
        .strip_prefix("textures.minecraft.net/texture/")?;
    (hash.len() <= 128 && hash.bytes().all(|digit| digit.is_ascii_alphanumeric())).then(|| url.to_owned())
}

fn is_player_name(name: &str) -> bool {
    (1..=16).contains(&name.len()) && name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_')
}
