package dev.cinderdeep.combat;

import dev.cinderdeep.bridge.Blow;
import dev.cinderdeep.bridge.Core;
import dev.cinderdeep.bridge.Defence;
import dev.cinderdeep.bridge.Stopwatch;
import dev.cinderdeep.hooks.MythicMobs;
import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.mobs.TrackedMob;
import dev.cinderdeep.openworld.OpenWorld;
import dev.cinderdeep.players.Visitors;
import dev.cinderdeep.players.Visitors.Visitor;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.world.DungeonWorld;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent.DamageModifier;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.tag.DamageTypeTags;
import org.jspecify.annotations.Nullable;

/** Asks the core what each hit is worth. Arrows and blasts ignore the attack attribute; this sees all. */
public final class CombatListener implements Listener {
    /** Magic is an evoker's fangs, a guardian's beam or a witch's potion. */
    private static final Set<DamageCause> ATTACKS = EnumSet.of(DamageCause.ENTITY_ATTACK,
            DamageCause.ENTITY_SWEEP_ATTACK, DamageCause.PROJECTILE, DamageCause.ENTITY_EXPLOSION,
            DamageCause.SONIC_BOOM, DamageCause.MAGIC);
    private static final Set<DamageCause> ABSOLUTE = EnumSet.of(DamageCause.VOID, DamageCause.KILL);
    /** The server works out a shield's share in floats. */
    private static final double ROUNDING = 1e-3;

    private final DungeonWorld dungeon;
    private final Stopwatch stopwatch;
    private final Visitors visitors;
    private final Mobs mobs;
    private final OpenWorld openWorld;
    private final MythicMobs mythic;
    private final Swings swings;
    private final Strikes strikes;
    private final Core core;
    /** The server forgets who shot an arrow once the shooter is gone. */
    private final Map<UUID, UUID> shooters = new HashMap<>();

    public CombatListener(DungeonWorld dungeon, Stopwatch stopwatch, Visitors visitors, Mobs mobs, OpenWorld openWorld,
            MythicMobs mythic, Swings swings, Strikes strikes, Core core) {
        this.dungeon = dungeon;
        this.stopwatch = stopwatch;
        this.visitors = visitors;
        this.mobs = mobs;
        this.openWorld = openWorld;
        this.mythic = mythic;
        this.swings = swings;
        this.strikes = strikes;
        this.core = core;
    }

    @EventHandler(priority = EventPriority.HIGH)
    public void onDamage(EntityDamageEvent event) {
        if (event.isCancelled() && !overrule(event)) {
            return;
        }
        boolean inDungeon = dungeon.holds(event.getEntity());
        if (!(inDungeon || openWorld.isOn()) || !(event.getEntity() instanceof LivingEntity victim)) {
            return;
        }
        stopwatch.start();
        try {
            if (!inDungeon) {
                if (openWorld.fights(victim.getUniqueId()) || openWorld.fights(attacker(event))) {
                    weigh(event, victim, Core.OPEN_WORLD);
                }
            } else if (victim instanceof Player) {
                Visitor visitor = visitors.get(victim.getUniqueId());
                if (visitor != null) {
                    weigh(event, victim, visitor.plot());
                }
            } else {
                TrackedMob mob = mobs.get(victim.getUniqueId());
                if (mob != null && event.getCause() == DamageCause.KILL && !mob.isSummon()) {
                    // A scheduled /kill is a lag cleaner. The core brings back what is removed.
                    event.setCancelled(true);
                    mobs.remove(victim.getUniqueId());
                } else if (mob != null) {
                    weigh(event, victim, mob.plot());
                }
            }
        } finally {
            stopwatch.stop();
        }
    }

    /** God mode cancels every hit before we hear of it. Returns whether this one is back on. */
    private boolean overrule(EntityDamageEvent event) {
        UUID victim = event.getEntity().getUniqueId();
        Visitor visitor = visitors.get(victim);
        event.setCancelled(visitor == null || !core.overrules(visitor.plot(), victim));
        return !event.isCancelled();
    }

