package dev.cinderdeep.sandbox;

import com.google.common.collect.Multimap;
import dev.cinderdeep.sandbox.combat.Harm;
import dev.cinderdeep.sandbox.engine.Engine;
import dev.cinderdeep.sandbox.item.ItemModifiers;
import dev.cinderdeep.serverapi.GameData;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.banner.BannerPattern;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.registry.StaticProtocolObject;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.Tag;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.block.Biome;
import org.bukkit.block.banner.PatternType;
import org.bukkit.damage.DamageType;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.generator.structure.Structure;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.meta.trim.TrimMaterial;
import org.bukkit.inventory.meta.trim.TrimPattern;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/** Bukkit's registries and facts about materials, from Minestom's game data. */
public final class Registries implements GameData {
    /** Some of them: Minestom has no such registry. */
    private static final List<String> STRUCTURES = List.of("ancient_city", "bastion_remnant", "end_city", "fortress",
        "mansion", "mineshaft", "monument", "pillager_outpost", "stronghold", "trial_chambers", "village_plains");

    static {
        Engine.configure();
    }

    private record KeyedAttribute(NamespacedKey getKey) implements Attribute {
    }

    private record KeyedPattern(NamespacedKey getKey) implements PatternType {
    }

    private static final class KeyedEffect extends PotionEffectType {
        private final NamespacedKey key;

        KeyedEffect(NamespacedKey key) {
            this.key = key;
        }

        @Override
        public NamespacedKey getKey() {
            return key;
        }
    }

    private record KeyedTrimMaterial(NamespacedKey getKey) implements TrimMaterial {
    }

    private record KeyedTrimPattern(NamespacedKey getKey) implements TrimPattern {
    }

    private static final class KeyedEnchantment extends Enchantment {
        private final NamespacedKey key;

        KeyedEnchantment(NamespacedKey key) {
            this.key = key;
        }

        @Override
        public NamespacedKey getKey() {
            return key;
        }
    }

    private record KeyedBiome(NamespacedKey getKey) implements Biome {
    }

    private static final class KeyedStructure extends Structure {
        private final NamespacedKey key;

        KeyedStructure(NamespacedKey key) {
            this.key = key;
        }

        @Override
        public NamespacedKey getKey() {
            return key;
        }
    }

    private record Entries<T extends Keyed>(Map<NamespacedKey, T> byKey) implements Registry<T> {
        @Override
        public @Nullable T get(NamespacedKey key) {
            return byKey.get(key);
        }

        @Override
        public Iterator<T> iterator() {
            return Collections.unmodifiableCollection(byKey.values()).iterator();
        }
    }

    public static Key key(Keyed entry) {
        return Key.key(entry.getKey().toString());
    }

    @Override
    public <T extends Keyed> Registry<T> registry(Class<T> type) {
        Stream<? extends Keyed> entries = type.isEnum() ? Stream.of(type.getEnumConstants())
            : type == Attribute.class
                ? keys(net.minestom.server.entity.attribute.Attribute.values()).map(KeyedAttribute::new)
            : type == PatternType.class ? patterns()
            : type == Biome.class ? constants(net.minestom.server.world.biome.Biome.class).map(KeyedBiome::new)
            : type == Structure.class ? STRUCTURES.stream().map(NamespacedKey::minecraft).map(KeyedStructure::new)
            : type == Enchantment.class
                ? constants(net.minestom.server.item.enchant.Enchantment.class).map(KeyedEnchantment::new)
            : type == TrimMaterial.class
                ? constants(net.minestom.server.item.armor.TrimMaterial.class).map(KeyedTrimMaterial::new)
            : type == TrimPattern.class
                ? constants(net.minestom.server.item.armor.TrimPattern.class).map(KeyedTrimPattern::new)
            : keys(PotionEffect.values()).map(KeyedEffect::new);
        Map<NamespacedKey, T> byKey = new LinkedHashMap<>();
        entries.forEach(entry -> byKey.put(entry.getKey(), type.cast(entry)));
        return new Entries<>(byKey);
    }

    @Override
    public boolean isBlock(Material material) {
        return net.minestom.server.instance.block.Block.fromKey(key(material)) != null;
    }

    @Override
    public boolean isItem(Material material) {
        return net.minestom.server.item.Material.fromKey(key(material)) != null;
    }

    @Override
    public int maxStackSize(Material material) {
        var item = net.minestom.server.item.Material.fromKey(key(material));
        return item == null ? 64 : item.maxStackSize();
    }

    @Override
    public EquipmentSlot equipmentSlot(Material material) {
        return ItemModifiers.slotOf(material);
    }

    @Override
    public Multimap<Attribute, AttributeModifier> defaultModifiers(Material material, EquipmentSlot slot) {
        return ItemModifiers.ofType(material, slot);
    }

    @Override
    public Tag<DamageType> damageTypeTag(String name) {
        return type -> ((Harm) type).is(name);
    }

    private static Stream<KeyedPattern> patterns() {
        return BannerPattern.createDefaultRegistry().keys().stream()
            .map(entry -> new KeyedPattern(NamespacedKey.minecraft(entry.key().value())));
    }

    /** Of a registry that Minestom fills only once a server runs. Its type has a constant for each entry. */
    private static Stream<NamespacedKey> constants(Class<?> type) {
        return Stream.of(type.getFields()).filter(field -> field.getType() == RegistryKey.class)
            .map(field -> NamespacedKey.minecraft(field.getName().toLowerCase(Locale.ROOT)));
    }

    private static Stream<NamespacedKey> keys(Collection<? extends StaticProtocolObject<?>> entries) {
        return entries.stream().map(entry -> entry.key().value()).sorted().map(NamespacedKey::minecraft);
    }
}
