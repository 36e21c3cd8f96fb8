#include "world/layout/furniture.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/bridges/decks.h"
#include "world/model/props.h"
#include "world/model/road_surface.h"

// Metres from a thing's middle.
static const struct {
    double tarmac, wall;
    double room;       // two things stand the sum of theirs apart
    double own_kind;   // or this far, if they are of one kind
    bool off_pavement; // it keeps that far from the pavement too
    int most;          // in a cell
    double slope;      // the steepest ground that it stands on, or 0 for any
} CLEARANCES[SOLID_KIND_COUNT] = {
    [SOLID_SIGNAL] = {.tarmac = 0.35, .wall = 0.15, .room = 1, .most = 40},
    [SOLID_LAMP] = {.tarmac = 0.45, .wall = 0.4, .room = 1, .own_kind = 11, .most = 30},
    [SOLID_TREE] =
        {.tarmac = 1.1, .wall = 2.1, .room = 1.5, .own_kind = 4.5, .most = 60, .slope = 0.8},
    [SOLID_BENCH] = {.tarmac = 1.4, .wall = 1, .room = 1, .own_kind = 4, .most = 8, .slope = 0.14},
    [SOLID_FOUNTAIN] =
        {.tarmac = 6, .wall = 6, .room = 5, .own_kind = 30, .most = 2, .slope = 0.12},
    [SOLID_BUNNY] =
        {.tarmac = 1, .wall = 0.9, .room = 1.5, .own_kind = 6, .most = 12, .slope = 0.35},
    [SOLID_ROBOT] = {.tarmac = 2.4,
                     .wall = 4,
                     .room = 3,
                     .own_kind = 20,
                     .off_pavement = true,
                     .most = 3,
                     .slope = 0.22},
    [SOLID_CONTAINER] =
        {.tarmac = 5, .wall = 4.5, .room = 3.5, .off_pavement = true, .most = 8, .slope = 0.1},
    [SOLID_SIGN] =
        {.tarmac = 3.6, .wall = 3.5, .room = 3.5, .own_kind = 30, .most = 2, .slope = 0.35},
};

#define SHORE 0.8            // metres above the water, under which nothing stands
#define SINKING 0.7          // of the fall of the ground from a thing's middle to its edge
#define WIDEST_PAVEMENT 12.0 // metres
#define GORE 0.8             // metres: a lamp needs twice this behind it, clear of any road
#define MAX_PATH_LAMPS 100   // the most along one
#define WIDEST_ROOM 30.0     // metres: the most that any of those keeps two things apart

// Metres.
static const double SPECIES_HEIGHTS[TREE_SPECIES_COUNT][2] = {
    [TREE_PALM] = {8.5, 12.5},
    [TREE_CYPRESS] = {9.5, TREE_MAX_HEIGHT},
    [TREE_STONE_PINE] = {10, TREE_MAX_HEIGHT},
    [TREE_OLIVE] = {4.5, 6.5},
    [TREE_POPLAR] = {12.5, TREE_MAX_HEIGHT},
    [TREE_WILLOW] = {8, 11},
    [TREE_OAK] = {9, 14},
    [TREE_PLANE] = {10, 12.5},
    [TREE_APPLE] = {4, 5.5},
    [TREE_SPRUCE] = {9, TREE_MAX_HEIGHT},
    [TREE_LARCH] = {9, TREE_MAX_HEIGHT},
    [TREE_BIRCH] = {7, 11},
    [TREE_SAGUARO] = {5, 10},
    [TREE_JOSHUA] = {4.5, 8},
    [TREE_MESQUITE] = {4, 6.5},
};

// Metres between the lamps of a street; none if 0.
static const double LAMP_SPACINGS[ROAD_KIND_COUNT] = {
    [ROAD_STREET] = 30, [ROAD_AVENUE] = 30, [ROAD_SLIP] = 45, [ROAD_MOTORWAY] = 50};

