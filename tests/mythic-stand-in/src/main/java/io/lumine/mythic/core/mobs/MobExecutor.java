package io.lumine.mythic.core.mobs;

import io.lumine.mythic.api.mobs.MobManager;
import io.lumine.mythic.api.mobs.MythicMob;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Skeleton;
import org.bukkit.entity.Spider;
import org.bukkit.entity.WitherSkeleton;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRemoveEvent;

/** The mob types, and the mobs that are alive. */
public final class MobExecutor implements MobManager, Listener {
    private final Map<UUID, ActiveMob> active = new LinkedHashMap<>();
    private final List<MythicMob> types = List.of(
        new MobType(this, "SkeletonKing", WitherSkeleton.class, 500, 10, false),
        new MobType(this, "SkeletalKnight", WitherSkeleton.class, 40, 8, false),
        new MobType(this, "SkeletalMinion", Skeleton.class, 15, 1, false),
        new MobType(this, "Steed", Spider.class, 16, 2, true),
        new MobType(this, "Misconfigured", null, 1, 1, false));
    private final Set<UUID> immune = new HashSet<>();

    @Override
    public Optional<MythicMob> getMythicMob(String name) {
        return types.stream().filter(type -> type.getInternalName().equals(name)).findAny();
    }

    public Optional<ActiveMob> getActiveMob(UUID id) {
        return Optional.ofNullable(active.get(id));
    }

    public Collection<ActiveMob> getActiveMobs() {
        return List.copyOf(active.values());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        active.remove(event.getEntity().getUniqueId());
    }

    /** It decides last, so it may cancel a hit that others have already weighed. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    public void onDamage(EntityDamageEvent event) {
        event.setCancelled(immune.contains(event.getEntity().getUniqueId()));
    }

    public void makeImmune(ActiveMob mob) {
        immune.add(mob.getUniqueId());
    }

    void register(ActiveMob mob) {
        active.put(mob.getUniqueId(), mob);
    }
}
