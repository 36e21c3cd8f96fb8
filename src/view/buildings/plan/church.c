#include "view/buildings/plan/church.h"

#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/buildings/flat_roof.h"
#include "view/buildings/plan/rooftop.h"

// Metres.
#define TOWER_JUT 0.4 // beyond the wall, so that the roof ends behind it
#define MAX_HALF_SIDE 4.2
#define TURRET_HALF_SIDE 0.9
#define MIN_DOME 3.0 // its radius
#define MAX_DOME 7.0
#define SEARCH_STEP 0.2
#define MAX_SEARCH 200.0

#define CHAPEL_AREA 130.0   // square metres
#define CAMPANILE_RISE 1.35 // times the height of a steeple's tower
#define FLOODLIGHT 60       // of 255

static const uint32_t COPPER = 0x4c9c88, LOUVRES = 0x40382f, LIT_BELFRY = 0x84582c, OAK = 0x6c4428,
                      GILT = 0xe8c050;

// The first place along the middle of the plot, from its western end, where a tower stands on it.
static bool find_tower(const Footprint *footprint, double half_side, Vec2 *centre)
{
    Vec2 size = aabb_size(footprint->plot), middle = aabb_centre(footprint->plot);
    Vec2 axis = size.x > size.z ? (Vec2){1, 0} : (Vec2){0, 1};
    if (footprint_world(footprint, axis).x < footprint->pose.position.x)
        axis = vec2_scale(axis, -1);
    double length = fmin(fmax(size.x, size.z), MAX_SEARCH);
    for (int step = 0; step * SEARCH_STEP < length; step++) {
        *centre = vec2_add_scaled(middle, axis, step * SEARCH_STEP - length / 2);
        if (footprint->plan->parts[0].base <= 0 && footprint->parts[0].outline &&
            holed_polygon_distance(&footprint->parts[0], *centre) <
                TOWER_JUT + SEARCH_STEP - half_side)
            return true;
    }
    return false;
}

// An opening with a pointed head, as a decal.
static void add_pointed(Mesh *mesh, Vertex material, Wall wall, WallRect rect, double out)
{
    double width = rect.right - rect.left, middle = rect.left + width / 2;
    double spring = rect.top - 0.7 * width;
    const vec3s corners[] = {wall_point(wall, rect.left, rect.bottom, out),
                             wall_point(wall, rect.right, rect.bottom, out),
                             wall_point(wall, rect.right, spring, out),
                             wall_point(wall, middle + 0.33 * width, spring + 0.42 * width, out),
                             wall_point(wall, middle, rect.top, out),
                             wall_point(wall, middle - 0.33 * width, spring + 0.42 * width, out),
                             wall_point(wall, rect.left, spring, out)};
    shape_face(mesh, material, corners, 7);
}

static void add_opening(Mesh *mesh, Vertex material, const PlanStyle *style, Wall wall,
                        WallRect rect, double out)
{
    (style->facade.arched ? wall_add_arch : add_pointed)(mesh, material, wall, rect, out);
}

// A campanile ends in a cupola or a low pyramid of tiles, and its church may have a dome to match.
static void add_domes(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                      Aabb tower, double eaves)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Vec2 centre = aabb_centre(tower);
    double side = aabb_size(tower).x;
    Vertex tiles = material_matte(style->roof), glazing = rooftop_glazing(&site->random);
    Vertex walls = material_night_glow(material_matte(style->stone), FLOODLIGHT);
    tiles.phong.ribs = RIB_CONTRAST;
    bool cupola = random_chance(&site->random, 55);
    shape_sides(mesh, tiles, aabb_grow(tower, 0.1 * side), eaves, aabb_around(centre, 0),
                eaves + (cupola ? 0.25 : 0.7) * side);
    if (cupola)
        ornament_add_dome(mesh, walls, glazing, centre, 0.36 * side, eaves, eaves + 0.5 * side);

    Vec2 crossing = vec2_lerp(centre, aabb_centre(footprint->plot), 1.4);
    double radius = fmin(-0.75 * holed_polygon_distance(footprint->roofs, crossing), MAX_DOME);
    if (radius > MIN_DOME && random_chance(&site->random, style->type->dome))
        ornament_add_dome(mesh, walls, glazing, crossing, radius, footprint->plan->eaves,
                          footprint->plan->eaves + 1.35 * radius);
}

static void add_spire(BuildingSite *site, Aabb tower, double eaves, Colour colour)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Vec2 centre = aabb_centre(tower);
    double side = aabb_size(tower).x, tip = eaves + random_real(&site->random, 1.6, 2.8) * side;
    Aabb waist = aabb_grow(tower, -0.14 * side);
    shape_sides(mesh, material_matte(colour), aabb_grow(tower, 0.2), eaves, waist,
                eaves + 0.2 * side);
    shape_sides(mesh, material_matte(colour), waist, eaves + 0.2 * side, aabb_around(centre, 0),
                tip);
    if (site->detailed) {
        const vec2s finial[] = {v2(0.05, tip - 0.6), v2(0.3, tip + 0.1), v2(0, tip + 1.2)};
        shape_lathe(&site->layers[LAYER_TRIM], material_gloss(colour_hex(GILT)), centre, 5, finial,
                    3);
    }
}