static const struct {
    double post, tree;      // metres from the kerb
    double avenue_tree;     // likewise, on a pavement
    double tree_heights[2]; // metres
    double both_sides;      // metres: a wider road has its lamps in pairs
    double corner;          // metres from a junction's mouth, so that cutting a corner is forgiven
    double ground;          // metres: a higher road has only signals, which stand on its parapet
    double tree_room;       // metres from a street tree to any wall
    double step_back;       // metres: the most that a mapped thing is moved, to be off the road
    double bench_view;      // metres within which a bench faces a road
} STREETS = {.post = 0.7,
             .tree = 1.5,
             .avenue_tree = 1.25,
             .tree_heights = {6.5, 8.5},
             .both_sides = 10,
             .corner = 5,
             .ground = 0.2,
             .tree_room = 4,
             .step_back = 3,
             .bench_view = 25};

// The creatures that greet the player. Lengths are in metres.
static const struct {
    int bunnies, robots, tries;
    double bunny_ahead, robot_ahead; // from the start to the first tries
    double reach, spread;            // of the first try from there, and more for each next
    double roadside;
    double clear; // round the start, where a post would stand in the camera's way
} GREETERS = {.bunnies = 6,
              .robots = 2,
              .tries = 400,
              .bunny_ahead = 16,
              .robot_ahead = 40,
              .reach = 12,
              .spread = 0.3,
              .roadside = 12,
              .clear = 8};

// The wedge ahead of a land's start in which no tree grows. Lengths are in metres.
static const struct {
    double behind, ahead;
    double aside, spread; // to each side at the car, and more for each metre ahead
} OPEN_VIEW = {.behind = 10, .ahead = 50, .aside = 14, .spread = 0.5};

static bool blocks_view(const Site *site, Vec2 position)
{
    Pose start = site->options.start;
    Vec2 offset = vec2_sub(position, start.position), forward = vec2_from_heading(start.heading);
    double ahead = vec2_dot(offset, forward);
    return site->source && ahead > -OPEN_VIEW.behind && ahead < OPEN_VIEW.ahead &&
           fabs(vec2_cross(offset, forward)) < OPEN_VIEW.aside + OPEN_VIEW.spread * ahead;
}

static bool is_crowded(const Site *site, SolidKind kind, Vec2 position)
{
    CellRange range = site_cells_touching(site, aabb_around(position, WIDEST_ROOM));
    cells_each (at, range) {
        const SiteCell *cell = site_cell(site, at);
        list_each (prop, cell->props) {
            double apart = fmax(CLEARANCES[kind].room + CLEARANCES[prop->kind].room,
                                prop->kind == kind ? CLEARANCES[kind].own_kind : 0);
            Vec2 offset = vec2_sub(prop->pose.position, position);
            if (vec2_dot(offset, offset) < apart * apart)
                return true;
        }
    }
    return false;
}

static bool is_wet(const Site *site, Vec2 position, double radius)
{
    for (int i = 0; i < 4; i++) {
        Vec2 edge = vec2_add_scaled(position, vec2_from_heading(i * TAU / 4), radius);
        if (site_zone_at(site, edge) == ZONE_WATER)
            return true;
    }
    return site_zone_at(site, position) == ZONE_WATER;
}

static bool suits_ground(const Site *site, SolidKind kind, Vec2 position)
{
    TerrainSurface ground = site_ground_at(site, position);
    return ground.height > ground.water + SHORE &&
           vec2_length(ground.slope) <= CLEARANCES[kind].slope;
}

bool furniture_fits(const Site *site, SolidKind kind, Vec2 position)
{
    if (kind == SOLID_TREE && blocks_view(site, position))
        return false;
    double margin = CLEARANCES[kind].tarmac;
    RoadGap gap = roadway_gap(&site->roadway, position, margin);
    return (CLEARANCES[kind].off_pavement ? gap.pavement : gap.tarmac) >= margin &&
           !site_building_near(site, position, CLEARANCES[kind].wall) &&
           !is_crowded(site, kind, position) && !is_wet(site, position, margin) &&
           (kind == SOLID_SIGNAL || site_zone_at(site, position) != ZONE_RESERVED) &&
           (CLEARANCES[kind].slope == 0 || suits_ground(site, kind, position));
}

// Where two roads close in on each other, the kerb's rounding takes the ground between them.
static bool is_in_gore(const Site *site, Pose lamp)
{
    return roadway_gap(&site->roadway, pose_point(lamp, -GORE, 0), GORE).tarmac < GORE;
}

// Further out, it lacks some of the roads and buildings that a thing must keep clear of.
static bool is_on_site(const Site *site, Aabb box)
{
    return aabb_touches(aabb_grow(site->bounds, site->reach / 2), box);
}

