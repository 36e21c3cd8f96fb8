#include "world/lands/landmarks/waterfront.h"

#include <glib.h>

#include "core/list.h"

// All are metres.
#define LAMP_SPACING 26.0
#define BERTH_WIDTH 5.5 // that a small boat takes along a jetty
#define JETTY_WIDTH 5.0
#define JETTY_LEVEL (SEA_LEVEL + 1.2)
#define GANGWAY 14.0 // from a quay down to a jetty

static const struct {
    double quay;       // from the entrance to the water
    double mole;       // the width of the container berth
    double breakwater; // likewise
    double jetty_spacing;
    double crane_spacing;
    double longest_ship;
} HARBOUR = {.quay = 46,
             .mole = 42,
             .breakwater = 9,
             .jetty_spacing = 40,
             .crane_spacing = 36,
             .longest_ship = 140};

static const struct {
    Vec2 size;
    double height, gap;
} CONTAINER = {.size = {2.5, 12}, .height = 2.6, .gap = 0.3};

static const struct {
    Vec2 size;
    double eaves, ridge;
} WAREHOUSE = {.size = {14, 18}, .eaves = 7.5, .ridge = 11};

static const struct {
    double forecourt; // from the entrance to the pier itself
    double half_neck;
    double head; // its length
    double chamfer;
} PIER = {.forecourt = 14, .half_neck = 8, .head = 64, .chamfer = 13};

// Evenly between two points, about so many metres apart.
static void add_prop_row(Builder *builder, SolidKind kind, PlotPoint from, PlotPoint to,
                         double spacing, double facing)
{
    double count =
        floor(vec2_length((Vec2){to.right - from.right, to.ahead - from.ahead}) / spacing);
    for (int i = 0; i < count; i++) {
        double t = (i + 0.5) / count;
        builder_add_prop(builder, kind,
                         (PlotPoint){lerp(from.ahead, to.ahead, t), lerp(from.right, to.right, t)},
                         facing);
    }
}

static void add_beacon(Builder *builder, PlotPoint point, double height)
{
    builder_add_landmark(builder,
                         (Landmark){LANDMARK_LIGHTHOUSE, builder_pose(builder, point, FACE_AHEAD),
                                    .base = builder->level, .height = height,
                                    .radius = 1.2 + 0.12 * height, .plinth = 1});
}

// It runs out from `root`, bends half right at `bend` metres ahead, and goes on for `arm` metres in
// each direction to a round head with a light.
static void add_breakwater(Builder *builder, PlotPoint root, double bend, double arm, double width,
                           double light_height)
{
    const double tan_22 = M_SQRT2 - 1;
    double half = width / 2, mitre = tan_22 * half, slant = half * M_SQRT1_2;
    PlotPoint outer = {bend + mitre, root.right - half}, inner = {bend - mitre, root.right + half};
    PlotPoint end = {bend + arm, root.right + arm};
    builder_add_platform(
        builder, PLATFORM_QUAY, EDGING_ROCKS,
        (PlotPoint[]){{root.ahead, outer.right}, outer, inner, {root.ahead, inner.right}}, 4);
    builder_add_platform(builder, PLATFORM_QUAY, EDGING_ROCKS,
                         (PlotPoint[]){outer,
                                       {end.ahead + slant, end.right - slant},
                                       {end.ahead - slant, end.right + slant},
                                       inner},
                         4);

    // An octagon, with the breakwater's end as one of its sides.
    double across = half / tan_22;
    PlotPoint centre = {end.ahead + across * M_SQRT1_2, end.right + across * M_SQRT1_2}, head[8];
    for (int i = 0; i < 8; i++) {
        double far = i & 1 ? across : -across, near = i & 2 ? half : -half;
        head[i] =
            (PlotPoint){centre.ahead + (i & 4 ? far : near), centre.right + (i & 4 ? near : far)};
    }
    builder_add_platform(builder, PLATFORM_QUAY, EDGING_ROCKS, head, 8);
    add_beacon(builder, centre, light_height);
    add_prop_row(builder, SOLID_LAMP, (PlotPoint){root.ahead, outer.right + 0.7},
                 (PlotPoint){bend, outer.right + 0.7}, LAMP_SPACING, FACE_RIGHT);
}

