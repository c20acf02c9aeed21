package dev.cinderdeep.sandbox.player;

import dev.cinderdeep.sandbox.combat.Wear;
import dev.cinderdeep.sandbox.entity.SandboxArrow;
import dev.cinderdeep.sandbox.entity.SandboxEntity;
import dev.cinderdeep.sandbox.entity.SandboxItem;
import dev.cinderdeep.sandbox.entity.SandboxLiving;
import dev.cinderdeep.sandbox.entity.SandboxProjectile;
import dev.cinderdeep.sandbox.item.Items;
import dev.cinderdeep.sandbox.world.Places;
import java.util.Set;
import java.util.stream.Stream;
import net.minestom.server.entity.EntityStatuses;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.listener.PlayerActionListener;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** What a player does with what they hold: hit, drop, swap, eat, throw and shoot. */
final class Hands {
    private static final int TRIDENT_CHARGE_TICKS = 10;
    private static final int SHIELD_RAISING_TICKS = 5;
    private static final int LATENCY_ALLOWANCE_BLOCKS = 3;
    private static final Set<Material> ARROWS = Set.of(Material.ARROW, Material.TIPPED_ARROW, Material.SPECTRAL_ARROW);

    private final SandboxPlayer player;
    private final Stomach stomach;
    private final Attacks attacks;
    /** 0 unless the item in use is being eaten or drunk. */
    private int mealTicks;
    private Material inUse = Material.AIR;
    private int chargingSince;
    private @Nullable EquipmentSlot charging;

    Hands(SandboxPlayer player) {
        this.player = player;
        stomach = new Stomach(player);
        attacks = new Attacks(player, stomach);
    }

    Attacks attacks() {
        return attacks;
    }

    void tick() {
        stomach.tick();
        EquipmentSlot hand = charging;
        if (hand != null && (player.isDead() || player.getEquipment().getItem(hand).getType() != inUse)) {
            charging = null;
        } else if (hand != null && mealTicks > 0 && player.getTicksLived() - chargingSince >= mealTicks) {
            charging = null;
            player.body().triggerStatus((byte) EntityStatuses.Player.MARK_ITEM_FINISHED);
            stomach.consume(hand);
            player.body().getInventory().update();
        }
    }

    static EquipmentSlot slotOf(PlayerHand hand) {
        return hand == PlayerHand.MAIN ? EquipmentSlot.HAND : EquipmentSlot.OFF_HAND;
    }

    void touchEntity(ClientInteractEntityPacket packet) {
        var body = player.body().getInstance().getEntityById(packet.targetId());
        SandboxEntity target = body == null ? null : player.getWorld().entities().find(body.getUuid());
        if (target == null || player.isDead() || !inReach(target)) {
            return;
        }
        if (packet.type() instanceof ClientInteractEntityPacket.Interact click) {
            if (player.server().events().allows(new PlayerInteractEntityEvent(player, target, slotOf(click.hand())))) {
                useNameTag(target);
            }
        } else if (packet.type() instanceof ClientInteractEntityPacket.Attack) {
            if (player.isSpectator()) {
                player.setSpectatorTarget(target);
            } else if (target instanceof SandboxLiving victim) {
                attacks.strike(victim);
            }
        }
    }

    private void useNameTag(SandboxEntity target) {
        ItemStack tag = player.getInventory().getItemInMainHand();
        ItemMeta meta = tag.getType() == Material.NAME_TAG ? tag.getItemMeta() : null;
        if (meta != null && !meta.getDisplayName().isEmpty() && target instanceof Mob mob && !player.isSpectator()) {
            mob.setCustomName(meta.getDisplayName());
            mob.setRemoveWhenFarAway(false);
            tag.setAmount(tag.getAmount() - 1);
        }
    }

    void act(ClientPlayerActionPacket packet) {
        if (player.isDead() || player.isSpectator()) {
            return;
        }
        switch (packet.status()) {
            case DROP_ITEM -> dropHeld(1);
            case DROP_ITEM_STACK -> dropHeld(Integer.MAX_VALUE);
            case SWAP_ITEM_HAND -> swap();
            case UPDATE_ITEM_STATE -> release();
            case STARTED_DIGGING, FINISHED_DIGGING -> BlockClicks.dig(player, packet);
            default -> PlayerActionListener.playerActionListener(packet, player.body());
        }
    }