static bool is_raised(const Road *road, double along)
{
    if (!road->graded)
        return road_height_at(road, along) > STREETS.ground;
    return road->bridges &&
           road_is_bridge(road, road_surface_at(road, polyline_point(road->points, along)).segment);
}

bool furniture_place(Site *site, SiteProp prop)
{
    if (!is_on_site(site, aabb_around(prop.pose.position, 0)))
        return false;
    if (prop.kind != SOLID_SIGNAL &&
        vec2_distance(prop.pose.position, site->options.start.position) < GREETERS.clear)
        return false;
    if (prop.kind == SOLID_LAMP && is_in_gore(site, prop.pose))
        return false;
    SiteCell *cell = site_cell(site, site_cell_at(site, prop.pose.position));
    int count = 0;
    list_each (other, cell->props)
        count += other->kind == prop.kind;
    if (count >= CLEARANCES[prop.kind].most || !furniture_fits(site, prop.kind, prop.pose.position))
        return false;
    arrput(cell->props, prop);
    return true;
}

static bool place_on_parapet(Site *site, SiteProp post)
{
    Vec2 position = post.pose.position;
    if (!roadway_clears_post(&site->roadway, position, post.base, CLEARANCES[post.kind].tarmac) ||
        is_crowded(site, post.kind, position))
        return false;
    arrput(site_cell(site, site_cell_at(site, position))->props, post);
    return true;
}

// It faces the way that its traffic drives, from the kerb on that traffic's side.
static void add_signal(Site *site, const Road *road, const JunctionArm *arm)
{
    // Metres back from the stop line, and further from the kerb, to try in turn.
    static const Vec2 SHIFTS[] = {{0.6, 0}, {-1, 0}, {2, 0},   {0.6, 0.9}, {-2.5, 0},
                                  {4, 0},   {7, 0},  {0.6, 2}, {4, 2},     {11, 0}};
    bool reversed = arm->road.reversed;
    double side = site->options.keeps_left ? -1 : 1;
    for (size_t i = 0; i < G_N_ELEMENTS(SHIFTS); i++) {
        double distance = arm->stop_line + SHIFTS[i].x;
        double along = reversed ? road->length - distance : distance;
        Pose pose = polyline_pose(road->points, along);
        pose.heading += reversed ? 0 : M_PI;
        double height = road_height_at(road, along);
        bool raised = is_raised(road, along);
        double out =
            raised ? deck_half_width(road, reversed == site->options.keeps_left) - PARAPET_WIDTH / 2
                   : road->width / 2 + STREETS.post + SHIFTS[i].z;
        pose.position = pose_point(pose, 0, side * out);
        if (raised ? place_on_parapet(site, (SiteProp){SOLID_SIGNAL, pose, .base = height})
                   : furniture_place(site, (SiteProp){SOLID_SIGNAL, pose}))
            return;
    }
}

static void add_signals(Site *site, const Tile *tile)
{
    list_each (junction, tile->junctions) {
        if (!is_on_site(site, aabb_around(junction->position, WIDEST_ROOM)))
            continue;
        list_each (arm, junction->arms) {
            const Road *road = tile_road(tile, arm->road.id);
            if (arm->entry == ENTRY_SIGNAL && !arm->is_link && road->lanes[!arm->road.reversed] > 0)
                add_signal(site, road, arm);
        }
    }
}

// Beside a road, on its right if `side` is 1 and on its left if -1, and facing it.
static Pose kerbside(const Road *road, double along, double side, double from_kerb)
{
    Pose pose = polyline_pose(road->points, along);
    return (Pose){pose_point(pose, 0, side * (road->width / 2 + from_kerb)),
                  pose.heading - side * TAU / 4};
}

SiteProp furniture_tree(Pose pose, TreeSpecies species, const double heights[2], Random *random)
{
    const double *range = species == TREE_ANY ? heights : SPECIES_HEIGHTS[species];
    return (SiteProp){SOLID_TREE, pose, random_real(random, range[0], range[1]),
                      .species = species};
}