// Stern on, along both sides. `kinds` are picked from evenly.
static void add_jetty(Builder *builder, PlotPoint root, double length, const BoatKind kinds[4])
{
    builder_add_gangway(builder, root, (Vec2){JETTY_WIDTH, GANGWAY}, JETTY_LEVEL);
    root.ahead += GANGWAY;
    builder_add_rectangle(builder, PLATFORM_PIER, EDGING_BOLLARDS,
                          (PlotPoint){root.ahead, root.right - JETTY_WIDTH / 2},
                          (PlotPoint){root.ahead + length, root.right + JETTY_WIDTH / 2});
    arrlast(builder->tile->platforms).height = JETTY_LEVEL;
    for (int i = 0; (i + 2) * BERTH_WIDTH / 2 < length; i++) {
        BoatKind kind = kinds[random_int(&builder->random, 0, 3)];
        int berth = i / 2;
        double out = JETTY_WIDTH / 2 + 0.8 + BOAT_LENGTHS[kind] / 2;
        if (random_chance(&builder->random, 58))
            builder_moor_boat(builder, kind,
                              (PlotPoint){root.ahead + (berth + 0.5) * BERTH_WIDTH,
                                          root.right + (i % 2 ? out : -out)},
                              i % 2 ? FACE_RIGHT : FACE_LEFT);
    }
}

// Side by side, from a first towards the right.
static void add_container_stack(Builder *builder, PlotPoint first, int rows)
{
    for (int row = 0; row < rows; row++) {
        PlotPoint point = {first.ahead, first.right + row * (CONTAINER.size.x + CONTAINER.gap)};
        for (int tier = 0, tiers = random_int(&builder->random, 1, 3); tier < tiers; tier++) {
            Solid solid = {.height = CONTAINER.height,
                           .kind = SOLID_CONTAINER,
                           .base = builder->level + tier * CONTAINER.height};
            builder_add_box(builder, solid, point, FACE_AHEAD, CONTAINER.size, NULL);
        }
    }
}

static void add_warehouse(Builder *builder, PlotPoint point)
{
    BuildingPlan plan = {
        .eaves = WAREHOUSE.eaves, .storeys = 1, .use = USE_WORKS, .roof = ROOF_GABLED};
    builder_add_box(builder, (Solid){.height = WAREHOUSE.ridge, .base = builder->level}, point,
                    FACE_AHEAD, WAREHOUSE.size, g_memdup2(&plan, sizeof plan));
}

// Along the plot's right side, with the ship to its left.
static void add_container_berth(Builder *builder)
{
    double outer = builder->plot.width / 2, inner = outer - HARBOUR.mole;
    double end = builder->plot.length - 8, middle = (HARBOUR.quay + end) / 2 + 4;
    builder_add_rectangle(builder, PLATFORM_QUAY, EDGING_BOLLARDS, (PlotPoint){HARBOUR.quay, inner},
                          (PlotPoint){end, outer});
    double half_ship = fmin(end - HARBOUR.quay - 4, HARBOUR.longest_ship) / 2;
    Pose berth =
        builder_pose(builder, (PlotPoint){middle, inner - SHIP_HALF_BEAM - 1.5}, FACE_AHEAD);
    builder_add_landmark(builder, (Landmark){LANDMARK_SHIP, berth, .base = SEA_LEVEL, .height = 30,
                                             .radius = half_ship});

    // The cranes match, and keep clear of the ship's bridge.
    uint64_t livery = random_next(&builder->random);
    int cranes = (int)clamp(2 * half_ship / HARBOUR.crane_spacing, 2, 3);
    for (int i = 0; i < cranes; i++) {
        PlotPoint point = {middle + 10 + (i - (cranes - 1) / 2.0) * HARBOUR.crane_spacing,
                           inner + 2.5 + CRANE_LEGS.z};
        builder_add_landmark(
            builder,
            (Landmark){LANDMARK_CRANE, builder_pose(builder, point, FACE_LEFT),
                       .base = builder->level, .height = 52, .radius = 38,
                       .appearance = livery << 8 | (random_next(&builder->random) & 0xff)});
    }
    const double pitch = CONTAINER.size.z + 4;
    for (int i = 0; HARBOUR.quay + (i + 1) * pitch < end - 8; i++)
        if (random_chance(&builder->random, 80))
            add_container_stack(builder, (PlotPoint){HARBOUR.quay + (i + 0.5) * pitch, outer - 13},
                                4);
    add_prop_row(builder, SOLID_LAMP, (PlotPoint){HARBOUR.quay, outer - 15.5},
                 (PlotPoint){end, outer - 15.5}, LAMP_SPACING, FACE_LEFT);
    builder_add_prop(builder, SOLID_ROBOT, (PlotPoint){end - 5, outer - 6}, FACE_BACK);

    for (int i = 0, sheds = random_int(&builder->random, 2, 4); i < sheds; i++)
        add_warehouse(builder, (PlotPoint){4 + WAREHOUSE.size.z / 2,
                                           outer - 3 - (i + 0.5) * WAREHOUSE.size.x});
}

