#include "world/world_def.h"

#include "world/osm/file/extract.h"

WorldDef world_def_copy(const WorldDef *def)
{
    WorldDef copy = *def;
    copy.path = g_strdup(def->path);
    return copy;
}

void world_def_free(WorldDef *def)
{
    g_clear_pointer(&def->path, g_free);
}

bool world_def_equal(const WorldDef *a, const WorldDef *b)
{
    if (!a->path || !b->path)
        return a->path == b->path && seed_equal(a->seed, b->seed);
    g_autofree char *first = g_canonicalize_filename(a->path, NULL);
    g_autofree char *second = g_canonicalize_filename(b->path, NULL);
    return g_str_equal(first, second);
}

World *world_load(const WorldDef *def, GError **error)
{
    return def->path ? world_open(def->path, def->town, error)
                     : world_generate(def->seed.land, def->seed.number);
}

Seed world_seed(const World *world)
{
    Seed seed = {.number = world_source(world)->seed};
    land_parse(world_source(world)->land, &seed.land, NULL);
    return seed;
}

const Town *world_home_town(World *world)
{
    return world_town_at(world, world_source(world)->start.position);
}

bool world_file_is_town(const char *path)
{
    return osm_file_is_recognised(path);
}
