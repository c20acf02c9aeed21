package dev.cinderdeep.scenarios;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cinderdeep.sandbox.harness.Schematic;
import dev.cinderdeep.sandbox.harness.Schematic.Shape;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.bukkit.Bukkit;
import org.bukkit.DyeColor;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.block.Banner;
import org.bukkit.block.Container;
import org.bukkit.block.Sign;
import org.bukkit.block.Skull;
import org.bukkit.block.Structure;
import org.bukkit.block.banner.Pattern;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;
import org.bukkit.entity.Item;
import org.bukkit.event.entity.ItemSpawnEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.profile.PlayerProfile;
import org.bukkit.profile.PlayerTextures;
import org.junit.jupiter.api.Test;

class BuildsTest extends BenchScenario {
    private static final String SKIN = "http://textures.minecraft.net/texture/ab12";
    private static final int SIDE = 128;

    @Test
    void signsBannersAndHeadsOutliveASaveAndAChestComesEmpty() throws IOException {
        start();
        open();
        decorate();
        save();
        reloadAndEnter();
        assertDecorated();
    }

    @Test
    void aCaptureKeepsDecorationsAndMarkersAndLetsItsChunksGo() throws IOException {
        start();
        entry = new Location(sandbox.world(), -1008, home.getY(), -1006);
        decorate();
        Structure marker = (Structure) set(block(0, 0, 0), "structure_block[mode=data]").getState();
        marker.setMetadata("entry");
        marker.update(false, false);
        sandbox.tickUntil(() -> !sandbox.world().isChunkLoaded(-63, -63));

        sandbox.console("op Ann");
        ann.run("cd admin room capture pit far -1014 -70 -1012 -1002 -55 -1003");
        awaitBench();
        assertEquals(List.of(block(0, 0, 0)), labelled("Entry"));
        assertDecorated();
        assertEquals(Set.of(), sandbox.world().chunks().ticketed());
    }

    @Test
    void aCaptureOfNoWorldSaysSo() {
        start();
        sandbox.console("op Ann");
        ask(ann, "cd admin room capture pit far 0 0 0 5 5 5 combat nowhere", "couldn't be read");
        assertFalse(isInside());
    }

    @Test
    void aPlotKeepsAndSpillsNothingOfItsLastRoom() throws IOException {
        start();
        open();
        set(block(-2, 0, -2), "oak_sign");
        set(block(2, 0, -3), "chest");
        save();
        decorate();
        Location first = entry;
        ask(ann, "cd admin room discard", "dropped");
        awaitHome();
        List<ItemSpawnEvent> spills = sandbox.record(ItemSpawnEvent.class);
        open();
        assertEquals(0, first.distanceSquared(entry));
        assertEquals("", ((Sign) block(-2, 0, -2).getState()).getSide(Side.FRONT).getLines()[0]);
        assertNull(((Container) block(2, 0, -3).getState()).getInventory().getItem(0));
        assertTrue(spills.stream().allMatch(ItemSpawnEvent::isCancelled));
        assertEquals(List.of(), sandbox.entities(Item.class));
    }

    @Test
    void aStateOfAnotherVersionKeepsThePropertiesThatThisServerKnows() {
        writeSchematic(9, List.of("minecraft:air", "minecraft:stone",
            "minecraft:oak_stairs[facing=east,glossy=true,half=top,shape=round]"),
            (x, y, z) -> y == 0 ? 1 : x == 5 && y == 1 && z == 7 ? 2 : 0);
        start();
        open();
        assertEquals(Bukkit.createBlockData("oak_stairs[facing=east,half=top]"), block(1, 0, 0).getBlockData());
    }

    @Test
    void aRoomOf128CubedIsBuiltAndSavedBlockForBlock() throws IOException {
        List<String> palette = List.of("minecraft:air", "minecraft:stone", "minecraft:glass", "minecraft:bricks");
        Shape lattice = (x, y, z) -> y == 0 ? 1 : y > 4 && (x + 3 * y + 7 * z) % 29 == 0 ? 2 + x % 2 : 0;
        writeSchematic(SIDE, palette, lattice);
        start();
        open();
        save();
        CompoundBinaryTag saved = BinaryTagIO.unlimitedReader()
            .read(sandbox.file(ROOM + "room.schem"), BinaryTagIO.Compression.GZIP);
        byte[] indices = new byte[palette.size()];
        palette.forEach(state -> indices[palette.indexOf(state)] = (byte) saved.getCompound("Palette").getInt(state));
        assertArrayEquals(new Schematic(SIDE, SIDE, palette, (x, y, z) -> indices[lattice.at(x, y, z)]).blocks(),
            saved.getByteArray("BlockData"));
        assertTrue(Files.exists(sandbox.file(ROOM + "previous/room.schem")));
    }