static void add_street_tree(Site *site, const Road *road, double along, double side)
{
    const TreeMix *mix = site->options.trees;
    bool on_pavement = mix && road->kind == ROAD_AVENUE && road->pavements[side < 0] > 0;
    Pose pose = kerbside(road, along, side,
                         on_pavement ? STREETS.avenue_tree
                                     : fmax(STREETS.tree, road->pavements[side < 0] + 0.8));
    Random random = site_random(site, STREAM_GARDEN, pose.position);
    if (on_pavement) {
        furniture_place(site, furniture_tree(pose, mix->avenue, STREETS.tree_heights, &random));
        return;
    }
    Zone zone = site_zone_at(site, pose.position);
    bool leafy = zone == ZONE_NONE || zone == ZONE_GARDENS || zone == ZONE_GRASS ||
                 (zone == ZONE_CENTRE && road->kind == ROAD_AVENUE);
    // A street has trees of one kind.
    TreeSpecies species = mix ? mix->street[road->id.number % TREE_CHOICES] : TREE_ANY;
    if (leafy && random_chance(&random, road->kind == ROAD_AVENUE ? 80 : 40) &&
        !site_building_near(site, pose.position, STREETS.tree_room))
        furniture_place(site, furniture_tree(pose, species, STREETS.tree_heights, &random));
}

// Metres from one end of a road, within which nothing lines it.
static double end_clearance(const Tile *tile, const Road *road, bool reversed)
{
    const Junction *junction = tile_junction(tile, reversed ? road->to : road->from);
    if (!junction)
        return 0;
    return junction_arm(junction, (DirectedRoad){road->id, reversed})->setback + STREETS.corner;
}

// A land's motorway is lit only where it passes a town.
static bool is_unlit(const Tile *tile, const Road *road, double along)
{
    bool is_remote = road->graded && road->kind == ROAD_MOTORWAY;
    list_each (town, tile->towns)
        is_remote =
            is_remote && aabb_distance(town->bounds, polyline_point(road->points, along)) > 0;
    return is_remote;
}

// Lamps at even steps, or else the trees half way between them.
static void line_street(Site *site, const Tile *tile, const Road *road, SolidKind kind)
{
    if (LAMP_SPACINGS[road->kind] == 0 || !is_on_site(site, road->bounds))
        return;
    double from = end_clearance(tile, road, false),
           length = road->length - from - end_clearance(tile, road, true);
    if (length < 0)
        return;
    int count = 1 + (int)(length / LAMP_SPACINGS[road->kind]);
    bool pairs = road->width >= STREETS.both_sides && road->lanes[0] > 0 && road->lanes[1] > 0;
    // A wide avenue of a land has two trees between each pair of lamps.
    bool doubled = kind == SOLID_TREE && site->options.trees && road->kind == ROAD_AVENUE && pairs;
    count *= doubled ? 2 : 1;
    for (int i = 0; i < count; i++) {
        double along = from + length * (i + (kind == SOLID_LAMP || doubled ? 0.5 : 1)) / count;
        if (is_raised(road, along) || is_unlit(tile, road, along))
            continue;
        double side = (i + road->id.number) % 2 ? 1 : -1;
        if (kind == SOLID_LAMP) {
            if (!furniture_place(site,
                                 (SiteProp){kind, kerbside(road, along, side, STREETS.post)}) ||
                pairs)
                furniture_place(site, (SiteProp){kind, kerbside(road, along, -side, STREETS.post)});
        } else if ((doubled || i + 1 < count) &&
                   (road->kind == ROAD_STREET || road->kind == ROAD_AVENUE)) {
            add_street_tree(site, road, along, side);
            add_street_tree(site, road, along, -side);
        }
    }
}

// Its true width is seldom known, and cars may drive on it, so each lamp tries several places.
static void light_path(Site *site, const MappedLine *path)
{
    static const double OFFSETS[] = {1, -1, 1.25, -1.25, 0.75, -0.75}; // of its half width
    double length = polyline_length(path->points);
    int count = (int)fmin(round(length / LAMP_SPACINGS[ROAD_STREET]), MAX_PATH_LAMPS);
    for (int i = 0; i < count; i++) {
        Pose middle = polyline_pose(path->points, length * (i + 0.5) / count);
        if (aabb_distance(site->bounds, middle.position) > 0)
            continue;
        for (size_t j = 0; j < G_N_ELEMENTS(OFFSETS); j++) {
            double offset = (i % 2 ? 1 : -1) * OFFSETS[j] * path->width / 2;
            Pose pose = {pose_point(middle, 0, offset), middle.heading - copysign(TAU / 4, offset)};
            if (furniture_place(site, (SiteProp){SOLID_LAMP, pose}))
                break;
        }
    }
}

