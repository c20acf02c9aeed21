package dev.cinderdeep.protection;

import static dev.cinderdeep.protection.Cancel.cancelIf;

import dev.cinderdeep.mobs.Mobs;
import dev.cinderdeep.players.Builders;
import dev.cinderdeep.rooms.Plots;
import dev.cinderdeep.world.DungeonWorld;
import org.bukkit.block.Block;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Hanging;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockMultiPlaceEvent;
import org.bukkit.event.block.BlockPistonExtendEvent;
import org.bukkit.event.block.BlockPistonRetractEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPlaceEvent;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.event.hanging.HangingBreakEvent;
import org.bukkit.event.hanging.HangingPlaceEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerBucketFillEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;

/** A built room is leased again as it stands, so nothing may change it, but a builder within their own room. */
public record RoomProtection(DungeonWorld dungeon, Mobs mobs, Plots plots, Builders builders,
        BannedItems banned) implements Listener {
    /** Containers, doors, levers and ender chests. The item in hand, such as food or a bow, still works. */
    @EventHandler
    public void onInteract(PlayerInteractEvent event) {
        if (!dungeon.holds(event.getPlayer())) {
            return;
        }
        if (!isBuilding(event)) {
            event.setUseInteractedBlock(Result.DENY);
        }
        ItemStack item = event.getItem();
        if (builders.include(event.getPlayer()) && item != null && !banned.mayBuilderUseItem(item.getType())) {
            event.setUseItemInHand(Result.DENY);
        }
    }

    private boolean isBuilding(PlayerInteractEvent event) {
        Block block = event.getClickedBlock();
        return block != null && builders.mayChange(event.getPlayer(), block)
                && (event.getAction() == Action.LEFT_CLICK_BLOCK
                || event.getAction() == Action.RIGHT_CLICK_BLOCK && !wouldUseAFixture(event, block));
    }

    /**
     * Denying a block ends the click, so few are denied. Sneaking with an item passes the block over, which is how one
     * builds against a chest.
     */
    private boolean wouldUseAFixture(PlayerInteractEvent event, Block block) {
        boolean passedOver = event.getPlayer().isSneaking() && event.getItem() != null;
        return !passedOver
                && (!banned.mayBuilderUseBlock(block.getType()) || block.getState() instanceof InventoryHolder);
    }

    @EventHandler
    public void onSpill(EntitySpawnEvent event) {
        cancelIf(plots.isDemolishing() && dungeon.holds(event.getEntity()), event);
    }

    /** A creeper leaves a cloud of its effects. A room's never end, and a player would take them home. */
    @EventHandler
    public void onCloud(EntitySpawnEvent event) {
        cancelIf(event.getEntity() instanceof AreaEffectCloud cloud && dungeon.holds(cloud)
                && cloud.getSource() instanceof Creeper, event);
    }

    @EventHandler
    public void onPush(BlockPistonExtendEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onPull(BlockPistonRetractEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    @EventHandler
    public void onPrime(TNTPrimeEvent event) {
        cancelIf(dungeon.holds(event.getBlock()), event);
    }

    /** A hopper in a room would swallow the mobs' drops. */
    @EventHandler
    public void onSwallow(InventoryPickupItemEvent event) {
        cancelIf(dungeon.holds(event.getItem()), event);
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
        cancelIf(isBarred(event.getPlayer(), event.getBlock()), event);
    }

    @EventHandler
    public void onPlace(BlockPlaceEvent event) {
        cancelIf(isBarred(event.getPlayer(), event.getBlock()), event);
        if (event instanceof BlockMultiPlaceEvent halves) {
            halves.getReplacedBlockStates()
                    .forEach(half -> cancelIf(isBarred(event.getPlayer(), half.getBlock()), event));
        }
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

    /** Whoever burns uses up a cauldron's water. */
    @EventHandler
    public void onDrain(CauldronLevelChangeEvent event) {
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
        cancelIf(isBarred(event.getPlayer(), event.getBlock()), event);
    }

    @EventHandler
    public void onScoop(PlayerBucketFillEvent event) {
        cancelIf(isBarred(event.getPlayer(), event.getBlock()), event);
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

    private boolean isBarred(Player player, Block block) {
        return dungeon.holds(block) && !builders.mayChange(player, block);
    }
}