    /** Last, as MythicMobs cancels hits at HIGHEST. A shield cancels nothing, and leaves the base damage as it is. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onLanded(EntityDamageEvent event) {
        UUID attacker = dungeon.holds(event.getEntity()) || openWorld.isOn() ? attacker(event) : null;
        if (attacker == null || !(event.getEntity() instanceof LivingEntity victim)) {
            return;
        }
        UUID id = victim instanceof Player ? attacker : victim.getUniqueId();
        TrackedMob mob = mobs.get(id);
        if (mob == null && !openWorld.fights(id)) {
            return;
        }
        double left = event.getDamage() + event.getDamage(DamageModifier.BLOCKING);
        Blow blow = blow(event, attacker);
        stopwatch.start();
        try {
            double health = (victim.getHealth() - event.getFinalDamage()) / Health.maximum(victim).getValue();
            core.landed(mob == null ? Core.OPEN_WORLD : mob.plot(), victim.getUniqueId(), attacker, blow, left,
                    amountToBeat(victim), Math.clamp(health, 0, 1));
        } finally {
            stopwatch.stop();
        }
    }

    private static double amountToBeat(LivingEntity victim) {
        return victim.getNoDamageTicks() > victim.getMaximumNoDamageTicks() / 2f ? victim.getLastDamage() : 0;
    }

    private void weigh(EntityDamageEvent event, LivingEntity victim, int plot) {
        UUID attacker = attacker(event);
        double amount = core.hit(plot, victim.getUniqueId(), attacker, blow(event, attacker),
                event.getDamage(), amountToBeat(victim), defence(event, victim), swings.of(event));
        if (amount < 0) {
            event.setCancelled(true);
        } else if (amount != event.getDamage()) {
            event.setDamage(amount);
        }
    }

    private static Defence defence(EntityDamageEvent event, LivingEntity victim) {
        AttributeInstance armor = victim.getAttribute(Attribute.ARMOR);
        boolean bypassed = DamageTypeTags.BYPASSES_ARMOR.isTagged(event.getDamageSource().getDamageType());
        return new Defence(Health.share(victim), Health.maximum(victim).getValue(),
                bypassed ? Defence.BYPASSED : armor == null ? 0 : armor.getValue());
    }

    private @Nullable UUID attacker(EntityDamageEvent event) {
        Entity direct = event.getDamageSource().getDirectEntity();
        UUID shooter = direct == null ? null : shooters.get(direct.getUniqueId());
        Entity causing = event.getDamageSource().getCausingEntity();
        if (causing != null && !causing.equals(direct)) {
            return causing.getUniqueId();
        }
        return shooter != null || direct == null ? shooter : direct.getUniqueId();
    }

    /** Whether a raised shield takes all of the hit. The server works that out before the event. */
    private static boolean isBlocked(EntityDamageEvent event) {
        return event.getDamage(DamageModifier.BLOCKING) < 0
                && event.getFinalDamage() - event.getDamage(DamageModifier.ABSORPTION) < ROUNDING;
    }

    private Blow blow(EntityDamageEvent event, @Nullable UUID attacker) {
        if (strikes.isOurs(event)) {
            return Blow.INDIRECT;
        }
        if (isBlocked(event)) {
            return Blow.BLOCKED;
        }
        DamageCause cause = event.getCause();
        if (ABSOLUTE.contains(cause)) {
            return Blow.ABSOLUTE;
        }
        if (attacker == null || !ATTACKS.contains(cause)) {
            return Blow.INDIRECT;
        }
        TrackedMob mob = mobs.get(attacker);
        boolean isMythic = mob == null ? openWorld.isMythic(attacker) : mob.isMythic();
        return isMythic && mythic.isUsingSkill(attacker) ? Blow.INDIRECT : Blow.ATTACK;
    }

    @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
    public void onHeal(EntityRegainHealthEvent event) {
        UUID id = event.getEntity().getUniqueId();
        TrackedMob mob = mobs.get(id);
        if (mob != null) {
            event.setAmount(core.healing(mob.plot(), id, event.getAmount()));
        } else if (openWorld.isOn() && openWorld.fights(id)) {
            event.setAmount(core.healing(Core.OPEN_WORLD, id, event.getAmount()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onLaunch(ProjectileLaunchEvent event) {
        boolean inDungeon = dungeon.holds(event.getEntity());
        if ((inDungeon || openWorld.isOn()) && event.getEntity().getShooter() instanceof Entity shooter
                && (inDungeon || openWorld.fights(shooter.getUniqueId()))) {
            shooters.put(event.getEntity().getUniqueId(), shooter.getUniqueId());
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onRemove(EntityRemoveEvent event) {
        if (event.getEntity() instanceof Projectile projectile) {
            shooters.remove(projectile.getUniqueId());
        }
    }
}
