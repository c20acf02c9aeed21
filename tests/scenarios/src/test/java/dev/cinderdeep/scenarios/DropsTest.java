package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropsTest extends Scenario {
    private List<EntityDeathEvent> killAZombie(String drops, String seed) {
        writeZombiePit("");
        writeDungeon("floors: endless\ndrops: " + drops);
        start();
        List<EntityDeathEvent> deaths = sandbox.record(EntityDeathEvent.class);
        sandbox.listen(EntityDeathEvent.class, event -> event.setDroppedExp(5));
        play("pit" + seed);
        takeDoor(0);
        awaitMob().teleport(ann.location().add(3, 0, -4));
        clearRoom();
        return deaths;
    }

    private Item drop(Material type) {
        return ann.player().getWorld().dropItem(ann.location().add(3, 0, -4), new ItemStack(type));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', value = {"{};'';0;0", "{ vanilla: true };'';1;0", "{ experience: true };'';0;5",
        "{ vanilla: true, experience: true };' 7';0;0"})
    void mobsDropOnlyWhatIsSwitchedOnAndNothingInPractice(String drops, String seed, int items, int experience) {
        EntityDeathEvent death = killAZombie(drops, seed).getFirst();

        assertEquals(items, sandbox.entities(Item.class).size());
        assertEquals(experience, death.getDroppedExp());
    }

    @Test
    void whatLiesUncollectedFollowsThroughTheDoor() {
        killAZombie("{ vanilla: true }", "");
        assertEquals(0, count(Material.ROTTEN_FLESH));

        takeDoor(0);
        awaitStore();

        assertEquals(1, count(Material.ROTTEN_FLESH));
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void whatLiesUncollectedAtShutdownIsHandedOverOnce() {
        killAZombie("{ vanilla: true }", "");

        sandbox.stop();
        comeBack();
        assertEquals(1, count(Material.ROTTEN_FLESH));
        claimAll();

        assertEquals(1, count(Material.ROTTEN_FLESH));
    }

    @Test
    void anItemForShowGoesToNoOneAndAnOwnedOneToItsOwner() {
        meet(1, "{ type: zombie }");
        FakePlayer bob = sandbox.join("Bob");
        drop(Material.DIAMOND).setPickupDelay(Short.MAX_VALUE);
        drop(Material.EMERALD).setOwner(bob.player().getUniqueId());
        sandbox.tick(2);

        ann.run("cd leave");
        awaitHome();
        awaitStore();

        assertEquals(List.of(0, 0, 1),
            List.of(count(Material.DIAMOND), count(Material.EMERALD), count(bob, Material.EMERALD)));
    }
}
