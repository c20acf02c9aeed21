package org.bukkit.entity;

public interface IronGolem extends Mob {
}
