package com.sk89q.worldedit.world;

public interface World {
    String getName();
}