    void use(ClientUseItemPacket packet) {
        EquipmentSlot hand = slotOf(packet.hand());
        ItemStack item = player.getEquipment().getItem(hand);
        player.body().sendPacket(new AcknowledgeBlockChangePacket(packet.sequence()));
        if (player.isDead() || player.isSpectator() || item.getType().isAir()) {
            return;
        }
        player.body().refreshPosition(player.position().withView(packet.yaw(), packet.pitch()));
        PlayerInteractEvent event =
            new PlayerInteractEvent(player, Action.RIGHT_CLICK_AIR, item, null, BlockFace.SELF, hand);
        if (player.server().events().call(event).useItemInHand() != Event.Result.DENY) {
            if (item.getType() == Material.ENDER_PEARL) {
                launch(EntityType.ENDER_PEARL, 1.5, item);
            } else if (item.getType() == Material.SPLASH_POTION) {
                launch(EntityType.SPLASH_POTION, 0.5, item);
            } else {
                inUse = item.getType();
                mealTicks = stomach.ticksToConsume(item);
                charging = hand;
                chargingSince = player.getTicksLived();
                // Nothing has changed yet, and a client may take an update for the end of its meal.
                return;
            }
        }
        player.body().getInventory().update();
    }

    /** The item has left the inventory by now. If a listener cancels, what doesn't fit back in is lost. */
    void drop(ItemStack item, boolean fromHand) {
        Location place = Places.location(player.getWorld(), player.eyes());
        SandboxItem entity = new SandboxItem(place, item, SandboxItem.THROWN_PICKUP_DELAY);
        if (player.server().events().allows(new PlayerDropItemEvent(player, entity))) {
            entity.body().setVelocity(player.position().direction().mul(6));
            player.getWorld().entities().add(entity, CreatureSpawnEvent.SpawnReason.DEFAULT);
            return;
        }
        ItemStack held = player.getInventory().getItemInMainHand();
        ItemStack back = entity.getItemStack();
        if (fromHand && held.getType().isAir()) {
            player.getEquipment().setItem(EquipmentSlot.HAND, back);
        } else if (fromHand && held.isSimilar(back) && back.getAmount() == 1
            && held.getAmount() < held.getType().getMaxStackSize()) {
            held.setAmount(held.getAmount() + 1);
        } else {
            player.getInventory().addItem(back);
        }
    }

    boolean isShieldRaised() {
        return charging != null && player.getEquipment().getItem(charging).getType() == Material.SHIELD
            && player.getTicksLived() - chargingSince >= SHIELD_RAISING_TICKS;
    }

    private boolean inReach(SandboxEntity target) {
        double reach = player.value(Attribute.ENTITY_INTERACTION_RANGE) + LATENCY_ALLOWANCE_BLOCKS;
        return target.position().distance(player.eyes()) <= reach + target.body().getBoundingBox().width() / 2;
    }

    private void swap() {
        if (player.server().events().allows(new PlayerSwapHandItemsEvent(player))) {
            var main = player.body().getItemInMainHand();
            player.body().setItemInMainHand(player.body().getItemInOffHand());
            player.body().setItemInOffHand(main);
            charging = null;
        }
    }

    private void dropHeld(int most) {
        ItemStack held = player.getInventory().getItemInMainHand();
        if (!held.getType().isAir()) {
            ItemStack dropped = Items.copy(held, Math.min(most, held.getAmount()));
            held.setAmount(held.getAmount() - dropped.getAmount());
            drop(dropped, true);
        }
    }

    private void release() {
        if (charging == null) {
            return;
        }
        EquipmentSlot hand = charging;
        ItemStack item = player.getEquipment().getItem(hand);
        int ticks = player.getTicksLived() - chargingSince;
        charging = null;
        if (item.getType() == Material.TRIDENT && ticks >= TRIDENT_CHARGE_TICKS) {
            launch(EntityType.TRIDENT, 2.5, item);
        } else if (item.getType() == Material.BOW) {
            double power = Math.min(1, (Math.pow(ticks / 20.0, 2) + ticks / 10.0) / 3);
            Stream.of(player.getInventory().getContents())
                .filter(ammunition -> power >= 0.1 && ammunition != null && ARROWS.contains(ammunition.getType()))
                .findFirst().ifPresent(arrows -> shootBow(hand, arrows, 3 * power));
        }
        player.body().getInventory().update();
    }

    // Unlike a thrown item, an arrow is spent before a listener can cancel its launch.
    private void shootBow(EquipmentSlot hand, ItemStack arrows, double speed) {
        ItemStack one = Items.copy(arrows, 1);
        spend(arrows);
        SandboxArrow.shoot(player, one, player.position().direction().mul(speed),
            player.getEquipment().level(hand, "flame") > 0);
        Wear.apply(player, hand, 1);
    }

    private void launch(EntityType type, double speed, ItemStack item) {
        if (SandboxProjectile.launch(type, player, player.position().direction().mul(speed)).isValid()) {
            spend(item);
        }
    }

    void spend(ItemStack item) {
        if (player.getGameMode() != GameMode.CREATIVE) {
            item.setAmount(item.getAmount() - 1);
        }
    }
}
