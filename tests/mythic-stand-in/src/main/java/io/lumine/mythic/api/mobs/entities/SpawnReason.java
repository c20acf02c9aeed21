package io.lumine.mythic.api.mobs.entities;

public enum SpawnReason {
    OTHER, SUMMON
}
