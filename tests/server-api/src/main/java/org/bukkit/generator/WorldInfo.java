package org.bukkit.generator;

public interface WorldInfo {
}
