package dev.cinderdeep.sandbox.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Reads and writes the sandbox's save files. They are NBT, in a layout of the sandbox's own. */
public final class Saves {
    private Saves() {
    }

    public static Optional<CompoundBinaryTag> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(BinaryTagIO.unlimitedReader().read(file, BinaryTagIO.Compression.GZIP));
        } catch (IOException failure) {
            throw new UncheckedIOException("Can't read " + file, failure);
        }
    }

    /** Replaces the file whole, so that a kill never leaves half of one. */
    public static void write(Path file, CompoundBinaryTag content) {
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            BinaryTagIO.writer().write(content, draft, BinaryTagIO.Compression.GZIP);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UncheckedIOException("Can't write " + file, failure);
        }
    }

    public static ListBinaryTag list(Stream<? extends BinaryTag> entries) {
        return ListBinaryTag.from(entries.toList());
    }

    public static List<CompoundBinaryTag> compounds(CompoundBinaryTag parent, String key) {
        return parent.getList(key).stream().map(CompoundBinaryTag.class::cast).toList();
    }

    public static List<String> strings(CompoundBinaryTag parent, String key) {
        return parent.getList(key).stream().map(entry -> ((StringBinaryTag) entry).value()).toList();
    }
}
