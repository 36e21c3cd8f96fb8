// What grows in each biome, and which lamp lights its streets.
#pragma once

#include "view/models.h"
#include "view/palette.h"

// One of a list, whose shares add up to a hundred.
typedef struct {
    int share;
    ModelPart part;
    const uint32_t
        *colours;  // a Swatch, or NULL for a tree's foliage or a plant's blossom in its town
    double size;   // a tree's share of its object's height, or a plant's least scale
    Leaves leaves; // of a tree
} PlantKind;

// Plants of one kind that grow together.
typedef struct {
    PlantKind kind;
    int count[2];  // a range
    double radius; // metres
    int bush;      // in a hundred have one among them
} Clump;

typedef struct {
    const PlantKind *town_trees, *wild_trees; // for TREE_ANY
    const PlantKind *bushes;
    const Clump *garden, *wild;
    int wild_cover; // in a hundred tries for a clump succeed, away from roads
    ModelPart lamp;
} Flora;

extern const Flora FLORAS[BIOME_COUNT];

// By TreeSpecies, but for TREE_ANY.
extern const PlantKind SPECIES[];

// A list of one takes no random number.
const PlantKind *plant_kind_pick(const PlantKind *kinds, Random *random);
const Clump *clump_pick(const Clump *clumps, Random *random);
