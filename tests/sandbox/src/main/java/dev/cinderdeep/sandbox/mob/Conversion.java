package dev.cinderdeep.sandbox.mob;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Slime;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityPotionEffectEvent.Cause;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.EntityTransformEvent.TransformReason;
import org.bukkit.event.entity.SlimeSplitEvent;
import org.bukkit.inventory.EquipmentSlot;

/** Replaces a mob with new ones. Its name and tags carry over; its UUID, data, modifiers and glow don't. */
public final class Conversion {
    private record Outcome(EntityType type, TransformReason reason, SpawnReason spawnReason) {
    }

    private Conversion() {
    }

    /** Returns the successor, unless a listener cancelled the conversion or its spawn. */
    public static Optional<SandboxMob> convert(SandboxMob mob) {
        Outcome outcome = outcomeFor(mob.getType());
        SandboxMob successor = successor(mob, outcome.type(), mob.getLocation());
        if (!mob.server().events().allows(new EntityTransformEvent(mob, List.of(successor), outcome.reason()))) {
            return Optional.empty();
        }
        for (EquipmentSlot slot : EquipmentSlot.values()) {
            successor.getEquipment().setItem(slot, mob.getEquipment().getItem(slot));
        }
        // The old mob goes even if the new one's spawn is cancelled.
        boolean added = mob.getWorld().entities().add(successor, outcome.spawnReason());
        mob.remove(EntityRemoveEvent.Cause.TRANSFORMATION);
        return added ? Optional.of(successor) : Optional.empty();
    }

    /** What a dead slime does as its corpse goes. */
    public static void split(SandboxMob slime, int size) {
        SlimeSplitEvent split = new SlimeSplitEvent((Slime) slime, 2 + slime.server().random().nextInt(3));
        if (!slime.server().events().allows(split) || split.getCount() <= 0) {
            return;
        }
        List<SandboxMob> children = new ArrayList<>();
        for (int i = 0; i < split.getCount(); i++) {
            Location place = slime.getLocation().add((i % 2 - 0.5) * size / 4, 0.5, (i / 2 - 0.5) * size / 4);
            SandboxMob child = successor(slime, slime.getType(), place);
            ((Slime) child).setSize(size / 2);
            children.add(child);
        }
        if (slime.server().events().allows(
            new EntityTransformEvent(slime, List.copyOf(children), TransformReason.SPLIT))) {
            children.forEach(child -> slime.getWorld().entities().add(child, SpawnReason.SLIME_SPLIT));
        }
    }

    private static SandboxMob successor(SandboxMob mob, EntityType type, Location place) {
        SandboxMob successor = (SandboxMob) mob.getWorld().entities().create(type, place, false);
        successor.setCustomName(mob.getCustomName());
        successor.setCustomNameVisible(mob.body().isCustomNameVisible());
        successor.setRemoveWhenFarAway(mob.getRemoveWhenFarAway());
        successor.setAI(mob.hasAI());
        successor.setAware(mob.isAware());
        mob.getScoreboardTags().forEach(successor::addScoreboardTag);
        mob.effects().active().forEach(potion -> successor.effects().add(potion, Cause.UNKNOWN));
        return successor;
    }

    private static Outcome outcomeFor(EntityType type) {
        return switch (type) {
            case PIGLIN, PIGLIN_BRUTE ->
                new Outcome(EntityType.ZOMBIFIED_PIGLIN, TransformReason.PIGLIN_ZOMBIFIED,
                    SpawnReason.PIGLIN_ZOMBIFIED);
            case HOGLIN ->
                new Outcome(EntityType.ZOGLIN, TransformReason.PIGLIN_ZOMBIFIED, SpawnReason.PIGLIN_ZOMBIFIED);
            case ZOMBIE -> new Outcome(EntityType.DROWNED, TransformReason.DROWNED, SpawnReason.DROWNED);
            case HUSK -> new Outcome(EntityType.ZOMBIE, TransformReason.DROWNED, SpawnReason.DROWNED);
            case SKELETON -> new Outcome(EntityType.STRAY, TransformReason.FROZEN, SpawnReason.FROZEN);
            case ZOMBIE_VILLAGER -> new Outcome(EntityType.VILLAGER, TransformReason.CURED, SpawnReason.CURED);
            case VILLAGER -> new Outcome(EntityType.WITCH, TransformReason.LIGHTNING, SpawnReason.LIGHTNING);
            default -> throw new IllegalArgumentException(type + " converts to nothing");
        };
    }
}
