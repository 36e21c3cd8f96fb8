#include "world/lands/terrain/landform.h"

#include "core/geometry/smoothing.h"
#include "core/noise.h"
#include "world/model/stream.h"

// Each has its own pattern. The numbers are part of every seed's layout.
typedef enum {
    NOISE_WARP_X,
    NOISE_WARP_Z,
    NOISE_BEND_X,
    NOISE_BEND_Z,
    NOISE_CONTINENT,
    NOISE_GULFS,
    NOISE_BAYS,
    NOISE_COVES_X,
    NOISE_COVES_Z,
    NOISE_VALLEYS,
    NOISE_ISLANDS,
    NOISE_CLIFFS,
    NOISE_HILLS,
    NOISE_KNOLLS,
    NOISE_MOUNTAINS,
    NOISE_CRAGS,
    NOISE_WOODS,
    NOISE_COPSES,
    NOISE_DRYNESS,
    NOISE_COUNT,
} NoiseLayer;

// Metres: the size of each pattern's lattice, and how far it moves a point or the shore.
static const struct {
    double cell, reach;
} LAYERS[NOISE_COUNT] = {
    [NOISE_WARP_X] = {3000, 850},
    [NOISE_WARP_Z] = {3000, 850},
    [NOISE_BEND_X] = {800, 150},
    [NOISE_BEND_Z] = {800, 150},
    [NOISE_CONTINENT] = {5600, 3400},
    [NOISE_GULFS] = {1400, 620},
    [NOISE_BAYS] = {480, 150},
    [NOISE_COVES_X] = {190, 46},
    [NOISE_COVES_Z] = {190, 46},
    [NOISE_VALLEYS] = {2500, 2300},
    [NOISE_ISLANDS] = {720, 1050},
    [NOISE_CLIFFS] = {1000},
    [NOISE_MOUNTAINS] = {1500},
    [NOISE_CRAGS] = {330},
    [NOISE_WOODS] = {620},
    [NOISE_COPSES] = {140},
    [NOISE_DRYNESS] = {900},
};

#define BELT_HALF_WIDTH 800.0 // metres, before bays are cut into it

// Metres from the shore.
#define BEACH_WIDTH 75.0
#define CLIFF_WIDTH 26.0
#define HILLS_FROM (-100.0)
#define HILLS_FULL 470.0
#define MOUNTAINS_FROM 500.0
#define MOUNTAINS_FULL 1900.0
#define SHELF_WIDTH 420.0 // at which the sea has half its depth

#define BEACH_HEIGHT 2.6 // metres
#define SEA_DEPTH 34.0
#define VALLEY_FLOOR 0.22 // the share of the hills' height that is left there

// Where a point lies among the large features.
typedef struct {
    Vec2 warped;
    double shore;  // about the metres inland, and negative at sea
    double valley; // 1 on a valley's floor, and 0 beyond its rim
} Setting;

static double pattern(const Landform *landform, NoiseLayer layer, Vec2 position)
{
    return noise_at(landform->noise + layer, position, LAYERS[layer].cell);
}

static double shift(const Landform *landform, NoiseLayer layer, Vec2 position)
{
    return LAYERS[layer].reach * pattern(landform, layer, position);
}

// Rises from 0 towards 1, and is half way at `half`.
static double saturating(double value, double half)
{
    return value / (value + half);
}

Landform landform_new(const LandformSpec *spec, uint64_t seed, int variant)
{
    Landform landform = {0};
    Random random = stream_at(seed, STREAM_LANDFORM, (Vec2i){0, variant});
    landform.land_bias = range_pick(spec->land_bias, &random);
    landform.raggedness = range_pick(spec->raggedness, &random);
    landform.inlet_reach = range_pick(spec->inlet_reach, &random);
    landform.valley_width = range_pick(spec->valley_width, &random);
    landform.islands = range_pick(spec->islands, &random);
    landform.cliffs = range_pick(spec->cliffs, &random);
    landform.cliff_height = range_pick(spec->cliff_height, &random);
    landform.hill_height = range_pick(spec->hill_height, &random);
    landform.mountain_height = range_pick(spec->mountain_height, &random);
    landform.hill_size = range_pick(spec->hill_size, &random);
    landform.woods = range_pick(spec->woods, &random);
    landform.dryness = range_pick(spec->dryness, &random);
    landform.noise = (uint32_t)random_next(&random);
    landform.belt_phase.x = random_int(&random, 1, BELT_PERIOD - 1);
    landform.belt_phase.z = random_int(&random, 1, BELT_PERIOD - 1);
    return landform;
}

static Vec2 warp(const Landform *landform, Vec2 position)
{
    Vec2 broad = {position.x + shift(landform, NOISE_WARP_X, position),
                  position.z + shift(landform, NOISE_WARP_Z, position)};
    return (Vec2){broad.x + shift(landform, NOISE_BEND_X, position),
                  broad.z + shift(landform, NOISE_BEND_Z, position)};
}

