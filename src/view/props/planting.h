// Flowers and bushes. They are only for looks: no seed fixes them, and a car drives through.
#pragma once

#include "view/props/props.h"

// Asks a level where there is grass.
typedef struct {
    bool (*is_grass)(void *level, Vec2 position);
    void *level;
    bool (*is_wild)(void *level, Vec2 position); // and no lawn or field; NULL if it never is
} GrassQuery;

// Adds them to a list, on whatever grass lies in an area.
void planting_scatter(GrassQuery grass, Aabb area, const Palette *palette, Random random,
                      Prop **props);

// Adds bushes along the front of a house. The pose is the middle of that wall, facing out.
void planting_border(Pose front, double width, const Palette *palette, Random random, Prop **props);

// Adds rings of flowers round a bush.
void planting_fill_bed(Vec2 centre, double radius, const Palette *palette, Random *random,
                       Prop **props);
