package dev.cinderdeep;

import dev.cinderdeep.bridge.Effect;
import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.mobs.TrackedMob;
import dev.cinderdeep.openworld.OpenWorld;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.world.Darkness;
import dev.cinderdeep.world.DungeonWorld;
import dev.cinderdeep.world.WorldRule;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.RayTraceResult;
import org.jspecify.annotations.Nullable;

/** Reads mobs' figures and the world's settings back from the server. */
record Examiner(Server server, Events events, DungeonWorld dungeon, Mobs mobs, OpenWorld openWorld, MythicMobs mythic) {
    private static final double REACH = 48;
    private static final double AIM_SLACK = 0.3;

    void examine(Effect.Examine examine) {
        List<UUID> ids = examine.mobs().isEmpty() ? lookedAt(examine.asker().player()) : examine.mobs();
        List<Event.MobFigures> readings =
                ids.stream().map(this::find).filter(Objects::nonNull).map(this::read).toList();
        events.add(new Event.Examined(examine.asker(), readings));
    }

    void examineWorld() {
        World world = dungeon.world();
        List<String> wrongRules =
                Stream.of(WorldRule.values()).filter(rule -> !rule.holdsIn(world)).map(WorldRule::name).toList();
        List<String> plugins = Stream.of(server.getPluginManager().getPlugins()).filter(Plugin::isEnabled)
                .map(Plugin::getName).toList();
        events.add(new Event.WorldExamined(wrongRules, Darkness.fills(world), plugins));
    }

    private @Nullable LivingEntity find(UUID id) {
        TrackedMob mob = mobs.get(id);
        return mob == null ? openWorld.find(id) : mob.entity();
    }

    private List<UUID> lookedAt(@Nullable UUID asker) {
        Player player = asker == null ? null : server.getPlayer(asker);
        if (player == null) {
            return List.of();
        }
        Location eye = player.getEyeLocation();
        RayTraceResult hit = player.getWorld().rayTraceEntities(eye, eye.getDirection(), REACH, AIM_SLACK,
                entity -> find(entity.getUniqueId()) != null);
        Entity mob = hit == null ? null : hit.getHitEntity();
        return mob == null ? List.of() : List.of(mob.getUniqueId());
    }

    private Event.MobFigures read(LivingEntity mob) {
        AttributeInstance armor = mob.getAttribute(Attribute.ARMOR);
        return new Event.MobFigures(mob.getUniqueId(), mob.getHealth(), Health.maximum(mob).getValue(),
                armor == null ? 0 : armor.getValue(), mob.isGlowing(), mythic.levelOf(mob.getUniqueId()).orElse(null));
    }
}
