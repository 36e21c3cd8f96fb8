#include "view/props/flora.h"

#include "world/model/parcel.h"

static const Swatch NEEDLES = {0x3c7c50, 0x34744c, 0x48884c, 0x2e6c50, 0x50905c, 0x40805c};
static const Swatch PETALS = {0xfff8f0, 0xffd840, 0xf05848, 0xb890f0, 0xff9cc0, 0xffe880};

static const Swatch PALM_FRONDS = {0x58a840, 0x68b044, 0x4c9c48, 0x78b448, 0x54a450, 0x64a83c};
static const Swatch CYPRESS = {0x3c7844, 0x34703e, 0x488048, 0x387448, 0x4c8444, 0x306c44};
static const Swatch STONE_PINE = {0x548c40, 0x488444, 0x609444, 0x4c8c4c, 0x689840, 0x447c40};
static const Swatch OLIVE = {0x94ac74, 0x88a470, 0xa0b47c, 0x8ca87c, 0x98ac68, 0x84a068};
static const Swatch HOLM_OAK = {0x5c8844, 0x507c44, 0x6c9048, 0x588450, 0x749448, 0x4c7840};
static const Swatch CITRUS = {0x489840, 0x3c8c44, 0x54a044, 0x449448, 0x4c9c3c, 0x408c3c};
static const Swatch JACARANDA = {0xac88e8, 0xb894ec, 0x9c80e0, 0xc498e8, 0xe888c0, 0xf4d850};
static const Swatch MAQUIS = {0x688c48, 0x7c9850, 0x5c8448, 0x8ca060, 0x6c9058, 0xc8c048};
static const Swatch AGAVE = {0x7cb49c, 0x88b8a0, 0x70a890, 0x94bc94, 0x78b0a4, 0x84b488};
static const Swatch LAVENDER = {0x9878dc, 0xa484e4, 0x8c70d4, 0xac8ce0, 0x9480e0, 0xa078d8};
static const Swatch LIMESTONE = {0xd4c8b0, 0xc8bca8, 0xdcd0b8, 0xc0b4a0, 0xd0c0a0, 0xccc4b4};
static const Swatch POPPIES = {0xf04030, 0xf85038, 0xffd840, 0xf04030, 0xfff8f0, 0xffc830};

static const Swatch POPLAR = {0x64a448, 0x589c44, 0x74ac4c, 0x60a050, 0x6ca840, 0x549448};
static const Swatch WILLOW = {0x98bc58, 0xa4c460, 0x8cb454, 0x9cc064, 0x90b84c, 0xacc868};
static const Swatch OAK = {0x508c3c, 0x5c9440, 0x488440, 0x649844, 0x548c48, 0x6c9c40};
static const Swatch COPPER_BEECH = {0x8c4450, 0x984c48, 0x804458, 0xa05848, 0x884850, 0x944c54};
static const Swatch LARCH = {0x6ca850, 0x78b054, 0x64a04c, 0x84b458, 0x70a858, 0x68a448};
static const Swatch GRANITE = {0xa8acb0, 0x9ca0a8, 0xb4b4b4, 0x94989c, 0xacaca8, 0xa0a4a4};
static const Swatch GENTIANS = {0x4068e8, 0xfff8f0, 0xffd840, 0xe858a0, 0x8868e0, 0xffd840};
static const Swatch TULIPS = {0xf03838, 0xffd030, 0xf868a8, 0xfff8f0, 0xa050d8, 0xf88828};
static const Swatch CACTUS = {0x5c9c58, 0x68a45c, 0x549060, 0x70a864, 0x609854, 0x589c68};
static const Swatch YUCCA = {0x88a450, 0x94ac58, 0x7c9c50, 0xa0b05c, 0x84a05c, 0x8ca848};
static const Swatch SAGE = {0x9ca878, 0xa8b088, 0x8c9c70, 0xb4ac78, 0x94a480, 0xbca870};
static const Swatch SANDSTONE = {0xc87850, 0xd48c60, 0xb86848, 0xd89c70, 0xc07458, 0xcc845c};
static const Swatch MARIGOLDS = {0xffc828, 0xffa020, 0xffd840, 0xe868c0, 0xffc828, 0xf87838};

