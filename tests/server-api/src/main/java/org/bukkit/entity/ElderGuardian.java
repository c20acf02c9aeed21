package org.bukkit.entity;

public interface ElderGuardian extends Guardian {
}
