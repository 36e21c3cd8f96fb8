#include "race/fixture.h"

#include "core/list.h"

#define LARGEST_TILE 2.0 // metres

const FixtureSpec FIXTURE_SPECS[FIXTURE_KIND_COUNT] = {
    [FIXTURE_POST] = {SOLID_LAMP, 0.8, 0.8, 8.6, 2, 1},
    [FIXTURE_CHEVRON] = {SOLID_SIGN, 2.8, 0.4, 2.2, 6, 1.6},
    [FIXTURE_DISTANCE] = {SOLID_SIGN, 2, 0.4, 2, 3.5, 1.2},
    [FIXTURE_HOARDING] = {SOLID_BENCH, 7, 0.4, 1.2, 5.5, 3},
    [FIXTURE_STAND] = {SOLID_BUILDING, 7, 8, 8.4, 8, 3.2},
    [FIXTURE_PIT] = {SOLID_BUILDING, 7, 8, 7.4, 8, 3.2},
    [FIXTURE_LAMP] = {SOLID_LAMP, 0.3, 0.3, 9, 3.5, 0.4},
    [FIXTURE_TREE] = {SOLID_TREE, 0.8, 0.8, 11, 14, 3},
    [FIXTURE_BUNNY] = {SOLID_BUNNY, 1.2, 1.2, 1.8, 7, 1},
    [FIXTURE_ROBOT] = {SOLID_ROBOT, 2.4, 2.4, 9, 11, 3},
};

void fixture_add_solids(const Fixture *fixture, Solid **solids)
{
    const FixtureSpec *spec = &FIXTURE_SPECS[fixture->kind];
    double tile = spec->width == spec->depth ? spec->width : fmin(spec->depth, LARGEST_TILE);
    int columns = (int)ceil(spec->width / tile), rows = (int)ceil(spec->depth / tile);
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
            Vec2 centre = pose_point(fixture->pose, spec->depth * ((row + 0.5) / rows - 0.5),
                                     spec->width * ((column + 0.5) / columns - 0.5));
            arrput(*solids, ((Solid){aabb_around(centre, tile / 2), fixture->height, spec->solid}));
        }
    }
}