const PlantKind SPECIES[] = {
    [TREE_PALM] = {100, PART_TREE_PALM, PALM_FRONDS, 1, LEAVES_EVERGREEN},
    [TREE_CYPRESS] = {100, PART_TREE_CYPRESS, CYPRESS, 1, LEAVES_EVERGREEN},
    [TREE_STONE_PINE] = {100, PART_TREE_STONE_PINE, STONE_PINE, 1, LEAVES_EVERGREEN},
    [TREE_OLIVE] = {100, PART_TREE_OLIVE, OLIVE, 1, LEAVES_EVERGREEN},
    [TREE_POPLAR] = {100, PART_TREE_POPLAR, POPLAR, 1},
    [TREE_WILLOW] = {100, PART_TREE_WILLOW, WILLOW, 1},
    [TREE_OAK] = {100, PART_TREE_OAK, OAK, 1},
    [TREE_PLANE] = {100, PART_TREE_ROUND, NULL, 1},
    [TREE_APPLE] = {100, PART_TREE_APPLE, POPLAR, 1, LEAVES_BLOSSOMING},
    [TREE_SPRUCE] = {100, PART_TREE_SPRUCE, NEEDLES, 1.25, LEAVES_EVERGREEN},
    [TREE_LARCH] = {100, PART_TREE_PINE, LARCH, 1.1},
    [TREE_BIRCH] = {100, PART_TREE_BIRCH, WILLOW, 1},
    [TREE_SAGUARO] = {100, PART_TREE_SAGUARO, CACTUS, 1, LEAVES_EVERGREEN},
    [TREE_JOSHUA] = {100, PART_TREE_JOSHUA, YUCCA, 1, LEAVES_EVERGREEN},
    [TREE_MESQUITE] = {100, PART_TREE_OLIVE, YUCCA, 1, LEAVES_EVERGREEN},
};

static const Clump MEADOW_FLOWERS[] = {
    {{100, PART_FLOWERS, PETALS, 1}, .count = {5, 9}, .radius = 3.2, .bush = 30},
};

