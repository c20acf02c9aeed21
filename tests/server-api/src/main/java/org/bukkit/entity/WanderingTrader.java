package org.bukkit.entity;

public interface WanderingTrader extends Ageable {
}
