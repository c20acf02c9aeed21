package dev.cinderdeep.sandbox.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** A room's blocks, to be written as a Sponge schematic. */
public record Schematic(int side, int height, List<String> palette, Shape shape) {
    /** The palette index of each block. */
    public interface Shape {
        int at(int x, int y, int z);
    }

    /** The largest room that a plot holds: a floor, and over it ribs of stone that fill half of the space. */
    public static Schematic largest() {
        return new Schematic(160, 128, List.of("minecraft:air", "minecraft:stone"),
            (x, y, _) -> y == 0 || y > 4 && x % 32 < 16 ? 1 : 0);
    }

    public byte[] blocks() {
        byte[] blocks = new byte[side * height * side];
        for (int index = 0; index < blocks.length; index++) {
            blocks[index] = (byte) shape.at(index % side, index / side / side, index / side % side);
        }
        return blocks;
    }

    public void writeTo(Path file) {
        CompoundBinaryTag.Builder states = CompoundBinaryTag.builder();
        palette.forEach(state -> states.putInt(state, palette.indexOf(state)));
        try {
            BinaryTagIO.writer().write(CompoundBinaryTag.builder().putInt("Version", 2).putShort("Width", (short) side)
                .putShort("Height", (short) height).putShort("Length", (short) side).put("Palette", states.build())
                .putByteArray("BlockData", blocks()).build(), file, BinaryTagIO.Compression.GZIP);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** As the start room of a dungeon of its own, with these keys in dungeon.yml. */
    public void writeAsEntrance(Sandbox sandbox, String dungeonFolder, String keys) {
        sandbox.write(dungeonFolder + "dungeon.yml", "entry: { warm-up-seconds: 0 }\n" + keys);
        sandbox.write(dungeonFolder + "rooms/boss/room.yml", "type: boss\nsize: small");
        sandbox.write(dungeonFolder + "rooms/entrance/room.yml",
            "type: start\nmarkers: { entry: [4, 1, 7], doors: [[4, 1, 1]] }");
        writeTo(sandbox.file(dungeonFolder + "rooms/entrance/room.schem"));
    }
}