// clang-format off
const Flora FLORAS[BIOME_COUNT] = {
    [BIOME_TEMPERATE] = {
        .town_trees = (const PlantKind[]){
            {84, PART_TREE_ROUND, NULL, 1, LEAVES_BLOSSOMING},
            {16, PART_TREE_TALL, NULL, 1},
        },
        .wild_trees = (const PlantKind[]){
            {35, PART_TREE_PINE, NEEDLES, 1, LEAVES_EVERGREEN},
            {49, PART_TREE_ROUND, NULL, 1},
            {16, PART_TREE_TALL, NULL, 1},
        },
        .bushes = (const PlantKind[]){{100, PART_BUSH, NEEDLES, 1}},
        .garden = MEADOW_FLOWERS,
        .wild = MEADOW_FLOWERS,
        .wild_cover = 22,
        .lamp = PART_LAMP,
    },
    [BIOME_MEDITERRANEAN] = {
        .town_trees = (const PlantKind[]){
            {42, PART_TREE_ROUND, NULL, 1},
            {36, PART_TREE_ORANGE, CITRUS, 0.66, LEAVES_EVERGREEN},
            {22, PART_TREE_ROUND, JACARANDA, 0.92, LEAVES_EVERGREEN},
        },
        .wild_trees = (const PlantKind[]){
            {46, PART_TREE_OLIVE, HOLM_OAK, 0.85, LEAVES_EVERGREEN},
            {22, PART_TREE_ROUND, HOLM_OAK, 0.9, LEAVES_EVERGREEN},
            {20, PART_TREE_STONE_PINE, STONE_PINE, 1, LEAVES_EVERGREEN},
            {12, PART_TREE_CYPRESS, CYPRESS, 1, LEAVES_EVERGREEN},
        },
        .bushes = (const PlantKind[]){
            {65, PART_OLEANDER, NULL, 1},
            {20, PART_AGAVE, AGAVE, 1},
            {15, PART_BUSH, CITRUS, 1},
        },
        .garden = (const Clump[]){
            {{36, PART_OLEANDER, NULL, 1.1}, .count = {1, 3}, .radius = 2.4},
            {{28, PART_LAVENDER, LAVENDER, 1}, .count = {4, 6}, .radius = 1.8},
            {{14, PART_AGAVE, AGAVE, 1}, .count = {1, 3}, .radius = 2.2},
            {{22, PART_FLOWERS, POPPIES, 1}, .count = {4, 7}, .radius = 2.6},
        },
        .wild = (const Clump[]){
            {{46, PART_SCRUB, MAQUIS, 1.5}, .count = {1, 3}, .radius = 3.2},
            {{18, PART_ROCK, LIMESTONE, 1.2}, .count = {1, 3}, .radius = 2.4},
            {{9, PART_AGAVE, AGAVE, 1.2}, .count = {1, 3}, .radius = 2.4},
            {{9, PART_LAVENDER, LAVENDER, 1}, .count = {3, 6}, .radius = 2.4},
            {{18, PART_FLOWERS, POPPIES, 1}, .count = {5, 9}, .radius = 3.2},
        },
        .wild_cover = 45,
        .lamp = PART_TWIN_LAMP,
    },
    [BIOME_LOWLAND] = {
        .town_trees = (const PlantKind[]){
            {52, PART_TREE_ROUND, NULL, 1, LEAVES_BLOSSOMING},
            {22, PART_TREE_TALL, NULL, 1},
            {18, PART_TREE_BIRCH, WILLOW, 1},
            {8, PART_TREE_OAK, COPPER_BEECH, 0.9, LEAVES_EVERGREEN},
        },
        .wild_trees = (const PlantKind[]){
            {55, PART_TREE_OAK, OAK, 0.9},
            {45, PART_TREE_ROUND, OAK, 1},
        },
        .bushes = (const PlantKind[]){
            {60, PART_BUSH, OAK, 1},
            {40, PART_OLEANDER, NULL, 1},
        },
        .garden = (const Clump[]){
            {{70, PART_FLOWERS, TULIPS, 1}, .count = {5, 9}, .radius = 2.2, .bush = 30},
            {{30, PART_OLEANDER, NULL, 1}, .count = {1, 3}, .radius = 2.2},
        },
        .wild = (const Clump[]){
            {{50, PART_FLOWERS, PETALS, 1}, .count = {5, 9}, .radius = 3.2, .bush = 20},
            {{25, PART_FLOWERS, POPPIES, 1}, .count = {6, 10}, .radius = 3.2},
            {{25, PART_SCRUB, OAK, 1.4}, .count = {1, 2}, .radius = 2.4},
        },
        .wild_cover = 30,
        .lamp = PART_TWIN_LAMP,
    },
    [BIOME_ALPINE] = {
        .town_trees = (const PlantKind[]){
            {45, PART_TREE_BIRCH, WILLOW, 1},
            {35, PART_TREE_SPRUCE, NEEDLES, 1.1, LEAVES_EVERGREEN},
            {20, PART_TREE_ROUND, NULL, 0.9, LEAVES_BLOSSOMING},
        },
        .wild_trees = (const PlantKind[]){
            {100, PART_TREE_SPRUCE, NEEDLES, 1.2, LEAVES_EVERGREEN},
        },
        .bushes = (const PlantKind[]){{100, PART_BUSH, NEEDLES, 1}},
        .garden = (const Clump[]){
            {{100, PART_FLOWERS, GENTIANS, 1}, .count = {5, 9}, .radius = 2.6, .bush = 30},
        },
        .wild = (const Clump[]){
            {{36, PART_ROCK, GRANITE, 1.7}, .count = {1, 3}, .radius = 2.8},
            {{46, PART_FLOWERS, GENTIANS, 1}, .count = {6, 10}, .radius = 3.2},
            {{18, PART_SCRUB, NEEDLES, 1.3}, .count = {1, 2}, .radius = 2.4},
        },
        .wild_cover = 36,
        .lamp = PART_TWIN_LAMP,
    },
    [BIOME_DESERT] = {
        .town_trees = (const PlantKind[]){
            {60, PART_TREE_PALM, PALM_FRONDS, 1.3, LEAVES_EVERGREEN},
            {40, PART_TREE_OLIVE, YUCCA, 0.6, LEAVES_EVERGREEN},
        },
        .wild_trees = (const PlantKind[]){
            {100, PART_TREE_JOSHUA, YUCCA, 0.6, LEAVES_EVERGREEN},
        },
        .bushes = (const PlantKind[]){
            {40, PART_AGAVE, AGAVE, 1.2},
            {35, PART_PRICKLY_PEAR, CACTUS, 1.1},
            {25, PART_OLEANDER, NULL, 1},
        },
        .garden = (const Clump[]){
            {{30, PART_AGAVE, AGAVE, 1.2}, .count = {1, 3}, .radius = 2.2},
            {{30, PART_BARREL_CACTUS, CACTUS, 1}, .count = {2, 4}, .radius = 1.8},
            {{20, PART_ROCK, SANDSTONE, 1}, .count = {1, 3}, .radius = 2},
            {{20, PART_OLEANDER, NULL, 1}, .count = {1, 2}, .radius = 2},
        },
        .wild = (const Clump[]){
            {{40, PART_SCRUB, SAGE, 0.9}, .count = {2, 4}, .radius = 3.2},
            {{22, PART_ROCK, SANDSTONE, 1.5}, .count = {1, 3}, .radius = 2.6},
            {{18, PART_PRICKLY_PEAR, CACTUS, 1.3}, .count = {1, 3}, .radius = 2},
            {{12, PART_BARREL_CACTUS, CACTUS, 1.1}, .count = {1, 4}, .radius = 2},
            {{8, PART_FLOWERS, MARIGOLDS, 1}, .count = {4, 8}, .radius = 3},
        },
        .wild_cover = 45,
        .lamp = PART_LAMP,
    },
};
// clang-format on

static int roll_for(const PlantKind *first, Random *random)
{
    return first->share < 100 ? random_int(random, 0, 99) : 0;
}

const PlantKind *plant_kind_pick(const PlantKind *kinds, Random *random)
{
    for (int roll = roll_for(kinds, random); roll >= kinds->share; kinds++)
        roll -= kinds->share;
    return kinds;
}

const Clump *clump_pick(const Clump *clumps, Random *random)
{
    for (int roll = roll_for(&clumps->kind, random); roll >= clumps->kind.share; clumps++)
        roll -= clumps->kind.share;
    return clumps;
}
