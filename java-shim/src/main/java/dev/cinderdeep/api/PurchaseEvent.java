package dev.cinderdeep.api;

import java.util.UUID;
import org.bukkit.event.HandlerList;

/** A player has bought a ware in the crystal shop. The purchase is already on record. */
public final class PurchaseEvent extends ProgressEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final String ware;
    private final int price;

    public PurchaseEvent(UUID playerId, String ware, int price) {
        super(playerId);
        this.ware = ware;
        this.price = price;
    }

    /** Its id. A dungeon's ware is "dungeon/id", such as "abyss/reroll". */
    public String getWare() {
        return ware;
    }

    /** In crystals. */
    public int getPrice() {
        return price;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }
}
