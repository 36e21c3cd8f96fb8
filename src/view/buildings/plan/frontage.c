#include "view/buildings/plan/frontage.h"

#include <glib.h>

#include "core/list.h"
#include "view/buildings/buildings.h"

// Metres.
#define MIN_DRESSED_WALL 4.6
#define PILASTER_WIDTH 0.42
#define FRIEZE_DEPTH 0.62
#define BALCONY_DEPTH 0.8
#define GALLERY_DEPTH 1.2
#define BALCONY_MARGIN 0.5 // beside its windows
#define AWNING_REACH 0.75
#define VERANDA_DEPTH 2.0
#define CART_DOOR 1.4 // half its width

// On one wall.
#define MAX_BALCONIES 7
#define MAX_GALLERIES 9
#define MAX_AWNINGS 20
#define MAX_FLOWERS 5

static const uint32_t IRON = 0x2c343c, TINTED_GLASS = 0x90d0dc;

typedef enum {
    BALCONIES_NONE,
    BALCONIES_MIDDLE,    // one over the other
    BALCONIES_PAIRED,    // two such stacks
    BALCONIES_LONG,      // along the first storey, and the last
    BALCONIES_SCATTERED, // at any window
    BALCONIES_GALLERIES, // along every storey
} BalconyLayout;

// What one building has on all its street walls. A zero colour means none.
typedef struct {
    BuildingSite *site;
    const PlanStyle *style;
    const Facade *facade;
    BalconyLayout balconies;
    Colour railing, blossom, awnings;
    bool pilasters;

    // The wall that is being dressed.
    Wall wall;
    WallRect whole; // the part of it that has the upper storeys' windows
    int bays, first_level, levels;
    int balcony_count, flower_count;
} Dresser;

static Vertex fine_material(const Dresser *dresser, Colour colour)
{
    return material_fading(material_matte(colour), dresser->facade->wall);
}

static void add_pilasters(const Dresser *dresser, double first_floor)
{
    Mesh *mesh = &dresser->site->layers[LAYER_FINE];
    Vertex stone = fine_material(dresser, dresser->style->stone);
    double length = dresser->wall.length, frieze = dresser->whole.top - FRIEZE_DEPTH;
    double bottom = dresser->whole.bottom;
    wall_add_decal(mesh, stone, dresser->wall, (WallRect){0, length, frieze, dresser->whole.top},
                   0.02);
    if (dresser->levels > 2)
        wall_add_decal(mesh, stone, dresser->wall,
                       (WallRect){0, length, first_floor - 0.08, first_floor + 0.16}, 0.03);
    for (int end = 0; end < 2 && dresser->pilasters; end++) {
        double left = end * (length - PILASTER_WIDTH);
        wall_add_decal(mesh, stone, dresser->wall,
                       (WallRect){left, left + PILASTER_WIDTH, bottom, frieze}, 0.02);
    }
}

// Over a rail or a sill, so far in front of the wall.
static void add_flowers(Dresser *dresser, WallRect window, double height, double out)
{
    Random *random = &dresser->site->random;
    if (!dresser->blossom.a || dresser->flower_count >= MAX_FLOWERS || random_chance(random, 25))
        return;
    dresser->flower_count++;
    double droop = random_real(random, 0.45, 1.1);
    ornament_add_spray(
        dresser->site, dresser->blossom, dresser->wall,
        (WallRect){window.left - 0.55, window.right + 0.55, height - droop, height + 0.5},
        out + 0.03);
}

