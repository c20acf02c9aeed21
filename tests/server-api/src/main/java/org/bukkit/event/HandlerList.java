package org.bukkit.event;

/** Only its identity counts: events that share one are heard by the same listeners. */
public class HandlerList {
}
