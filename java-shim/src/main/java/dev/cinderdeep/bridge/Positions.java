package dev.cinderdeep.bridge;

import java.util.UUID;
import java.util.stream.LongStream;

/** Where a room's players and mobs are, packed as rust/base/src/wire/position.rs reads it. */
public final class Positions {
    private final LongStream.Builder words = LongStream.builder();

    public void add(UUID entity, double x, double y, double z, double yaw, double pitch) {
        words.add(entity.getMostSignificantBits()).add(entity.getLeastSignificantBits());
        for (double figure : new double[] {x, y, z, yaw, pitch}) {
            words.add(Double.doubleToRawLongBits(figure));
        }
    }

    long[] packed() {
        return words.build().toArray();
    }
}