// Under the windows from one bay to another, both included.
static void add_balcony(Dresser *dresser, int level, int from, int to)
{
    bool gallery = dresser->balconies == BALCONIES_GALLERIES;
    if (dresser->balcony_count++ >= (gallery ? MAX_GALLERIES : MAX_BALCONIES))
        return;
    WallRect first = facade_window(dresser->facade, dresser->whole, from, level);
    WallRect last = facade_window(dresser->facade, dresser->whole, to, level);
    double storey =
        (dresser->whole.top - dresser->whole.bottom - dresser->facade->parapet) / dresser->levels;
    double floor = dresser->whole.bottom + level * storey + 0.3;
    double margin = gallery ? 0 : BALCONY_MARGIN, depth = gallery ? GALLERY_DEPTH : BALCONY_DEPTH;
    Wall span = wall_part(dresser->wall, first.left - margin, last.right + margin);
    ornament_add_corbel(&dresser->site->layers[LAYER_FINE],
                        fine_material(dresser, dresser->style->type->railings == RAILING_TIMBER
                                                   ? dresser->railing
                                                   : dresser->style->stone),
                        span, floor, depth);
    ornament_add_balustrade(dresser->site, dresser->style->type->railings, dresser->railing, span,
                            floor, depth - 0.04);
    int bay = random_int(&dresser->site->random, from, to);
    add_flowers(dresser, facade_window(dresser->facade, dresser->whole, bay, level), floor + 0.9,
                depth);
}

static void add_balconies(Dresser *dresser, int level)
{
    int last = dresser->bays - 1, middle = last / 2;
    bool is_first = level == dresser->first_level;
    int bay = random_int(&dresser->site->random, 0, last);
    switch (dresser->balconies) {
    case BALCONIES_NONE:
        add_flowers(dresser, facade_window(dresser->facade, dresser->whole, bay, level),
                    facade_window(dresser->facade, dresser->whole, bay, level).bottom, 0.06);
        break;
    case BALCONIES_MIDDLE:
        middle -= is_first && last >= 4;
        add_balcony(dresser, level, middle, last - middle);
        break;
    case BALCONIES_PAIRED:
        add_balcony(dresser, level, last / 4, last / 4);
        if (last > 1)
            add_balcony(dresser, level, last - last / 4, last - last / 4);
        break;
    case BALCONIES_LONG:
        if (is_first || level == dresser->levels - 1)
            add_balcony(dresser, level, 0, last);
        else
            add_balcony(dresser, level, middle, last - middle);
        break;
    case BALCONIES_SCATTERED:
        add_balcony(dresser, level, bay, bay);
        if (last > 2)
            add_balcony(dresser, level, (bay + 2) % dresser->bays, (bay + 2) % dresser->bays);
        break;
    case BALCONIES_GALLERIES:
        add_balcony(dresser, level, 0, last);
        break;
    }
}

// It has an underside, since most are seen from below.
static void add_window_awning(const Dresser *dresser, WallRect window)
{
    Mesh *mesh = &dresser->site->layers[LAYER_FINE];
    Vertex canvas = fine_material(dresser, dresser->awnings);
    vec3s normal = glms_vec3_normalize(at_height(dresser->wall.out, 0.7));
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool high = corner / 2;
        double along = corner % 3 ? window.right + 0.2 : window.left - 0.2;
        last = mesh_vertex(mesh, canvas,
                           wall_point(dresser->wall, along, window.top + (high ? 0.2 : -0.6),
                                      high ? 0 : AWNING_REACH),
                           normal);
    }
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
    mesh_quad(mesh, last, last - 1, last - 2, last - 3);
}

// It climbs one end of the wall from the ground, and spreads along above the lowest windows.
static void add_climber(const Dresser *dresser, const Footprint *footprint, double first_floor)
{
    BuildingSite *site = dresser->site;
    Colour blossom = swatch_pick(site->palette->blossom, &site->random);
    Wall wall = dresser->wall;
    double reach = fmin(random_real(&site->random, 4, 8), wall.length);
    bool from_left = random_chance(&site->random, 50);
    double top = fmin(first_floor + 1.3, dresser->whole.top);
    double ground = footprint_ground_height(footprint, wall, from_left ? 0 : wall.length, 0);
    const WallRect sprays[] = {{-0.2, 1.7, fmin(ground, 0) - 1.2, top},
                               {0, reach, top - 2.1, top},
                               {-0.4, 3, top - 3, top + 0.3}};
    for (size_t i = 0; i < G_N_ELEMENTS(sprays); i++) {
        WallRect rect = sprays[i];
        if (!from_left)
            rect = (WallRect){wall.length - rect.right, wall.length - rect.left, rect.bottom,
                              rect.top};
        ornament_add_spray(site, blossom, wall, rect, 0.08);
    }
}

