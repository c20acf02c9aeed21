package dev.cinderdeep.sandbox.entity;

import static java.util.Objects.requireNonNull;

import dev.cinderdeep.sandbox.Registries;
import dev.cinderdeep.sandbox.engine.Saves;
import java.util.Collection;
import java.util.Set;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.attribute.AttributeOperation;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.inventory.EquipmentSlotGroup;

/** One attribute of one entity. Its value is clamped without a word, and changing it never heals. */
record SandboxAttribute(net.minestom.server.entity.attribute.AttributeInstance state, Set<Key> transients)
    implements AttributeInstance {
    @Override
    public double getBaseValue() {
        return state.getBaseValue();
    }

    @Override
    public void setBaseValue(double value) {
        state.setBaseValue(value);
    }

    @Override
    public double getValue() {
        return state.getValue();
    }

    @Override
    public Collection<AttributeModifier> getModifiers() {
        return state.modifiers().stream().map(modifier -> new AttributeModifier(
            requireNonNull(NamespacedKey.fromString(modifier.id().asString())), modifier.amount(),
            AttributeModifier.Operation.values()[modifier.operation().ordinal()], EquipmentSlotGroup.ANY)).toList();
    }

    @Override
    public void addModifier(AttributeModifier modifier) {
        Key key = Registries.key(modifier);
        if (state.modifiers().stream().anyMatch(applied -> applied.id().equals(key))) {
            throw new IllegalArgumentException("Modifier is already applied on this attribute!");
        }
        add(key, modifier.getAmount(), modifier.getOperation().ordinal());
    }

    @Override
    public void addTransientModifier(AttributeModifier modifier) {
        addModifier(modifier);
        transients.add(Registries.key(modifier));
    }

    void dropTransientModifiers() {
        transients.forEach(state::removeModifier);
        transients.clear();
    }

    @Override
    public void removeModifier(AttributeModifier modifier) {
        transients.remove(Registries.key(modifier));
        state.removeModifier(Registries.key(modifier));
    }

    CompoundBinaryTag save() {
        return CompoundBinaryTag.builder().putString("id", state.attribute().name()).putDouble("base", getBaseValue())
            .put("modifiers", Saves.list(state.modifiers().stream()
                .filter(modifier -> !modifier.id().equals(Key.key("sprinting")) && !transients.contains(modifier.id()))
                .map(modifier -> CompoundBinaryTag.builder().putString("id", modifier.id().asString())
                    .putDouble("amount", modifier.amount()).putInt("operation", modifier.operation().ordinal())
                    .build())))
            .build();
    }

    void restore(CompoundBinaryTag save) {
        setBaseValue(save.getDouble("base"));
        for (CompoundBinaryTag modifier : Saves.compounds(save, "modifiers")) {
            add(Key.key(modifier.getString("id")), modifier.getDouble("amount"), modifier.getInt("operation"));
        }
    }

    private void add(Key key, double amount, int operation) {
        state.addModifier(new net.minestom.server.entity.attribute.AttributeModifier(
            key, amount, AttributeOperation.values()[operation]));
    }
}