void church_add_tower(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    Vec2 size = aabb_size(footprint->plot), centre;
    double half = clamp(0.2 * fmin(size.x, size.z), 2, MAX_HALF_SIDE);
    if (footprint->area < CHAPEL_AREA || !find_tower(footprint, half, &centre)) {
        half = TURRET_HALF_SIDE;
        if (!find_tower(footprint, 2 * half, &centre))
            return;
    }

    Aabb tower = aabb_around(centre, half);
    double side = 2 * half, eaves = fmax(site->height + 1.4 * side, 3.6 * side);
    if (style->tradition->steeple == STEEPLE_CAMPANILE)
        eaves *= CAMPANILE_RISE;
    Vertex louvres = material_matte(colour_hex(LOUVRES));
    Vertex belfry = material_lamp(colour_hex(LIT_BELFRY));
    for (Direction face = NORTH; face <= WEST; face++) {
        Wall wall = wall_of(tower, face);
        Mesh *shell = &site->layers[LAYER_SHELL];
        facade_add_blank(site, &style->facade, wall, 0, eaves);
        for (int i = 0; i < 2; i++)
            add_opening(shell, style->tradition->steeple == STEEPLE_CAMPANILE ? belfry : louvres,
                        style, wall,
                        (WallRect){(0.24 + 0.31 * i) * side, (0.45 + 0.31 * i) * side,
                                   eaves - 0.75 * side, eaves - 0.2 * side},
                        0.12);
        if (half > TURRET_HALF_SIDE)
            landmark_add_clock(shell, wall_part(wall, 0.22 * side, 0.78 * side),
                               eaves - 1.12 * side);
    }
    if (style->tradition->steeple == STEEPLE_CAMPANILE)
        add_domes(site, footprint, style, tower, eaves);
    else if (style->tradition->steeple == STEEPLE_ONION)
        ornament_add_onion(&site->layers[LAYER_SHELL], rooftop_glazing(&site->random), centre, half,
                           eaves);
    else
        add_spire(site, tower, eaves,
                  random_chance(&site->random, 45) ? colour_hex(COPPER) : style->roof);
    if (site->detailed) {
        flat_roof_add_box_cornice(site, tower, eaves + 0.02, 0.05 * side, style->stone);
        flat_roof_add_box_cornice(site, tower, eaves - 0.8 * side, 0.025 * side, style->stone);
    }
}

static void add_buttress(Mesh *mesh, Vertex material, Wall wall, double along, double top)
{
    const double half_width = 0.3, depth = 0.45;
    vec3s sides[2][4];
    for (int i = 0; i < 4; i++) {
        const double height[] = {0, 0, top - 1, top};
        sides[0][i] = wall_point(wall, along - half_width, height[i], i % 3 ? depth : 0);
        sides[1][3 - i] = wall_point(wall, along + half_width, height[i], i % 3 ? depth : 0);
    }
    shape_face(mesh, material, sides[0], 4);
    shape_face(mesh, material, sides[1], 4);
    for (int i = 1; i < 3; i++)
        shape_quad(mesh, material, sides[0][i], sides[1][3 - i], sides[1][2 - i], sides[0][i + 1]);
}

void church_add_details(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const Facade *facade = &style->facade;
    Vertex stone = material_matte(style->type ? style->plinth : colour_scaled(facade->wall, 0.94));
    list_each (outer, footprint->walls) {
        if (!outer_wall_is_clear(outer))
            continue;
        int bays = facade_bays(facade, outer->wall.length);
        for (int i = 1; i < bays; i++)
            add_buttress(&site->layers[LAYER_TRIM], stone, outer->wall,
                         i * outer->wall.length / bays, 0.8 * outer->top);
    }
    if (!footprint->front)
        return;
    Wall wall = footprint->front->wall;
    int bays = facade_bays(facade, wall.length), middle_bay = bays / 2;
    double door = (middle_bay + 0.5) * wall.length / bays, half = fmin(1.1, 0.3 * wall.length);
    double top = fmin(4, 0.7 * footprint->plan->eaves);
    Mesh *mesh = &site->layers[LAYER_FINE];
    add_opening(mesh, material_fading(material_matte(style->stone), facade->wall), style, wall,
                (WallRect){door - half - 0.3, door + half + 0.3, 0, top + 0.4}, 0.03);
    add_opening(mesh, material_fading(material_matte(colour_hex(OAK)), facade->wall), style, wall,
                (WallRect){door - half, door + half, 0, top}, 0.06);
}
