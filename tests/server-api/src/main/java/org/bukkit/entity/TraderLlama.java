package org.bukkit.entity;

public interface TraderLlama extends Llama {
}
