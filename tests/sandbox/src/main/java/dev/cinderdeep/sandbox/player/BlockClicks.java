package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.plugin.EventBus;
import dev.cinderdeep.sandbox.world.WorldChunks;
import java.util.List;
import net.minestom.server.coordinate.Point;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.network.packet.server.play.BlockChangePacket;
import net.minestom.server.utils.block.BlockBreakCalculation;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.Container;
import org.bukkit.block.data.BlockData;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** A player's clicks on blocks: the interact event first, then breaking, using, placing or pouring. */
final class BlockClicks {
    private static final double REACH = 7;

    private BlockClicks() {
    }

    static void dig(SandboxPlayer player, ClientPlayerActionPacket packet) {
        Point at = packet.blockPosition();
        if (at.distance(player.eyes()) <= REACH) {
            Block block = player.getWorld().blockAt(at);
            var state = player.getWorld().chunks().block(at);
            int ticks = player.getGameMode() == GameMode.CREATIVE ? 0
                : BlockBreakCalculation.breakTicks(state, player.body());
            boolean broken = packet.status() == ClientPlayerActionPacket.Status.FINISHED_DIGGING
                || interact(player, Action.LEFT_CLICK_BLOCK, block, packet.blockFace(), EquipmentSlot.HAND)
                    .useInteractedBlock() != Event.Result.DENY && ticks == 0;
            if (broken && mayBuild(player) && ticks != BlockBreakCalculation.UNBREAKABLE && !state.isAir()
                && player.server().events().allows(new BlockBreakEvent(block, player))) {
                block.setType(Material.AIR);
            }
        }
        player.body().sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
    }

    static void rightClick(SandboxPlayer player, ClientPlayerBlockPlacementPacket packet) {
        Point at = packet.blockPosition();
        if (at.distance(player.eyes()) <= REACH && !player.isDead() && !player.isSpectator()) {
            EquipmentSlot hand = Hands.slotOf(packet.hand());
            PlayerInteractEvent event =
                interact(player, Action.RIGHT_CLICK_BLOCK, player.getWorld().blockAt(at), packet.blockFace(), hand);
            // On Paper, denying the block ends the click: the item isn't tried either.
            if (event.useInteractedBlock() != Event.Result.DENY && !useBlock(player, at)
                && event.useItemInHand() != Event.Result.DENY && mayBuild(player)) {
                useItem(player, hand, at.relative(packet.blockFace()));
            }
            // Whatever the client has guessed is put right.
            for (Point resent : List.of(at, at.relative(packet.blockFace()))) {
                player.body().sendPacket(new BlockChangePacket(resent, player.getWorld().chunks().block(resent)));
            }
        }
        player.body().sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
        player.body().getInventory().update();
    }

    private static PlayerInteractEvent interact(SandboxPlayer player, Action action, Block block,
        net.minestom.server.instance.block.BlockFace side, EquipmentSlot hand) {
        ItemStack held = player.getEquipment().getItem(hand);
        BlockFace face = switch (side) {
            case TOP -> BlockFace.UP;
            case BOTTOM -> BlockFace.DOWN;
            default -> BlockFace.valueOf(side.name());
        };
        return player.server().events()
            .call(new PlayerInteractEvent(player, action, held.getType().isAir() ? null : held, block, face, hand));
    }

    private static boolean mayBuild(SandboxPlayer player) {
        return player.getGameMode() != GameMode.ADVENTURE;
    }

    /** Sneaking with something in either hand passes the block over. */
    private static boolean useBlock(SandboxPlayer player, Point at) {
        if (player.isSneaking()
            && !(player.body().getItemInMainHand().isAir() && player.body().getItemInOffHand().isAir())) {
            return false;
        }
        if (player.getWorld().blockAt(at).getState() instanceof Container chest) {
            player.openInventory(chest.getInventory());
            return true;
        }
        return toggle(player.getWorld().chunks(), at);
    }

    /** Opens or shuts a door, gate or trapdoor, or throws a lever. */
    private static boolean toggle(WorldChunks chunks, Point at) {
        var state = chunks.block(at);
        String property = state.key().value().equals("lever") ? "powered" : "open";
        String value = state.getProperty(property);
        if (value == null || state.key().value().startsWith("iron_")) {
            return false;
        }
        chunks.setBlock(at, state.withProperty(property, Boolean.toString(!Boolean.parseBoolean(value))));
        return true;
    }

    private static void useItem(SandboxPlayer player, EquipmentSlot hand, Point at) {
        if (!player.getWorld().chunks().block(at).registry().isReplaceable()) {
            return;
        }
        ItemStack held = player.getEquipment().getItem(hand);
        Block block = player.getWorld().blockAt(at);
        EventBus events = player.server().events();
        if (held.getType() == Material.WATER_BUCKET || held.getType() == Material.LAVA_BUCKET) {
            if (events.allows(new PlayerBucketEmptyEvent(player, block))) {
                block.setType(held.getType() == Material.WATER_BUCKET ? Material.WATER : Material.LAVA);
                if (player.getGameMode() != GameMode.CREATIVE) {
                    player.getEquipment().setItem(hand, new ItemStack(Material.BUCKET));
                }
            }
        } else if (held.getType() == Material.FLINT_AND_STEEL) {
            if (events.allows(new BlockIgniteEvent(block, player))) {
                block.setType(Material.FIRE);
            }
        } else if (held.getType().isBlock() && !held.getType().isAir()) {
            // The block is already there while listeners look, and is taken back if one cancels.
            BlockData replaced = block.getBlockData();
            block.setType(held.getType());
            if (events.allows(new BlockPlaceEvent(block, player))) {
                player.hands().spend(held);
            } else {
                block.setBlockData(replaced, false);
            }
        }
    }
}
