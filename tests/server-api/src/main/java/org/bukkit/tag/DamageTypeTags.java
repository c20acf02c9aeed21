package org.bukkit.tag;

import dev.cinderdeep.serverapi.GameData;
import org.bukkit.Tag;
import org.bukkit.damage.DamageType;

public final class DamageTypeTags {
    public static final Tag<DamageType> BYPASSES_ARMOR = GameData.INSTALLED.damageTypeTag("bypasses_armor");

    private DamageTypeTags() {
    }
}
