package dev.cinderdeep.bridge;

import java.util.ArrayList;
import java.util.List;

/** Events that wait for the next exchange. Applying an effect may fire more, so none goes to the core at once. */
public final class Events {
    private List<Event> waiting = new ArrayList<>();
    private boolean isExchangeWanted;

    public void add(Event event) {
        waiting.add(event);
    }

    /** For a call that leaves effects waiting in the core, which only an exchange fetches. */
    public void askForExchange() {
        isExchangeWanted = true;
    }

    public boolean needExchange() {
        return isExchangeWanted || !waiting.isEmpty();
    }

    public List<Event> takeAll() {
        List<Event> taken = waiting;
        waiting = new ArrayList<>();
        isExchangeWanted = false;
        return taken;
    }
}
