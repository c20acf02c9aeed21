package dev.cinderdeep.sandbox.harness;

import java.util.List;
import org.bukkit.event.inventory.ClickType;

/** A chest as the client shows it. One that is kept after it has closed sends late clicks, as a lagging client does. */
public final class FakeMenu extends FakeWindow {
    private static final int SLOTS_ABOVE_HOTBAR = 27;

    private final MenuView view;

    FakeMenu(FakePlayer player, MenuView view) {
        super(player, view.id, view.size + SLOTS_ABOVE_HOTBAR);
        this.view = view;
    }

    public String title() {
        return view.title;
    }

    /** Every slot of the chest. An empty one is air. */
    public List<Icon> slots() {
        return view.slots;
    }

    public List<Icon> icons() {
        return slots().stream().filter(icon -> !icon.type().isAir()).toList();
    }

    /** The first icon with this in its name. */
    public Icon icon(String partOfName) {
        return icons().stream().filter(icon -> icon.name().contains(partOfName)).findFirst()
            .orElseThrow(() -> new AssertionError("No icon is named " + partOfName + " in " + this));
    }

    public void click(String partOfName) {
        click(partOfName, ClickType.LEFT);
    }

    public void click(String partOfName, ClickType how) {
        click(icon(partOfName).slot(), how);
    }

    @Override
    public String toString() {
        return title() + " " + icons();
    }
}
