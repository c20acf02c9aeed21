package dev.cinderdeep.listen;

import dev.cinderdeep.apply.DungeonWorld;
import dev.cinderdeep.apply.Mobs;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/** A built room is leased again as it stands, so nothing may change it. */
public record Seal(DungeonWorld dungeon, Mobs mobs) implements Listener {
    /** Containers, doors, levers and ender chests. The item in hand, such as food or a bow, still works. */
    @EventHandler
    public void onInteract(PlayerInteractEvent event) {
        if (dungeon.holds(event.getPlayer())) {
            event.setUseInteractedBlock(Result.DENY);
        }
    }

    /** The blast still hurts. */
    @EventHandler
    public void onExplode(EntityExplodeEvent event) {
        if (dungeon.holds(event.getEntity())) {
            event.blockList().clear();
        }
    }

    @EventHandler
    public void onBlockExplode(BlockExplodeEvent event) {
        if (dungeon.holds(event.getBlock())) {
            event.blockList().clear();
        }
    }

    /** A MythicMobs totem is an armour stand too, but one to be fought. */
    @EventHandler
    public void onDamageDecoration(EntityDamageEvent event) {
        Entity victim = event.getEntity();
        boolean decoration = victim instanceof ArmorStand || victim instanceof Hanging;
        cancelIf(decoration && dungeon.holds(victim) && mobs.get(victim.getUniqueId()) == null, event);
    }

    /** World managers unload worlds that stand empty. */
    @EventHandler
    public void onUnload(WorldUnloadEvent event) {
        cancelIf(dungeon.world().equals(event.getWorld()), event);
    }

    @EventHandler
    public void onBreak(BlockBreakEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onPlace(BlockPlaceEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onBurn(BlockBurnEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onIgnite(BlockIgniteEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onFlow(BlockFromToEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onForm(BlockFormEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onSpread(BlockSpreadEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onFade(BlockFadeEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onGrow(BlockGrowEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onDecay(LeavesDecayEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onChangeBlock(EntityChangeBlockEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onTrample(EntityInteractEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onPour(PlayerBucketEmptyEvent event) {
        cancelIf(dungeon.holds(event.getPlayer()), event);
    }

    @EventHandler
    public void onScoop(PlayerBucketFillEvent event) {
        cancelIf(dungeon.holds(event.getPlayer()), event);
    }

    @EventHandler
    public void onHandOver(PlayerInteractEntityEvent event) {
        cancelIf(dungeon.holds(event.getPlayer()), event);
    }

    @EventHandler
    public void onArmorStand(PlayerArmorStandManipulateEvent event) {
        cancelIf(dungeon.holds(event.getPlayer()), event);
    }

    @EventHandler
    public void onPlaceEntity(EntityPlaceEvent event) {
        cancelIf(dungeon.holds(event.getEntity()), event);
    }

    @EventHandler
    public void onHang(HangingPlaceEvent event) {
        cancelIf(dungeon.holds(event.getEntity()), event);
    }

    @EventHandler
    public void onUnhang(HangingBreakEvent event) {
        cancelIf(dungeon.holds(event.getEntity()), event);
    }

    private static void cancelIf(boolean inARoom, Cancellable event) {
        if (inARoom) {
            event.setCancelled(true);
        }
    }
}
