package org.bukkit.entity;

public interface PiglinBrute extends PiglinAbstract {
}
