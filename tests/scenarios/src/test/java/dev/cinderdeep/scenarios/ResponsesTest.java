package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Touches, chests, NPCs, and the verbs that move a player or change a block. */
class ResponsesTest extends FightScenario {
    private static final String CHAMBER = """
            blueprint:
              palette:
                X: stone
                W: bricks @wall
                L: "lever[face=floor] @lever"
                B: "stone_button[face=floor] @button"
                P: stone_pressure_plate @plate
                C: chest @chest
                K: "@keeper"
                F: "@far"
                E: entry
                D: door
                S: spawn
              layers:
                - [XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX]
                - [XXXDXXX, XF....X, X..S..X, X.....X, XC...KX, XL...PX, XB...WX, X..E..X, XXXXXXX]
                - [XXX.XXX, X.....X, X.....X, X.....X, X.....X, X.....X, X.....X, X.....X, XXXXXXX]
                - [XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX, XXXXXXX]
            """;
    /** Longer than the core's own pause between two touches. */
    private static final int A_WHILE = 12;

    /** The middle of the floor of the room's corner block. */
    private Location corner;

    private record Spot(int x, int z) {
        static final Spot FAR = new Spot(1, 1);
        static final Spot CHEST = new Spot(1, 4);
        static final Spot LEVER = new Spot(1, 5);
        static final Spot BUTTON = new Spot(1, 6);
        static final Spot PLATE = new Spot(5, 5);
        static final Spot WALL = new Spot(5, 6);
        static final Spot ENTRY = new Spot(3, 7);
    }

    enum Ending { LEAVE, RESTART, CRASH, RELOAD }

    private void writeChamber(String keys) {
        writeDungeon("floors: endless\nretreat-every: 100");
        sandbox.write(PIT + "floors.yml", "default: { route: [pit] }");
        sandbox.write(PIT + "rooms/pit/room.yml", "type: combat\n" + keys + "\n" + CHAMBER);
    }

    private void enterChamber(String keys) {
        writeChamber(keys);
        start();
        assertHas(sandbox.log(), "errors: 0, warnings: 0");
        walkIn();
    }

    private void walkIn() {
        play("pit");
        takeDoor(0);
        findCorner();
    }

    private void findCorner() {
        corner = ann.location().add(-Spot.ENTRY.x, -1, -Spot.ENTRY.z);
    }

    private Location place(Spot spot) {
        return corner.clone().add(spot.x, 1, spot.z);
    }

    private Block block(Spot spot) {
        return corner.getWorld().getBlockAt(place(spot));
    }

    private boolean isPowered(Spot spot) {
        return block(spot).getBlockData().getAsString().contains("powered=true");
    }

    private void click(Spot spot) {
        ann.rightClick(block(spot));
        sandbox.tick(A_WHILE);
    }

    private void use(Action action, Spot spot, EquipmentSlot hand) {
        sandbox.call(new PlayerInteractEvent(ann.player(), action, null, block(spot), BlockFace.UP, hand));
    }

    private LivingEntity npc() {
        sandbox.tick(5);
        return sandbox.entities(LivingEntity.class).stream().filter(it -> !(it instanceof Player)).findFirst()
                .orElseThrow();
    }

    @Test
    void eachClickOnALeverFlipsItAndPlaysItsScriptOnce() {
        enterChamber("touch: { at: lever, run: message Clunk }");
        click(Spot.LEVER);
        assertEquals(List.of(1L, true), List.of(heard("Clunk"), isPowered(Spot.LEVER)));
        click(Spot.LEVER);
        assertEquals(List.of(2L, false), List.of(heard("Clunk"), isPowered(Spot.LEVER)));
    }

    @Test
    void aButtonSpringsBackAndALeverWithNoScriptStaysAsItIs() {
        enterChamber("touch: { at: button, run: message Tick }");
        click(Spot.BUTTON);
        assertTrue(isPowered(Spot.BUTTON));
        click(Spot.LEVER);
        assertEquals(List.of(1L, false, false), List.of(heard("Tick"), isPowered(Spot.BUTTON), isPowered(Spot.LEVER)));
    }

    @Test
    void anyBlockAnswersToTheMainHandsRightClickAndToNoEchoOfIt() {
        enterChamber("touch: [{ at: wall, run: message Hollow }, { at: button, run: message Tick }]");
        use(Action.LEFT_CLICK_BLOCK, Spot.WALL, EquipmentSlot.HAND);
        use(Action.RIGHT_CLICK_BLOCK, Spot.WALL, EquipmentSlot.OFF_HAND);
        sandbox.tick(A_WHILE);
        assertEquals(0, heard("Hollow"));

        // For the item in hand, Paper traces the click by itself, and may find another block.
        use(Action.RIGHT_CLICK_BLOCK, Spot.WALL, EquipmentSlot.HAND);
        use(Action.RIGHT_CLICK_BLOCK, Spot.BUTTON, EquipmentSlot.HAND);
        sandbox.tick(A_WHILE);
        assertEquals(List.of(1L, 0L), List.of(heard("Hollow"), heard("Tick")));
    }

    @Test
    void aClickOnALeverDrinksNoFlask() {
        writeChamber("touch: { at: lever, run: message Clunk }");
        writeDungeon("floors: endless\ngear: synced");
        start();
        walkIn();
        ann.player().setHealth(5);
        ann.select(slotOf(Material.HONEY_BOTTLE));
        click(Spot.LEVER);
        assertEquals(List.of(1L, 3), List.of(heard("Clunk"), count(Material.HONEY_BOTTLE)));
        click(Spot.WALL);
        assertEquals(2, count(Material.HONEY_BOTTLE));
    }

