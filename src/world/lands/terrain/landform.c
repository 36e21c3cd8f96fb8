#include "world/lands/terrain/landform.h"

#include "core/geometry/rotation.h"
#include "core/geometry/smoothing.h"
#include "world/lands/terrain/arid.h"
#include "world/lands/terrain/patterns.h"
#include "world/model/stream.h"

// Metres from the shore.
#define SHORE_FLATS 75.0 // which have neither hills nor woods
#define CLIFF_WIDTH 26.0
#define HILLS_FROM (-100.0)
#define HILLS_FULL 470.0
#define MOUNTAINS_FROM 500.0
#define MOUNTAINS_FULL 1900.0

// Metres from the middle of a valley.
#define MASSIF_FROM 170.0
#define MASSIF_FULL 1250.0

#define VALLEY_FLOOR 0.22 // the share of the hills' height that is left there

static Vec2i pick_belt_phase(Random *random)
{
    Vec2i phase;
    phase.x = random_int(random, 1, BELT_PERIOD - 1);
    phase.z = random_int(random, 1, BELT_PERIOD - 1);
    return phase;
}

Landform landform_new(const LandformSpec *spec, uint64_t seed, int variant)
{
    Landform landform = {.spec = spec, .variant = variant};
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
    landform.belt_phase = pick_belt_phase(&random);
    landform.grain = vec2_from_turns(random_real(&random, 0, 1));
    landform.river_width = range_pick(spec->river_width, &random);
    landform.meander = range_pick(spec->meander, &random);
    landform.peak_height = range_pick(spec->peak_height, &random);
    landform.mesas = range_pick(spec->mesas, &random);
    landform.mesa_height = range_pick(spec->mesa_height, &random);
    landform.dune_height = range_pick(spec->dune_height, &random);
    if (spec->home_is_on_belt)
        *(random_chance(&random, 50) ? &landform.belt_phase.x : &landform.belt_phase.z) = 0;
    return landform;
}

double landform_belt_distance(const Landform *landform, Vec2 position)
{
    return setting_belt_at(landform, position);
}

bool landform_has_belt(const Landform *landform, Vec2i region, bool eastwards)
{
    return (eastwards ? region.z - landform->belt_phase.z : region.x - landform->belt_phase.x) %
               BELT_PERIOD ==
           0;
}

// From 0 on a low shore to 1.
static double cliffiness(const Landform *landform, const LandSetting *setting)
{
    double value = pattern_at(landform, NOISE_CLIFFS, setting->warped) + landform->cliffs - 0.5;
    return smoothstep(-0.05, 0.25, value) * (1 - 0.8 * setting->valley);
}

// With any mountains that rise far from the shore.
static double hills_at(const Landform *landform, Vec2 position, const LandSetting *setting)
{
    double hills =
        0.5 + 0.8 * noise_at(landform->noise + NOISE_HILLS, position, landform->hill_size);
    hills += 0.16 * noise_at(landform->noise + NOISE_KNOLLS, position, 0.4 * landform->hill_size);
    double height = landform->hill_height * smooth_max(hills, 0.04, 0.3) *
                    smoothstep(HILLS_FROM, HILLS_FULL, setting->shore) *
                    smoothstep(SHORE_FLATS / 2, 2 * SHORE_FLATS, setting->shore);
    double upland = smoothstep(MOUNTAINS_FROM, MOUNTAINS_FULL, setting->shore);
    if (upland > 0 && landform->mountain_height > 0) {
        double ridge = pattern_ridge(landform, NOISE_MOUNTAINS, setting->warped);
        double crags = 1 + 0.22 * pattern_at(landform, NOISE_CRAGS, position);
        height += landform->mountain_height * upland * (0.2 + ridge * ridge * crags);
    }
    return height * lerp(1, VALLEY_FLOOR, setting->valley);
}

