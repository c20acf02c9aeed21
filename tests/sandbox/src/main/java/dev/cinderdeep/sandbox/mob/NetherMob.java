package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.entity.SandboxLiving;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

/** A piglin or hoglin, which turns undead outside the Nether unless it is immune. */
public abstract class NetherMob extends SandboxMob {
    private final Map<MemoryKey<?>, @Nullable Object> memories = new HashMap<>();
    private boolean immune;

    protected NetherMob(EntityType type, UUID id, Location place) {
        super(type, id, place);
    }

    public boolean isImmuneToZombification() {
        return immune;
    }

    public void setImmuneToZombification(boolean wanted) {
        immune = wanted;
    }

    @Override
    public <T> void setMemory(MemoryKey<T> key, @Nullable T value) {
        memories.put(key, value);
    }

    @Override
    @Nullable SandboxLiving grudge() {
        return memories.get(MemoryKey.ANGRY_AT) instanceof UUID id ? (SandboxLiving) server().getEntity(id) : null;
    }

    @Override
    void resent(SandboxLiving attacker) {
        super.resent(attacker);
        if (this instanceof PiglinAbstract) {
            memories.put(MemoryKey.ANGRY_AT, attacker.getUniqueId());
        }
    }

    /** A piglin keeps only the target that it would pick now. */
    @Override
    boolean mayAttack(SandboxLiving other) {
        SandboxLiving grudge = grudge();
        boolean wouldPick = grudge == null || !grudge.isValid() ? hunts(other) : grudge == other;
        return super.mayAttack(other) && (wouldPick || !(this instanceof PiglinAbstract));
    }

    @Override
    boolean hunts(SandboxLiving other) {
        boolean wearsGold = Stream.of(EquipmentSlot.HEAD, EquipmentSlot.CHEST, EquipmentSlot.LEGS, EquipmentSlot.FEET)
            .anyMatch(slot -> other.getEquipment().getItem(slot).getType().name().startsWith("GOLDEN_"));
        return super.hunts(other) && !(getType() == EntityType.PIGLIN && wearsGold);
    }

    @Override
    protected void write(CompoundBinaryTag.Builder save) {
        super.write(save);
        save.putBoolean("immune", immune);
    }

    @Override
    public void restore(CompoundBinaryTag save) {
        super.restore(save);
        immune = save.getBoolean("immune");
    }
}
