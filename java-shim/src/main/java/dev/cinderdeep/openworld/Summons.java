package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.server.Keys;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

/** Spawns the mobs of {@code /cd admin summon}. */
record Summons(Server server, Events events, MythicMobs mythic, Sightings sightings) {
    private static final int REACH = 32;

    void summon(Effect.Summon order) {
        events.add(new Event.Summoned(order.asker(), spawn(order)));
    }

    private Event.@Nullable SpawnError spawn(Effect.Summon order) {
        Class<? extends Entity> type = order.mythic() ? null : Keys.lookUp(Registry.ENTITY_TYPE, order.kind())
                .map(EntityType::getEntityClass).filter(Mob.class::isAssignableFrom).orElse(null);
        if (order.mythic() ? !mythic.hasType(order.kind()) : type == null) {
            return Event.SpawnError.UNKNOWN_TYPE;
        }
        Player player = server.getPlayer(order.player());
        if (player == null || type != null && Enemy.class.isAssignableFrom(type)
                && player.getWorld().getDifficulty() == Difficulty.PEACEFUL) {
            return Event.SpawnError.REFUSED;
        }
        Location at = placeFor(player);
        Entity entity = type == null ? mythic.spawn(order.kind(), at, 1).orElse(null)
                : player.getWorld().spawn(at, type);
        if (entity == null || !entity.isValid()) {
            return Event.SpawnError.REFUSED;
        }
        if (!(entity instanceof Mob mob)) {
            // A type of MythicMobs may be an armour stand, which takes no level.
            mythic.remove(entity.getUniqueId());
            return Event.SpawnError.UNKNOWN_TYPE;
        }
        sightings.sightSummoned(mob, order.rank());
        return null;
    }

    /** On the block that they look at, unless that is part of a wall. */
    private static Location placeFor(Player player) {
        Block target = player.getTargetBlockExact(REACH);
        Block feet = target == null || target.isPassable() ? target : target.getRelative(BlockFace.UP);
        return feet != null && feet.isPassable() && feet.getRelative(BlockFace.UP).isPassable()
                ? feet.getLocation().add(0.5, 0, 0.5) : player.getLocation();
    }
}
