// Small shapes that dress a building, each in as few triangles as will do.
#pragma once

#include "view/buildings/site.h"

typedef enum { RAILING_IRON, RAILING_STONE, RAILING_GLASS, RAILING_TIMBER } RailingKind;

// A railing round three sides of a floor that sticks out of a wall. It shows only over terrain.
void ornament_add_balustrade(BuildingSite *site, RailingKind kind, Colour colour, Wall wall,
                             double floor, double depth);

// A slab whose underside slopes back to the wall, along all of it.
void ornament_add_corbel(Mesh *mesh, Vertex material, Wall wall, double floor, double depth);

// Leaves and blossom that bulge from a wall, within an oval. They show only over terrain.
void ornament_add_spray(BuildingSite *site, Colour blossom, Wall wall, WallRect rect, double out);

// A bush in flower, on a level surface. The material has the blossom's colour.
void ornament_add_shrub(Mesh *mesh, Vertex material, Vec2 centre, double radius, double floor);

void ornament_add_post(Mesh *mesh, Vertex material, Vec2 centre, double radius, double from,
                       double to);

// Striped in the material's colour and cream, over a small table.
void ornament_add_parasol(Mesh *mesh, Vertex material, Vec2 centre, double floor);

// A dome on a drum, with a finial. `drum` is the height at which the dome springs.
void ornament_add_dome(Mesh *mesh, Vertex walls, Vertex tiles, Vec2 centre, double radius,
                       double floor, double drum);

// An onion dome with a lesser one above it, over a tower of that half width. It is 7 radii high.
void ornament_add_onion(Mesh *mesh, Vertex material, Vec2 centre, double radius, double floor);
