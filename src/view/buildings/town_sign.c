#include "view/buildings/buildings.h"

#define WALL_HEIGHT 1.0 // metres of stone under the board, and as many under the ground

void town_sign_build(BuildingSite *site)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Aabb board = aabb_grow(site->plot, -0.08);
    shape_block(mesh, material_matte(colour_hex(0xb8ac98)), site->plot, -WALL_HEIGHT, WALL_HEIGHT);
    shape_block(mesh, material_matte(colour_hex(0x246858)), board, WALL_HEIGHT,
                site->height - 0.15);
    shape_block(mesh, material_matte(colour_hex(0xf2ece0)), site->plot, site->height - 0.15,
                site->height);
    if (!site->detailed)
        return;

    Wall wall = wall_of(board, NORTH);
    Colour ink = colour_hex(0xfff8e8);
    site_add_lettering(site, wall, (WallRect){0.5, wall.length - 0.5, 2.72, 3.02}, 0.05, ink,
                       "WELCOME TO");
    site_add_lettering(site, wall, (WallRect){0.45, wall.length - 0.45, 1.6, 2.35}, 0.05, ink,
                       site->town->name);
}
