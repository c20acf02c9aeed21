package dev.cinderdeep.mobs;

import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.world.DungeonWorld;
import java.util.Optional;
import org.bukkit.entity.Bee;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.PiglinAbstract;
import org.bukkit.entity.Player;
import org.bukkit.entity.Warden;
import org.bukkit.entity.Wither;
import org.bukkit.entity.memory.MemoryKey;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTargetEvent.TargetReason;

/** Turns a room's vanilla mobs on the player whom the core picks, each in the way that its kind heeds. */
public record MobTargeting(Visitors visitors, Core core) {
    private static final int WARDENS_GREATEST_ANGER = 150;

    /** Spiders in the light, endermen and wolves would never start the fight. */
    void rouse(TrackedMob mob) {
        if (mob.mythic || !(mob.entity instanceof Mob hunter)) {
            return;
        }
        if (hunter instanceof Bee bee) {
            // After one sting it would give up, and die within a minute.
            bee.setHasStung(false);
        }
        LivingEntity target = hunter.getTarget();
        if (target == null || visitors.standing(target.getUniqueId(), mob.plot).isEmpty()) {
            targetFor(mob).ifPresent(player -> aim(hunter, player));
        }
    }

    /** Whatever target it has. A MythicMobs mob too, or a taunt would mean nothing to it. */
    public void retarget(TrackedMob mob) {
        if (mob.entity instanceof Mob hunter) {
            targetFor(mob).filter(player -> !player.equals(hunter.getTarget()))
                    .ifPresent(player -> aim(hunter, player));
        }
    }

    /**
     * For a mob that has picked a room-mate. A brain would only pick it again after a cancel, so it gets a player in
     * its place. The wither's side heads ignore that.
     */
    void turnAway(TrackedMob mob, EntityTargetEvent event) {
        boolean heeds = event.getReason() == TargetReason.CLOSEST_ENTITY && !mob.mythic
                && !(mob.entity instanceof Wither);
        targetFor(mob).filter(player -> heeds).ifPresentOrElse(event::setTarget, () -> event.setCancelled(true));
    }

    /** setTarget doesn't reach a brain. Most find a player by themselves, but these two must be made angry. */
    private static void aim(Mob hunter, Player player) {
        if (hunter instanceof Warden warden) {
            Optional.ofNullable(warden.getTarget()).ifPresent(warden::clearAnger);
            warden.setAnger(player, WARDENS_GREATEST_ANGER);
        } else if (hunter instanceof PiglinAbstract) {
            hunter.setMemory(MemoryKey.ANGRY_AT, player.getUniqueId());
        } else {
            hunter.setTarget(player);
        }
    }

    private Optional<Player> targetFor(TrackedMob mob) {
        return core.target(mob.plot, DungeonWorld.blockOf(mob.entity.getLocation()))
                .flatMap(id -> visitors.standing(id, mob.plot));
    }
}
