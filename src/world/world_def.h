// Which world to play in: the one that a seed makes, or the real town in a file.
#pragma once

#include "core/seed.h"
#include "world/world.h"

typedef struct {
    Seed seed;
    char *path; // of a real town's file, in place of the seed; or NULL. Owned
    RealTownOptions town;
} WorldDef;

WorldDef world_def_copy(const WorldDef *def);
void world_def_free(WorldDef *def);

// Whether they name the same seed, or the same file.
bool world_def_equal(const WorldDef *a, const WorldDef *b);

// NULL if its file cannot be opened. Any thread may call it.
World *world_load(const WorldDef *def, GError **error);

// Whether a file starts as a real town's does, whatever its name.
bool world_file_is_town(const char *path);

// For a real town, its number is the hash of its content.
Seed world_seed(const World *world);

// The town that the drive starts in. A real town's bounds are those of its file.
const Town *world_home_town(World *world);

// It fills no tile but the town's own.
static inline bool world_is_home_town(World *world, const Town *town)
{
    return vec2i_equal(town->id.tile, (Vec2i){0}) &&
           feature_id_equal(town->id, world_home_town(world)->id);
}

// Whether it is the map of a real place. Its seed then makes no world, and is never shown.
static inline bool world_is_real(const World *world)
{
    return world_source(world)->origin != NULL;
}
