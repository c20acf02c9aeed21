package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.Enderman;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** A zombie always drops one rotten flesh, which is tripled. */
class WorldDropsTest extends WorldScenario {
    private void startWithTable(String table) {
        startWorld("drops: { enabled: true, multiplier: 3, tables: { deep: { levels: 20+, " + table + " } } }");
    }

    private Mob wild(EntityType type) {
        Mob mob = (Mob) sandbox.mobs().spawn(type, home.clone().add(8, 0, 0), SpawnReason.NATURAL);
        sandbox.tickUntil(() -> hasLevel(mob));
        return mob;
    }

    private List<Integer> stacksOf(Material type) {
        return sandbox.entities(Item.class).stream().map(Item::getItemStack).filter(item -> item.getType() == type)
            .map(ItemStack::getAmount).toList();
    }

    private int dropped(Material type) {
        return stacksOf(type).stream().mapToInt(Integer::intValue).sum();
    }

    @Test
    void aKillGivesItsTableInProperStacksAndRunsItsCommandOnce() {
        startWithTable("items: { ender_pearl: 40 }, commands: ['give {player} emerald {level}']");
        Mob zombie = wild(EntityType.ZOMBIE);
        slay(zombie);
        assertEquals(3, dropped(Material.ROTTEN_FLESH));
        assertEquals(List.of(16, 16, 8), stacksOf(Material.ENDER_PEARL));
        // As a stacker does.
        assertEquals(List.of(), sandbox.call(new EntityDeathEvent(zombie, new ArrayList<>(), 0)).getDrops());
        sandbox.await(() -> count(Material.EMERALD) > 0);
        awaitStore();
        assertEquals(25, count(Material.EMERALD));
    }

    @Test
    void whatAMobPickedUpOrCarriesIsNeverMultiplied() {
        startWithTable("items: { diamond: 1 }");
        Mob zombie = wild(EntityType.ZOMBIE);
        zombie.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.GOLD_BLOCK, 5));
        zombie.getEquipment().setItemInMainHandDropChance(2);
        // Spigot has emptied the slots by then.
        sandbox.listen(EntityDeathEvent.class, EventPriority.LOW,
            event -> event.getEntity().getEquipment().setItem(EquipmentSlot.HAND, null));
        Enderman enderman = (Enderman) wild(EntityType.ENDERMAN);
        enderman.setCarriedBlock(sandbox.server().createBlockData("minecraft:tnt"));
        List.of(zombie, enderman).forEach(this::slay);
        assertEquals(List.of(5, 1, 3, 2),
            Stream.of(Material.GOLD_BLOCK, Material.TNT, Material.ROTTEN_FLESH, Material.DIAMOND).map(this::dropped)
                .toList());
    }

    @Test
    void whatIsPickedUpAfterATotemIsNotMultipliedEither() {
        startWithTable("items: { diamond: 1 }");
        Mob zombie = wild(EntityType.ZOMBIE);
        zombie.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.TOTEM_OF_UNDYING));
        zombie.damage(1000, ann.player());
        sandbox.tick();
        zombie.getEquipment().setItem(EquipmentSlot.HAND, new ItemStack(Material.GOLD_BLOCK));
        zombie.getEquipment().setItemInMainHandDropChance(2);
        zombie.setHealth(0);
        assertEquals(List.of(1, 1), List.of(dropped(Material.GOLD_BLOCK), dropped(Material.DIAMOND)));
    }

    @Test
    void whatAnotherPluginAddsOrTakesAwayIsNotMultiplied() {
        startWithTable("items: { diamond: 1 }");
        sandbox.listen(EntityDeathEvent.class, event -> {
            event.getDrops().clear();
            event.getDrops().add(new ItemStack(Material.EMERALD));
        });
        slay(wild(EntityType.ZOMBIE));
        assertEquals(List.of(0, 1, 1),
            Stream.of(Material.ROTTEN_FLESH, Material.EMERALD, Material.DIAMOND).map(this::dropped).toList());
    }

    @Test
    void aLastBlowAfterAFallGetsNothingExtra() {
        startWithTable("items: { diamond: 1 }");
        Mob zombie = wild(EntityType.ZOMBIE);
        zombie.setHealth(1);
        slay(zombie);
        assertEquals(List.of(1, 0), List.of(dropped(Material.ROTTEN_FLESH), dropped(Material.DIAMOND)));
    }

    @Test
    void aCancelledDeathPaysNothingAndTheRealOnePays() {
        startWithTable("commands: ['give {player} emerald 1']");
        List<Boolean> vetoes = new ArrayList<>(List.of(true, false));
        sandbox.listen(EntityDeathEvent.class, EventPriority.HIGHEST,
            event -> ((Cancellable) event).setCancelled(vetoes.removeFirst()));
        Mob zombie = wild(EntityType.ZOMBIE);
        zombie.damage(1000, ann.player());
        sandbox.tick(20);
        awaitStore();
        assertEquals(0, count(Material.EMERALD));
        zombie.damage(1000, ann.player());
        sandbox.await(() -> count(Material.EMERALD) == 1);
    }
}
