#include "world/lands/terrain/setting.h"

#include "core/geometry/rotation.h"
#include "core/geometry/smoothing.h"
#include "world/lands/terrain/patterns.h"

// Metres.
#define BELT_HALF_WIDTH 800.0 // through a sea, before bays are cut into it
#define FAR_INLAND 5000.0

static const struct {
    double spacing; // between one and the next
    double wavelength;
    double exact; // within so far of it, distances are corrected for its bends
} RIVER = {.spacing = 5300, .wavelength = 1400, .exact = 420};

static const struct {
    double half_width; // at most
    double belt_gap;   // from a belt's middle
} LAKE = {.half_width = 330, .belt_gap = 230};

static Vec2 warp(const Landform *landform, Vec2 position)
{
    Vec2 broad = {position.x + pattern_shift(landform, NOISE_WARP_X, position),
                  position.z + pattern_shift(landform, NOISE_WARP_Z, position)};
    return (Vec2){broad.x + pattern_shift(landform, NOISE_BEND_X, position),
                  broad.z + pattern_shift(landform, NOISE_BEND_Z, position)};
}

// From a number to the nearest whole one.
static double wrapped(double value)
{
    return value - floor(value + 0.5);
}

static double axis_belt_distance(double coordinate, int phase)
{
    double periods = (coordinate / REGION_SIDE_METRES - phase) / BELT_PERIOD;
    return fabs(wrapped(periods)) * (BELT_PERIOD * REGION_SIDE_METRES);
}

static double belt_distance(const Landform *landform, Vec2 warped)
{
    return fmin(axis_belt_distance(warped.x, landform->belt_phase.x),
                axis_belt_distance(warped.z, landform->belt_phase.z));
}

double setting_belt_at(const Landform *landform, Vec2 position)
{
    return belt_distance(landform, warp(landform, position));
}

// ---- The sea

// `near` is the point after the warp that makes the coves.
static double sea_shore(const Landform *landform, Vec2 near, const LandSetting *setting)
{
    double shore =
        smooth_max(pattern_shift(landform, NOISE_CONTINENT, setting->warped) + landform->land_bias,
                   BELT_HALF_WIDTH - 0.7 * setting->belt, 500);
    shore += landform->raggedness * (pattern_shift(landform, NOISE_GULFS, setting->warped) +
                                     pattern_shift(landform, NOISE_BAYS, near));
    // Near the sea, a valley is drowned.
    double valley = setting->valley;
    shore -= landform->inlet_reach * valley * (0.4 + 0.6 * valley) * smoothstep(1500, 200, shore);
    if (shore >= 0)
        return shore;
    double island =
        pattern_shift(landform, NOISE_ISLANDS, near) + lerp(-620, -360, landform->islands);
    return fmax(shore, island - 700 * smoothstep(-500, 0, shore));
}

// ---- A great river

// Metres to the right of the nearest river, across its general course. The plane is sheared and
// never folded, so no river meets another, or itself.
static double river_offset(const Landform *landform, Vec2 position)
{
    double along = vec2_dot(position, landform->grain);
    Vec2 on_axis = vec2_scale(landform->grain, along);
    double across = vec2_dot(position, vec2_right(landform->grain)) +
                    pattern_shift(landform, NOISE_WARP_X, position);
    across = RIVER.spacing * wrapped(across / RIVER.spacing);
    double phase =
        along / RIVER.wavelength + 0.45 * pattern_at(landform, NOISE_MEANDER_PHASE, on_axis);
    double swing = landform->meander * (1 + pattern_at(landform, NOISE_MEANDER_SIZE, position));
    // A sine's bends would be too sharp.
    double sine = vec2_from_turns(phase).x;
    return across + swing * sine * (1.2 - 0.2 * sine * sine);
}

static double river_shore(const Landform *landform, Vec2 position)
{
    const double step = 4;
    double offset = river_offset(landform, position), distance = fabs(offset);
    if (distance < RIVER.exact) {
        Vec2 gradient = {river_offset(landform, (Vec2){position.x + step, position.z}) - offset,
                         river_offset(landform, (Vec2){position.x, position.z + step}) - offset};
        double stretch = fmax(vec2_length(gradient) / step, 0.5);
        distance /= lerp(stretch, 1, smoothstep(landform->river_width, RIVER.exact, distance));
    }
    return distance -
           landform->river_width / 2 * (1 + 0.3 * pattern_at(landform, NOISE_BAYS, position));
}

// ---- Lakes

// They fill stretches of the valleys' floors.
static double lake_shore(const Landform *landform, Vec2 near, const LandSetting *setting)
{
    double reach = pattern_shift(landform, NOISE_LAKES, setting->warped) - landform->land_bias;
    double shore = smooth_max(setting->floor - smooth_min(reach, LAKE.half_width, 200),
                              LAKE.belt_gap - setting->belt, 150);
    return shore + 0.4 * landform->raggedness * pattern_shift(landform, NOISE_BAYS, near);
}

// A valley's floor is a zero contour, so it winds on for ever. Between massifs, the belts are
// valleys too.
static double valley_distance(const Landform *landform, const LandSetting *setting)
{
    double distance = fabs(pattern_shift(landform, NOISE_VALLEYS, setting->warped));
    if (landform->peak_height == 0)
        return distance;
    return fmax(smooth_min(distance, setting->belt, 200), 0);
}

LandSetting setting_at(const Landform *landform, Vec2 position)
{
    // Small features move the point and not the shore, so they are as large on a steep coast.
    Vec2 cove = {pattern_shift(landform, NOISE_COVES_X, position),
                 pattern_shift(landform, NOISE_COVES_Z, position)};
    cove = vec2_scale(cove, landform->raggedness);
    Vec2 near = vec2_add(position, cove);
    LandSetting setting = {.warped = vec2_add(warp(landform, position), cove), .shore = FAR_INLAND};
    setting.belt = belt_distance(landform, setting.warped);
    setting.floor = valley_distance(landform, &setting);
    setting.valley = smoothstep(landform->valley_width, 0, setting.floor);
    switch (landform->spec->water) {
    case WATER_NONE:
        break;
    case WATER_SEA:
        setting.shore = sea_shore(landform, near, &setting);
        break;
    case WATER_RIVER:
        setting.shore = river_shore(landform, position);
        break;
    case WATER_LAKES:
        setting.shore = lake_shore(landform, near, &setting);
        break;
    }
    return setting;
}