static void add_mapped(Site *site, const MappedProp *mapped)
{
    Vec2 position = mapped->position;
    if (aabb_distance(site->bounds, position) > 0)
        return;
    Random random = site_random(site, STREAM_GARDEN, position);
    RoadGap gap = roadway_gap(&site->roadway, position, STREETS.bench_view);
    Vec2 to_road = vec2_unit(vec2_sub(gap.nearest, position));
    // Roads are only roughly as wide as the real ones, so what lines them may have to step back.
    double short_by = CLEARANCES[mapped->kind].tarmac + 0.1 - gap.tarmac;
    if (short_by > 0 && short_by < STREETS.step_back)
        position = vec2_add_scaled(position, to_road, -short_by);
    double height = mapped->height > 0 ? mapped->height : random_real(&random, 7, 11);
    furniture_place(site, (SiteProp){mapped->kind,
                                     {position, vec2_heading(to_road)},
                                     clamp(height, 5, TREE_MAX_HEIGHT)});
}

// Tries further and further from the start, so that a dense street still gets its share.
static void add_greeters(Site *site, SolidKind kind, int count, double first)
{
    Pose start = site->options.start;
    Random random = site_random(site, STREAM_START, (Vec2){kind, 0});
    for (int i = 0; i < GREETERS.tries && count > 0; i++) {
        double reach = GREETERS.reach + GREETERS.spread * i;
        double ahead = first + random_real(&random, 0, 1.5) * reach;
        Vec2 position = pose_point(start, ahead, random_real(&random, -0.7, 0.7) * reach);
        RoadGap gap = roadway_gap(&site->roadway, position, GREETERS.roadside);
        if (gap.tarmac >= GREETERS.roadside)
            continue;
        // Most of the way to the kerb, where no building hides it.
        Vec2 to_road = vec2_unit(vec2_sub(gap.nearest, position));
        double spare = gap.tarmac - CLEARANCES[kind].tarmac;
        position = vec2_add_scaled(position, to_road, spare - (i % 2 ? 0.05 : fabs(spare) / 3));
        if (furniture_place(site, (SiteProp){kind, {position, vec2_heading(to_road)}}))
            count--;
    }
}

void furniture_add_posts(Site *site, const Tile *roads)
{
    add_signals(site, roads);
    list_each (road, roads->roads)
        line_street(site, roads, road, SOLID_LAMP);
}

void furniture_add_greeters(Site *site)
{
    add_greeters(site, SOLID_ROBOT, GREETERS.robots, GREETERS.robot_ahead);
    add_greeters(site, SOLID_BUNNY, GREETERS.bunnies, GREETERS.bunny_ahead);
}

void furniture_add_mapped(Site *site, const TownFeatures *features)
{
    list_each (line, features->lines)
        if (line->has_lamps)
            light_path(site, line);
    list_each (prop, features->props)
        add_mapped(site, prop);
}

void furniture_add_street_trees(Site *site, const Tile *roads)
{
    list_each (road, roads->roads)
        line_street(site, roads, road, SOLID_TREE);
}

// On a slope it is sunk a little, so that its lower side does not hang in the air.
static double base_of(const Site *site, const SiteProp *prop)
{
    if (prop->base > 0)
        return prop->base;
    RoadGap gap = roadway_gap(&site->roadway, prop->pose.position, WIDEST_PAVEMENT);
    if (gap.pavement < 0)
        return (site->source ? gap.height : 0) + KERB_HEIGHT;
    TerrainSurface ground = site_ground_at(site, prop->pose.position);
    PropSize size = prop_size(prop->kind);
    return ground.height -
           SINKING * vec2_length(ground.slope) * to_metres(MAX(size.half_width, size.half_length));
}

WorldObject furniture_object(const Site *site, const SiteProp *prop)
{
    WorldObject object = {
        .solid = prop_solid(prop->kind, prop->pose),
        .heading = remainder(prop->pose.heading, TAU),
        .appearance = site_random(site, STREAM_APPEARANCE, prop->pose.position).state,
        .species = prop->species,
    };
    object.solid.base = base_of(site, prop);
    if (prop->kind == SOLID_TREE)
        object.solid.height = prop->height;
    return object;
}
