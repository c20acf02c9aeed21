package org.bukkit.entity;

public interface SpectralArrow extends AbstractArrow {
}
