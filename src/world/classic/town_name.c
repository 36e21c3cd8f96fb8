#include "world/classic/town_name.h"

#include <glib.h>

#include "world/model/stream.h"

#define SIDE 7 // regions; each square of this side uses every beginning once

static const char *const BEGINNINGS[SIDE * SIDE] = {
    "Clover", "Bramble", "Thistle", "Hazel",  "Sorrel",  "Burrow",  "Fern",   "Willow", "Barley",
    "Nettle", "Heather", "Alder",   "Poppy",  "Rowan",   "Parsley", "Cotton", "Amber",  "Copper",
    "Tinker", "Maple",   "Honey",   "Acorn",  "Juniper", "Fennel",  "Pepper", "Linden", "Moss",
    "Briar",  "Daisy",   "Yarrow",  "Teasel", "Ginger",  "Pebble",  "Lark",   "Otter",  "Badger",
    "Apple",  "Cherry",  "Saffron", "Sedge",  "Holly",   "Elder",   "Piston", "Rivet",  "Kettle",
    "Button", "Whisker", "Lantern", "Marrow",
};

static const char *const ENDINGS[] = {
    "ford",  "bury", "wick",   "dale",    "field",  "bridge", "haven",  "stead",  "gate",   "combe",
    "brook", "by",   "thorpe", " Hollow", " Green", " Cross", " Downs", " Mills", " Heath", " End",
};

static const char *beginning(uint64_t seed, Vec2i region)
{
    int order[SIDE * SIDE] = {0};
    Random random = stream_at(seed, STREAM_NAME_ORDER, (Vec2i){0, 0});
    for (int i = 0; i < SIDE * SIDE; i++) {
        int other = random_int(&random, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    return BEGINNINGS[order[floor_modulo(region.x, SIDE) * SIDE + floor_modulo(region.z, SIDE)]];
}

void town_name(uint64_t seed, Vec2i region, char *name, size_t size)
{
    Random random = stream_at(seed, STREAM_NAME, region);
    g_strlcpy(name, beginning(seed, region), size);
    g_strlcat(name, ENDINGS[random_int(&random, 0, G_N_ELEMENTS(ENDINGS) - 1)], size);
}