static double axis_belt_distance(double coordinate, int phase)
{
    double periods = (coordinate / REGION_SIDE_METRES - phase) / BELT_PERIOD;
    return fabs(periods - floor(periods + 0.5)) * (BELT_PERIOD * REGION_SIDE_METRES);
}

static double belt_distance(const Landform *landform, Vec2 warped)
{
    return fmin(axis_belt_distance(warped.x, landform->belt_phase.x),
                axis_belt_distance(warped.z, landform->belt_phase.z));
}

double landform_belt_distance(const Landform *landform, Vec2 position)
{
    return belt_distance(landform, warp(landform, position));
}

bool landform_has_belt(const Landform *landform, Vec2i region, bool eastwards)
{
    return (eastwards ? region.z - landform->belt_phase.z : region.x - landform->belt_phase.x) %
               BELT_PERIOD ==
           0;
}

static Setting setting_at(const Landform *landform, Vec2 position)
{
    // Small features move the point and not the shore, so they are as large on a steep coast.
    Vec2 cove = {shift(landform, NOISE_COVES_X, position),
                 shift(landform, NOISE_COVES_Z, position)};
    cove = vec2_scale(cove, landform->raggedness);
    Vec2 near = vec2_add(position, cove), warped = vec2_add(warp(landform, position), cove);
    double shore = smooth_max(shift(landform, NOISE_CONTINENT, warped) + landform->land_bias,
                              BELT_HALF_WIDTH - 0.7 * belt_distance(landform, warped), 500);
    shore += landform->raggedness *
             (shift(landform, NOISE_GULFS, warped) + shift(landform, NOISE_BAYS, near));

    // A valley's floor is a zero contour, so it winds on for ever. Near the sea it is drowned.
    double valley =
        smoothstep(landform->valley_width, 0, fabs(shift(landform, NOISE_VALLEYS, warped)));
    shore -= landform->inlet_reach * valley * (0.4 + 0.6 * valley) * smoothstep(1500, 200, shore);

    if (shore < 0) {
        double island = shift(landform, NOISE_ISLANDS, near) + lerp(-620, -360, landform->islands);
        shore = fmax(shore, island - 700 * smoothstep(-500, 0, shore));
    }
    return (Setting){warped, shore, valley};
}

// From 0 on a low shore to 1.
static double cliffiness(const Landform *landform, Setting setting)
{
    double value = pattern(landform, NOISE_CLIFFS, setting.warped) + landform->cliffs - 0.5;
    return smoothstep(-0.05, 0.25, value) * (1 - 0.8 * setting.valley);
}

static double hills_at(const Landform *landform, Vec2 position, Setting setting)
{
    double hills =
        0.5 + 0.8 * noise_at(landform->noise + NOISE_HILLS, position, landform->hill_size);
    hills += 0.16 * noise_at(landform->noise + NOISE_KNOLLS, position, 0.4 * landform->hill_size);
    double height = landform->hill_height * smooth_max(hills, 0.04, 0.3) *
                    smoothstep(HILLS_FROM, HILLS_FULL, setting.shore) *
                    smoothstep(BEACH_WIDTH / 2, 2 * BEACH_WIDTH, setting.shore);
    double upland = smoothstep(MOUNTAINS_FROM, MOUNTAINS_FULL, setting.shore);
    if (upland > 0) {
        double fold = pattern(landform, NOISE_MOUNTAINS, setting.warped);
        double ridge = fmax(1 - 1.5 * sqrt(fold * fold + 0.004), 0);
        double crags = 1 + 0.22 * pattern(landform, NOISE_CRAGS, position);
        height += landform->mountain_height * upland * (0.2 + ridge * ridge * crags);
    }
    return height * lerp(1, VALLEY_FLOOR, setting.valley);
}

double landform_height(const Landform *landform, Vec2 position)
{
    Setting setting = setting_at(landform, position);
    double cliff = cliffiness(landform, setting), shore = setting.shore;
    if (shore < 0)
        return -SEA_DEPTH * saturating(-shore * (1 + 3 * cliff), SHELF_WIDTH);
    return 1.6 * BEACH_HEIGHT * saturating(shore, 0.6 * BEACH_WIDTH) +
           landform->cliff_height * cliff * smoothstep(0, CLIFF_WIDTH, shore) +
           hills_at(landform, position, setting);
}

Vegetation landform_vegetation(const Landform *landform, Vec2 position)
{
    Setting setting = setting_at(landform, position);
    double wood = pattern(landform, NOISE_WOODS, setting.warped) +
                  0.4 * pattern(landform, NOISE_COPSES, position) + landform->woods - 0.5;
    double dryness = landform->dryness + 0.7 * pattern(landform, NOISE_DRYNESS, position);
    return (Vegetation){
        .wood =
            smoothstep(-0.04, 0.1, wood) * smoothstep(BEACH_WIDTH, 2 * BEACH_WIDTH, setting.shore),
        .dryness = clamp(dryness - 0.3 * setting.valley, 0, 1),
        .beach = smoothstep(0.25, 0, cliffiness(landform, setting)) *
                 smoothstep(1.3 * BEACH_WIDTH, 0.9 * BEACH_WIDTH, setting.shore),
    };
}