// Smooth foothills steepen into spurs and gullies. Where two valleys come close, there is a saddle.
static double massif_at(const Landform *landform, Vec2 position, const LandSetting *setting)
{
    double inset = fmax(setting->floor - MASSIF_FROM, 0) / (MASSIF_FULL - MASSIF_FROM);
    if (inset == 0)
        return 0;
    double rise = smooth_min(inset * saturating(inset, 0.12), 1, 0.6);
    double spurs = pattern_ridge(landform, NOISE_SPURS, setting->warped);
    double gullies = pattern_ridge(landform, NOISE_GULLIES, position);
    double carving = lerp(1, 0.42 + 0.8 * spurs * spurs + 0.16 * gullies * spurs,
                          0.25 + 0.75 * smoothstep(0.15, 0.7, rise));
    return landform->peak_height * rise * carving *
           (1 + 0.5 * pattern_at(landform, NOISE_MASSIFS, position)) *
           smoothstep(0, 3 * SHORE_FLATS, setting->shore);
}

static double height_in(const Landform *landform, Vec2 position, const LandSetting *setting)
{
    const ShoreProfile *profile = &landform->spec->shore;
    double cliff = cliffiness(landform, setting), shore = setting->shore;
    if (shore < 0)
        return -profile->depth * saturating(-shore * (1 + 3 * cliff), profile->shelf);
    double height = 1.6 * profile->height * saturating(shore, 0.6 * profile->width) +
                    landform->cliff_height * cliff * smoothstep(0, CLIFF_WIDTH, shore) +
                    hills_at(landform, position, setting);
    if (landform->peak_height > 0)
        height =
            smooth_min(height + massif_at(landform, position, setting), TERRAIN_MAX_HEIGHT, 300);
    if (landform->mesa_height > 0)
        height =
            arid_height(landform, position, arid_setting_at(landform, position, setting), height);
    return height;
}

double landform_height(const Landform *landform, Vec2 position)
{
    LandSetting setting = setting_at(landform, position);
    return height_in(landform, position, &setting);
}

bool landform_is_loose(const Landform *landform, Vec2 position)
{
    if (landform->mesa_height == 0)
        return false;
    LandSetting setting = setting_at(landform, position);
    AridSetting arid = arid_setting_at(landform, position, &setting);
    return arid.sand > 0.1 || arid.salt > 0.85;
}

Vegetation landform_vegetation(const Landform *landform, Vec2 position)
{
    const LandformSpec *spec = landform->spec;
    LandSetting setting = setting_at(landform, position);
    double wood = pattern_at(landform, NOISE_WOODS, setting.warped) +
                  0.4 * pattern_at(landform, NOISE_COPSES, position) + landform->woods - 0.5;
    // Forest clothes a mountain's flanks, between the pastures of its valley and of its heights.
    if (spec->tree_line > 0)
        wood -=
            0.6 * setting.valley + 1.4 * smoothstep(0.7 * spec->tree_line, 1.3 * spec->tree_line,
                                                    height_in(landform, position, &setting));
    double dryness = landform->dryness + 0.7 * pattern_at(landform, NOISE_DRYNESS, position);
    Vegetation vegetation = {
        .wood =
            smoothstep(-0.04, 0.1, wood) * smoothstep(SHORE_FLATS, 2 * SHORE_FLATS, setting.shore),
        .dryness = clamp(dryness - 0.3 * setting.valley, 0, 1),
    };
    if (spec->shore.is_sandy)
        vegetation.beach =
            smoothstep(0.25, 0, cliffiness(landform, &setting)) *
            smoothstep(1.3 * spec->shore.width, 0.9 * spec->shore.width, setting.shore);
    if (landform->mesa_height > 0) {
        AridSetting arid = arid_setting_at(landform, position, &setting);
        vegetation.sand = arid.sand;
        vegetation.salt = smoothstep(0.85, 1, arid.salt);
        vegetation.wood = 0;
    }
    return vegetation;
}
