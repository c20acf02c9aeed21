package dev.cinderdeep.openworld;

import dev.cinderdeep.bridge.Event;
import dev.cinderdeep.bridge.Events;
import dev.cinderdeep.server.Health;
import dev.cinderdeep.server.TickBudget;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.entity.Mob;
import org.bukkit.entity.TextDisplay;
import org.jspecify.annotations.Nullable;

/** The text over each mob that is looked at or fought. */
final class Labels {
    private static final int TICKS_AFTER_A_HIT = 100;
    private static final int TICKS_AFTER_A_LOOK = 30;
    private static final int MOST_LABELS = 256;
    /** So that a farm's crowd leaves labels for the mobs that players look at. */
    private static final int MOST_FOR_HITS = 128;
    private static final double BLOCKS_OVER_HEAD = 0.25;
    private static final double BLOCKS_OVER_NAMED_HEAD = 0.6;

    private final Events events;
    private final TickBudget budget;
    private final RoundRobin<Label> labels = new RoundRobin<>(Follower.TICKS_BETWEEN_MOVES);
    private long now;

    private static final class Label {
        final SightedMob mob;
        final Follower<TextDisplay> display = new Follower<>(TextDisplay.class, it -> it.setText(this.text));
        @Nullable String text;
        Event.@Nullable Shown reported;
        long until;

        Label(SightedMob mob) {
            this.mob = mob;
        }
    }

    Labels(Events events, TickBudget budget) {
        this.events = events;
        this.budget = budget;
    }

    void showLookedAt(SightedMob mob) {
        Label label = show(mob, TICKS_AFTER_A_LOOK, MOST_LABELS);
        if (label != null) {
            // With the gaze, whose placeholders need the health.
            report(label);
        }
    }

    void showFought(SightedMob mob) {
        show(mob, TICKS_AFTER_A_HIT, MOST_FOR_HITS);
    }

    private @Nullable Label show(SightedMob mob, int ticks, int most) {
        Label label = labels.get(mob.id);
        if (label == null && labels.size() < most) {
            label = new Label(mob);
            labels.put(mob.id, label);
        }
        if (label != null) {
            label.until = Math.max(label.until, now + ticks);
        }
        return label;
    }

    void write(UUID mob, @Nullable String text) {
        Label label = labels.get(mob);
        if (label != null && !Objects.equals(label.text, text)) {
            label.text = text;
            if (text == null) {
                label.display.remove();
            } else {
                label.display.setUpAgain();
            }
        }
    }

    /** After a change of its look. */
    void update(SightedMob mob) {
        Label label = labels.get(mob.id);
        if (mob.look.rank() == null) {
            forget(mob.id);
        } else if (label != null) {
            label.reported = null;
        }
    }

    void forget(UUID mob) {
        Label label = labels.remove(mob);
        if (label != null) {
            label.display.remove();
        }
    }

    void tick() {
        now++;
        labels.takeTurns(budget, this::follow);
    }

    private void follow(Label label) {
        Mob mob = label.mob.entity;
        if (now > label.until || !mob.isValid()) {
            forget(label.mob.id);
            return;
        }
        report(label);
        if (label.text != null) {
            label.display.moveOver(mob, mob.getCustomName() == null ? BLOCKS_OVER_HEAD : BLOCKS_OVER_NAMED_HEAD);
        }
    }

    private void report(Label label) {
        Mob mob = label.mob.entity;
        Event.Shown shown = new Event.Shown(label.mob.id, mob.getHealth(), Health.maximum(mob).getValue());
        if (!shown.equals(label.reported)) {
            label.reported = shown;
            events.add(shown);
        }
    }
}
