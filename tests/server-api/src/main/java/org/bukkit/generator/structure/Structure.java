package org.bukkit.generator.structure;

import org.bukkit.Keyed;

public abstract class Structure implements Keyed {
}
