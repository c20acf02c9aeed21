package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.cinderdeep.serverapi.PlainItemMeta;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemFlag;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.Test;

/** The items of items.yml and the mobs of mobs.yml, as the server has them. */
class DefinedItemsTest extends FightScenario {
    private static final String ITEMS = """
            items:
              blade:
                type: iron_sword
                name: "&6Ember"
                lore: [Still warm]
                enchantments: { sharpness: 7 }
                attributes: { attack_damage: 3, movement_speed: 50% }
                item-model: pack:ember
                custom-model-data: 12
                unbreakable: true
                hide: [unbreakable]
              coat:
                type: leather_chestplate
                color: "#0000ff"
                trim: { pattern: rib, material: copper }
                attributes: { armor: 2, max_health: 4 }
                glint: true
              tome: { type: enchanted_book, enchantments: { mending: 1 } }
              pass: { type: paper, name: "&ePass" }
              rusty_key: { type: trial_key, name: Rusty Key, quest: true }
              seal: { type: trial_key, name: Seal, quest: true }
            """;

    private void startWith(String script, String mobs) {
        startWithTriggers("run-start: [" + script + "]", mobs);
    }

    private void startWithTriggers(String triggers, String mobs) {
        writeArena(mobs, "");
        sandbox.write(PIT + "items.yml", ITEMS);
        sandbox.write(PIT + "trigger.yml", triggers);
        start();
    }

    private ItemStack earn(Material type) {
        sandbox.await(() -> count(type) > 0);
        return inventory().getItem(slotOf(type)).clone();
    }

    private double valueOf(Attribute attribute) {
        return ann.player().getAttribute(attribute).getValue();
    }

    @Test
    void aRewardHasAllOfItsDefinitionAndAddsToItsTypesAttributes() {
        startWith("give blade, give coat, give tome", DUMMY);
        double speed = valueOf(Attribute.MOVEMENT_SPEED);
        enter();
        PlainItemMeta tome = (PlainItemMeta) earn(Material.ENCHANTED_BOOK).getItemMeta();
        PlainItemMeta blade = (PlainItemMeta) earn(Material.IRON_SWORD).getItemMeta();
        ItemStack coat = earn(Material.LEATHER_CHESTPLATE);

        assertEquals("§6Ember", blade.getDisplayName());
        assertEquals(List.of("§7Still warm"), blade.getLore());
        assertEquals(7, blade.enchantmentLevel("sharpness"));
        assertEquals(List.of("pack:ember", "12", "true"),
                List.of(blade.trait("model"), blade.trait("model-data"), blade.trait("unbreakable")));
        assertEquals(Set.of(ItemFlag.HIDE_UNBREAKABLE), blade.getItemFlags());
        assertEquals(Map.of("mending", "1"), tome.traits(PlainItemMeta.STORED_ENCHANTMENT));
        PlainItemMeta looks = (PlainItemMeta) coat.getItemMeta();
        assertEquals(List.of("255", "minecraft:copper minecraft:rib", "true"),
                List.of(looks.trait("color"), looks.trait("trim"), looks.trait("glint")));

        assertEquals(0, valueOf(Attribute.ARMOR));
        ann.select(slotOf(Material.IRON_SWORD));
        inventory().setItem(38, coat);
        sandbox.tick(2);
        assertEquals(6 + 3, valueOf(Attribute.ATTACK_DAMAGE), 1e-6);
        assertEquals(1.5 * speed, valueOf(Attribute.MOVEMENT_SPEED), 1e-6);
        assertEquals(3 + 2, valueOf(Attribute.ARMOR));
        assertEquals(20 + 4, maxHealth(ann.player()));
    }

    @Test
    void aKeyIsKnownByItsMarkAndNotByItsName() {
        startWith("give pass 2", DUMMY);
        enter();
        ItemStack real = earn(Material.PAPER);
        leave();
        writeEntry("key: pass");
        sandbox.write(PIT + "items.yml", ITEMS.replace("&ePass", "&bTicket"));
        sandbox.write(PIT + "trigger.yml", "");
        askConsole("cd admin reload", "Reloaded");
        ItemStack forged = new ItemStack(Material.PAPER);
        ItemMeta renamed = forged.getItemMeta();
        renamed.setDisplayName("§bTicket");
        forged.setItemMeta(renamed);
        inventory().clear();
        inventory().setItem(0, forged);

        assertHas(ask(ann, "cd play pit", "Ann needs the key"), "Ticket");
        inventory().setItem(20, real);
        play("pit");

        assertEquals(forged, inventory().getItem(0));
        assertEquals(1, inventory().getItem(20).getAmount());
    }

    @Test
    void questItemsOfOneTypeAreLentApartAndDoNotGoHome() {
        startWithTriggers("""
                run-start: [give rusty_key 3, give seal]
                wave-start: [delay 10s, take rusty_key 2]
                """, DUMMY);
        enter();
        assertEquals(List.of("§fRusty Key", "§fSeal"),
                carried().stream().map(item -> item.getItemMeta().getDisplayName()).toList());
        assertEquals(4, count(Material.TRIAL_KEY));

        sandbox.tick(200);
        assertEquals(List.of(1, 1), carried().stream().map(ItemStack::getAmount).toList());
        leave();
        claimAll();
        assertEquals(List.of(), carried());
    }

    @Test
    void aNamedMobHasItsAttributesAndGearAndDropsOnlyThroughTheLedger() {
        sandbox.write(PIT + "mobs.yml", """
                mobs:
                  keeper:
                    type: zombie
                    name: Keeper
                    size: 1.5
                    attributes: { max_health: 60, movement_speed: 0.125, follow_range: 5 }
                    equipment: { hand: blade }
                    drops: [{ item: pass, amount: 2 }]
                """);
        startWith("", "{ type: keeper }");
        Mob keeper = enter();

        assertEquals("Keeper", keeper.getCustomName());
        assertEquals(60, maxHealth(keeper), 1e-6);
        assertEquals(1.5, keeper.getAttribute(Attribute.SCALE).getValue(), 1e-6);
        assertEquals(0.125, keeper.getAttribute(Attribute.MOVEMENT_SPEED).getBaseValue());
        assertEquals(5, keeper.getAttribute(Attribute.FOLLOW_RANGE).getBaseValue());
        assertEquals("§6Ember", keeper.getEquipment().getItem(EquipmentSlot.HAND).getItemMeta().getDisplayName());
        clearRoom();
        assertEquals(2, earn(Material.PAPER).getAmount());
        assertEquals(1, carried().size());
        assertFalse(sandbox.log().contains("mobs.yml"));
    }
}