    @Test
    void aLargeRoomThatIsClosedWhileItArrivesHoldsUpNothing() {
        writeSchematic(SIDE, List.of("minecraft:air", "minecraft:stone"), (x, y, z) -> y == 0 ? 1 : y > 4 ? x % 2 : 0);
        start();
        sandbox.console("op Ann");
        ask(ann, "cd admin room open pit pit", "Opening");
        sandbox.tickUntil(() -> sandbox.world("cinderdeep").chunks().ticketed().size() == 81, 30);
        ask(ann, "cd admin room close", "left the bench");
        sandbox.tickUntil(() -> sandbox.world("cinderdeep").chunks().ticketed().isEmpty());
        ann.run("cd admin room new pit yard");
        awaitBench();
        assertEquals(List.of(block(0, 0, 0)), labelled("Entry"));
    }

    private void writeSchematic(int side, List<String> palette, Shape shape) {
        sandbox.write(ROOM + "room.yml", "type: combat\nmarkers: { entry: [4, 1, 7], doors: [[4, 1, 1]] }");
        new Schematic(side, side, palette, shape).writeTo(sandbox.file(ROOM + "room.schem"));
    }

    private void decorate() throws IOException {
        Sign sign = (Sign) set(block(-2, 0, -2), "oak_sign").getState();
        sign.getSide(Side.FRONT).setLine(0, "§c深渊");
        sign.getSide(Side.FRONT).setGlowingText(true);
        sign.getSide(Side.BACK).setLine(3, "Turn back");
        sign.getSide(Side.BACK).setColor(DyeColor.LIGHT_BLUE);
        Banner banner = (Banner) set(block(-2, 0, -3), "white_banner").getState();
        banner.setPatterns(
            List.of(new Pattern(DyeColor.RED, Registry.BANNER_PATTERN.get(NamespacedKey.minecraft("stripe_top")))));
        PlayerProfile profile = sandbox.server().createPlayerProfile(UUID.randomUUID(), null);
        PlayerTextures textures = profile.getTextures();
        textures.setSkin(URI.create(SKIN).toURL());
        profile.setTextures(textures);
        Skull skinned = (Skull) set(block(2, 0, -1), "player_head").getState();
        skinned.setOwnerProfile(profile);
        Skull named = (Skull) set(block(2, 0, -2), "player_head").getState();
        named.setOwnerProfile(sandbox.server().createPlayerProfile(null, "Bob"));
        List.of(sign, banner, skinned, named).forEach(state -> state.update(false, false));
        ((Container) set(block(2, 0, -3), "chest").getState()).getInventory().addItem(new ItemStack(Material.DIAMOND));
    }

    private void assertDecorated() {
        SignSide front = ((Sign) block(-2, 0, -2).getState()).getSide(Side.FRONT);
        SignSide back = ((Sign) block(-2, 0, -2).getState()).getSide(Side.BACK);
        assertEquals(List.of("§c深渊", DyeColor.BLACK, true),
            List.of(front.getLines()[0], front.getColor(), front.isGlowingText()));
        assertEquals(List.of("Turn back", DyeColor.LIGHT_BLUE, false),
            List.of(back.getLines()[3], back.getColor(), back.isGlowingText()));
        assertEquals(List.of("RED minecraft:stripe_top"), ((Banner) block(-2, 0, -3).getState()).getPatterns().stream()
            .map(layer -> layer.getColor() + " " + layer.getPattern().getKey()).toList());
        assertEquals(SKIN, ((Skull) block(2, 0, -1).getState()).getOwnerProfile().getTextures().getSkin().toString());
        assertEquals("Bob", ((Skull) block(2, 0, -2).getState()).getOwnerProfile().getName());
        assertNull(((Container) block(2, 0, -3).getState()).getInventory().getItem(0));
    }
}
