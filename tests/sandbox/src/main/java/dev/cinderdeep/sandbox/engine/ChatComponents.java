package dev.cinderdeep.sandbox.engine;

import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.kyori.adventure.text.format.TextDecoration.State;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.TextComponent;
import org.jspecify.annotations.Nullable;

/** Converts Spigot's chat components to the protocol's. */
public final class ChatComponents {
    private ChatComponents() {
    }

    public static Component convert(BaseComponent part) {
        if (!(part instanceof TextComponent text) || part.getHoverEvent() != null) {
            throw new NotActedOut("the chat component " + part);
        }
        List<BaseComponent> children = Objects.requireNonNullElse(part.getExtra(), List.of());
        return Component.text(text.getText()).color(colourOf(part)).clickEvent(clickOf(part))
            .decoration(TextDecoration.BOLD, State.byBoolean(part.isBoldRaw()))
            .decoration(TextDecoration.ITALIC, State.byBoolean(part.isItalicRaw()))
            .decoration(TextDecoration.UNDERLINED, State.byBoolean(part.isUnderlinedRaw()))
            .decoration(TextDecoration.STRIKETHROUGH, State.byBoolean(part.isStrikethroughRaw()))
            .decoration(TextDecoration.OBFUSCATED, State.byBoolean(part.isObfuscatedRaw()))
            .children(children.stream().map(ChatComponents::convert).toList());
    }

    private static @Nullable TextColor colourOf(BaseComponent part) {
        return part.getColorRaw() == null ? null : Text.parse(part.getColorRaw() + " ").color();
    }

    private static @Nullable ClickEvent<?> clickOf(BaseComponent part) {
        var click = part.getClickEvent();
        return click == null ? null : switch (click.getAction()) {
            case RUN_COMMAND -> ClickEvent.runCommand(click.getValue());
            case SUGGEST_COMMAND -> ClickEvent.suggestCommand(click.getValue());
            case OPEN_URL -> ClickEvent.openUrl(click.getValue());
            default -> throw new NotActedOut("the click action " + click.getAction());
        };
    }
}