static bool faces_street(const BuildingSite *site, const Footprint *footprint,
                         const OuterWall *outer)
{
    Direction side = (Direction)((lround(vec2_heading(outer->wall.out) / M_PI_2) + 4) % 4);
    return outer_wall_is_clear(outer) && outer->wall.length >= MIN_DRESSED_WALL &&
           (outer == footprint->front || site_fronts(site, side));
}

static Dresser choose_dressing(BuildingSite *site, const PlanStyle *style, const Facade *facade)
{
    const BuildingType *type = style->type;
    Random *random = &site->random;
    const Colour railings[] = {[RAILING_IRON] = colour_hex(IRON),
                               [RAILING_STONE] = style->stone,
                               [RAILING_GLASS] = colour_hex(TINTED_GLASS),
                               [RAILING_TIMBER] = style->timber};
    Dresser dresser = {site, style, facade, .railing = railings[type->railings]};
    BalconyLayout freest = type->railings == RAILING_STONE ? BALCONIES_LONG : BALCONIES_SCATTERED;
    if (random_chance(random, type->galleries))
        dresser.balconies = BALCONIES_GALLERIES;
    else if (random_chance(random, type->balconies))
        dresser.balconies = (BalconyLayout)random_int(random, BALCONIES_MIDDLE, (int)freest);
    bool in_flower = site->palette->season != SEASON_WINTER;
    if (random_chance(random, type->flowers) && in_flower)
        dresser.blossom = swatch_pick(site->palette->blossom, random);
    if (random_chance(random, type->awnings))
        dresser.awnings = colour_scaled(swatch_pick(site->palette->shopfront, random), 1.25);
    dresser.pilasters = random_chance(random, type->pilasters);
    return dresser;
}

void frontage_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                  const Elevation *elevation, bool veranda)
{
    const Facade *upper = &elevation->upper;
    const Dresser chosen = choose_dressing(site, style, upper);
    double bottom = elevation->ground_floor, eaves = footprint->plan->eaves;
    list_each (outer, footprint->walls) {
        if (!faces_street(site, footprint, outer) || eaves - bottom - upper->parapet < 2)
            continue;
        Dresser dresser = chosen;
        dresser.wall = outer->wall;
        dresser.whole = (WallRect){0, outer->wall.length, bottom, eaves};
        dresser.bays = facade_bays(upper, outer->wall.length);
        dresser.levels = facade_storeys(upper, eaves - bottom);
        dresser.first_level = bottom > 0 ? 0 : 1;
        double first_floor = bottom > 0 ? bottom : (eaves - upper->parapet) / dresser.levels;
        bool is_front = outer == footprint->front;
        if (finish_has_stone_trim(style->type->finish))
            add_pilasters(&dresser, first_floor);
        for (int level = dresser.first_level + (veranda && is_front); level < dresser.levels;
             level++)
            add_balconies(&dresser, level);
        int awnings = MIN(dresser.levels - dresser.first_level, MAX_AWNINGS / dresser.bays);
        for (int i = 0; i < awnings * dresser.bays && dresser.awnings.a; i++)
            add_window_awning(&dresser, facade_window(upper, dresser.whole, i % dresser.bays,
                                                      dresser.first_level + i / dresser.bays));
        if (!(is_front && elevation->shops) && random_chance(&site->random, style->type->climber) &&
            site->palette->season != SEASON_WINTER)
            add_climber(&dresser, footprint, first_floor);
    }
}