// Trees at the back of a quay, and lamps and benches at the front, between two distances right.
static void add_promenade(Builder *builder, double depth, double left, double right)
{
    add_prop_row(builder, SOLID_TREE, (PlotPoint){4, left}, (PlotPoint){4, right}, 12, FACE_AHEAD);
    add_prop_row(builder, SOLID_LAMP, (PlotPoint){depth - 13, left}, (PlotPoint){depth - 13, right},
                 LAMP_SPACING, FACE_AHEAD);
    add_prop_row(builder, SOLID_BENCH, (PlotPoint){6.5, left}, (PlotPoint){6.5, right}, 24,
                 FACE_AHEAD);
}

// A landmark that only gives a name to a place with no single building.
static Landmark *add_place(Builder *builder, LandmarkKind kind, double height)
{
    const Plot *plot = &builder->plot;
    return builder_add_landmark(
        builder, (Landmark){kind,
                            {plot_centre(plot), vec2_heading(plot->ahead)},
                            .base = builder->level,
                            .height = height,
                            .radius = vec2_length((Vec2){plot->width, plot->length}) / 2});
}

static void add_pavilion(Builder *builder, PlotPoint point, double radius)
{
    builder_add_landmark(
        builder, (Landmark){LANDMARK_PAVILION, builder_pose(builder, point, FACE_BACK),
                            .base = builder->level, .height = 3.2 + radius, .radius = radius});
}

Landmark *waterfront_build_harbour(Builder *builder)
{
    static const BoatKind PLEASURE_CRAFT[] = {BOAT_YACHT, BOAT_YACHT, BOAT_LAUNCH, BOAT_TRAWLER};
    double half = builder->plot.width / 2, length = builder->plot.length;
    builder_add_rectangle(builder, PLATFORM_QUAY, EDGING_BOLLARDS, (PlotPoint){0, -half},
                          (PlotPoint){HARBOUR.quay, half});
    add_container_berth(builder);
    double arm = 0.2 * length, light = random_real(&builder->random, 15, 22);
    add_breakwater(builder, (PlotPoint){HARBOUR.quay, HARBOUR.breakwater / 2 - half},
                   length - arm - 20, arm, HARBOUR.breakwater, light);

    double first = HARBOUR.jetty_spacing - half,
           last = half - HARBOUR.mole - 2 * SHIP_HALF_BEAM - 26;
    for (int i = 0; first + i * HARBOUR.jetty_spacing < last; i++)
        add_jetty(builder, (PlotPoint){HARBOUR.quay, first + i * HARBOUR.jetty_spacing},
                  length * random_real(&builder->random, 0.17, 0.27), PLEASURE_CRAFT);
    add_promenade(builder, HARBOUR.quay, 4 - half, -10);
    add_promenade(builder, HARBOUR.quay, 10, half - 62);
    for (int i = 1; i <= 2; i++)
        add_pavilion(builder, (PlotPoint){19, -half * i / 3}, 4);
    for (int i = 0; i < 3; i++)
        builder_add_prop(builder, SOLID_BUNNY, (PlotPoint){HARBOUR.quay - 3, first + 9 + 3.5 * i},
                         FACE_BACK);
    return add_place(builder, LANDMARK_HARBOUR, 52);
}

