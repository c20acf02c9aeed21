package dev.cinderdeep.sandbox;

import dev.cinderdeep.sandbox.harness.FakePlayer;
import dev.cinderdeep.sandbox.harness.Sandbox;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.WorldCreator;
import org.bukkit.WorldType;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A server with one player, Alex, standing at the spawn among frozen mobs. */
abstract class SandboxTest {
    Sandbox sandbox;
    FakePlayer alex;

    @BeforeEach
    void start() {
        sandbox = Sandbox.with();
        sandbox.world().setDifficulty(Difficulty.NORMAL);
        sandbox.world().setTime(18_000);
        sandbox.mobs().freeze();
        alex = sandbox.join("Alex");
    }

    @AfterEach
    void stop() {
        sandbox.close();
    }

    Location at(double x, double z) {
        return sandbox.world().getSpawnLocation().add(x, 0, z);
    }

    <T extends Entity> T spawn(Class<T> type, double x) {
        return sandbox.mobs().spawn(type, at(x, 0));
    }

    World voidWorld() {
        return sandbox.server()
            .createWorld(new WorldCreator("void").type(WorldType.FLAT).generatorSettings("{\"layers\":[]}"));
    }

    static AttributeModifier times(double multiplier) {
        return new AttributeModifier(NamespacedKey.fromString("test:health"), multiplier - 1,
            AttributeModifier.Operation.MULTIPLY_SCALAR_1, EquipmentSlotGroup.ANY);
    }
}
