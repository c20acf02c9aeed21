package dev.cinderdeep.api;

import org.bukkit.event.Event;

/** Something that happened in a run. Each is called on the server thread. Listen to the subclasses. */
public abstract class RunEvent extends Event {
    private final Run run;

    RunEvent(Run run) {
        this.run = run;
    }

    public Run getRun() {
        return run;
    }
}
