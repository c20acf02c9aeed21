package org.bukkit.event.block;

public enum Action {
    LEFT_CLICK_AIR, LEFT_CLICK_BLOCK, PHYSICAL, RIGHT_CLICK_AIR, RIGHT_CLICK_BLOCK
}