Wall frontage_add_veranda(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                          double door)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Wall front = footprint->front->wall;
    double bay = front.length / facade_bays(&style->facade, front.length);
    double left = fmax(0.1, door - 1.5 * bay), right = fmin(front.length - 0.1, door + 1.5 * bay);
    Wall wall = wall_part(front, left, right);
    double top = fmin(2.85, footprint->plan->eaves - 0.65);
    double ground = fmin(footprint_ground_height(footprint, wall, 0, VERANDA_DEPTH),
                         footprint_ground_height(footprint, wall, wall.length, VERANDA_DEPTH));
    Vertex stone = material_sinking(material_matte(style->stone), 3.5 - fmin(ground, 0));
    Vertex floor = stone, tiles = stone;
    floor.colour = style->plinth;
    tiles.colour = style->roof;
    tiles.phong.ribs = RIB_CONTRAST;

    wall_add_ledge(mesh, floor, wall, (WallRect){0, wall.length, fmin(ground, 0) - 0.3, 0.08},
                   VERANDA_DEPTH);
    int bays = MAX(1, (int)lround(wall.length / bay));
    for (int i = 0; i <= bays; i++)
        ornament_add_post(
            mesh, stone,
            wall_foot(wall, lerp(0.2, wall.length - 0.2, (double)i / bays), VERANDA_DEPTH - 0.2),
            0.19, 0, top);
    wall_add_ledge(mesh, stone, wall, (WallRect){0, wall.length, top - 0.25, top}, VERANDA_DEPTH);
    if (footprint->plan->roof == ROOF_FLAT || style->type->railings == RAILING_STONE) {
        ornament_add_balustrade(site, RAILING_STONE, style->stone, wall, top, VERANDA_DEPTH - 0.05);
    } else {
        vec3s eaves[2], head[2];
        for (int end = 0; end < 2; end++) {
            eaves[end] = wall_point(wall, end ? wall.length + 0.1 : -0.1, top, VERANDA_DEPTH + 0.2);
            head[end] = wall_point(wall, end ? wall.length - 1 : 1, top + 0.65, 0);
        }
        shape_quad(mesh, tiles, eaves[0], eaves[1], head[1], head[0]);
        shape_face(mesh, tiles, (vec3s[]){wall_point(wall, -0.1, top, 0), eaves[0], head[0]}, 3);
        shape_face(mesh, tiles,
                   (vec3s[]){eaves[1], wall_point(wall, wall.length + 0.1, top, 0), head[1]}, 3);
    }
    front.left = wall_foot(front, 0, VERANDA_DEPTH);
    return front;
}

void frontage_add_cart_doors(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const Facade *facade = &style->facade;
    Wall wall = footprint->front->wall;
    WallRect whole = {0, wall.length, 0, footprint->plan->eaves}, window = {0};
    Colour paint = swatch_pick(site->palette->shopfront, &site->random);
    Mesh *mesh = &site->layers[LAYER_FINE];
    Vertex stone = material_fading(material_matte(style->stone), facade->wall);
    Vertex door = material_fading(material_matte(paint), facade->wall);
    Vertex gap = material_fading(material_matte(colour_scaled(paint, 0.55)), facade->wall);
    int bays = facade_bays(facade, wall.length);
    for (int bay = bays > 2; bay < bays; bay += bays % 2 ? 2 : MAX(2, bays - 3)) {
        window = facade_window(facade, whole, bay, 0);
        double middle = (window.left + window.right) / 2, top = window.top + 0.3;
        double foot = fmin(0, footprint_ground_height(footprint, wall, middle, 0)) - 0.5;
        wall_add_arch(
            mesh, stone, wall,
            (WallRect){middle - CART_DOOR - 0.25, middle + CART_DOOR + 0.25, foot, top + 0.25},
            0.02);
        wall_add_arch(mesh, door, wall,
                      (WallRect){middle - CART_DOOR, middle + CART_DOOR, foot, top}, 0.04);
        wall_add_decal(mesh, gap, wall, (WallRect){middle - 0.04, middle + 0.04, foot, top - 0.1},
                       0.06);
    }
    double bottom = window.top + 0.75, top = fmin(bottom + 1.1, whole.top - 0.15);
    if (top - bottom < 0.5 || site->town->character == TOWN_VILLAGE)
        return;
    double half = fmin(0.4 * wall.length, 5.5), middle = wall.length / 2;
    wall_add_decal(mesh, door, wall, (WallRect){middle - half, middle + half, bottom, top}, 0.05);
    site_add_lettering(
        site, wall, (WallRect){middle - half + 0.3, middle + half - 0.3, bottom + 0.18, top - 0.18},
        0.07, colour_hex(WOODWORK), factory_firm_name(site));
}
