//! What vanilla weapons and armour are worth, and the sets that bots bring.

/// A sword and a full set of armour, with no enchantments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outfit {
    None,
    Iron,
    Diamond,
    Netherite,
}

const PIECES: [&str; 4] = ["helmet", "chestplate", "leggings", "boots"];

impl Outfit {
    /// Also the material's id.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Iron => "iron",
            Self::Diamond => "diamond",
            Self::Netherite => "netherite",
        }
    }

    /// What its sword adds to a fist.
    pub(super) fn sword(self) -> Option<f64> {
        (self != Self::None).then(|| weapon_damage(&format!("{}_sword", self.name())))
    }

    /// Points of armour, toughness, and resistance to knockback.
    pub(super) fn protection(self) -> (f64, f64, f64) {
        let points = points_of(self.name()).iter().sum();
        match self {
            Self::None | Self::Iron => (points, 0.0, 0.0),
            Self::Diamond => (points, 8.0, 0.0),
            Self::Netherite => (points, 12.0, 0.4),
        }
    }
}

/// What holding this item adds to a blow.
pub(super) fn weapon_damage(item: &str) -> f64 {
    match item.rsplit_once('_').unwrap_or(("", item)) {
        ("wooden" | "golden", "sword") => 3.0,
        ("stone" | "copper", "sword") => 4.0,
        ("iron", "sword") | (_, "mace") => 5.0,
        ("diamond", "sword") | ("wooden" | "golden", "axe") => 6.0,
        ("netherite", "sword") => 7.0,
        ("netherite", "axe") => 9.0,
        (_, "axe" | "trident") => 8.0,
        _ => 0.0,
    }
}

pub(super) fn armor_points(item: &str) -> f64 {
    let (material, piece) = item.rsplit_once('_').unwrap_or_default();
    PIECES.iter().position(|&known| known == piece).map_or(0.0, |piece| points_of(material)[piece])
}

/// In the order of [`PIECES`].
fn points_of(material: &str) -> [f64; 4] {
    match material {
        "leather" => [1.0, 3.0, 2.0, 1.0],
        "copper" => [2.0, 4.0, 3.0, 1.0],
        "golden" => [2.0, 5.0, 3.0, 1.0],
        "chainmail" => [2.0, 5.0, 4.0, 1.0],
        "iron" | "turtle" => [2.0, 6.0, 5.0, 2.0],
        "diamond" | "netherite" => [3.0, 8.0, 6.0, 3.0],
        _ => [0.0; 4],
    }
}