    @Test
    void aPlatePlaysAtEachStepOntoItAndNotForAClickOrForStandingThere() {
        enterChamber("touch: { at: plate, run: message Creak }");
        click(Spot.PLATE);
        assertEquals(0, heard("Creak"));
        for (int steps = 1; steps <= 2; steps++) {
            ann.walkTo(place(Spot.PLATE).add(-2, 0, 0));
            ann.walkTo(place(Spot.PLATE));
            sandbox.tick(40);
            assertEquals(steps, heard("Creak"));
        }
    }

    @Test
    void aChestOpensNoInventoryAndGivesEachWhoFoughtTheirOwnLootOnce() {
        writeChamber("chests: { at: chest, run: give diamond 2 }\nwaves: { mobs: { type: zombie, count: 2 } }");
        start();
        FakePlayer bob = enterWithBob();
        findCorner();
        click(Spot.CHEST);
        assertEquals(1, heard("The chest opens once the monsters are gone"));

        bob.slay(mobs().getFirst());
        mobs().forEach(this::slay);
        awaitChat(ann, "Floor cleared");
        for (FakePlayer player : List.of(ann, bob, ann)) {
            player.rightClick(block(Spot.CHEST));
            assertFalse(player.hasMenu());
            sandbox.tick(A_WHILE);
        }
        awaitStore();
        assertEquals(List.of(2, 2), List.of(count(Material.DIAMOND), count(bob, Material.DIAMOND)));
        assertEquals(1, heard("You have emptied this chest"));
    }

    @Test
    void anNpcAnswersEachClickOnceAndDoesNothingOfItsOwn() {
        enterChamber("npcs: { at: keeper, name: Keeper, run: message Welcome }");
        List<PlayerInteractEntityEvent> clicks = sandbox.record(PlayerInteractEntityEvent.class);
        LivingEntity npc = npc();
        assertEquals("Keeper", npc.getCustomName());
        for (int times = 1; times <= 2; times++) {
            ann.rightClick(npc);
            sandbox.tick(A_WHILE);
            assertEquals(times, heard("Welcome"));
        }
        assertEquals(List.of(true), clicks.stream().map(PlayerInteractEntityEvent::isCancelled).distinct().toList());
    }

    @Test
    void nothingHurtsOrMovesAnNpcAndTheDoorsOpenWithItThere() {
        enterChamber("npcs: { at: keeper }\nwaves: { mobs: { type: creeper } }");
        LivingEntity npc = npc();
        Location post = npc.getLocation();
        sandbox.tickUntil(() -> mobs().stream().anyMatch(mob -> !mob.equals(npc)));
        double health = npc.getHealth();

        ann.attack(npc);
        npc.damage(5);
        ann.walkTo(place(Spot.ENTRY));
        ann.player().setInvulnerable(true);
        mobs().stream().filter(mob -> !mob.equals(npc)).forEach(sandbox.mobs()::explode);
        sandbox.mobs().thaw();
        awaitChat(ann, "Floor cleared");

        assertTrue(npc.isValid());
        assertEquals(List.of(health, 0.0), List.of(npc.getHealth(), npc.getLocation().distanceSquared(post)));
    }

    @Test
    void aScriptTeleportsAPlayerWithinTheRoom() {
        enterChamber("touch: { at: lever, run: teleport far }");
        click(Spot.LEVER);
        assertEquals(0, ann.location().distanceSquared(place(Spot.FAR)), 1e-6);
        assertTrue(ann.walkTo(place(Spot.ENTRY)));
    }

    @Test
    void aPlayerComesBackAtTheirCheckpointUntilTheirLivesAreSpent() {
        enterChamber("touch: { at: lever, run: checkpoint far lives=1 }\nwaves: { mobs: { type: zombie } }");
        click(Spot.LEVER);
        sandbox.mobs().kill(ann.player());
        awaitChat(ann, "comes back at the checkpoint");
        sandbox.tickUntil(() -> !ann.player().isDead());
        sandbox.tick(A_WHILE);
        assertEquals(0, ann.location().distanceSquared(place(Spot.FAR)), 1e-6);
        assertEquals(GameMode.ADVENTURE, ann.player().getGameMode());

        sandbox.mobs().kill(ann.player());
        awaitHome();
    }

    @ParameterizedTest
    @EnumSource
    void theNextPartyFindsEveryChangedBlockAsItWasBuilt(Ending ending) {
        writeChamber("touch: { at: lever, once: true, run: [block wall air, block far gold_block] }\n"
                + "waves: { mobs: { type: zombie } }");
        // With no next floor, no second copy of the room is built.
        writeDungeon("floors: 1");
        start();
        walkIn();
        click(Spot.LEVER);
        List<Object> changed = List.of(Material.AIR, Material.GOLD_BLOCK, true);
        assertEquals(changed, scenery());
        Location first = corner;

        switch (ending) {
            case LEAVE -> ann.run("cd leave");
            case RESTART -> sandbox.stop();
            case CRASH -> crashAfterASave();
            case RELOAD -> sandbox.reloadPlugins();
        }
        if (ending == Ending.RESTART || ending == Ending.CRASH) {
            comeBack();
        }
        awaitHome();
        ann = sandbox.join("Bob");
        walkIn();

        assertEquals(0, distance(first, corner), "another plot would prove nothing");
        assertEquals(List.of(Material.BRICKS, Material.AIR, false), scenery());
        click(Spot.LEVER);
        assertEquals(changed, scenery());
    }

    private List<Object> scenery() {
        return List.of(block(Spot.WALL).getType(), block(Spot.FAR).getType(), isPowered(Spot.LEVER));
    }
}
