package dev.cinderdeep.sandbox.world;

import java.util.Objects;
import java.util.stream.IntStream;
import org.bukkit.DyeColor;
import org.bukkit.block.sign.Side;
import org.bukkit.block.sign.SignSide;

/** One side of a copied sign. */
record SignFace(BlockCopy sign, Side side) implements SignSide {
    private static final int LINES = 4;

    @Override
    public String[] getLines() {
        return IntStream.range(0, LINES).mapToObj(line -> sign.data.getString(side + " " + line))
            .toArray(String[]::new);
    }

    @Override
    public void setLine(int index, String line) {
        sign.data = sign.data.putString(side + " " + Objects.checkIndex(index, LINES), line);
    }

    @Override
    public boolean isGlowingText() {
        return sign.data.getBoolean(side + " glows");
    }

    @Override
    public void setGlowingText(boolean glowing) {
        sign.data = sign.data.putBoolean(side + " glows", glowing);
    }

    @Override
    public DyeColor getColor() {
        return DyeColor.valueOf(sign.data.getString(side + " color", DyeColor.BLACK.name()));
    }

    @Override
    public void setColor(DyeColor color) {
        sign.data = sign.data.putString(side + " color", color.name());
    }
}
