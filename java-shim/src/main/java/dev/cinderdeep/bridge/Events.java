package dev.cinderdeep.bridge;

import java.util.ArrayList;
import java.util.List;

/** Events that wait for the next exchange. Applying an effect may fire more, so none goes to the core at once. */
public final class Events {
    private List<Event> waiting = new ArrayList<>();

    public void add(Event event) {
        waiting.add(event);
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    public List<Event> takeAll() {
        List<Event> taken = waiting;
        waiting = new ArrayList<>();
        return taken;
    }
}
