package dev.cinderdeep.sandbox.mob;

import dev.cinderdeep.sandbox.player.SandboxPlayer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.bukkit.Difficulty;
import org.bukkit.Material;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityRemoveEvent;

/** Chooses a mob's behaviours by its type, and runs them. */
public final class Brain {
    private static final Set<EntityType> ARCHERS = EnumSet.of(EntityType.SKELETON, EntityType.STRAY, EntityType.BOGGED,
        EntityType.WITHER_SKELETON, EntityType.ILLUSIONER);
    private static final int DESPAWN_DISTANCE = 128;

    private final SandboxMob mob;
    private final Legs legs;
    private final List<Behaviour> behaviours = new ArrayList<>(List.of(new Targeting()));

    public Brain(SandboxMob mob) {
        this.mob = mob;
        EntityType type = mob.getType();
        legs = new Legs(mob);
        behaviours.add(switch (type) {
            case CREEPER -> new Fuse(legs);
            case EVOKER, GHAST -> new Ranged(6);
            case SHULKER -> new Ranged(4);
            case LLAMA, TRADER_LLAMA -> new Ranged(1);
            case PILLAGER -> new Archery(legs, Material.CROSSBOW, _ -> legs.stop());
            default -> ARCHERS.contains(type) ? new Archery(legs, Material.BOW, new Melee(legs)) : new Melee(legs);
        });
        if (mob instanceof NetherMob) {
            behaviours.add(new Zombification());
        }
        if (type == EntityType.EVOKER) {
            behaviours.add(new VexSummons());
        }
        if (type == EntityType.WARDEN) {
            behaviours.add(new Burrowing());
        }
        if (mob.isTagged("burn_in_daylight")) {
            behaviours.add(new Sunburn());
        }
    }

    public void tick() {
        if (shouldDespawn()) {
            mob.remove(EntityRemoveEvent.Cause.DESPAWN);
            return;
        }
        if (!mob.isAware()) {
            legs.coast();
            return;
        }
        legs.rest();
        for (Behaviour behaviour : behaviours) {
            if (!mob.isDead() && mob.hasAI() && !mob.server().worlds().areMobsFrozen()) {
                behaviour.tick(mob);
            }
        }
    }

    private boolean shouldDespawn() {
        if (!(mob instanceof Enemy)) {
            return false;
        }
        List<SandboxPlayer> witnesses = mob.getWorld().players().filter(player -> !player.isSpectator()).toList();
        // With no player in the world to be far from, vanilla keeps the mob.
        return mob.getWorld().getDifficulty() == Difficulty.PEACEFUL
            || mob.getRemoveWhenFarAway() && !witnesses.isEmpty()
                && witnesses.stream().allMatch(player -> player.distanceTo(mob) > DESPAWN_DISTANCE);
    }
}
