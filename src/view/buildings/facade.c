#include "view/buildings/facade.h"

#include <glib.h>

// Most fields are those of WindowParams, as fractions.
typedef struct {
    double bay, storey; // metres, before they are fitted to a wall
    double half_width, half_height, drop;
    uint8_t panes;
    double frame, lightness, mortar, reflection;
    double lit; // the fraction of rooms, at night
} WindowStyle;

// clang-format off
static const WindowStyle STYLES[] = {
    [WINDOWS_SASH] = {
        .bay = 2.9, .storey = 3.2, .half_width = 0.20, .half_height = 0.27, .drop = 0.50, .panes = 2,
        .frame = 0.035, .lightness = 1.0, .mortar = 0.22, .reflection = 0.42, .lit = 0.42,
    },
    [WINDOWS_TALL] = {
        .bay = 3.2, .storey = 3.3, .half_width = 0.21, .half_height = 0.30, .drop = 0.50, .panes = 2,
        .frame = 0.050, .lightness = 1.0, .mortar = 0.00, .reflection = 0.42, .lit = 0.45,
    },
    [WINDOWS_RIBBON] = {
        .bay = 3.4, .storey = 3.5, .half_width = 0.45, .half_height = 0.25, .drop = 0.46, .panes = 3,
        .frame = 0.016, .lightness = 0.05, .mortar = 0.00, .reflection = 0.55, .lit = 0.38,
    },
    [WINDOWS_CURTAIN] = {
        .bay = 2.8, .storey = 3.7, .half_width = 0.48, .half_height = 0.38, .drop = 0.45, .panes = 1,
        .frame = 0.012, .lightness = 0.25, .mortar = 0.00, .reflection = 0.62, .lit = 0.30,
    },
    [WINDOWS_PIERS] = {
        .bay = 2.7, .storey = 3.6, .half_width = 0.27, .half_height = 0.37, .drop = 0.50, .panes = 2,
        .frame = 0.020, .lightness = 0.12, .mortar = 0.00, .reflection = 0.55, .lit = 0.36,
    },
    [WINDOWS_SHOP] = {
        .bay = 3.6, .storey = 3.6, .half_width = 0.40, .half_height = 0.37, .drop = 0.43, .panes = 2,
        .frame = 0.020, .lightness = 0.55, .mortar = 0.00, .reflection = 0.36, .lit = 1.00,
    },
    [WINDOWS_COTTAGE] = {
        .bay = 3.0, .storey = 2.9, .half_width = 0.19, .half_height = 0.22, .drop = 0.46, .panes = 2,
        .frame = 0.040, .lightness = 1.0, .mortar = 0.16, .reflection = 0.40, .lit = 0.55,
    },
    [WINDOWS_SHED] = {
        .bay = 5.0, .storey = 9.0, .half_width = 0.38, .half_height = 0.09, .drop = 0.22, .panes = 4,
        .frame = 0.012, .lightness = 0.6, .mortar = 0.20, .reflection = 0.50, .lit = 0.30,
    },
};
// clang-format on

static const uint32_t DEFAULT_GLASS = 0x34465c;

int facade_bays(WindowKind windows, double length)
{
    return MAX(1, (int)lround(length / STYLES[windows].bay));
}

int facade_storeys(const Facade *facade, double height)
{
    return MAX(1, (int)lround((height - facade->parapet) / STYLES[facade->windows].storey));
}

static Vertex facade_material(const Facade *facade)
{
    const WindowStyle *style = &STYLES[facade->windows];
    Vertex material = {
        .colour = facade->wall,
        .accent = facade->glass.a ? facade->glass : colour_hex(DEFAULT_GLASS),
        .window = {.frame_width = unit_byte(style->frame),
                   .frame_lightness = unit_byte(style->lightness),
                   .mortar_depth = unit_byte(style->mortar),
                   .reflection = unit_byte(style->reflection),
                   .half_width = unit_byte(style->half_width),
                   .half_height = unit_byte(style->half_height),
                   .drop = unit_byte(style->drop),
                   .panes = style->panes},
    };
    material.accent.a = unit_byte(style->lit);
    return material;
}

void facade_add(BuildingSite *site, const Facade *facade, Wall wall, double bottom, double top)
{
    int bays = facade_bays(facade->windows, wall.length);
    int storeys = facade_storeys(facade, top - bottom);
    double parapet = facade->parapet * storeys / (top - bottom - facade->parapet);
    int first_bay = random_int(&site->random, 0, 60); // varies which rooms are lit

    Mesh *mesh = &site->layers[facade->windows == WINDOWS_SHOP ? LAYER_SHOPS : LAYER_WALLS];
    Vertex material = facade_material(facade);
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner % 3 != 0, high = corner / 2;
        material.uv = v2(first_bay + right * bays, high ? -parapet : storeys);
        last = mesh_vertex(mesh, material,
                           wall_point(wall, right * wall.length, high ? top : bottom, 0),
                           at_height(wall.out, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

void facade_add_box(BuildingSite *site, const Facade *facade, Aabb box, double bottom, double top)
{
    for (Direction side = NORTH; side <= WEST; side++)
        facade_add(site, facade, wall_of(box, side), bottom, top);
}

void facade_add_with_shops(BuildingSite *site, const Facade *upper, const Facade *ground_floor,
                           double top)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(site->plot, side);
        bool front = site_fronts(site, side);
        facade_add(site, upper, wall, front ? GROUND_FLOOR : 0, top);
        if (front)
            facade_add(site, ground_floor, wall, 0, GROUND_FLOOR);
    }
}
