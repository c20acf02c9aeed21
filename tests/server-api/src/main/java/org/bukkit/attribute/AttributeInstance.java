package org.bukkit.attribute;

import java.util.Collection;

public interface AttributeInstance {
    double getBaseValue();

    void setBaseValue(double value);

    double getValue();

    Collection<AttributeModifier> getModifiers();

    void addModifier(AttributeModifier modifier);

    void removeModifier(AttributeModifier modifier);

    void addTransientModifier(AttributeModifier modifier);
}
