package org.bukkit.block.sign;

import org.bukkit.material.Colorable;

public interface SignSide extends Colorable {
    String[] getLines();

    void setLine(int index, String line);

    boolean isGlowingText();

    void setGlowingText(boolean glowing);
}
