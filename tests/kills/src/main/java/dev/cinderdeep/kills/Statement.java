package dev.cinderdeep.kills;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The first word of a line from the server's process to the one that kills it. */
public enum Statement {
    /** The plugin begins to start. */
    ENABLING,
    /** Each {@link Hit} that a kill would be now. The next tick waits for a byte of input, or for its end. */
    TICK,
    /** Player, run: it is on record. */
    BEGAN,
    /** Player, run, crystals: as the player was told. */
    BANKED,
    /** Player: asks for one more power. */
    ORDERED,
    /** Player, power: as the player was told. */
    BOUGHT,
    /** Player, {@link Ware}: asks for it. */
    SHOPPED,
    /** Player, ware: was told that it is bought. */
    SOLD,
    /** Player, ware: was told that it is too dear, or sold out. */
    DECLINED,
    /** Player, thing, amount: after all is settled. */
    OWNS,
    /** Free text: something is wrong. */
    FAULT,
    /** Free text, for whoever traces a fault. */
    NOTE;

    private static final OutputStream PIPE = new FileOutputStream(FileDescriptor.out);

    /** In one unbuffered write, which a kill can't take back. */
    public void make(Object... words) {
        String rest = Arrays.stream(words).map(word -> " " + word).collect(Collectors.joining());
        try {
            PIPE.write((this + rest.replace("\n", " | ") + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException noOneListens) {
            Runtime.getRuntime().halt(1);
        }
    }
}