Landmark *waterfront_build_jetty(Builder *builder)
{
    static const BoatKind FISHING_BOATS[] = {BOAT_TRAWLER, BOAT_TRAWLER, BOAT_DINGHY, BOAT_LAUNCH};
    const double quay = 28, mole = 6; // metres
    double half = builder->plot.width / 2, length = builder->plot.length, arm = 0.14 * length;
    builder_add_rectangle(builder, PLATFORM_QUAY, EDGING_BOLLARDS, (PlotPoint){0, -half},
                          (PlotPoint){quay, half});
    add_breakwater(builder, (PlotPoint){quay, mole / 2 - half}, length - arm - 13, arm, mole,
                   random_real(&builder->random, 9, 13));
    add_jetty(builder, (PlotPoint){quay, half - 17}, 0.32 * length, FISHING_BOATS);
    add_warehouse(builder, (PlotPoint){1 + WAREHOUSE.size.z / 2, half - 1 - WAREHOUSE.size.x / 2});
    add_promenade(builder, quay, 1 - half, -6);
    builder_add_prop(builder, SOLID_BUNNY, (PlotPoint){quay - 3, -4}, FACE_BACK);
    return add_place(builder, LANDMARK_JETTY, 13);
}

Landmark *waterfront_build_pier(Builder *builder)
{
    double half = builder->plot.width / 2, end = builder->plot.length, neck = end - PIER.head;
    builder_add_rectangle(builder, PLATFORM_QUAY, EDGING_NONE, (PlotPoint){0, -2 * PIER.half_neck},
                          (PlotPoint){PIER.forecourt, 2 * PIER.half_neck});
    builder_add_rectangle(builder, PLATFORM_PIER, EDGING_RAILINGS,
                          (PlotPoint){PIER.forecourt, -PIER.half_neck},
                          (PlotPoint){neck, PIER.half_neck});
    PlotPoint head[8];
    for (int side = 0; side < 2; side++) {
        double sign = side ? 1 : -1;
        head[side] = (PlotPoint){neck, sign * PIER.half_neck};
        head[2 + side] = (PlotPoint){neck + PIER.chamfer, sign * half};
        head[4 + side] = (PlotPoint){end - PIER.chamfer, sign * half};
        head[6 + side] = (PlotPoint){end, sign * (half - PIER.chamfer)};
        double kerb = sign * (PIER.half_neck - 0.8), inwards = side ? FACE_LEFT : FACE_RIGHT;
        add_prop_row(builder, SOLID_LAMP, (PlotPoint){PIER.forecourt, kerb},
                     (PlotPoint){neck, kerb}, 22, inwards);
        add_prop_row(builder, SOLID_LAMP, (PlotPoint){neck + PIER.chamfer, sign * (half - 1)},
                     (PlotPoint){end - PIER.chamfer, sign * (half - 1)}, 18, inwards);
        add_pavilion(builder, (PlotPoint){PIER.forecourt / 2, sign * 1.5 * PIER.half_neck}, 3);
        add_pavilion(builder, (PlotPoint){neck + PIER.chamfer + 6, sign * (half - 11)},
                     side ? 6.5 : 4.5);
        builder_add_prop(builder, side ? SOLID_BUNNY : SOLID_ROBOT,
                         (PlotPoint){neck + 7, sign * (PIER.half_neck + 3)}, FACE_BACK);
    }
    builder_add_platform(builder, PLATFORM_PIER, EDGING_RAILINGS, head, 8);

    const double clearance = 5; // metres under its rim
    double radius = half * random_real(&builder->random, 0.85, 1.12);
    return builder_add_landmark(
        builder,
        (Landmark){LANDMARK_BIG_WHEEL, builder_pose(builder, (PlotPoint){end - 24, 0}, FACE_BACK),
                   .base = builder->level, .height = 2 * radius + clearance, .radius = radius});
}
